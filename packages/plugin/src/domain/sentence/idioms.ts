/** A still picture cannot show "arrives" or "takes", so the common happenings are asked about by what they leave to be seen. */
import { isPlural } from "./grammar.ts";
import { NUMBER } from "./numbers.ts";
import { COLOUR, DETERMINER, ELDER, part, pattern, QUOTATION, SOMEONE, whole } from "./words.ts";

type Rewrite = readonly [form: RegExp, rewrite: (...parts: string[]) => string | undefined];

// It stops at a verb, or "the door is open" would be about "the door is".
const NOUN = part`(?:(?! (?:is|are|was|has|have|gets?|does|not) | (?:is|are|has|have)$).)+?`;
const THING = `((?:the|my|our|an?) ${NOUN})`;
const PLACE = part`in|on|at|by|near|inside|outside|under|behind|next to|in front of`;
const VIEW = whole`the (?:picture|frame|view|image|scene|shot|camera|video|webcam)`;
const APPEARS = part`appears?|arrives?|shows? up|turns? up|pops? up|enters?|comes?|passes|pass|approach(?:es)?|returns?|visits?|pulls? (?:up|in)|(?:gets?|is|are) (?:back|home)
  |(?:is|are) (?:there|here|present|visible|seen|spotted|detected|delivered|left|placed|put|in view|in sight)`;
const TRAVELS = part`walks?|runs?|goes|go|steps?|drives?|pulls?|wanders?|(?:is|are) walking`;
const TAKES = part`takes?|taking|took|steals?|stealing|removes?|removing|walks? off with`;
const VANISHES = part`(?:is|are|gets?|has been|goes|go) (?:taken|stolen|removed|gone|missing)(?: away)?|disappears?|vanish(?:es)?|\w+ out of (?:sight|view)`;
const STATE = part`${COLOUR}|dark|bright|blank|empty|full|on|off|out`;
const NOT_CARRIED = pattern`\b(?:stairs|lift|elevator|bus|train|lead|seat|chair|spot|space|bay|table|desk|room|pills?|medicine|medication|out|off|down|up|apart|for .+|to .+)$`;
const UNCOUNTED = pattern`\b(?:smoke|fire|steam|water|rain|snow|ice|frost|fog|mail|post|food|text|traffic|wildlife|luggage|spaghetti|rubbish|litter|trash
  |oil|milk|blood|mou?ld|debris|graffiti|activity|movement|motion|paper|washing|laundry|mud|coffee|dust|condensation|damage|stuff|\w+ing)$`;
const NEEDS_NO_ARTICLE = pattern`^(?:${DETERMINER}|${SOMEONE}|${ELDER}|${NUMBER}|${QUOTATION}|(?:some|any|no|every)(?:thing|one|body)|he|she|it|they|there|i|you|only|more|fewer|less|exactly|at|over|under|too|several)(?![a-z])|'s `;
const IS_SOMEONE = whole`${SOMEONE}`;

export const isOrAre = (thing: string): string => (isPlural(thing) ? "Are" : "Is");
export const asPerson = (who: string): string => (IS_SOMEONE.test(who) ? "a person" : who);

/** Adds the article that a note leaves out. A word with a capital is taken for a name, unless `isThing`. */
export function withArticle(words: string, article: "a" | "the", isThing = false): string {
  const head =
    words.split(/ (?:of|on|in|at|by|near|with|from|under|behind|outside|inside|coming) /i)[0] ?? "";
  if (
    NEEDS_NO_ARTICLE.test(words) ||
    isPlural(words) ||
    UNCOUNTED.test(head) ||
    (!isThing && !/^[a-z]/.test(words))
  )
    return words;
  return `${article === "a" && /^[aeiou]/i.test(words) ? "an" : article} ${words}`;
}

export function presence(who: string, where = "in the picture"): string {
  const thing = asPerson(who);
  const isKnown =
    new RegExp(`^(?:the|my|our|he|she|it|they|${ELDER})\\b`, "i").test(thing) || /^[A-Z][a-z]+$/.test(thing);
  return `${isOrAre(thing)} ${isKnown ? "" : "there "}${thing} ${where}`.trim().concat("?");
}

