/** Places a schedule's hours on the calendar, in local time. Pure. */
import { getTimes } from "suncalc";
import { DAY_MS, MINUTE_MS } from "../../base/clocks.ts";
import { keepNewest } from "../../base/keep-newest.ts";
import { fromWallClock, parseTimeOfDay, wallClock } from "../../base/text/local-time.ts";
import type { Span } from "../span.ts";
import { allHours, type Schedule, type SunTime } from "./schedule.ts";

/** The settings that say where the sources are. */
export interface Place {
  readonly time_zone: string;
  readonly location?: readonly [latitude: number, longitude: number] | null;
}

const zoneOf = (schedule: Schedule, place: Place): string => schedule.time_zone ?? place.time_zone;

/** The hours that start on the day of `atMs` and on the `daysBack` before it, in times of `wallClock`. */
function wallSpans(schedule: Schedule, atMs: number, place: Place, daysBack: number): Span[] {
  const zone = zoneOf(schedule, place);
  const location = place.location ?? schedule.hub_location;
  const timeOn = (dayMs: number, clock: string, sun: SunTime | undefined): number => {
    if (!sun || !location) return dayMs + (parseTimeOfDay(clock) ?? 0) * 1000;
    const times = getTimes(new Date(fromWallClock(dayMs + DAY_MS / 2, zone)), ...location);
    if (times.alwaysUp) return dayMs + (sun === "sunset" ? DAY_MS : 0);
    const wallMs = wallClock((times[sun] ?? times.solarNoon).getTime(), zone).getTime();
    // Schedules are applied on the minute.
    return Math.round(wallMs / MINUTE_MS) * MINUTE_MS;
  };
  const todayMs = Math.floor(wallClock(atMs, zone).getTime() / DAY_MS) * DAY_MS;
  return Array.from({ length: daysBack + 1 }, (_, back) => todayMs - back * DAY_MS).flatMap((dayMs) =>
    allHours(schedule)
      .filter(({ days }) => days.includes((new Date(dayMs).getUTCDay() + 6) % 7))
      .map(({ start, end, sun_start, sun_end }) =>
        start === end && !sun_start && !sun_end
          ? { from: dayMs, until: dayMs + DAY_MS }
          : {
              from: timeOn(dayMs, start, sun_start),
              until: timeOn(dayMs + (end < start ? DAY_MS : 0), end, sun_end),
            },
      ),
  );
}

export function isArmed(schedule: Schedule | null, atMs: number, place: Place): boolean {
  if (!schedule) return true;
  const wallMs = wallClock(atMs, zoneOf(schedule, place)).getTime();
  return wallSpans(schedule, atMs, place, 1).some(({ from, until }) => from <= wallMs && wallMs < until);
}

/** A deadline asks for the same few times each minute, and finding a zone's offset is slow. */
const boundaries = new Map<string, number>();
const MAX_BOUNDARIES = 500;

function boundaryAt(wallMs: number, zone: string): number {
  const key = `${wallMs} ${zone || process.env.TZ}`;
  const ms = boundaries.get(key) ?? fromWallClock(wallMs, zone);
  if (!boundaries.has(key)) keepNewest(boundaries.set(key, ms), MAX_BOUNDARIES);
  return ms;
}

/** The hours that began by `atMs`, in milliseconds since the epoch, the latest first. They reach back to `sinceMs`, or a week. */
export function recentHours(schedule: Schedule, atMs: number, place: Place, sinceMs = atMs): Span[] {
  const zone = zoneOf(schedule, place);
  return wallSpans(schedule, atMs, place, Math.min(8, 1 + Math.ceil((atMs - sinceMs) / DAY_MS)))
    .map(({ from, until }) => ({ from: boundaryAt(from, zone), until: boundaryAt(until, zone) }))
    .filter(({ from, until }) => from < until && from <= atMs)
    .sort((a, b) => b.from - a.from);
}

export const startOfDay = (atMs: number, zone: string): number =>
  fromWallClock(Math.floor(wallClock(atMs, zone).getTime() / DAY_MS) * DAY_MS, zone);
