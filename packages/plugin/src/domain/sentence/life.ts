/** When a rule begins and ends: "for the next 2 hours", "tonight", "until Friday". All times are those of `wallClock`. */
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../base/clocks.ts";
import type { Span } from "../span.ts";
import { dayPartOf, NIGHT, nearest, WAKING_HOURS } from "./day-parts.ts";
import type { Draft } from "./draft.ts";
import { WATCH } from "./request.ts";
import {
  CALENDAR_DATE,
  CLOCK,
  clockOf,
  DATE,
  DURATION,
  daysOf,
  FIRST_CLOCK,
  secondsOf,
  UNIT,
} from "./times.ts";
import { minutesIn, type Window } from "./week.ts";
import { DAY_NAME, ENDS, MEASURED, part, pattern, REQUEST, WHEN, whole } from "./words.ts";

export interface Life {
  readonly from?: number | undefined;
  readonly until?: number | undefined;
  /** Lengths from the start, which a change of the clocks does not alter. */
  readonly seconds?: number | undefined;
  /** The one day that was named, and its part, as for "tomorrow night". */
  readonly day?: Span | undefined;
  readonly dayPart?: Window | undefined;
}

const PART = part`morning|afternoon|evening|night|lunchtime`;
const DAY = part`tonight|this (?:morning|afternoon|evening)|${DATE}(?: ${PART})?`;
const MOMENT = part`(?:${DAY}(?:,? (?:at )?${CLOCK})?|${CLOCK}(?: (?:on )?${DAY})?|(?:the )?morning)\b(?!')`;
const MOMENT_PARTS = whole`(?<day>${DAY})(?:,? (?:at )?(?<time>${FIRST_CLOCK}))?|(?<first>${FIRST_CLOCK})(?: (?:on )?(?<later>${DAY}))?|(?<morning>(?:the )?morning)`;
const ONLY = part`(?:\b(?:but|and|only|just) ){0,3}`;
const EVENING_MS = 18 * HOUR_MS;

/** The day that the words name, and the part of it. Before dawn, "tonight" is the night that began yesterday. */
function dayIn(words: string, nowMs: number): { day: Span; dayPart: Window | undefined } | undefined {
  const isTonight = /^tonight$/i.test(words);
  const dayPart = isTonight ? NIGHT : new RegExp(` ${PART}$`, "i").test(words) ? dayPartOf(words) : undefined;
  const date = isTonight
    ? "today"
    : words.replace(new RegExp(` ${PART}$`, "i"), "").replace(/^this$/i, "today");
  const day = daysOf(date, isTonight ? nowMs - NIGHT.end * MINUTE_MS : nowMs);
  return day && { day, dayPart };
}

function spanOfDay({ day, dayPart }: { day: Span; dayPart: Window | undefined }): Span {
  if (!dayPart) return day;
  const from = day.from + dayPart.start * MINUTE_MS;
  return {
    from: dayPart === NIGHT ? day.from + EVENING_MS : from,
    until: from + minutesIn(dayPart) * MINUTE_MS,
  };
}

/** A time of day is a span of no length. */
function spanOf(words: string, nowMs: number): Span | undefined {
  const { day, time, first, later, morning } = MOMENT_PARTS.exec(words)?.groups ?? {};
  const named = (day ?? later) === undefined ? undefined : dayIn(day ?? later ?? "", nowMs);
  const typed = morning ? "7am" : (time ?? first);
  if (typed === undefined) return named && spanOfDay(named);
  const clock = clockOf(typed);
  if (!clock) return undefined;
  const minutes = Math.floor(nearest(clock, named?.dayPart ?? WAKING_HOURS));
  const isNextDay = minutes === 0 || (named?.dayPart === NIGHT && minutes < 12 * 60);
  const step = clock.isHalfOpen ? DAY_MS / 2 : DAY_MS;
  const wait = (((Math.floor(clock.minutes) * MINUTE_MS - nowMs) % step) + step) % step || step;
  const at = named ? named.day.from + minutes * MINUTE_MS + (isNextDay ? DAY_MS : 0) : nowMs + wait;
  return { from: at, until: at };
}

