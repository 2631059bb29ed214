/** Places a schedule's hours on the calendar, in local time. Pure. */
import { getTimes } from "suncalc";
import { DAY_MS } from "../../base/clocks.ts";
import { fromWallClock, parseTimeOfDay, wallClock } from "../../base/text/local-time.ts";
import { allHours, type Schedule, type SunTime } from "./schedule.ts";

/** The settings that say where the sources are. */
export interface Place {
  readonly time_zone: string;
  readonly location?: readonly [latitude: number, longitude: number] | null;
}

export interface Span {
  readonly fromMs: number;
  readonly untilMs: number;
}

const zoneOf = (schedule: Schedule, place: Place): string => schedule.time_zone ?? place.time_zone;

/** The hours that start on the day of `atMs` and on the `daysBack` before it, in times of `wallClock`. */
function wallSpans(schedule: Schedule, atMs: number, place: Place, daysBack: number): Span[] {
  const zone = zoneOf(schedule, place);
  const timeOn = (dayMs: number, clock: string, sun: SunTime | undefined): number => {
    if (!sun || !place.location) return dayMs + (parseTimeOfDay(clock) ?? 0) * 1000;
    const times = getTimes(new Date(fromWallClock(dayMs + DAY_MS / 2, zone)), ...place.location);
    if (times.alwaysUp) return dayMs + (sun === "sunset" ? DAY_MS : 0);
    return wallClock((times[sun] ?? times.solarNoon).getTime(), zone).getTime();
  };
  const todayMs = Math.floor(wallClock(atMs, zone).getTime() / DAY_MS) * DAY_MS;
  return Array.from({ length: daysBack + 1 }, (_, back) => todayMs - back * DAY_MS).flatMap((dayMs) =>
    allHours(schedule)
      .filter(({ days }) => days.includes((new Date(dayMs).getUTCDay() + 6) % 7))
      .map(({ start, end, sun_start, sun_end }) =>
        start === end && !sun_start && !sun_end
          ? { fromMs: dayMs, untilMs: dayMs + DAY_MS }
          : {
              fromMs: timeOn(dayMs, start, sun_start),
              untilMs: timeOn(dayMs + (end < start ? DAY_MS : 0), end, sun_end),
            },
      ),
  );
}

export function isArmed(schedule: Schedule | null, atMs: number, place: Place): boolean {
  if (!schedule) return true;
  const wallMs = wallClock(atMs, zoneOf(schedule, place)).getTime();
  return wallSpans(schedule, atMs, place, 1).some(
    ({ fromMs, untilMs }) => fromMs <= wallMs && wallMs < untilMs,
  );
}

/** The hours that ended last, at or before `atMs`. */
export function lastEnded(schedule: Schedule, atMs: number, place: Place): Span | undefined {
  const zone = zoneOf(schedule, place);
  return wallSpans(schedule, atMs, place, 8)
    .map(({ fromMs, untilMs }) => ({
      fromMs: fromWallClock(fromMs, zone),
      untilMs: fromWallClock(untilMs, zone),
    }))
    .filter(({ fromMs, untilMs }) => fromMs < untilMs && untilMs <= atMs)
    .sort((a, b) => b.untilMs - a.untilMs)[0];
}
