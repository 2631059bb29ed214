/** Keeps a reading within what a rule may have, with a warning for each change. It loads no library. */
import { formatDuration } from "../../base/text/duration.ts";
import { quoted } from "../../base/text/plain.ts";
import { LEAST_REMINDER_SECONDS, MAX_CONDITIONS, MAX_QUESTION, MAX_SECONDS } from "../rule/terms.ts";
import type { ParsedSentence } from "./parsed.ts";

const MAX_COUNT = 1000;

export function withinLimits(parsed: ParsedSentence): ParsedSentence {
  const warnings = [...(parsed.warnings ?? [])];
  const seconds = (name: string, value: number | undefined, least = 0) => {
    const kept = value === undefined ? undefined : Math.min(MAX_SECONDS, Math.max(least, value));
    if (kept !== value)
      warnings.push(
        `The ${name} was set to ${formatDuration(kept ?? 0)}, which is the ${kept === least ? "least" : "most"} that it may be.`,
      );
    return kept;
  };
  const count = (name: string, value: number | undefined, least: number) => {
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= MAX_COUNT))
      return value;
    warnings.push(`The ${name} was left out. Give a whole number from ${least} to ${MAX_COUNT}.`);
    return undefined;
  };
  const besideDeadline = <A>(name: string, value: A | undefined) => {
    if (parsed.deadline !== "missed" || !value) return value;
    warnings.push(`A missed deadline cannot have ${name}, so that part was left out. Make it two rules.`);
    return undefined;
  };

  const stated =
    besideDeadline("conditions", parsed.conditions?.length ? parsed.conditions : undefined) ?? [];
  const conditions = stated
    .filter(({ question }) => question.length <= MAX_QUESTION)
    .slice(0, MAX_CONDITIONS);
  for (const { question } of stated.filter((each) => !conditions.includes(each)))
    warnings.push(
      `The condition ${quoted(question)} was left out. A rule may have ${MAX_CONDITIONS}, of ${MAX_QUESTION} characters each.`,
    );
  const occurrence = besideDeadline("a count", parsed.occurrence);
  const times = count("count of occurrences", occurrence?.count, 2);
  const within = ({ withinSeconds }: { readonly withinSeconds?: number | undefined }) =>
    withinSeconds === undefined ? {} : { withinSeconds: seconds('time after "within"', withinSeconds, 1) };
  return {
    ...parsed,
    holdSeconds: seconds("hold", parsed.holdSeconds) ?? 0,
    cooldownSeconds: seconds("cooldown", parsed.cooldownSeconds),
    remindSeconds: seconds(
      "time between reminders",
      besideDeadline("reminders", parsed.remindSeconds),
      LEAST_REMINDER_SECONDS,
    ),
    maxAlerts: count("number of alerts", parsed.maxAlerts, 1),
    stillness: besideDeadline("stillness", parsed.stillness),
    occurrence: occurrence && times ? { count: times, ...within(occurrence) } : undefined,
    conditions: conditions.length > 0 ? conditions.map((each) => ({ ...each, ...within(each) })) : undefined,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}
