/** Durations, times of day and dates. The patterns find a phrase's extent, and chrono gives its value. */
import { casual } from "chrono-node/en";
import { DAY_MS } from "../../base/clocks.ts";
import type { SunTime } from "../rule/schedule.ts";
import type { Span } from "../span.ts";
import { inDigits, NUMBER } from "./numbers.ts";
import { DAY_NAME, ENDS, part, whole } from "./words.ts";

/** All dates here are in times of `wallClock`, so chrono is told that the zone is UTC. */
function parsed(words: string, wallMs: number) {
  const reference = { instant: new Date(wallMs), timezone: 0 };
  return casual.parse(words, reference, { forwardDate: true })[0]?.start;
}

/** No zone changes its clocks in the weeks after this day. */
const PLAIN_DAY_MS = Date.UTC(2001, 4, 1);

export const UNIT = part`(?:seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|months?|fortnight)\b`;
const AMOUNT = part`${NUMBER}(?: and a half)?|a couple(?: of)?|a few|several|(?:a )?half(?:[ -]an?)?|three quarters of an
  |(?:a |one )?quarter(?: of)?(?: an)?|an?(?! second [a-z]+\b(?<! or| and| if| when))`;
const LENGTH = part`${AMOUNT}\+?[ -]?(?:(?:or )?more |full |whole |straight |solid |consecutive )?${UNIT}
  |\d{1,4}(?:[.,]\d)? ?[smhd](?![a-z/'-]| (?:from|away|of|to|long|high|tall|wide|deep)\b)`;
export const DURATION = part`\b${LENGTH}(?: ?(?:and )?${LENGTH}| and a half)?\+?`;

/** Forms that chrono does not read, or reads in part. */
const FRACTIONS: ReadonlyArray<readonly [RegExp, string]> = [
  [/\+|\b(?:(?:or )?more|full|whole|straight|solid|consecutive) /g, ""],
  [/-/g, " "],
  [/secs\b/g, "seconds"],
  [/(\d),(\d)/g, "$1.$2"],
  [/^3 quarters of an/, "0.75"],
  [/^(?:a |1 )?quarter(?: of)?(?: an)?/, "0.25"],
  [/^(?:a )?half(?: an?)?/, "0.5"],
  [/^(?:an? (?!couple|few)|(?=[a-z]+$))/, "1 "],
  [/^(\d+) and a half/, "$1.5"],
  [/^(\d+) (\w+) and a half/, "$1.5 $2"],
  [/^1 fortnight/, "2 weeks"],
];

/** Reads a `DURATION`, or a bare `UNIT` as one of it. */
export function secondsOf(words: string): number | undefined {
  const plain = FRACTIONS.reduce(
    (text, [form, digits]) => text.replace(form, digits),
    inDigits(words.toLowerCase()),
  );
  const seconds = ((parsed(`in ${plain}`, PLAIN_DAY_MS)?.date().getTime() ?? 0) - PLAIN_DAY_MS) / 1000;
  return seconds > 0 ? seconds : undefined;
}

/** Minutes since midnight. The fractions mark the sun's times, so that they survive arithmetic on sets of hours. */
export const SUN_MINUTES: Record<SunTime, number> = { sunrise: 420.25, sunset: 1140.25 };
export const NOON = 720;
export const DAY_MINUTES = 1440;

const SUNRISE = part`sunrise|sun-?up|dawn|daybreak|first light|it (?:gets|is) light|the sun (?:rises|comes up)`;
const SUNSET = part`sunset|sundown|dusk|nightfall|(?:it (?:gets|is) )?dark(?! [a-z]+ (?:and|is)\b)|the sun (?:sets|goes down)`;
const HOUR = part`2[0-4]|[01]?\d|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`;
const OFFSET = part`(?:half|(?:a )?quarter|five|ten|twenty) past |(?:a )?quarter to |half `;
const HALF_OF_DAY = part` ?[ap]m| in the (?:morning|afternoon|evening)| at night`;
const DIAL = part`${OFFSET}?${HOUR}(?:[:.h][0-5]\d(?::[0-5]\d)?|[ -](?:fifteen|thirty|forty[ -]five))?`;
/** A time that cannot be another kind of number. */
export const SURE_CLOCK = part`\b(?<![\d.:$€£])(?:${DIAL}(?:(?: ?o'?clock)?${HALF_OF_DAY}{1,2}| ?o'?clock)|${OFFSET}${HOUR}
  |${HOUR}[:h][0-5]\d(?::[0-5]\d)?(?:h| hrs)?|(?:12 )?(?:noon|midday|midnight)|${SUNRISE}|${SUNSET})\b`;
const PLAIN_CLOCK = part`\b(?<![\d.:$€£])(?:(?:[01]\d|2[0-3])[03]0(?: ?h(?:ou)?rs)?|${DIAL}h?)\b`;
/** The start of a range, whose end shows that it is a time. */
export const FIRST_CLOCK = part`${SURE_CLOCK}|${PLAIN_CLOCK}`;
export const CLOCK = part`${SURE_CLOCK}(?:-?ish)?|${PLAIN_CLOCK}${ENDS}`;

