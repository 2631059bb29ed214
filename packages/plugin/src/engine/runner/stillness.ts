/** Movement is not seen while a rule is off duty, so stillness that alerted before must not keep it latched. */
import * as Effect from "effect/Effect";
import { withMovement } from "../../domain/plan/stillness.ts";
import { recentHours } from "../../domain/rule/armed.ts";
import { isStillness } from "../../domain/rule/rule.ts";
import { Settings } from "../../settings/settings.ts";
import { recordNotes } from "./notes.ts";
import type { RuleRun } from "./rule-run.ts";
import type { SourceState } from "./state.ts";

export const endStillness = Effect.fnUntraced(function* (state: SourceState, run: RuleRun) {
  if (!isStillness(run.plan.rule)) return;
  run.plan = withMovement(run.plan, state.feed.now());
  yield* recordNotes(state, run);
});

/** For hours that ended while the engine was down or the machine slept. */
export const endStillnessOfOtherHours = Effect.fnUntraced(function* (state: SourceState, run: RuleRun) {
  const { rule, inEpisode } = run.plan;
  if (!isStillness(rule) || !rule.schedule || !inEpisode) return;
  const [hours] = recentHours(rule.schedule, state.wallMs(state.feed.now()), (yield* Settings).values);
  const sinceMs = 1000 * (run.episodes.at(-1)?.from ?? 0);
  if (hours && (sinceMs < hours.from || sinceMs > hours.until)) yield* endStillness(state, run);
});
