/** Turns hours that are included and hours that are left out into the fewest windows of a schedule. */
import { type Schedule, scheduleOf } from "../rule/schedule.ts";
import { complement, intersection, lengthOf, type Span, union } from "../span.ts";
import { DAY_MINUTES, SUN_MINUTES } from "./times.ts";

/** In minutes since midnight. An end before the start is on the next day. */
export interface Window {
  readonly start: number;
  readonly end: number;
}

export interface DailyWindow extends Window {
  readonly days: ReadonlyArray<number>;
}

export const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
export const ALL_DAY: Window = { start: 0, end: DAY_MINUTES };
const WEEK_MINUTES = 7 * DAY_MINUTES;
const WEEK = [{ from: 0, until: WEEK_MINUTES }];

export const minutesIn = ({ start, end }: Window): number => (end > start ? end : end + DAY_MINUTES) - start;

/** In minutes since Monday began. Sunday's night runs into Monday. */
function spansOf(windows: ReadonlyArray<DailyWindow>): Span[] {
  const spans = windows.flatMap((window) =>
    window.days
      .flatMap((day) => [day, day - 7])
      .map((day) => day * DAY_MINUTES + window.start)
      .map((from) => ({ from, until: from + minutesIn(window) })),
  );
  return intersection(union(spans), WEEK);
}

const without = (set: Span[], other: Span[]) => intersection(set, complement(other));

/** Picks the window that covers most of what is left, until nothing is. */
function windowsCovering(set: Span[]): DailyWindow[] {
  const starts = new Set([...set.map(({ from }) => from % DAY_MINUTES), 0]);
  const ends = new Set([...set.map(({ until }) => until % DAY_MINUTES || DAY_MINUTES), DAY_MINUTES]);
  const fitting = [...starts].flatMap((start) =>
    [...ends]
      .filter((end) => end !== start)
      .map((end) => ({
        start,
        end,
        days: EVERY_DAY.filter((day) => without(spansOf([{ start, end, days: [day] }]), set).length === 0),
      })),
  );
  const chosen: DailyWindow[] = [];
  for (let left = set; left.length > 0; left = without(left, spansOf(chosen))) {
    const gainOf = (window: DailyWindow) => lengthOf(intersection(spansOf([window]), left));
    const best = fitting.reduce((a, b) => (gainOf(b) > gainOf(a) ? b : a));
    chosen.push({ ...best, days: best.days.filter((day) => gainOf({ ...best, days: [day] }) > 0) });
  }
  return chosen;
}

function spelled(minutes: number): string {
  const [sun] = Object.entries(SUN_MINUTES).find(([, marked]) => marked === minutes) ?? [];
  return sun ?? `${Math.floor(minutes / 60)}:${String(Math.floor(minutes % 60)).padStart(2, "0")}`;
}

export function scheduleFrom(windows: ReadonlyArray<DailyWindow>): Schedule | undefined {
  const [first, ...also] = windows.map(({ start, end, days }) => ({
    start: spelled(start),
    end: spelled(end),
    days,
  }));
  return first && scheduleOf({ ...first, also });
}

/** Empty when no time is left. With nothing included, the whole week is. */
export const windowsOf = (
  included: ReadonlyArray<DailyWindow>,
  excluded: ReadonlyArray<DailyWindow>,
): DailyWindow[] =>
  windowsCovering(without(included.length > 0 ? spansOf(included) : WEEK, spansOf(excluded)));
