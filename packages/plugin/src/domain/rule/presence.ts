/** Turns a question about absence into one about presence, for the local models. Pure. */

export interface Wording {
  readonly question: string;
  /** Whether a yes to `question` means no to what was asked. */
  readonly inverted: boolean;
}

const OWNED = "(?:the|my|our|your|his|her|their)";
const THING = `${OWNED} (?<thing>.+?)`;
const FROM = "(?: (?:from|off) (?<place>.+))?";
const SOMEONE = "(?:someone|somebody|anyone|anybody)";
const REMOVED = "(?:taken(?: away)?|removed|stolen)";

const ABSENCES = [
  `(?<verb>is|are) ${THING} (?:missing|gone|absent|${REMOVED}|(?:not|no longer) (?:there|here))${FROM}`,
  `(?<verb>has|have) ${THING} (?:gone(?: missing)?|disappeared|vanished|been ${REMOVED})${FROM}`,
  `(?<verb>was|were) ${THING} ${REMOVED}${FROM}`,
  `(?:has|did) ${SOMEONE} (?:${REMOVED}|take(?: away)?|remove|steal) ${THING}(?: away)?${FROM}`,
].map((pattern) => new RegExp(`^${pattern}$`, "i"));

const NEGATIONS: ReadonlyArray<readonly [RegExp, (...parts: string[]) => string]> = [
  [/^is (?:there )?(?:nobody|no[ -]one)(?: there| here)?$/i, () => "Is there a person in the picture"],
  [/^is (?:there )?(?:nobody|no[ -]one) (.+)$/i, (rest) => `Is there a person ${rest}`],
  [/^is there no (?:longer (?:an?|any) )?(.+)$/i, (rest) => `Is there ${withArticle(rest)}`],
  [/^are there no (?:longer (?:any )?)?(.+)$/i, (rest) => `Are there any ${rest}`],
  // Only a "not" right after a short subject negates the whole question, unlike "a person who is not ...".
  [
    new RegExp(
      `^((?:is|are) ${OWNED}(?: (?!who |that |which |showing |saying )[a-z]+){1,3}) (?:not|no longer) (.+)$`,
      "i",
    ),
    (subject, rest) => `${subject} ${rest}`,
  ],
];

/** A small model sees what is there far better than what is not, so absence is asked as presence. */
export function reword(asked: string): Wording {
  const question = asked.replace(/\s+/g, " ").trim();
  const words = question.replace(/[ ?.!]+$/, "");
  const positive = /\b(?:and|or|but|while)\b/i.test(words)
    ? undefined
    : (presence(words) ?? affirmation(words));
  return positive ? { question: `${positive}?`, inverted: true } : { question, inverted: false };
}

function presence(words: string): string | undefined {
  for (const pattern of ABSENCES) {
    const { verb, thing, place } = words.match(pattern)?.groups ?? {};
    if (!thing) continue;
    const plural = verb ? /^(?:are|have|were)$/i.test(verb) : /[^su]s$/i.test(thing);
    const where =
      !place || /^the (?:picture|image|frame|scene|view)$/i.test(place) ? "in the picture" : `at ${place}`;
    return `${plural ? `Are there any ${thing}` : `Is there ${withArticle(thing)}`} ${where}`;
  }
  return undefined;
}

function affirmation(words: string): string | undefined {
  for (const [pattern, affirm] of NEGATIONS) {
    const match = words.match(pattern);
    if (match) return affirm(...match.slice(1));
  }
  return undefined;
}

function withArticle(thing: string): string {
  return `${/^[aeiou]/i.test(thing) ? "an" : "a"} ${thing}`;
}
