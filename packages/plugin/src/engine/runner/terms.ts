/** Decides whether a rule's terms let a finding alert, and what they add to its caption. */
import * as Effect from "effect/Effect";
import { formatDuration } from "../../base/text/duration.ts";
import type { Finding } from "../../domain/plan/advance.ts";
import { recentHours, startOfDay } from "../../domain/rule/armed.ts";
import { holdOf, type Rule } from "../../domain/rule/rule.ts";
import { ALWAYS, intersection } from "../../domain/span.ts";
import { countSince } from "../../domain/terms/episodes.ts";
import { Settings } from "../../settings/settings.ts";
import { metSpans, unansweredAt } from "./conditions.ts";
import type { RuleRun } from "./rule-run.ts";
import { lastAlertTime, type SourceState } from "./state.ts";

/** An episode and its alert are dated apart, so the one that alerted may seem to have begun just after that. */
const ROUNDING_SECONDS = 1;
/** Longer than a model usually takes to judge a condition. */
const LATE_SECONDS = 20;

/** When the day of `t` began, on the shared clock. Hours that cross midnight are one day, and so is a whole recording. */
const dayStartOf = Effect.fnUntraced(function* (state: SourceState, { schedule }: Rule, t: number) {
  if (!state.feed.realTime) return ALWAYS.from;
  const [{ values }, atMs] = [yield* Settings, state.wallMs(t)];
  const hours = schedule ? recentHours(schedule, atMs, values)[0] : undefined;
  return Math.min(startOfDay(atMs, schedule?.time_zone ?? values.time_zone), hours?.from ?? atMs) / 1000;
});

const counted = Effect.fnUntraced(function* (state: SourceState, run: RuleRun, t: number) {
  const { rule, belief, reminds } = run.plan;
  if (!rule.occurrence || reminds) return {};
  const { count, withinSeconds } = rule.occurrence;
  const alertedAt = lastAlertTime(state, run.plan);
  const dayStart = yield* dayStartOf(state, rule, t);
  const since =
    withinSeconds === undefined
      ? dayStart
      : Math.max(alertedAt + ROUNDING_SECONDS, state.sharedTime(t) - withinSeconds);
  const met = metSpans(state, run);
  const episodes = run.episodes.filter(
    ({ from, until }) => intersection([{ from, until: until + 1 }], met).length > 0,
  );
  // A change that no model judged becomes an episode only as it is stored.
  const times = countSince(episodes, since, holdOf(rule)) + Number(!belief.episode);
  const hasAlertedToday = withinSeconds === undefined && alertedAt > dayStart;
  return times < count || hasAlertedToday
    ? { withheld: `it was time ${times}, and the rule alerts at time ${count}` }
    : { remark: `That makes ${times} times.` };
});

/** A slow verdict on a condition can make the rule look, and take its photo, well after the condition has ended. */
function remarkOnLateness({ plan }: RuleRun, { t }: Finding): string | undefined {
  const late = t - (plan.belief.conditionsMet?.findLast(({ from }) => from <= t)?.until ?? t);
  return late > LATE_SECONDS
    ? `Its conditions were last met ${formatDuration(Math.round(late))} before this photo.`
    : undefined;
}

export const underTerms = Effect.fnUntraced(function* (state: SourceState, run: RuleRun, finding: Finding) {
  const { rule, reminds } = run.plan;
  const { withheld, remark }: Pick<Finding, "withheld" | "remark"> =
    rule.deadline === "missed"
      ? { withheld: "it came before the deadline" }
      : yield* counted(state, run, finding.t);
  const remarks = [
    remark,
    reminds && "This is a reminder.",
    remarkOnLateness(run, finding),
    ...unansweredAt(state, rule, finding.t).map((question) => `Sentinel could not tell: ${question}`),
  ];
  const decided: Finding = withheld ? { ...finding, withheld, silenced: true } : finding;
  return { ...decided, remark: remarks.filter(Boolean).join(" ") };
});
