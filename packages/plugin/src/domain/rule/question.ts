/**
 * Turns a clause into a yes/no question about one picture. Pure.
 *
 * A still cannot show "arrives" or "takes", so the common happenings are asked about by what they
 * leave to be seen. Anything else is quoted whole, which a capable model understands.
 */

type Rewrite = readonly [pattern: string, rewrite: (...parts: string[]) => string];

const SOMEONE = "(?:someone|somebody|anyone|anybody|a person|any person|people|person)";
// It stops at a verb, or "the door is open" would be about "the door is".
const THING = "((?:the|a|an) (?:(?! (?:is|are|was|has|gets?) | (?:is|are)$).)+?)";
const PLACE = "(?:in|on|at|by|near|inside|outside|under|behind|next to|in front of)";
const VIEW = /^the (?:picture|frame|view|image|scene|shot|camera|video|webcam)$/i;
const ARRIVES =
  "(?:appears?|arrives?|shows? up|turns? up|pops? up|enters?|comes?|walks?|runs?|passes|pass|goes|go|cross(?:es)?|steps?|approach(?:es)?|(?:is|are) (?:there|here|present|visible|seen|detected|delivered|left|placed|put|walking|in view|in sight))";
const TAKES = "(?:takes?|taking|took|steals?|stealing|removes?|removing|grabs?|picks? up|walks? off with)";
const VANISHES =
  "(?:(?:is|are|gets?|has been|goes|go) (?:taken|stolen|removed|gone|missing)(?: away)?|disappears?|vanish(?:es)?|\\w+ out of (?:sight|view))";
const COLOUR_OR_STATE =
  "(?:red|green|yellow|orange|amber|blue|purple|pink|grey|gray|black|white|dark|bright|blank|empty|full|on|off|out)";

