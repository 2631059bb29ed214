/** Finds what a question asks of the text in a picture. A question in any other form is left to the judge. Pure. */
import { straightened } from "../../base/text/typed.ts";
import { stemOf } from "./page.ts";
import { type Quantity, quantitiesIn } from "./quantity.ts";

export interface WordsCondition {
  readonly kind: "words";
  /** Any one of them will do. */
  readonly phrases: ReadonlyArray<string>;
  readonly isSoughtAbsent: boolean;
}

export type Comparison = "<" | "<=" | "=" | ">=" | ">";

export interface NumberCondition {
  readonly kind: "number";
  /** The stems of the words that name the number. */
  readonly label: ReadonlyArray<string>;
  readonly comparison: Comparison;
  readonly limit: Quantity;
  /** "More than 3 errors" may be written somewhere, but "more than 3 people" have to be counted. */
  readonly mayBeCount: boolean;
}

export interface OutcomeCondition {
  readonly kind: "outcome";
  /** Stems. With none, anything on the page counts. */
  readonly subject: ReadonlyArray<string>;
  readonly wanted: "passed" | "failed" | "finished";
  /** Stems that must be on the page too, as in "fails with a timeout". */
  readonly detail: ReadonlyArray<string>;
}

export type TextCondition = WordsCondition | NumberCondition | OutcomeCondition;

const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`, "i");

const OPENING =
  /^(?:does the (?:picture|screen|page|terminal) show (?:this:|that)|is there|are there|there is|is|are|does|do|did|has|have) /i;
const VIEW =
  "screen|page|picture|image|terminal|window|display|console|logs?|output|dashboard|monitor|tab|site";
const PLACE = `(?: anywhere)?(?: (?:on|in|from) (?:the |my )?(?:\\w+ )?(?:${VIEW}))?`;
const COMPOUND = /\b(?:and|or|but|while|unless|without|nobody|someone|anyone|somebody|person|he|she)\b/i;
const NEGATION = /\b(?:not|no longer|never|stops?|disappear\w*|vanish\w*|gone|missing|away)\b|n't\b/i;
const FILLER = whole(
  `the|an?|my|our|any|all|some|of|in|on|for|is|are|has|have|was|been|gets?|it|its|anything|something|everything|current|displayed|shown|listed|${VIEW}`,
);

const stemsOf = (words: string, ...ignored: RegExp[]): string[] =>
  words
    .split(" ")
    .filter((word) => ![FILLER, ...ignored].some((pattern) => pattern.test(word)))
    .map(stemOf)
    .filter(Boolean);

const QUOTE = /(?<=^|[\s:])(["'`])(.+?)\1(?=$|[\s,.])/g;
/** Stands in for a quotation, so that its words are not taken for the question's. */
const HOLE = "\uFFFC";
const HOLES = `${HOLE}(?:(?:,| or|, or) ${HOLE})*`;
const TEXT =
  "(?:(?:the|an?) )?(?:(?:exact |error |status )?(?:text|words?|phrase|message|line|string|status):? )?";
const SAYS = "say|says|saying|read|reads|reading";
const SHOWS = `${SAYS}|sees?|(?:show|display|print|contain|include|mention)(?:s|ing)?|(?:changes?|switch(?:es)?|turns?) to|becomes?`;
const SEEN =
  "is|are|not|no|longer|being|appears?|appearing|appeared|shows?|showing|pops?|comes?|up|visible|shown|displayed|present|printed|written|disappear(?:s|ed)?|goes|away|gone|missing";
const QUOTED_FORMS = [
  whole(`(?:[\\w'-]+ ){0,6}(?:${SHOWS}):? ${TEXT}${HOLES}${PLACE}`),
  whole(`${TEXT}${HOLES}(?: (?:button|link|label|message|banner))?(?: (?:${SEEN}))*${PLACE}`),
  whole(`the (?:\\w+ )?(?:status|state|title|label)(?: is)?(?: not| no longer)? ${HOLES}`),
];
/** Words that are plainly meant to the letter, although they have no quotation marks. */
const UNQUOTED = [
  new RegExp(
    `(?<=\\b(?:say|says|saying) )(?!that |an? |the |it |it's |there |something|anything)(.+?)(?=${PLACE}$)`,
    "i",
  ),
  /(?<=^|\b(?:shows?|showing|displays?|reads?|prints?|contains?) )([A-Z][A-Z\d_]{3,}(?: [A-Z\d_]+)*)/,
  new RegExp(`(?<=\\bthe words? )(.+?)(?=(?: (?:${SEEN}))*${PLACE}$)`, "i"),
];

function wordsIn(clause: string): WordsCondition | undefined {
  let phrases = [...clause.matchAll(QUOTE)].map(([, , phrase = ""]) => phrase);
  let rest = clause.replace(QUOTE, HOLE);
  const unquoted = phrases.length === 0 && UNQUOTED.find((pattern) => pattern.test(clause));
  if (unquoted) {
    phrases = unquoted.exec(clause)?.[1]?.split(" or ") ?? [];
    rest = clause.replace(unquoted, HOLE);
    if (phrases.some((phrase) => COMPOUND.test(phrase) || phrase.split(" ").length > 5)) return undefined;
  }
  const isPlain =
    QUOTED_FORMS.some((form) => form.test(rest)) &&
    !COMPOUND.test(rest.replaceAll(` or ${HOLE}`, "")) &&
    phrases.every(
      (phrase) => /[\p{Script=Latin}\d]/u.test(phrase) && !/[^\P{L}\p{Script=Latin}]/u.test(phrase),
    );
  return isPlain ? { kind: "words", phrases, isSoughtAbsent: NEGATION.test(rest) } : undefined;
}