const FOR_A_TIME = [
  pattern`${ONLY}\b(?:for|in|over|during|within|through) the (?:next|coming|following) (?<length>${UNIT} and a half|${DURATION}|(?:couple(?: of)?|few) ${UNIT}|${UNIT})(?: only| or so)?`,
  pattern`${ONLY}(?:then )?\b(?:(?:stop|quit|give up|end|expires?)(?: watching| looking| this| the rule)? (?:after|in)|(?:keep (?:watching|going|this up)|(?:run|do) this) for) (?<length>${DURATION})`,
  pattern`(?<=^(?:${WATCH}|keep watch)(?: [\w']+){0,4} )for (?<length>${DURATION})(?=,| and | for | ${REQUEST}|\.)`,
  pattern`^(?:just |only )?for (?<length>${DURATION})(?=,? (?:${REQUEST}|${WATCH} ))`,
  pattern`(?<=^|, )next (?<length>${DURATION})`,
];
const REST = pattern`${ONLY}\b(?:for |during )?the (?:rest|remainder) of (?<day>the (?:day|${PART})|${DAY})|\b(?:until|by|before|through) (?:the )?end of (?<other>(?:the )?(?:day|week|month)|${DAY})`;
const FROM_UNTIL = pattern`${ONLY}\b(?:from|between) (?<from>now|${MOMENT}) ?(?:until|to|through|and|-) ?(?<until>${MOMENT})`;
const SAME_MONTH = pattern`\b(?:from|between) (?:the )?(\d\d?(?:st|nd|rd|th)?) ?(?:to|until|and|-) ?(?=(?:the )?\d\d?(?:st|nd|rd|th)?(?: of)? ([a-z]{3,9})\b)`;
const UNTIL = pattern`${ONLY}(?:\bfrom now )?\b(?<word>(?:up )?until|through|(?:then )?(?:stop(?:ping)?(?: watching)?|end(?:ing|s)?|expir(?:es?|ing)) (?:at|on|after)|before(?= ${DATE}))\ (?<until>${MOMENT})`;
const FROM = pattern`${ONLY}\b(?:(?<word>(?:start(?:ing|s)?|begin(?:ning)?)(?: watching)?(?: from| on| at)?|as of|(?<!apart |aside )from|after) (?<from>${MOMENT})(?: onwards?| on(?=$|,))?
  |(?:start(?:ing)?|begin(?:ning)?)(?: watching)? in (?<length>${DURATION})|from now on|(?:starting|from) now)`;
const ON_A_DAY = pattern`${ONLY}(?:\b(?:for|on|during|over|later|at any point|any ?time|some ?time|all(?: day| of)?) )?\b(?<day>(?!${DAY_NAME}(?!,? ${CALENDAR_DATE}|,? the \d)|the (?:week|month))${DAY})\b(?!')(?: only\b)?`;
const WEEKLY = pattern`\b(?:every|each|daily|week(?:day|end)s|${DAY_NAME}s|mornings|evenings|nights|at night)\b`;
const ONE_TIME = whole`${FIRST_CLOCK}`;
const ONE_WEEKDAY = whole`${DAY_NAME}`;
const TIME_ON_WEEKDAY = whole`${FIRST_CLOCK},? (?:on )?${DAY_NAME}`;
const ENDS_IN_TIME = pattern`(?:${FIRST_CLOCK}|${DAY_NAME}) $`;
const IS_DENIED = pattern`\b(?:not|nobody|no|nothing)\b`;
const IS_CLOSED = pattern`^${ENDS}|^ ${WHEN}`;

function takeSeconds(draft: Draft): number | undefined {
  // "Hasn't come back in the next 10 minutes" is a hold.
  if (IS_DENIED.test(draft.text))
    draft.text = draft.text.replace(/(?<=\w )\b(?:with)?in the next (?=.+)/i, "within ");
  const read = ({ length = "" }) => secondsOf(length.replace(/^(?=couple|few|[a-z]+ and a half)/i, "a "));
  return FOR_A_TIME.reduce<number | undefined>((found, form) => found ?? draft.take(form, read), undefined);
}

function takeBoth(draft: Draft, nowMs: number): Life | undefined {
  draft.text = draft.text.replace(SAME_MONTH, (words, day, month) =>
    new RegExp(`^${CALENDAR_DATE}$`, "i").test(`${day} ${month}`) ? `from ${day} ${month} to ` : words,
  );
  return draft.take(FROM_UNTIL, ({ from = "", until = "" }, { words }) => {
    const isWeekly =
      (ONE_WEEKDAY.test(from) && ONE_WEEKDAY.test(until) && !/until/i.test(words)) || WEEKLY.test(draft.text);
    // In "from 5pm Monday to Friday", the time holds on each of the days.
    const isEachDay = TIME_ON_WEEKDAY.test(from) && ONE_WEEKDAY.test(until) && !/until/i.test(words);
    if (ONE_TIME.test(from) || isWeekly || isEachDay) return undefined;
    const start = /^now$/i.test(from) ? nowMs : spanOf(from, nowMs)?.from;
    const isRelative = !/tomorrow|today|tonight|next|this/i.test(until);
    const end = start === undefined ? undefined : spanOf(until, isRelative ? start : nowMs)?.until;
    return end === undefined ? undefined : { from: start, until: end };
  });
}

