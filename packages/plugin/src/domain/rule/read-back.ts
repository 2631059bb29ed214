/** Says in one plain sentence what a rule does, from its terms and never from the user's words. Pure. */
import { formatDuration } from "../../base/text/duration.ts";
import { localTime } from "../../base/text/local-time.ts";
import { counted } from "../../base/text/plain.ts";
import { holdOf, isStillness, type Rule } from "./rule.ts";
import { allHours, type Hours, type Schedule } from "./schedule.ts";
import type { Condition } from "./terms.ts";
import { withinOf } from "./terms.ts";

const DAYS = ["Mondays", "Tuesdays", "Wednesdays", "Thursdays", "Fridays", "Saturdays", "Sundays"];
const DAY_GROUPS: Record<string, string> = { "0123456": "", "01234": " on weekdays", "56": " at weekends" };
const listed = (items: ReadonlyArray<string>): string => new Intl.ListFormat("en-GB").format(items);

function hoursIn(schedule: Schedule, deadline: Rule["deadline"]): string {
  const describe = ({ start, end, days, sun_start, sun_end }: Hours) => {
    const isAllDay = !sun_start && !sun_end && (start === end || (start === "00:00" && end === "24:00"));
    const times =
      deadline === "still"
        ? `at ${sun_start ?? start}`
        : isAllDay
          ? "all day"
          : `between ${sun_start ?? start} and ${sun_end ?? end}`;
    return `${times}${DAY_GROUPS[days.join("")] ?? ` on ${listed(days.map((day) => DAYS[day] ?? ""))}`}`;
  };
  return `${listed(allHours(schedule).map(describe))}${schedule.time_zone ? ` (${schedule.time_zone})` : ""}`;
}

function whenOf(rule: Rule): string {
  const { question, mode, deadline, schedule, roi } = rule;
  const where = `${roi ? "a region of " : ""}${rule.source}`;
  const held = holdOf(rule) > 0 ? ` for ${formatDuration(holdOf(rule))}` : "";
  const hours = schedule ? ` ${hoursIn(schedule, deadline)}` : "";
  if (isStillness(rule)) return `when nothing moves on ${where}${held}${hours}`;
  const answer = mode === "absence" ? "no" : "yes";
  const asked = `the answer to "${question}" on ${where}`;
  return deadline === "missed"
    ? `if ${asked} is never ${answer}${held}${hours}`
    : `when ${asked} ${held ? "stays" : "is"} ${answer}${held}${hours}`;
}

function describeCondition(condition: Condition): string {
  const { relation, question, source } = condition;
  const within = withinOf(condition);
  const asked = `"${question}"${source ? ` on ${source}` : ""}`;
  if (relation === "after") return `within ${formatDuration(within)} after a yes to ${asked}`;
  const isYes = within > 0 ? `has been yes in the last ${formatDuration(within)}` : "is yes";
  return `${relation === "and" ? "while" : "unless"} ${asked} ${isYes}`;
}

export function readBack(rule: Rule, zone: string): string {
  const { occurrence, remindSeconds, maxAlerts, fromMs, untilMs, cooldownSeconds, armedWhen, actionPrompt } =
    rule;
  const time = (ms: number) => localTime(ms, zone).slice(0, 16);
  const hasCooldown = cooldownSeconds > 0 && !rule.deadline && !remindSeconds && maxAlerts !== 1;
  const clauses = [
    `It alerts ${whenOf(rule)}`,
    ...(rule.conditions ?? []).map(describeCondition),
    occurrence &&
      `once that has happened ${occurrence.count} times in ${occurrence.withinSeconds ? formatDuration(occurrence.withinSeconds) : "a day"}`,
    armedWhen && `only while ${armedWhen}`,
    hasCooldown && `at most once in ${formatDuration(cooldownSeconds)}`,
    remindSeconds && `and again every ${formatDuration(remindSeconds)} while that lasts`,
    fromMs && `from ${time(fromMs)}`,
    untilMs && `until ${time(untilMs)}`,
    maxAlerts && `and stops after ${counted(maxAlerts, "alert")}`,
    actionPrompt && `and asks the agent to do this: "${actionPrompt}"`,
  ];
  return `${clauses.filter(Boolean).join(", ")}.`;
}
