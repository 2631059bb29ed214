/** Carries a run through the hours of its deadline, and decides it when they end. */
import * as Effect from "effect/Effect";
import type { Frame } from "../../domain/frame.ts";
import type { Finding } from "../../domain/plan/advance.ts";
import { unsettledTimes } from "../../domain/plan/plan.ts";
import { startedAfresh } from "../../domain/plan/reopen.ts";
import { deadlinesOf } from "../../domain/terms/deadline.ts";
import { Settings } from "../../settings/settings.ts";
import { closeDeadline, weighDeadline } from "../deadlines.ts";
import type { RuleRun } from "./rule-run.ts";
import type { SourceState } from "./state.ts";

/** How long after a deadline its last verdicts are awaited. */
const PATIENCE_SECONDS = 120;
/** The scheduler ends a run by the wall clock, which may reach the deadline a moment before the feed's timeline does. */
const CLOCKS_DIFFER_SECONDS = 1;

/** When the run's hours end, on the feed's timeline. */
export const deadlineAt = (state: SourceState, { hours }: RuleRun): number =>
  hours ? state.feedTime(hours.until / 1000) : Number.POSITIVE_INFINITY;

export const giveUpAt = (state: SourceState, run: RuleRun): number =>
  deadlineAt(state, run) + PATIENCE_SECONDS;

/** Takes up the present hours, if the run has none. What was so before them must be seen again in them. */
export const enterHours = Effect.fnUntraced(function* (state: SourceState, run: RuleRun) {
  const { rule } = run.plan;
  if (!rule.deadline || run.hours || run.leaving) return;
  const now = state.feed.now();
  const nowMs = state.wallMs(now);
  const decidedMs = state.board.decidedMs.get(rule.id) ?? 0;
  run.hours = deadlinesOf(rule, nowMs, (yield* Settings).values).find(
    ({ until }) => until > Math.max(nowMs, decidedMs),
  );
  const lastStartMs = 1000 * (run.episodes.at(-1)?.from ?? Number.NEGATIVE_INFINITY);
  if (run.hours && lastStartMs < run.hours.from) run.plan = startedAfresh(run.plan, now);
});

/** Once the hours are over and their changes are judged, gives the alert for a missed deadline, or closes the deadline. */
export const decideDeadline = Effect.fnUntraced(function* (
  state: SourceState,
  run: RuleRun,
  latest: Frame | undefined,
) {
  const [{ hours, plan }, now, endedAt] = [run, state.feed.now(), deadlineAt(state, run)];
  const isUnsettled = unsettledTimes(plan).some((t) => t < endedAt);
  const dueAt = isUnsettled ? giveUpAt(state, run) : endedAt - (run.leaving ? CLOCKS_DIFFER_SECONDS : 0);
  if (!hours || now < dueAt) return undefined;
  const episodes = run.episodes.map(({ from, until }) => ({ from: from * 1000, until: until * 1000 }));
  const outcome = yield* weighDeadline(state.board, plan.rule, { hours, episodes, isUnsettled });
  if (outcome?.kind === "missed" && latest && !plan.blind) {
    const verdict = {
      match: false,
      confidence: 1,
      reason: "No look in those hours was a confirmed yes.",
      caption: outcome.message,
    };
    const finding: Finding = { t: now, frame: latest, verdict, missesDeadline: true };
    return finding;
  }
  run.hours = undefined;
  yield* closeDeadline(state.board, plan.rule, hours.until, outcome?.message);
  return undefined;
});
