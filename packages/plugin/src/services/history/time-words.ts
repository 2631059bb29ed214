/** Finds the words of a question that name a time. Times here are local, held as the UTC fields of a date. Pure. */
import type { Chrono, ParsedResult } from "chrono-node";
import { DAY_MS } from "../../base/clocks.ts";

/** In hours from midnight. */
export const PARTS_OF_DAY = {
  morning: [0, 12],
  afternoon: [12, 18],
  evening: [18, 24],
  night: [18, 30],
} as const;
type PartOfDay = keyof typeof PARTS_OF_DAY;

type Meaning =
  /** Whole days. `until` is the midnight after the last. */
  | { readonly kind: "days"; readonly from: number; readonly until: number }
  | { readonly kind: "part"; readonly part: PartOfDay }
  | { readonly kind: "clock"; readonly typed: string }
  /** `past` lasts until now, and `ago` is a moment. */
  | { readonly kind: "past" | "ago"; readonly ms: number }
  | { readonly kind: "ever" };

export type TimeWord = Meaning & { readonly start: number; readonly end: number };

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
const UNIT = "(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|week|month|year)s?";
const HOUR = String.raw`\d{1,2}(?:[:.]\d\d)?`;
const EXACT = String.raw`(?:${HOUR} ?(?:[ap]m|o'?clock)|\d{1,2}:\d\d|noon|midday|midnight)`;
/** A bare number is an hour only after a word such as "at", and not in "since 2 March" or "after 5 minutes". */
const BARE = String.raw`(?<=\b(?:at|around|about|since|after|before|until|till|by|from|between|to|and) |(?:\s\d{1,2}|m) ?- ?)${HOUR}(?! (?:of )?${MONTH}| ${UNIT}\b|[/%]|-\d\d-)|${HOUR}(?=(?: to | ?- ?)${EXACT})`;
const CLOCK = new RegExp(String.raw`(?<![\w/:.]|\d{4}-|\d{4}-\d\d-)(?:${EXACT}|${BARE})(?![\w:])`, "g");
const PAST = new RegExp(
  String.raw`\b(?:(?:past|previous|(?<=the )last) (?:[\w.]+ ){0,3}?${UNIT}|(?:last|past) (?:hour|minute|(?!time )(?:[\w.]+ ){1,3}?${UNIT}|\d+ ?[hmd]))\b`,
  "g",
);
const CALENDAR = /(?<!day |day of )\b(this|last|the) (weekend|week|month|year)\b/g;
/** Chrono takes these for dates, also in "the cat sat in the sun". */
const ALSO_A_WORD = /^(?:sat|sun|wed|mon|may|mar|march|jan|april|june|august)$/;

const midnightOf = (ms: number): number => Math.floor(ms / DAY_MS) * DAY_MS;
const days = (from: number, count = 1): Meaning => ({ kind: "days", from, until: from + count * DAY_MS });

/** Weeks begin on Monday. */
function calendarDays(which: string, unit: string, now: number): Meaning {
  const [date, back] = [new Date(now), which === "last" ? 1 : 0];
  const [year, month, weekday] = [date.getUTCFullYear(), date.getUTCMonth(), (date.getUTCDay() + 6) % 7];
  const monday = midnightOf(now) - weekday * DAY_MS;
  if (unit === "week") return days(monday - back * 7 * DAY_MS, 7);
  if (unit === "weekend") return days(monday + (weekday >= 5 && !back ? 5 : -2) * DAY_MS, 2);
  return unit === "month"
    ? { kind: "days", from: Date.UTC(year, month - back), until: Date.UTC(year, month - back + 1) }
    : { kind: "days", from: Date.UTC(year - back, 0), until: Date.UTC(year - back + 1, 0) };
}

function localMsOf({ start }: ParsedResult): number {
  const [year = 0, month = 1, ...rest] = (["year", "month", "day", "hour", "minute", "second"] as const).map(
    (name) => start.get(name) ?? 0,
  );
  return Date.UTC(year, month - 1, ...rest);
}