const WAY =
  /^(?:(?:back|home)(?: home)? ?)?(?:(in front of|up to|next to|into|onto|in|on|at|to|by|past|through|across|over|around|near|along|up|down) ?)?((?:the|my|our|an?) [\w' -]+|view|frame|sight)?$/i;

/** "Into the kitchen" becomes "in the kitchen". Undefined when the words say more than a place. */
function whereabouts(verb: string, words: string): string | undefined {
  const [found, way = "", place] = WAY.exec(words) ?? [];
  if (found === undefined) return undefined;
  // "The server goes down" and "the bath runs over" are no arrivals.
  const isTravel = whole`${TRAVELS}`.test(verb);
  if (
    isTravel &&
    (place
      ? /^(?:|over)$/i.test(way) ||
        (/^go/i.test(verb) && /^through$/i.test(way) && !/gate|door|garden|yard/i.test(place))
      : !/^(?:in|by|past|through|near|across|along)$/i.test(way) &&
        !(/^up$/i.test(way) && /^(?:walk|driv|pull)/i.test(verb)))
  )
    return undefined;
  if (!place && /^(?:down|on|to)$/i.test(way)) return undefined;
  if (!place || VIEW.test(place) || !place.includes(" ")) return "in the picture";
  if (/^(?:up to|to|at)$/i.test(way) || (!way && /^visit/i.test(verb))) return `at ${place}`;
  if (/^(?:by|past|around|near)$/i.test(way) || (!way && /^(?:pass|approach)/i.test(verb)))
    return `near ${place}`;
  if (/^(?:onto|on|across|over|along|up|down)$/i.test(way)) return `on ${place}`;
  return /^(?:|into|in|through)$/i.test(way) ? `in ${place}` : `${way} ${place}`;
}

const missing = (thing = "", from = "") =>
  NOT_CARRIED.test(thing.replace(/ (?:on|in|at|by) .*/i, ""))
    ? undefined
    : `${isOrAre(thing)} ${thing} missing${from}?`;

const REWRITES: ReadonlyArray<Rewrite> = [
  [whole`there (?:is|are) ((?:the|my|our) [\w-]+)`, (who = "") => presence(who)],
  [whole`there is (.+)`, (rest = "") => `Is there ${rest.replace(pattern`^${SOMEONE}\b`, "a person")}?`],
  [whole`there are (.+)`, (rest) => `Are there ${rest}?`],
  [
    whole`${SOMEONE} ${TAKES} (?!.* (?:into|to|for|through|outside|upstairs|downstairs)\b)((?:the|my|our) ${NOUN})(?: away)?( from .+)?`,
    missing,
  ],
  [whole`${SOMEONE} (?:grabs?|picks? up) ((?:my|our) ${NOUN})( from .+)?`, missing],
  [whole`${THING} ${VANISHES}( from .+)?`, (thing = "", from) => missing(thing, from)],
  [
    whole`(?:you (?:see|spot|notice|detect)|it is(?: just| only)?(?= (?:an?|the|my) )) (.+)`,
    (who = "") => presence(who, new RegExp(` ${PLACE} `, "i").test(who) ? "" : undefined),
  ],
  [
    whole`(${SOMEONE}|an? [\w-]+(?: [\w-]+)??) (?:is|are) (${PLACE} .+)`,
    (who = "", where) => presence(who, where),
  ],
  [
    whole`${SOMEONE} (?:leaves|puts|places|drops off|delivers) (an? .+?)(?: behind)?(?: (${PLACE} .+))?`,
    (thing = "", where) =>
      / (?:open|on|off|running|unlocked|down|up)$/i.test(thing) ? undefined : presence(thing, where),
  ],
  [
    whole`${SOMEONE} leaves ${THING} (open|on|running|unlocked)`,
    (thing = "", state) => `${isOrAre(thing)} ${thing} ${state}?`,
  ],
  [
    whole`${THING} (?:turns?|goes|go|becomes?|gets?|comes?|switch(?:es)?|changes? to) (${STATE})`,
    (thing = "", state = "") => {
      const isLamp = /\b(?:light|lamp|led|flame|fire|candle|power|screen|bulb|pilot)s?$/i.test(thing);
      return `${isOrAre(thing)} ${thing} ${isLamp && /^out$/i.test(state) ? "off" : state}?`;
    },
  ],
  [
    whole`((?:the|my|our|all) (?:.+ )?(?:tests?|builds?|checks?|jobs?|pipelines?)) (?:pass|passes|succeeds?)`,
    (thing) => `Does the picture show that ${thing} passed?`,
  ],
  [whole`(an? (?:[\w-]+ )?(?:window|dialog|tab|pop-?up)) opens`, (thing = "") => presence(thing)],
  [
    whole`(.+?) (${APPEARS}|${TRAVELS})(?: (.+))?`,
    (who = "", verb = "", words = "") => {
      const where = whereabouts(verb, words);
      const isCutShort =
        /\b(?:is|are|has|have|not|to|the|an?|front|back|that|who)$|\b(?:is|are|shows|says) /i.test(who);
      return where === undefined || isCutShort ? undefined : presence(withArticle(who, "a"), where);
    },
  ],
  [
    whole`${THING} (?:opens?|(?:is|gets) (?:opened|left open))`,
    (thing = "") =>
      /\b(?:stays?|remains?|swings?|blows?|left|leaves)\b|'s$/i.test(thing)
        ? undefined
        : `${isOrAre(thing)} ${thing} open?`,
  ],
  [whole`${SOMEONE} opens ${THING}`, (thing = "") => `${isOrAre(thing)} ${thing} open?`],
  [whole`${THING} (?:closes|shuts)`, (thing) => `Is ${thing} closed?`],
  [
    whole`((?:the|my|our) (?:.+ )?(?:glass|window|vase|plate|pane|fence|rope|branch|pipe)s?) breaks?`,
    (thing = "") => `${isOrAre(thing)} ${thing} broken?`,
  ],
  [whole`${THING} (?:fails?|breaks?)`, (thing) => `Does the picture show that ${thing} failed?`],
  [
    whole`${THING} (?:finishes|completes|is done)`,
    (thing) => `Does the picture show that ${thing} has finished?`,
  ],
  [whole`${THING} (?:shows|displays|says) (?!up\b)(.+)`, (thing, what) => `Does ${thing} show ${what}?`],
];

/** Rewriting one half of "A and B" would lose the other. */
const COMPOUND =
  /\b(?:is|are|\w+s) .*\b(?:and|or|but|while|unless|without)\b|\b(?:nobody|not|no longer|never)\b/i;

export function idiomFor(clause: string): string | undefined {
  if (COMPOUND.test(clause)) return undefined;
  for (const [form, rewrite] of REWRITES) {
    const parts = form.exec(clause)?.slice(1);
    const question = parts && rewrite(...parts);
    if (question) return question;
  }
  return undefined;
}
