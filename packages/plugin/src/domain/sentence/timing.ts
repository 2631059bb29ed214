/** Puts a sentence's hours, deadline and life span together, on the calendar of its time zone. */
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../base/clocks.ts";
import { fromWallClock } from "../../base/text/local-time.ts";
import { recentHours } from "../rule/armed.ts";
import { NIGHT } from "./day-parts.ts";
import type { Deadline } from "./deadline.ts";
import type { Draft } from "./draft.ts";
import type { StatedHours } from "./hours.ts";
import type { Life } from "./life.ts";
import type { ParsedSentence, SentenceContext } from "./parsed.ts";
import { NOON } from "./times.ts";
import { ALL_DAY, type DailyWindow, EVERY_DAY, minutesIn, scheduleFrom, windowsOf } from "./week.ts";

function windowsFor(
  draft: Draft,
  hours: StatedHours | undefined,
  deadline: Deadline | undefined,
  life: Life,
): DailyWindow[] {
  if (!hours) return deadline ? [{ ...(life.dayPart ?? ALL_DAY), days: EVERY_DAY }] : [];
  const included = hours.included.map((window) => ({ ...window, ...deadline?.window }));
  const windows = windowsOf(included, hours.excluded);
  if (windows.length === 0)
    draft.giveUp(
      hours.words,
      "leaves no time in which to watch, so the rule watches at all times. Set --schedule.",
    );
  const isAlways = windows[0]?.days.length === 7 && minutesIn(windows[0]) === minutesIn(ALL_DAY);
  return isAlways && !deadline ? [] : windows;
}

/** Hours replace the part of a named day: "tonight from 5pm to 8am" is longer than "tonight". */
function widened(life: Life, [window]: DailyWindow[], wallNowMs: number): Life {
  const { day, dayPart } = life;
  if (!day || !window) return life;
  const isOvernight = window.end <= window.start || (dayPart === NIGHT && window.end <= NOON);
  const isOneDay = day.until - day.from === DAY_MS;
  if (!isOneDay || !(dayPart === NIGHT || (isOvernight && day.from > wallNowMs))) return day;
  const end = Math.max(NIGHT.end, isOvernight ? Math.ceil(window.end) : 0);
  return { from: day.from + 12 * HOUR_MS, until: day.until + end * MINUTE_MS };
}

export function timingOf(
  draft: Draft,
  stated: { hours: StatedHours | undefined; deadline: Deadline | undefined; life: Life },
  { nowMs, zone }: SentenceContext,
  wallNowMs: number,
): Pick<ParsedSentence, "schedule" | "deadline" | "fromMs" | "untilMs"> {
  const windows = windowsFor(draft, stated.hours, stated.deadline, stated.life);
  const schedule = scheduleFrom(windows);
  const { from, until, seconds } = widened(stated.life, windows, wallNowMs);
  const fromMs = from !== undefined && from > wallNowMs ? fromWallClock(from, zone) : undefined;
  const startMs = fromMs ?? nowMs;
  const untilMs = seconds
    ? startMs + seconds * 1000
    : until === undefined
      ? undefined
      : fromWallClock(until, zone);
  const isOver =
    untilMs !== undefined &&
    (untilMs <= startMs ||
      (schedule &&
        !recentHours(schedule, untilMs - 1, { time_zone: zone }).some((span) => span.until > startMs)));
  if (isOver)
    draft.warnings.push(
      "The time that the sentence names is already over, so the rule has no end. Set one with --until.",
    );
  return {
    schedule,
    deadline: schedule && stated.deadline?.deadline,
    fromMs,
    untilMs: isOver ? undefined : untilMs,
  };
}
