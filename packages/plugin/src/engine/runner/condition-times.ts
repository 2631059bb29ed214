/** Keeps the episodes of a rule with conditions, and of its parts, true across steps of the clock and gaps in sight. */
import * as Effect from "effect/Effect";
import { DAY_MS } from "../../base/clocks.ts";
import { unsettledTimes } from "../../domain/plan/plan.ts";
import { ALWAYS, complement, intersection, type Span, shifted, union } from "../../domain/span.ts";
import { SAME_MOMENT_SECONDS } from "../../domain/terms/conditions.ts";
import { whenSeeing } from "../../domain/terms/deadline.ts";
import { withoutFuture } from "../../domain/terms/episodes.ts";
import { read } from "../../store/database.ts";
import { decisionsBetween, delayedTimes } from "../../store/decisions.ts";
import type { RuleRun } from "./rule-run.ts";
import { allRuns, type SourceState } from "./state.ts";

/** A verdict may come several gaps after its frame. */
const MAX_GAPS = 20;
/** Lines of the decision log. Many of them may join into one gap. */
const MAX_RECALLED = 200;

const usesBoard = ({ plan: { rule } }: RuleRun): boolean => Boolean(rule.partOf || rule.conditions?.length);

/** Moves the runs' times with a step of the wall clock, as the board does its own. */
export const followClock = Effect.fnUntraced(function* (state: SourceState) {
  for (const run of state.feed.realTime ? allRuns(state).filter(usesBoard) : []) {
    const lead = yield* state.board.followClock;
    const step = lead - (run.clockLead ?? lead);
    run.clockLead = lead;
    if (step === 0) continue;
    run.episodes = shifted(run.episodes, step);
    run.gaps = shifted(run.gaps, step);
    run.unjudgedTimes = shifted(run.unjudgedTimes, step);
    if (run.blindSince !== undefined) run.blindSince += step;
  }
});

/** For a new run. A part learns from the decision log what it passed over and, in an episode, when it last saw. */
export const recallTimes = Effect.fnUntraced(function* (state: SourceState, run: RuleRun) {
  if (!state.feed.realTime || !usesBoard(run)) return;
  const { plan } = run;
  const now = state.sharedTime(state.feed.now());
  run.episodes = withoutFuture(run.episodes, now);
  if (!plan.rule.partOf) return;
  for (const { fromMs, untilMs } of yield* read((store) => delayedTimes(store, plan.rule.id, MAX_RECALLED)))
    addUnjudged(state, run, state.feedTime(fromMs / 1000), state.feedTime((untilMs ?? ALWAYS.until) / 1000));
  if (!plan.inEpisode) return;
  const lately = { from: now * 1000 - DAY_MS, until: now * 1000 };
  const log = yield* read((store) => decisionsBetween(store, plan.rule.id, lately.from, lately.until));
  const gaps = intersection(complement(whenSeeing(log)), [lately]);
  run.gaps = gaps.map(({ from, until }) => ({ from: from / 1000, until: until / 1000 }));
  const last = gaps.at(-1)?.until === lately.until ? run.gaps.at(-1) : undefined;
  // A kill loses the log's last minute, but not the changes that were saved in it.
  run.blindSince = Math.ceil(Math.max(last?.from ?? now, ...unsettledTimes(plan).map(state.sharedTime)));
  if (last) run.gaps = run.gaps.slice(0, -1);
});

export function addGap(run: RuleRun, gap: Span): void {
  if (run.plan.rule.partOf) run.gaps = [...run.gaps, gap].slice(-MAX_GAPS);
}

/** A part passed over its change at `t`, so it has no verdict from then until its next change that waits or was judged. */
export function addUnjudged(state: SourceState, run: RuleRun, t: number, judgedAt = ALWAYS.until): void {
  if (!run.plan.rule.partOf) return;
  const next = Math.min(state.feed.now(), judgedAt, ...unsettledTimes(run.plan).filter((at) => at > t));
  const span = { from: Math.floor(state.sharedTime(t)), until: Math.ceil(state.sharedTime(next)) };
  run.unjudgedTimes = union([...run.unjudgedTimes, span]).slice(-MAX_GAPS);
}

/** Whether the change at `t` is the one whose verdict was to end a time with none. */
export const endsUnjudged = (state: SourceState, { unjudgedTimes }: RuleRun, t: number): boolean =>
  unjudgedTimes.some(({ until }) => Math.abs(until - state.sharedTime(t)) <= SAME_MOMENT_SECONDS);

/** When the run's episode ended, given that it was found to be over at `at`. A yes does not last through a gap in sight. */
export function endOfEpisode({ gaps, episodes }: RuleRun, at: number): number {
  const gap = gaps.findLast(({ from, until }) => from < at && Math.abs(at - until) <= SAME_MOMENT_SECONDS);
  return gap ? Math.max(gap.from, episodes.at(-1)?.from ?? gap.from) : at;
}
