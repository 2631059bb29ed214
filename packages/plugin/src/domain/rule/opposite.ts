/** Tells whether a question is the reverse of another, so that one may replace the other without inverting a rule. Pure. */
import { reword } from "./presence.ts";
import type { Mode } from "./rule.ts";

const FILLER =
  /^(?:is|are|has|have|does|do|there|the|an?|any|my|our|its?|this|picture|show|present|visible|still|in|on|at|by|near|of|from|to)$/;
const PLACE = / (?:in|on|at|by|near|under|behind|inside|outside|next to) /i;
const PRESENCE =
  /^(?:is|are) (?:there |.+ (?:there|here|present|visible|in view)\b|(?:the|my|an?) \S+(?: \S+)? (?:in|on|at|by) \w)/i;
const EMPTY = /^(?:is|are) (.+) (?:empty|vacant|unoccupied|deserted)\??$/i;
const ANTONYMS = [
  ["open", "closed|shut"],
  ["on", "off"],
  ["in", "out of"],
  ["up", "down"],
  ["full", "empty"],
  ["locked", "unlocked"],
  ["awake", "asleep"],
  ["free", "taken|occupied"],
];

export const contentWordsOf = (text: string): string[] =>
  (
    text
      .toLowerCase()
      .replace(/\b(?:some|any)(?:one|body)\b|\bpeople\b/g, "person")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  )
    .filter((word) => !FILLER.test(word))
    .map((word) => word.replace(/s$/, ""));

const share = (a: string, b: string): boolean =>
  contentWordsOf(a).some((word) => contentWordsOf(b).includes(word));

/** The thing that a question is about, without its place. */
const headOf = (question: string): string => question.split(PLACE)[0] ?? question;

function denies(negative: string, positive: string): boolean {
  const [denied, affirmed] = [reword(negative), reword(positive)];
  if (affirmed.inverted || EMPTY.test(positive)) return false;
  const isSame = contentWordsOf(denied.question).join() === contentWordsOf(positive).join();
  if (denied.inverted)
    return isSame || (PRESENCE.test(positive) && share(headOf(denied.question), headOf(positive)));
  const place = EMPTY.exec(negative)?.[1];
  return (
    place !== undefined && PRESENCE.test(positive) && share(place, positive.slice(headOf(positive).length))
  );
}

function isAntonym(a: string, b: string): boolean {
  return ANTONYMS.some((pair) => {
    const [one, other] = pair.map((words) => new RegExp(`\\b(?:${words})\\b`, "i")) as [RegExp, RegExp];
    const rest = (question: string, words: RegExp) => contentWordsOf(question.replace(words, "")).join();
    return one.test(a) && other.test(b) && !other.test(a) && rest(a, one) === rest(b, other);
  });
}

/** The mode under which `question` alerts on what `before` did. Undefined when the two are about different things. */
export function modeKeepingMeaning(
  before: { question: string; mode: Mode },
  question: string,
): Mode | undefined {
  const old = before.question;
  const isOpposite =
    denies(old, question) || denies(question, old) || isAntonym(old, question) || isAntonym(question, old);
  if (isOpposite) return before.mode === "absence" ? "trigger" : "absence";
  return share(headOf(old), headOf(question)) ? before.mode : undefined;
}