export interface Clock {
  /** Before noon, if the half of the day is open. */
  readonly minutes: number;
  readonly isHalfOpen: boolean;
  /** It is only a number, such as "9". */
  readonly isPlain: boolean;
}

const [IS_SUNRISE, IS_SUNSET, IS_SURE] = [whole`${SUNRISE}`, whole`${SUNSET}`, whole`${SURE_CLOCK}`];

export function clockOf(typed: string): Clock | undefined {
  const words = typed.toLowerCase().replace(/-?ish$|^12 (?=noon|mid)/, "");
  const sun = IS_SUNRISE.test(words) ? "sunrise" : IS_SUNSET.test(words) && "sunset";
  if (sun) return { minutes: SUN_MINUTES[sun], isHalfOpen: false, isPlain: false };
  const [, offset = "", dial = ""] = /^(.+ (?:past|to) |half )?(.*)$/.exec(words) ?? [];
  const digits = inDigits(dial)
    .replace(/ ?o'?clock|(?<=\d) ?h(?:(?:ou)?rs)?$|(?<=[ap]m) .*/g, "")
    .replace(/^(\d\d?)[ .h-]?(\d\d)(?!\d)/, "$1:$2")
    .replace(/^\d\d?(?![\d:])/, "$&:00")
    .replace(/^((?:12|[1-5]):\d\d) at night| in the morning/, "$1am")
    .replace(/ in the \w+| at night/, "pm")
    .replace(/^24:/, "00:");
  const time = parsed(digits, PLAIN_DAY_MS);
  if (!time?.isCertain("hour")) return undefined;
  const shift = /half/.test(offset)
    ? 30
    : /quarter/.test(offset)
      ? 15
      : Number.parseInt(inDigits(offset) || "0", 10);
  const minutes =
    (time.get("hour") ?? 0) * 60 + (time.get("minute") ?? 0) + (/ to /.test(offset) ? -shift : shift);
  const isHalfOpen =
    /^(?:[1-9]|1[0-2]):[\d:]+$/.test(digits) && !/^\d{4}|h/.test(dial.replace(/[a-z']{2,}/g, ""));
  return {
    minutes: (minutes + DAY_MINUTES) % (isHalfOpen ? NOON : DAY_MINUTES),
    isHalfOpen,
    isPlain: !IS_SURE.test(words),
  };
}

const MONTH = part`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?
  |nov(?:ember)?|dec(?:ember)?)\b`;
const DAY_OF_MONTH = part`[0-3]?\d(?:st|nd|rd|th)?\b`;
export const CALENDAR_DATE = part`(?:${DAY_NAME},? )?(?:(?:the )?${DAY_OF_MONTH}(?: of)? ${MONTH}|${MONTH} (?:the )?${DAY_OF_MONTH})(?:,? 20\d\d)?
  |20\d\d-\d\d-\d\d`;
export const DATE = part`${CALENDAR_DATE}|(?:the )?day after tomorrow|today|tomorrow|(?:this (?:coming )?|next )?${DAY_NAME}
  |(?:this (?:coming )?|next |the )(?:weekend|week|month)|the [0-3]?\d(?:st|nd|rd|th)${ENDS}`;

const dayOf = (wallMs: number) => Math.floor(wallMs / DAY_MS) * DAY_MS;
const days = (from: number, count: number): Span => ({ from, until: from + count * DAY_MS });

/** The whole days that a `DATE` names. */
export function daysOf(typed: string, wallNowMs: number): Span | undefined {
  const words = typed.toLowerCase().replace("coming ", "");
  const today = new Date(dayOf(wallNowMs));
  const ahead = words.startsWith("next") ? 1 : 0;
  const monday = today.getTime() + (7 * ahead - ((today.getUTCDay() + 6) % 7)) * DAY_MS;
  const inMonth = (months: number, day = 1) =>
    Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + months, day);
  if (words.endsWith("weekend")) return days(monday + 5 * DAY_MS, 2);
  if (words.endsWith("week")) return days(monday, 7);
  if (words.endsWith("month")) return { from: inMonth(ahead), until: inMonth(ahead + 1) };
  if (words.endsWith("after tomorrow")) return days(today.getTime() + 2 * DAY_MS, 1);
  const day = Number(/^the (\d+)\w\w$/.exec(words)?.[1]);
  if (day) return days(inMonth(day < today.getUTCDate() ? 1 : 0, day), 1);
  // From midnight, so that today's own name or date is not put off to the next week or year.
  const date = parsed(words.replace(/^\w+day,? (?=.*\d)/, ""), today.getTime());
  return date && days(dayOf(date.date().getTime()), 1);
}

/** The first words in `text` that name a day of a month, in any form that chrono knows. */
export const dateIn = (text: string): string | undefined =>
  casual
    .parse(text, new Date(PLAIN_DAY_MS))
    .find(
      ({ text: words, start }) => start.isCertain("month") && !start.isCertain("year") && /\d/.test(words),
    )?.text;
