/** Numbers in digits or words. */
import { part } from "./words.ts";

const SMALL =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

const VALUES = new Map<string, number>([
  ...SMALL.map((word, index) => [word, index] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ...ORDINALS.map((word, index) => [word, index + 1] as const),
  ...Object.entries({
    once: 1,
    single: 1,
    twice: 2,
    thrice: 3,
    dozen: 12,
    fiftieth: 50,
    hundred: 100,
    hundredth: 100,
  }),
]);

const IN_WORDS = part`(?:${TENS.join("|")})(?:[ -](?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.toReversed().join("|")}|a dozen|a hundred`;
export const NUMBER = part`(?<![\d.,:$€£])\d{1,6}(?:\.\d{1,3}|,\d\d?)?(?!\d)|${IN_WORDS}\b`;
export const ORDINAL = part`\d{1,6}(?:st|nd|rd|th)|${ORDINALS.join("|")}|fiftieth|hundredth`;

/** Reads a `NUMBER`, an `ORDINAL`, "once" or "twice". */
export const numberOf = (words: string): number =>
  /^\d/.test(words)
    ? Number.parseFloat(words.replace(",", "."))
    : words
        .toLowerCase()
        .split(/[ -]/)
        .reduce((sum, word) => sum + (VALUES.get(word) ?? 0), 0);

export const inDigits = (text: string): string =>
  text.replace(new RegExp(`\\b${IN_WORDS}\\b`, "gi"), (words) => String(numberOf(words)));
