/** The hours in which a rule is armed, in local time. Pure. */
import * as Schema from "effect/Schema";
import { badInput } from "../../base/errors.ts";
import { parseTimeOfDay, wallClock, ZONE_EXAMPLE, zoneNamed } from "../../base/text/local-time.ts";
import { oneLine, quoted } from "../../base/text/plain.ts";
import { straightened } from "../../base/text/typed.ts";

const ClockTime = Schema.String.check(Schema.isPattern(/^\d\d:\d\d$/));

/** An end before the start crosses midnight, and belongs to the day on which it starts. Monday is 0. */
export const Schedule = Schema.Struct({
  start: ClockTime,
  end: ClockTime,
  days: Schema.Array(Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 6 }))),
  time_zone: Schema.optionalKey(Schema.String),
});
export type Schedule = typeof Schedule.Type;

export const TypedSchedule = Schema.Struct({
  start: Schema.optional(Schema.String.annotate({ description: "HH:MM. The default is 00:00." })),
  end: Schema.optional(
    Schema.String.annotate({ description: "HH:MM; before start to cross midnight. The default is 24:00." }),
  ),
  days: Schema.optional(
    Schema.Array(Schema.Union([Schema.Int, Schema.String])).annotate({
      description: "Day names, or 0 (Monday) to 6. The default is every day.",
    }),
  ),
  time_zone: Schema.optional(
    Schema.String.annotate({ description: "Such as Europe/Paris. The default is local." }),
  ),
});
export type TypedSchedule = typeof TypedSchedule.Type;

const DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const WEEK = [0, 1, 2, 3, 4, 5, 6];
const GROUPS = new Map([
  ["weekday", WEEK.slice(0, 5)],
  ["weekend", WEEK.slice(5)],
  ["daily", WEEK],
]);

function daysOf(typed: string | number): number[] {
  const word = oneLine(straightened(String(typed)))
    .toLowerCase()
    .replaceAll(".", "");
  const group = GROUPS.get(word.replace(/s$/, ""));
  if (group) return group;
  const dayOf = (name: string) =>
    /^[0-6]$/.test(name)
      ? Number(name)
      : DAYS.findIndex((day) => name.length >= 2 && `${day}s`.startsWith(name));
  const [first = -1, last = first, extra] = word.split(/ ?- ?/).map(dayOf);
  if (first < 0 || last < 0 || extra !== undefined)
    throw badInput(`${quoted(word)} is not a day. Write mon to sun, mon-fri, weekends, or 0 (Monday) to 6.`);
  return WEEK.slice(0, ((last - first + 7) % 7) + 1).map((step) => (first + step) % 7);
}

function clockTime(typed: string): string {
  const seconds = parseTimeOfDay(typed);
  if (seconds === undefined) throw badInput(`${quoted(typed)} is not a time of day. Write 22:00 or 10pm.`);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60]
    .map((n) => String(n).padStart(2, "0"))
    .join(":");
}

/** Adds am or pm to a start that has neither, as in `6-8pm` or `10-2am`, choosing the shorter span. */
function startBefore(end: string, start: string): string {
  if (!/m\.?\s*$/i.test(end) || !/^\s*(?:[1-9]|1[0-2])(?:[:.]\d\d)?\s*$/.test(start)) return start;
  const spanFrom = (typed: string) =>
    ((parseTimeOfDay(end) ?? 0) - (parseTimeOfDay(typed) ?? 0) + 86_400) % 86_400 || 86_400;
  const [early, late] = [`${start.trim()}am`, `${start.trim()}pm`];
  return spanFrom(early) < spanFrom(late) ? early : late;
}

/** Throws a `SentinelError` that names the faulty part. */
export function scheduleOf({
  start = "00:00",
  end = "24:00",
  days = [],
  time_zone,
}: TypedSchedule): Schedule {
  const zone = time_zone?.trim() ? zoneNamed(time_zone.trim()) : "";
  if (zone === undefined) throw badInput(`The schedule's time_zone must be ${ZONE_EXAMPLE}.`);
  const chosen = days.flatMap(daysOf);
  return {
    start: clockTime(startBefore(end, start)),
    end: clockTime(end),
    days: WEEK.filter((day) => chosen.length === 0 || chosen.includes(day)),
    ...(zone ? { time_zone: zone } : {}),
  };
}

const TIME = String.raw`\d{1,2}(?:[:.h]?\d\d)?(?::\d\d)?(?: ?[ap]\.?m\b\.?)?|noon|midnight`;

/** Takes apart `22:00-06:00 mon-fri Europe/Paris`, of which any part may be left out. */
export function splitSchedule(typed: string): TypedSchedule {
  const text = oneLine(straightened(typed));
  const [hours = "", start, end] = new RegExp(`(${TIME}) ?(?:-|to) ?(${TIME})`, "i").exec(text) ?? [];
  const words = text
    .replace(hours, " ")
    .replace(/ ?- ?| to /gi, "-")
    .split(/[\s,]+/)
    .filter(Boolean);
  const time_zone = words.find((word) => /\/|^utc$/i.test(word));
  return { start, end, days: words.filter((word) => word !== time_zone), time_zone };
}

export function isArmed(schedule: Schedule | null, atMs: number, defaultZone: string): boolean {
  if (!schedule) return true;
  const { start, end, days } = schedule;
  const wall = wallClock(atMs, schedule.time_zone ?? defaultZone);
  const time = wall.toISOString().slice(11, 16);
  const today = (wall.getUTCDay() + 6) % 7;
  if (start === end) return days.includes(today);
  if (start < end) return days.includes(today) && time >= start && time < end;
  return time >= start ? days.includes(today) : time < end && days.includes((today + 6) % 7);
}

export function describeSchedule({ start, end, days, time_zone }: Schedule): string {
  const named = days.length === 7 ? "" : days.map((day) => DAYS[day]?.slice(0, 3)).join(",");
  return [`${start}-${end}`, named, time_zone].filter(Boolean).join(" ");
}