const COMPARISONS: ReadonlyArray<readonly [string, Comparison]> = [
  ["at or below|at most|no more than|(?:drop(?:s|ped)?|falls?|fallen|down) to|<=", "<="],
  ["at or above|at least|reach(?:es|ed)?|hits?|(?:gets?|rises?|climbs?|up) to|>=", ">="],
  ["below|under|(?:less|lower|fewer|cheaper|smaller) than|<", "<"],
  ["above|over|past|exceed(?:s|ed|ing)?|(?:more|higher|greater|larger|bigger) than|>", ">"],
  ["exactly|equals?|equal to|at|is|show(?:s|ing)?|reads?|says?", "="],
];
const COMPARED = new RegExp(
  `(?:^| )(${COMPARISONS.map(([words]) => words).join("|")}) ?(?=[-$€£¥]* ?\\.?\\d)`,
  "i",
);
const VERB = whole(
  "go|goes|gone|drop(?:s|ped)?|falls?|fallen|dips?|rises?|risen|climbs?|jumps?|stays?|show(?:s|ing)?|reads?|says?|back|still|now",
);
const VAGUE_NOUN = whole(
  "number|count|value|level|usage|use|reading|amount|bar|indicator|percentage|left|remaining",
);

function numberIn(asked: string): NumberCondition | undefined {
  const clause = asked.replace(/\bzero\b/i, "0").replace(new RegExp(`${PLACE}$`, "i"), "");
  const found = COMPARED.exec(clause);
  if (!found) return undefined;
  const [before, after] = [clause.slice(0, found.index), clause.slice(found.index + found[0].length)];
  const [limit, second] = quantitiesIn(after);
  if (limit?.start !== 0 || second) return undefined;
  const [, tail = "", side] =
    /^(.*?)(?: ?or (?:(?:more|higher|above)|(less|lower|below|fewer)))?$/i.exec(
      after.slice(limit.end).trim(),
    ) ?? [];
  const words = `${before} ${tail}`;
  // "Within 5 m of the dock" and "down by 10%" are not about a number that is written.
  const isOther = /\b(?:by|from|than|[ap]m|o'clock)\b/i.test(words) || tail.split(" ").length > 2;
  if (isOther || COMPOUND.test(words) || NEGATION.test(words)) return undefined;
  const stated = COMPARISONS.find(([spelling]) => whole(spelling).test(found[1] ?? ""))?.[1] ?? "=";
  const isFull = stated === "=" && limit.unit === "%" && limit.value === 100;
  const widened = /\bor \w+$/i.test(after) ? (side ? "<=" : ">=") : isFull ? ">=" : stated;
  const comparison = widened === ">=" && limit.value === 0 ? "<=" : widened;
  const subject = stemsOf(before, VERB, VAGUE_NOUN);
  const mayBeCount = tail !== "" && limit.unit === "";
  const label = subject.length > 0 || !mayBeCount ? subject : stemsOf(tail, VAGUE_NOUN);
  return { kind: "number", label, comparison, limit, mayBeCount };
}

const OUTCOMES = [
  ["failed", "fail(?:s|ed|ing)?|breaks?|broken|crash(?:es|ed)?|error(?:s|ed)(?: out)?|unsuccessful"],
  ["passed", "pass(?:es|ed|ing)?|succeed(?:s|ed)?|successful|(?:finish|complet)\\w+ successfully"],
  ["finished", "finish(?:es|ed)?|complete[sd]?|done"],
] as const;
const ANY_STEP = whole(
  "steps?|tasks?|stages?|jobs?|checks?|scripts?|commands?|programs?|process|run|one|marked|as",
);

function outcomeIn(asked: string): OutcomeCondition | undefined {
  const clause = asked
    .replace(/["`]/g, "")
    .replace(/\b(?:finish|complet|end)\w* with (?:an )?errors?/i, "fails")
    .replace(/\b(?:finish|complet|end)\w* (?:without|with no) errors?/i, "succeeds")
    .replace(new RegExp(`${PLACE}$`, "i"), "");
  // A page or a window that is broken looks so, and does not say so.
  const isSight = new RegExp(`\\b(?:${VIEW}) (?:is )?(?:breaks|broken)`, "i").test(clause);
  if (isSight || COMPOUND.test(clause) || NEGATION.test(clause)) return undefined;
  for (const [wanted, verbs] of OUTCOMES) {
    const [, subject, detail = ""] = whole(`(.+?) (?:${verbs})(?: \\w+ing| with (.+))?`).exec(clause) ?? [];
    if (subject)
      return { kind: "outcome", subject: stemsOf(subject, ANY_STEP), wanted, detail: stemsOf(detail) };
  }
  // A step is named by what it does: "the package is published successfully" is about "Publish".
  const [, first, second] = /(\w+) successfully$|successfully (\w+)$/i.exec(clause) ?? [];
  const action = first ?? second;
  return action
    ? { kind: "outcome", subject: stemsOf(action, ANY_STEP), wanted: "passed", detail: [] }
    : undefined;
}

export function textConditionOf(question: string): TextCondition | undefined {
  const clause = straightened(question)
    .trim()
    .replace(/[ ?]+$/, "")
    .replace(OPENING, "");
  const hasQuote = clause.search(QUOTE) >= 0;
  return (
    (hasQuote ? undefined : numberIn(clause)) ?? wordsIn(clause) ?? numberIn(clause) ?? outcomeIn(clause)
  );
}
