/** Decides what a rule with a deadline has to say when its hours end. Pure. */
import { formatDuration } from "../../base/text/duration.ts";
import { localTime } from "../../base/text/local-time.ts";
import type { Decision, State } from "../decision.ts";
import { type Place, recentHours } from "../rule/armed.ts";
import { holdOf, type Rule } from "../rule/rule.ts";
import { ALWAYS, intersection, lengthOf, type Span, union } from "../span.ts";
import { countSince } from "./episodes.ts";

/** Opening a source takes some of this. */
const TOLERATED_BLINDNESS_MS = 30_000;
/** A change that comes in these states gets its verdict, or is logged as dropped. */
const SEEING: ReadonlyArray<State> = ["watching", "latched", "cooldown", "budget", "model", "storage"];

/** The hours of a rule's recent deadlines, within its life, the latest first. */
export const deadlinesOf = (
  { deadline, schedule, fromMs, untilMs }: Rule,
  atMs: number,
  place: Place,
  sinceMs = atMs,
): Span[] =>
  deadline && schedule
    ? intersection(recentHours(schedule, atMs, place, sinceMs), [
        { from: fromMs ?? ALWAYS.from, until: untilMs ?? ALWAYS.until },
      ])
    : [];

/** All times are milliseconds since the epoch. */
export interface HoursRecord {
  /** The part of the hours in which the rule existed. */
  readonly hours: Span;
  readonly episodes: ReadonlyArray<Span>;
  readonly log: ReadonlyArray<{
    readonly decision: Decision;
    readonly fromMs: number;
    readonly untilMs: number;
  }>;
  /** A change from those hours still awaits its verdict. */
  readonly isUnsettled: boolean;
}

const whenIn = (log: HoursRecord["log"], states: ReadonlyArray<State>): Span[] =>
  union(
    log.flatMap(({ decision, fromMs: from, untilMs: until }) =>
      decision.kind === "state" && states.includes(decision.state) ? [{ from, until }] : [],
    ),
  );

export const whenSeeing = (log: HoursRecord["log"]): Span[] => whenIn(log, SEEING);

export interface DeadlineOutcome {
  readonly kind: "missed" | "unknown";
  readonly message: string;
}

/** Undefined when there is nothing to say: it happened, or the rule was not armed at the deadline. */
export function outcomeOfDeadline(
  rule: Rule,
  { hours, episodes, log, isUnsettled }: HoursRecord,
  zone: string,
): DeadlineOutcome | undefined {
  const has = (...kinds: Array<Decision["kind"]>) =>
    log.some(({ decision }) => kinds.includes(decision.kind));
  const [from, until] = [hours.from, hours.until].map((ms) => localTime(ms, zone).slice(11, 16));
  const isDisarmed = whenIn(log, ["disarmed"]).some(
    (span) => span.until >= hours.until - TOLERATED_BLINDNESS_MS,
  );
  if (isDisarmed || countSince(episodes, hours.from - 1000, holdOf(rule) * 1000) > 0) return undefined;

  if (rule.deadline === "still") {
    const isAnswered = log.some(
      ({ decision }) =>
        decision.kind === "remembered" || (decision.kind === "look" && decision.outcome === "no"),
    );
    const message = `Sentinel cannot tell how it was at ${from}, since it got no clear view then.`;
    return isAnswered ? undefined : { kind: "unknown", message };
  }
  const blindMs = lengthOf([hours]) - lengthOf(intersection(whenSeeing(log), [hours]));
  const cause =
    blindMs > TOLERATED_BLINDNESS_MS
      ? `it could not see for ${formatDuration(Math.round(blindMs / 1000))} of that time`
      : (isUnsettled || has("dropped")) && "some changes got no verdict";
  return cause
    ? {
        kind: "unknown",
        message: `Sentinel cannot tell. It did not see it between ${from} and ${until}, but ${cause}.`,
      }
    : {
        kind: "missed",
        message: `It was not seen between ${from} and ${until}. The question was: ${rule.question}`,
      };
}
