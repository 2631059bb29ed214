/** The named parts of a day, and which half of the day an hour with no am or pm is in. */
import { type Clock, DAY_MINUTES, NOON, SUN_MINUTES } from "./times.ts";
import { ALL_DAY, minutesIn, type Window } from "./week.ts";
import { part } from "./words.ts";

const hours = (start: number, end: number): Window => ({ start: start * 60, end: end * 60 });

export const NIGHT = hours(22, 6);
export const MORNING = hours(6, 12);
export const EVENING = hours(17, 23);

const PARTS: ReadonlyArray<readonly [names: string, Window]> = [
  ["(?:wee |small |early |wee small )hours(?: of the morning)?", hours(0, 6)],
  ["early (?:in the )?morning", hours(4, 9)],
  ["morning", MORNING],
  ["lunch ?(?:time|hour)", hours(12, 14)],
  ["afternoon", hours(12, 18)],
  ["late (?:in the )?evening", hours(21, 24)],
  ["evening", EVENING],
  ["(?:middle of the |late at |late |over)?night(?:time)?", NIGHT],
  ["daylight(?: hours)?", { start: SUN_MINUTES.sunrise, end: SUN_MINUTES.sunset }],
  ["(?:hours of )?darkness", { start: SUN_MINUTES.sunset, end: SUN_MINUTES.sunrise }],
  ["all day(?: long)?", ALL_DAY],
  ["(?:normal |regular )?(?:business|office|work|working) hours|(?<=the )work(?:ing)? ?day", hours(9, 17)],
  ["daytime(?: hours)?|(?<=(?:during|in|through|throughout) the |by )day", hours(7, 19)],
];

export const DAY_PART = part`${PARTS.map(([names]) => names).join("|")}`;

/** The hours of the part that `words` end with. */
export const dayPartOf = (words: string): Window | undefined =>
  PARTS.find(([names]) => new RegExp(`\\b(?:${names})s?$`, "i").test(words))?.[1];

/** The reading of `clock` that is nearer to the middle of `window`. */
export function nearest({ minutes, isHalfOpen }: Clock, window: Window): number {
  const middle = window.start + minutesIn(window) / 2;
  const apart = Math.abs(minutes - middle) % DAY_MINUTES;
  return isHalfOpen && Math.min(apart, DAY_MINUTES - apart) > NOON / 2 ? minutes + NOON : minutes;
}

/** With no other hint, an hour is one from 7am to 6pm. */
export const WAKING_HOURS = hours(7, 18.9);

/** Reads the open end of a range so that the range is short: "10pm to 6", "6 to 8pm". */
export function rangeOf(from: Clock, until: Clock, hint: Window | undefined): Window {
  const readings = ({ minutes, isHalfOpen }: Clock) => (isHalfOpen ? [minutes, minutes + NOON] : [minutes]);
  const starts =
    from.isHalfOpen && until.isHalfOpen
      ? [nearest(from, hint === NIGHT ? hours(18, 4) : (hint ?? hours(6, 17.9)))]
      : readings(from);
  return starts
    .flatMap((start) => readings(until).map((end) => ({ start, end: end || DAY_MINUTES })))
    .reduce((a, b) => (minutesIn(b) < minutesIn(a) ? b : a));
}