function takeUntil(draft: Draft, nowMs: number): number | undefined {
  const rest = draft.take(REST, ({ day, other }, { words }) =>
    /^(?:by|before)/i.test(words) && IS_DENIED.test(draft.text)
      ? undefined
      : spanOf(
          (day ?? other ?? "")
            .replace(/^(?:the )?day$/i, "today")
            .replace(/^the night$/i, "tonight")
            .replace(/^(?:the |(?=week|month))/i, "this "),
          nowMs,
        )?.until,
  );
  return (
    rest ??
    draft.take(UNTIL, ({ word = "", until = "" }, { before, words }) => {
      const isRange =
        /^(?:until|through)/i.test(words) &&
        ENDS_IN_TIME.test(before) &&
        !/\b(?:bay|number|room|says|shows|over|under|above|below|than) \S+ $/i.test(before);
      const isDaily = ONE_TIME.test(until) && WEEKLY.test(draft.text);
      const isDeadline = /^before/i.test(word) && IS_DENIED.test(before);
      const span =
        isRange || isDaily || isDeadline || (/^through/i.test(word) && ONE_TIME.test(until))
          ? undefined
          : spanOf(until, nowMs);
      if (span && /sun(?:rise|set|down|up)|dawn|dusk|dark/i.test(until))
        draft.warnings.push(
          `${draft.quote(words)} was taken as 07:00 for sunrise and 19:00 for sunset. Give a time with --until to be exact.`,
        );
      return /^before/i.test(word) || /next (?:week|month)$/i.test(until) ? span?.from : span?.until;
    })
  );
}

function takeFrom(draft: Draft, nowMs: number): number | undefined {
  return draft.take(FROM, ({ word = "", from, length }, { after }) => {
    if (length) return nowMs + (secondsOf(length) ?? 0) * 1000;
    if (from === undefined) return nowMs;
    const isHours = ONE_TIME.test(from) && (/^(?:from|after)$/i.test(word) || WEEKLY.test(draft.text));
    const isRange =
      /^ ?(?:to|through|-|until \d)/i.test(after) ||
      (/^(?:from|after)$/i.test(word) &&
        /^\d|^noon|^midnight/i.test(from) &&
        !new RegExp(CALENDAR_DATE, "i").test(from));
    const span = isHours || isRange ? undefined : spanOf(from, nowMs);
    return /^after$/i.test(word) ? span?.until : span?.from;
  });
}

export function takeLife(draft: Draft, nowMs: number): Life {
  const seconds = takeSeconds(draft);
  const both = takeBoth(draft, nowMs);
  if (both) return both;
  const from = takeFrom(draft, nowMs);
  const until = takeUntil(draft, nowMs);
  const named = draft.take(ON_A_DAY, ({ day = "" }, { before, after, words }) => {
    const isOther =
      MEASURED.test(before) ||
      /\b(?:(?<!(?:comes?|goes|walks?|stops?|drops?|drives?|passes) )by|not|except|since|before|after|until|than|and|or) $/i.test(
        before,
      ) ||
      (/^the \d/i.test(words) && !/ [a-z]{3}/i.test(words));
    const isList = /^ (?:and|or) (?:tomorrow|tonight|next|this)\b/i.test(after);
    return isOther || (!IS_CLOSED.test(after) && !/^ \d/.test(after) && !isList && !/^to/i.test(day))
      ? undefined
      : dayIn(day, nowMs);
  });
  if (!named) return { from, until, seconds };
  const span = spanOfDay(named);
  const last = draft.take(
    pattern`\b(?:and|or) (?<day>tomorrow(?: night)?)\b`,
    ({ day = "" }) => spanOf(day, nowMs)?.until,
  );
  // "Tomorrow until 5pm" ends tomorrow.
  const end =
    until !== undefined && until <= span.from
      ? until + Math.ceil((span.from - until + 1) / DAY_MS) * DAY_MS
      : (until ?? last);
  return end !== undefined || from !== undefined || seconds
    ? {
        from: from ?? span.from,
        until: end ?? (seconds ? undefined : span.until),
        seconds,
        dayPart: named.dayPart,
      }
    : { ...span, ...named };
}