/** Chrono counts in the machine's zone, whatever zone it is given. So it gets noon of the day, by the machine's clock. */
function parseOn(chrono: Chrono, words: string, day: number): ParsedResult[] {
  const date = new Date(day);
  return chrono.parse(words, new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), 12));
}

/** Lengths are measured back from a day that is far from any change of the clocks. */
const STEADY_NOON = Date.UTC(2001, 0, 31, 12);

/** The length of "2 hours ago". */
function lengthOf(chrono: Chrono, kind: "past" | "ago", words: string): Meaning | undefined {
  const [result] = parseOn(chrono, words, STEADY_NOON);
  return result?.text === words && words.endsWith("ago")
    ? { kind, ms: STEADY_NOON - localMsOf(result) }
    : undefined;
}

/** Chrono picks the nearest Friday or 25 December. A question about history means the last. */
function meaningOf(chrono: Chrono, result: ParsedResult, now: number): Meaning | undefined {
  const [{ start, text }, ms] = [result, localMsOf(result)];
  if (start.isCertain("hour")) return lengthOf(chrono, "ago", text);
  const date = new Date(midnightOf(ms));
  if (date.getTime() > now && !start.isCertain("year") && !/\bnext\b/.test(text)) {
    if (start.isCertain("month")) date.setUTCFullYear(date.getUTCFullYear() - 1);
    else date.setUTCDate(date.getUTCDate() - 7);
  }
  if (start.isCertain("day") || start.isCertain("weekday")) return days(date.getTime());
  if (!start.isCertain("month")) return undefined;
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  return { kind: "days", from: Date.UTC(year, month), until: Date.UTC(year, month + 1) };
}

/** In the order of the text, which must be in lower case. */
export function timeWordsIn(text: string, now: number, chrono: Chrono): TimeWord[] {
  const found: TimeWord[] = [];
  let left = text;
  const take = (start: number, { length }: string, meaning: Meaning | undefined) => {
    if (!meaning) return;
    found.push({ ...meaning, start, end: start + length });
    left = left.slice(0, start) + "|".repeat(length) + left.slice(start + length);
  };
  const takeAll = (pattern: RegExp, read: (...groups: string[]) => Meaning | undefined) => {
    for (const match of [...left.matchAll(pattern)]) take(match.index, match[0], read(...match));
  };
  const past = (words = ""): Meaning | undefined => {
    const ago = `${words.replace(/^\w+ /, "").replace(new RegExp(`^${UNIT}$`), "1 $&")} ago`;
    return lengthOf(chrono, "past", ago);
  };

  takeAll(/\b(?:ever|in total|altogether|(?:of )?all time)\b/g, () => ({ kind: "ever" }));
  takeAll(/\b(?:recently|lately)\b/g, () => past("past day"));
  takeAll(/\bjust now\b/g, () => past("past 10 minutes"));
  takeAll(PAST, past);
  takeAll(CALENDAR, (_, which = "", unit = "") => calendarDays(which, unit, now));
  takeAll(CLOCK, (typed = "") => ({ kind: "clock", typed }));
  takeAll(/\b(?:last(?= (?:night|evening)\b)|over(?=night\b))/g, () => days(midnightOf(now) - DAY_MS));
  takeAll(/\bthis(?= (?:morning|afternoon|evening)\b)/g, () => days(midnightOf(now)));
  takeAll(/(?:\bto(?=night)|\b)(morning|afternoon|evening|night)\b/g, (_, part) => ({
    kind: "part",
    part: part as PartOfDay,
  }));
  // Each side of a range is read alone, since chrono would move its end into the future.
  const sides = left.replace(/ (?:to|until|till|through|-) /g, (word) => "|".repeat(word.length));
  for (const result of parseOn(chrono, sides, now)) {
    const isMeant = /\b(?:on|in|since|last|during|from|before|after) $/.test(text.slice(0, result.index));
    if (isMeant || !ALSO_A_WORD.test(result.text))
      take(result.index, result.text, meaningOf(chrono, result, now));
  }
  return found.sort((a, b) => a.start - b.start);
}
