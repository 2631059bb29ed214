/** The events that recur, by time and place, in few enough words for an agent's memory. Pure. */
import { defanged } from "../../base/text/fence.ts";
import { counted } from "../../base/text/plain.ts";

export interface Occurrence {
  readonly place: string;
  readonly what: string;
  /** Minutes since 1970 on the local clock. */
  readonly minute: number;
}

/** Hermes' memory holds 2,200 characters, and has other things to keep. */
export const MAX_CHARACTERS = 1400;
const MIN_DAYS = 3;
const WINDOW_MINUTES = 90;
const DAY_MINUTES = 1440;
/** An event with more time windows a day than this is reported as having no set time. */
const MAX_WINDOWS = 4;

const dayOf = (minute: number): number => Math.floor(minute / DAY_MINUTES);
const since = (start: number, minute: number): number => (minute - start) % DAY_MINUTES;
/** Counted from `start`, so that a window across midnight is one night. */
const daysOf = (minutes: number[], start = 0) => [...new Set(minutes.map((minute) => dayOf(minute - start)))];
const clock = (minute: number): string => new Date(minute * 60_000).toISOString().slice(11, 16);
const isWeekend = (day: number): boolean => new Date(day * 86_400_000).getUTCDay() % 6 === 0;

interface Window {
  readonly start: number;
  readonly minutes: number[];
  readonly days: number[];
}

/** The time of day that covers the most days, and then the most events. */
function bestWindow(all: number[]): Window | undefined {
  let best: Window | undefined;
  const byTime = Array.from({ length: DAY_MINUTES }, (): number[] => []);
  for (const minute of all) byTime[minute % DAY_MINUTES]?.push(minute);
  for (const [start, { length }] of byTime.entries()) {
    if (length === 0) continue;
    const end = start + WINDOW_MINUTES + 1;
    const pastMidnight = byTime.slice(0, Math.max(0, end - DAY_MINUTES));
    const minutes = ([] as number[]).concat(...byTime.slice(start, end), ...pastMidnight);
    const days = daysOf(minutes, start);
    if (!best || (days.length - best.days.length || minutes.length - best.minutes.length) > 0)
      best = { start, minutes, days };
  }
  return best && best.days.length >= MIN_DAYS ? best : undefined;
}

function describeWindow({ start, minutes, days }: Window): string {
  const length = minutes.reduce((most, minute) => Math.max(most, since(start, minute)), 0);
  const hours = length === 0 ? clock(start) : `${clock(start)}-${clock(start + length)}`;
  // Say "on weekdays" only from five days on, since fewer could be chance.
  const kind = days.every(isWeekend)
    ? " at weekends"
    : days.length >= 5 && !days.some(isWeekend)
      ? " on weekdays"
      : "";
  return `${hours}${kind} (${minutes.length}x on ${days.length} days)`;
}

function patternOf(all: number[]): { when: string; weight: number } | undefined {
  const windows: Window[] = [];
  let left = all;
  for (let found = bestWindow(left); found && windows.length <= MAX_WINDOWS; found = bestWindow(left)) {
    windows.push(found);
    const { start } = found;
    left = left.filter((minute) => since(start, minute) > WINDOW_MINUTES);
  }
  const [first] = windows;
  // If most events fall outside the windows, the windows are coincidence.
  if (first && windows.length <= MAX_WINDOWS && left.length <= all.length / 2) {
    const when = windows
      .toSorted((a, b) => a.start - b.start)
      .map(describeWindow)
      .join(", ");
    return { when, weight: first.days.length };
  }
  const days = daysOf(all).length;
  return days < MIN_DAYS ? undefined : { when: `at no set time (${all.length}x on ${days} days)`, weight: 0 };
}

/** Empty when nothing recurs. The steadiest patterns come first, and the rest are counted. */
export function digestOf(occurrences: ReadonlyArray<Occurrence>, zone: string): string {
  const groups = new Map<string, number[]>();
  for (const { place, what, minute } of occurrences) {
    const key = place ? `${place}, ${what}` : what;
    const minutes = groups.get(key) ?? [];
    minutes.push(minute);
    groups.set(key, minutes);
  }
  const lines = [...groups]
    .flatMap(([name, minutes]) => {
      const pattern = patternOf(minutes);
      return pattern ? [{ ...pattern, name }] : [];
    })
    .sort((a, b) => b.weight - a.weight || (a.name < b.name ? -1 : 1))
    .map(({ name, when }) => `- ${defanged(name, 90)} ${when}`);
  if (lines.length === 0) return "";

  const days = daysOf(occurrences.map(({ minute }) => minute));
  const [first, last] = [Math.min(...days), Math.max(...days)];
  const date = new Date(last * 86_400_000).toISOString().slice(0, 10);
  let text = `Home patterns in the ${counted(last - first + 1, "day")} to ${date} (${zone}):`;
  for (const [index, line] of lines.entries()) {
    const rest = `\nAnd ${lines.length - index} more.`;
    if (text.length + 1 + line.length + rest.length > MAX_CHARACTERS) return text + rest;
    text += `\n${line}`;
  }
  return text;
}