const isPlural = (thing: string): boolean =>
  !/^an? /i.test(thing) && /[^su']s$/i.test(thing.split(/ (?:of|on|in|at) /i)[0] ?? "");
const be = (thing: string): string => (isPlural(thing) ? "Are" : "Is");
const subject = (who: string): string => (new RegExp(`^${SOMEONE}$`, "i").test(who) ? "a person" : who);

/** "into the kitchen" becomes "in the kitchen". Undefined when the words say more than a place. */
function whereabouts(words: string): string | undefined {
  const found =
    /^(?:(in front of|up to|next to|into|onto|in|on|at|to|by|past|through|across|over|around|near|along|up|down) ?)?((?:the|a|an) [\w' -]+|view|frame|sight)?$/i.exec(
      words,
    );
  if (!found) return undefined;
  const [, way = "in", place] = found;
  if (!place || VIEW.test(place) || !place.includes(" ")) return "in the picture";
  if (/^(?:up to|to|at)$/i.test(way)) return `at ${place}`;
  if (/^(?:by|past|around|near)$/i.test(way)) return `near ${place}`;
  if (/^(?:onto|on|across|over|along|up|down)$/i.test(way)) return `on ${place}`;
  return /^(?:into|in|through)$/i.test(way) ? `in ${place}` : `${way} ${place}`;
}

const UNCOUNTED = /^(?:smoke|fire|steam|water|rain|snow|ice|fog|mail|post|food|text|traffic|wildlife)$/i;

const withArticle = (who: string): string =>
  subject(who).includes(" ") || isPlural(who) || UNCOUNTED.test(who)
    ? who
    : `${/^[aeiou]/i.test(who) ? "an" : "a"} ${who}`;

function presence(who: string, where = "in the picture"): string {
  const thing = subject(who);
  return /^the /i.test(thing) ? `${be(thing)} ${thing} ${where}?` : `${be(thing)} there ${thing} ${where}?`;
}

const REWRITES: ReadonlyArray<Rewrite> = [
  [
    "there(?:'s| is) (.+)",
    (rest = "") => `Is there ${rest.replace(new RegExp(`^${SOMEONE}`, "i"), "a person")}?`,
  ],
  ["there are (.+)", (rest) => `Are there ${rest}?`],
  [`${SOMEONE} ${TAKES} ${THING}(?: away)?`, (thing = "") => `${be(thing)} ${thing} missing?`],
  [`${THING} ${VANISHES}`, (thing = "") => `${be(thing)} ${thing} missing?`],
  [`(?:you see|you spot) (.+)`, (who = "") => presence(who)],
  [
    `(${SOMEONE}|(?:an?) [\\w-]+(?: [\\w-]+)??) (?:is|are) (${PLACE} .+)`,
    (who = "", where) => presence(who, where),
  ],
  [
    `${SOMEONE} (?:leaves|puts|places|drops off|delivers) (an? .+?)(?: (${PLACE} .+))?`,
    (thing = "", where) => presence(thing, where),
  ],
  [
    `${THING} (?:turns?|goes|go|becomes?|gets?|comes?|switch(?:es)?|changes? to) (${COLOUR_OR_STATE})`,
    (thing = "", state) => `${be(thing)} ${thing} ${state?.toLowerCase() === "out" ? "off" : state}?`,
  ],
  [
    "((?:the|all) (?:.+ )?(?:tests?|builds?|checks?|jobs?|pipelines?)) (?:pass|passes|succeeds?)",
    (thing) => `Does the picture show that ${thing} passed?`,
  ],
  ["(an? (?:[\\w-]+ )?(?:window|dialog|tab|pop-?up)) opens", (thing = "") => presence(thing)],
  [
    `(.+?) ${ARRIVES}(?: (.+))?`,
    (who = "", words = "") => {
      const where = whereabouts(words);
      return where === undefined || /^the .* (?:is|are)$/i.test(who) ? "" : presence(who, where);
    },
  ],
  [`${THING} (?:opens?|(?:is|gets) (?:opened|left open))`, (thing = "") => `${be(thing)} ${thing} open?`],
  [`${SOMEONE} opens ${THING}`, (thing = "") => `${be(thing)} ${thing} open?`],
  [`${THING} (?:closes|shuts)`, (thing) => `Is ${thing} closed?`],
  [`${THING} (?:fails?|breaks?)`, (thing) => `Does the picture show that ${thing} failed?`],
  [`${THING} (?:finishes|completes|is done)`, (thing) => `Does the picture show that ${thing} has finished?`],
  [`${THING} (?:shows|displays|says) (.+)`, (thing, what) => `Does ${thing} show ${what}?`],
  [
    `(${SOMEONE}|(?:the|an?) .+?) (is|are) (.+)`,
    (who = "", verb = "", rest) =>
      `${who.toLowerCase() === "people" || /^is$/i.test(verb) ? "Is" : "Are"} ${subject(who)} ${rest}?`,
  ],
  [
    `(${SOMEONE}|an? [\\w-]+|[\\w-]+)(?: (${PLACE} .+))?`,
    (who = "", where) => presence(withArticle(who), where),
  ],
];

/** "My" means nothing to a model that sees only the picture. */
const impersonal = (clause: string): string =>
  clause
    .replace(/(?<!\w)(["']).+?\1(?!\w)|\b(?:my|our)\b/gi, (words, quote) => (quote ? words : "the"))
    .replace(/^(?:the|an?) /i, (article) => article.toLowerCase());

/** The one question that the gate can answer by itself. */
export const ANY_CHANGE = "Has anything changed?";

const ANYTHING =
  "(?:any|some)thing(?: (?:on|in) the \\w+)?|it|the (?:\\w+ )?(?:screen|window|page|picture|image|view|scene)|a window";
const CHANGES = new RegExp(
  `^(?:(?:${ANYTHING}) (?:changes|moves|happens)(?: (?:on|in) the \\w+)?|(?:there(?:'s| is) )?(?:any |a )?(?:changes?|motion|movement))$`,
  "i",
);

/** The words are kept to the letter, since they are compared with what is read. */
const SAYS =
  /^(it|(?:the|my|our|an?)(?: (?!and |or |that |which |longer |never )[\w-]+){1,3}) (?:says|reads) (.+)$/i;

export function questionFor(typed: string): string {
  if (CHANGES.test(impersonal(typed))) return ANY_CHANGE;
  if (typed.endsWith("?")) return typed;
  if (/^(?:is|are|does|do|has|have) /i.test(typed)) return `${typed}?`;
  const [, speaker, said] = SAYS.exec(typed) ?? [];
  if (speaker) return `Does ${impersonal(speaker)} say ${said}?`;
  const clause = impersonal(typed);
  // Rewriting one half of "A and B" would lose the other.
  const compound = /\b(?:is|are|\w+s) .*\b(?:and|or|but|while|unless|without)\b|\b(?:nobody|no one)\b/i.test(
    clause,
  );
  for (const [pattern, rewrite] of compound ? [] : REWRITES) {
    const parts = new RegExp(`^${pattern}$`, "i").exec(clause)?.slice(1);
    const question = parts && rewrite(...parts);
    if (question) return question;
  }
  return `Does the picture show this: ${clause}?`;
}

const ABSENCES: ReadonlyArray<Rewrite> = [
  ["(?:nobody|no one|no-one) (?:is|has been) (.+)", (where) => `someone is ${where}`],
  ["there(?:'s| is) (?:nobody|no one) (.+)", (where) => `someone is ${where}`],
  ["there(?:'s| is) no (.+)", (thing = "") => `there is ${/^[aeiou]/i.test(thing) ? "an" : "a"} ${thing}`],
  ["(.+?) (is|are)(?: not|n't| no longer) (.+)", (thing, verb, rest) => `${thing} ${verb} ${rest}`],
  ["(.+?) (?:is|are) (?:away|gone|missing|absent) from (.+)", (thing, place) => `${thing} is at ${place}`],
  ["(.+?) (?:is|are) (?:away|gone|missing|absent)", (thing) => `${thing} is there`],
];

/** For a clause about something being absent, the clause that says it is present. */
export function absentThing(clause: string): string | undefined {
  if (/\b(?:and|or|but|while|unless)\b/i.test(clause)) return undefined;
  for (const [pattern, rewrite] of ABSENCES) {
    const parts = new RegExp(`^${pattern}$`, "i").exec(clause)?.slice(1);
    if (parts) return rewrite(...parts);
  }
  return undefined;
}

const MOTION =
  /\b(?:towards?|away from|(?:left|right|up|down)wards?|mov(?:es?|ing)|ris(?:es|ing)|fall(?:s|ing)|dropping|growing|shrinking|filling|draining|approaching|leav(?:es|ing)|entering|opening|closing|walking|running|spinning|turning|wav(?:es|ing)|shaking|blinking|flashing)\b/i;

/** Whether a question takes more than one frame to answer. */
export const isAboutMotion = (question: string): boolean => MOTION.test(question);
