/** Reads the period that a question names. Pure. */
import type { Chrono } from "chrono-node";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../base/clocks.ts";
import { badInput } from "../../base/errors.ts";
import { fromWallClock, parseTimeOfDay, wallClock } from "../../base/text/local-time.ts";
import type { Span } from "../../store/summaries.ts";
import { PARTS_OF_DAY, type TimeWord, timeWordsIn } from "./time-words.ts";

/** "At 3pm" reaches this far to each side. */
const AROUND_MS = 30 * MINUTE_MS;
const LEAD_IN =
  /(?:\b(?:since|after|before|until|till|from|between|at|around|about|in|during|over|within|for|earlier|early|late|all|this|the) )*$/;
/** Other words take no "on", which is then a state, as in "was the light on yesterday". */
const TAKES_ON = /^(?:\d|the weekend|(?!yesterday|today)\w+day|\w+ \d)/;
const RANGE = /^ ?(?:to|until|till|through|and|-) ?(?:the )?$/;
/** Words that name a time, where they are left over once the period has been read. */
const UNREAD =
  /\b(?:(?:second|minute|hour|day|night|week|weekend|weekday|month|year|morning|afternoon|evening)s?(?! (?:time|person))|\w+days|ago|since|until|till|before|after|between|during|tomorrow|daily|\d+(?:st|nd|rd|th|[ap]m)|\d+:\d+|(?:lunch|dinner|bed|day|night)time|lunch|breakfast|dawn|dusk|sunrise|sunset|christmas|easter|utc|gmt|[ecmp][sd]t)\b/;

export const unreadPeriod = () =>
  badInput(
    'Cannot read the period. Write one such as "today", "yesterday afternoon", "this week", "in the last 2 hours", "on Monday", "since 9am" or "between 9am and 11am".',
  );

type Local = readonly [from: number, until: number];

const only = <Kind extends TimeWord["kind"]>(words: TimeWord[], kind: Kind) =>
  words.filter((word): word is TimeWord & { kind: Kind } => word.kind === kind);

