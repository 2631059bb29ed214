/** Applies what a feed reports to the plans of its rules. */

import * as Effect from "effect/Effect";
import { withCooldownPassed } from "../../domain/plan/cooldown.ts";
import { withoutDeferral } from "../../domain/plan/deferral.ts";
import { onHealth, onSlept } from "../../domain/plan/interruptions.ts";
import { onWake, withoutRoutineEvaluation } from "../../domain/plan/wakes.ts";
import type { Signal, Wake } from "../../domain/signal.ts";
import { Journal } from "../../services/journal/journal.ts";
import { onFirstSight, tellOfSource } from "./blindness.ts";
import { addGap } from "./condition-times.ts";
import { besideUsual, type RuleRun } from "./rule-run.ts";
import { withSleep } from "./sleep.ts";
import { allRuns, recentFrames, runAt, type SourceState } from "./state.ts";

/** Keeps what the decision log and the rule's status need of a wake that the plan has taken. */
function noteWake(run: RuleRun, { t, phase, frame, peaks, scores }: Wake): void {
  const { plan, frameScores, unjudged } = run;
  let best: number | undefined;
  for (const each of [frame, ...peaks]) {
    const score = scores?.get(each.id);
    if (score === undefined) continue;
    frameScores.set(each, score);
    best = Math.max(score, best ?? score);
  }
  run.lastScore = frameScores.get(frame) ?? run.lastScore;
  if (phase === "start" || !plan.policy.judged || plan.unseen) return;
  if (
    (phase === "moving" && !plan.policy.reads) ||
    plan.pending.some((each) => each.kind === "movement" && each.t === t)
  )
    unjudged.onChange({ kind: "movement", t }, besideUsual(plan, best));
  if (phase === "settled") unjudged.onChange({ kind: "rest", t }, besideUsual(plan, frameScores.get(frame)));
}

const applyWake = Effect.fnUntraced(function* (state: SourceState, raw: Wake) {
  const { hold } = state.pool;
  const wake = {
    ...raw,
    frame: hold(raw.frame),
    peaks: raw.peaks.map(hold),
    before: raw.before && hold(raw.before),
  };
  const run = runAt(state, wake.region);
  if (!run || run.leaving) return;
  const { rule } = run.plan;
  if (wake.phase !== "start")
    (yield* Journal).change(rule, state.arrivalMs(wake.began), state.arrivalMs(wake.t));
  const lag = wake.t - (state.feed.arrivalOf?.(wake.t) ?? wake.t);
  // An image may be shown sooner after the last than it came.
  if (run.lagSeconds && run.lagSeconds > lag) run.plan = withCooldownPassed(run.plan, run.lagSeconds - lag);
  run.lagSeconds = lag;
  if (run.delay && !run.busy) run.plan = withoutRoutineEvaluation(run.plan);
  run.plan = onWake(run.plan, wake, rule.motion ? recentFrames(state) : []);
  noteWake(run, wake);
});

export const applySignal = Effect.fnUntraced(function* (state: SourceState, signal: Signal) {
  switch (signal.type) {
    case "wake":
      return yield* applyWake(state, signal);
    case "health":
      state.health = signal.health;
      for (const run of allRuns(state))
        run.plan = onHealth(run.plan, signal.health, signal.t, signal.lastFrameAt);
      return yield* onFirstSight(state);
    case "notice":
      return yield* tellOfSource(state, signal.message);
    case "ended":
      state.stop ??= "ended";
      return;
    case "failed":
      state.stop = signal.error;
  }
});

/** The machine slept, some time after `awakeAt`. `uncounted` is the part of that which the feed's timeline left out. */
export function applySleep(state: SourceState, uncounted: number, awakeAt: number): void {
  state.sleeps = withSleep(state.sleeps, uncounted, awakeAt, state.feed.now());
  for (const run of allRuns(state)) {
    run.plan = onSlept(run.plan, uncounted, awakeAt, state.feed.now());
    const now = state.sharedTime(state.feed.now());
    addGap(run, { from: now - uncounted, until: now });
    // The budget's windows rolled on during the sleep.
    run.plan = withoutDeferral(run.plan);
    if (run.delay?.kind === "budget") run.delay = { ...run.delay, until: run.delay.until - uncounted };
  }
}
