/** Finds the times at which a rule could not see, from the decision log. */
import type { State } from "../../domain/decision.ts";
import type { Store } from "../../store/database.ts";
import { createdAt, logBeginsAt, statesOfRule } from "../../store/history.ts";
import type { Span } from "../../store/summaries.ts";
import type { RuleRecord } from "./records.ts";

type Cause = Exclude<State, "watching" | "latched"> | "off" | "unmade" | "pruned" | "unstored";

export interface Gap extends Span {
  readonly cause: Cause;
}

export const CAUSES: Record<Cause, string> = {
  off: "no engine ran",
  unmade: "the rule did not exist yet",
  unstored: "the rule was not running",
  pruned: "the decision log no longer says",
  source: "the source could not be seen",
  starting: "it was starting",
  cooldown: "its cooldown stopped the looks",
  schedule: "it was outside its hours",
  disarmed: "it was not armed",
  paused: "it was paused",
  budget: "it waited for the budget",
  model: "it waited for the model",
  storage: "nothing could be stored",
  asleep: "the machine slept or its clock was moved",
};

/** Opening a source takes a few seconds, and a state may be saved a moment after the one before it has ended. */
const LEAST_GAP_MS = 5000;

export const lengthOf = ({ fromMs, untilMs }: Span): number => untilMs - fromMs;

/** Oldest first. */
export function gapsOf(store: Store, { ruleId }: RuleRecord, span: Span): Gap[] {
  const [madeMs, logMs] = [createdAt(store, ruleId), logBeginsAt(store)];
  const gaps: Gap[] = [];
  let reachedMs = span.fromMs;
  const reach = (ms: number, cause?: Cause) => {
    const untilMs = Math.min(ms, span.untilMs);
    if (untilMs <= reachedMs) return;
    const last = gaps.at(-1);
    const isSame = last !== undefined && last.cause === cause && last.untilMs === reachedMs;
    if (isSame) gaps.pop();
    if (cause) gaps.push({ cause, fromMs: isSame ? last.fromMs : reachedMs, untilMs });
    reachedMs = untilMs;
  };
  const reachUnlogged = (ms: number) => {
    reach(Math.min(ms, madeMs ?? 0), "unmade");
    reach(Math.min(ms, logMs), "pruned");
    reach(ms, madeMs === undefined ? "unstored" : "off");
  };
  for (const { state, fromMs, untilMs, missedChange } of statesOfRule(store, ruleId, span)) {
    reachUnlogged(fromMs);
    const sees = state === "watching" || state === "latched" || (state === "cooldown" && !missedChange);
    reach(untilMs, sees ? undefined : state);
  }
  reachUnlogged(span.untilMs);
  const isAll = gaps.reduce((sum, gap) => sum + lengthOf(gap), 0) === lengthOf(span);
  // One that lasts to the end always counts, or a rule that has just stopped would claim to see.
  return gaps.filter((gap) => isAll || gap.untilMs === span.untilMs || lengthOf(gap) >= LEAST_GAP_MS);
}