/** The milliseconds after midnight that a typed time may mean: two for "9", and one for "9am" or "09:00". */
function readingsOf(typed: string): number[] {
  const seconds = parseTimeOfDay(typed.replace(/ ?o'?clock/, "").replace("midday", "noon"));
  if (seconds === undefined) throw unreadPeriod();
  const ms = seconds * 1000;
  const isExact = /[ap]m|^0|^[a-z]/.test(typed) || ms >= 13 * HOUR_MS;
  return isExact ? [ms] : [ms % (12 * HOUR_MS), (ms % (12 * HOUR_MS)) + 12 * HOUR_MS];
}

/** The days that `words` name, narrowed to their part of the day. With no day, it is the last such part. */
function daysOf(words: TimeWord[], now: number): Local | undefined {
  const [[day, otherDay], [part, otherPart]] = [only(words, "days"), only(words, "part")];
  if (otherDay || otherPart) throw unreadPeriod();
  if (!part) return day && [day.from, day.until];
  if (day && day.until - day.from > DAY_MS) throw unreadPeriod();
  const [first, last] = PARTS_OF_DAY[part.part];
  const today = now - (now % DAY_MS);
  const midnight = day?.from ?? (today + first * HOUR_MS <= now ? today : today - DAY_MS);
  return [midnight + first * HOUR_MS, midnight + last * HOUR_MS];
}

/** One time, or two as a range, placed within `days`. With no days, it is the last such time. */
function clocksIn(
  days: Local | undefined,
  [first = "", second]: string[],
  now: number,
  isEnd: boolean,
): Local {
  const [from, until] = days ?? [now - DAY_MS + 1, now + 1];
  if (until - from > DAY_MS) throw unreadPeriod();
  const next = (ms: number, after: number) => after + ((((ms - after) % DAY_MS) + DAY_MS) % DAY_MS);
  const starts = readingsOf(first)
    .map((ms) => next(ms, isEnd ? from + 1 : from))
    .filter((start) => start <= until);
  const endOf = (start: number) =>
    second === undefined ? start : Math.min(...readingsOf(second).map((ms) => next(ms, start + 1)));
  const isDaytime = (ms: number) => ms % DAY_MS >= 7 * HOUR_MS && ms % DAY_MS < 19 * HOUR_MS;
  const [start] = starts.sort(
    (a, b) =>
      Number(a > now) - Number(b > now) ||
      endOf(a) - a - (endOf(b) - b) ||
      (days ? Number(isDaytime(b)) - Number(isDaytime(a)) : b - a),
  );
  if (start === undefined) throw unreadPeriod();
  return [start, endOf(start)];
}

function spanOf(words: TimeWord[], now: number, isEnd = false): Local {
  const [days, clocks] = [daysOf(words, now), only(words, "clock").map(({ typed }) => typed)];
  if (clocks.length > 2) throw unreadPeriod();
  return days && clocks.length === 0 ? days : clocksIn(days, clocks, now, isEnd && days !== undefined);
}

function localPeriodOf(text: string, words: TimeWord[], leads: string, now: number): Local {
  const joinAt = words.findIndex(
    (word, index) => index > 0 && RANGE.test(text.slice(words[index - 1]?.end, word.start)),
  );
  const isRange = joinAt > 0;
  // "Monday and Friday" names two days, and not those between them.
  if (isRange && / and /.test(text.slice(words[0]?.end, words[joinAt]?.start)) && !/between/.test(leads))
    throw unreadPeriod();
  if (isRange && only(words, "days").length > 1) {
    const [[from], [, until]] = [spanOf(words.slice(0, joinAt), now), spanOf(words.slice(joinAt), now)];
    if (until <= from) throw unreadPeriod();
    return [from, until];
  }
  const clocks = only(words, "clock").length;
  if ((isRange || /between/.test(leads) || clocks > 1) && clocks !== 2) throw unreadPeriod();
  const isBefore = /before|until|till|by/.test(leads);
  const [from, until] = spanOf(words, now, isBefore);
  if (clocks === 2) {
    if (!isRange && !/(?:after|since).*before/.test(leads)) throw unreadPeriod();
    return [from, until];
  }
  const [dayFrom, dayUntil] = daysOf(words, now) ?? [from - 1 - ((from - 1) % DAY_MS), now];
  if (/since/.test(leads)) return [from, now];
  if (/after/.test(leads)) return clocks ? [from, dayUntil] : [until, now];
  if (isBefore) return clocks ? [dayFrom, from] : [0, /before/.test(leads) ? from : until];
  if (clocks && /from/.test(leads)) return [from, dayUntil];
  return clocks ? [from - AROUND_MS, from + AROUND_MS] : [from, until];
}

function periodOf(text: string, words: TimeWord[], leads: string, nowMs: number, zone: string): Span {
  const timed = words.length > 1 ? words.filter(({ kind }) => kind !== "ever") : words;
  const [word, other] = timed;
  if (!word || word.kind === "ever") return { fromMs: 0, untilMs: nowMs };
  const relative = [...only(timed, "past"), ...only(timed, "ago")][0];
  if (relative) {
    if (other || /before|until|till|by|between/.test(leads)) throw unreadPeriod();
    const ms = nowMs - relative.ms;
    return relative.kind === "past" || /since|after|from/.test(leads)
      ? { fromMs: ms, untilMs: nowMs }
      : { fromMs: ms - AROUND_MS, untilMs: ms + AROUND_MS };
  }
  const now = wallClock(nowMs, zone).getTime();
  const [from, until] = localPeriodOf(text, timed, leads, now);
  return {
    fromMs: from === 0 ? 0 : fromWallClock(from, zone),
    untilMs: until === now ? nowMs : fromWallClock(until, zone, "later"),
  };
}

/** The words at the end of `before` that belong to the time. "By" does so in "by 9am", and not in "came by today". */
function leadOf(before: string, word: TimeWord, typed: string): string {
  const takesOn = word.kind === "days" && TAKES_ON.test(typed);
  const last = (word.kind === "clock" ? /\bby $/ : takesOn ? /\bon (?:the )?$/ : /$/).exec(before)?.[0] ?? "";
  return `${LEAD_IN.exec(before.slice(0, before.length - last.length))?.[0] ?? ""}${last}`;
}

export interface Timed {
  /** It never passes now. It begins at 0 for all of the history, and is undefined if the text names no time. */
  readonly period: Span | undefined;
  /** The text without the words of the period. */
  readonly rest: string;
}

/** `text` must be in lower case. Throws a `SentinelError` rather than leave out a part of the period. */
export function readPeriod(typed: string, nowMs: number, zone: string, chrono: Chrono): Timed {
  const text = typed
    .replace(/\bhalf(?: an)? hour\b/g, "30 minutes")
    .replace(/(?<=\d ?)([ap])\.m\b\.?/g, "$1m")
    .replace(/ (?:so far|(?:up )?(?:until|till|to) now)\b/g, "")
    .replace(/\b(today|yesterday|\w+day|week|night)'s\b/g, "$1");
  const words = timeWordsIn(text, wallClock(nowMs, zone).getTime(), chrono);
  let [rest, leads, readTo] = ["", "", 0];
  for (const word of words) {
    const { start, end } = word;
    const before = text.slice(readTo, start);
    const lead = readTo > 0 && RANGE.test(before) ? "" : leadOf(before, word, text.slice(start, end));
    if (readTo === 0 || !RANGE.test(before)) rest += `${before.slice(0, before.length - lead.length)} `;
    leads += lead;
    readTo = end;
  }
  rest = `${rest}${text.slice(readTo)}`.replace(/\s+/g, " ").trim();
  if (UNREAD.test(rest.replace(/^how (?:long|many \w+) (?:ago|(?:is it |has it been )?since)/, "")))
    throw unreadPeriod();
  if (words.length === 0) return { period: undefined, rest };
  const { fromMs, untilMs } = periodOf(text, words, leads, nowMs, zone);
  if (fromMs > nowMs) throw badInput("That time is still to come. Ask about one that has passed.");
  if (!(fromMs <= untilMs)) throw unreadPeriod();
  return { period: { fromMs: Math.max(0, fromMs), untilMs: Math.min(untilMs, nowMs) }, rest };
}

export const todayOf = (nowMs: number, zone: string): Span => {
  const now = wallClock(nowMs, zone).getTime();
  return { fromMs: fromWallClock(now - (now % DAY_MS), zone), untilMs: nowMs };
};
