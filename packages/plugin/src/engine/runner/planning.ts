/** Asks each rule's plan what to do next, and records what it did without a look. */
import * as Effect from "effect/Effect";
import { aboutRule } from "../../base/log.ts";
import { formatPosition } from "../../base/text/duration.ts";
import { advance, type Finding } from "../../domain/plan/advance.ts";
import { type Look, unsettled, withDropped } from "../../domain/plan/plan.ts";
import { ANY_CHANGE } from "../../domain/rule/question.ts";
import { Journal } from "../../services/journal/journal.ts";
import { Judge } from "../../services/judge/judge.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import { withReading } from "./reading.ts";
import type { RuleRun } from "./rule-run.ts";
import { endRun } from "./rule-set.ts";
import { allRuns, canWait, mayBeCovered, type SourceState } from "./state.ts";

const LENS_RECHECK_SECONDS = 0.5;
const DROP_NOTICE_GAP_SECONDS = 6 * 3600;
/** Bounds the facts that wait while the database cannot be written. It is even, so that they still alternate. */
const MAX_UNSAVED_FACTS = 1000;

const announceDrop = Effect.fnUntraced(function* (state: SourceState, { plan, delay }: RuleRun, t: number) {
  const { feed } = state;
  yield* Effect.logWarning("A change was dropped without a verdict.").pipe(aboutRule(plan.rule.id));
  // A delay has had a notice of its own.
  if (feed.realTime && (delay || feed.now() - state.dropNoticeAt < DROP_NOTICE_GAP_SECONDS)) return;
  state.dropNoticeAt = feed.now();
  const message = feed.realTime
    ? `The model is slower than ${feed.label} changes, so a change was dropped without a verdict. Use a faster model, or a smaller region.`
    : `The change at ${formatPosition(t)} was dropped without a verdict.`;
  yield* (yield* Delivery).notice([plan.rule], `dropped:${feed.label}`, message);
});

export const recordNotes = Effect.fnUntraced(function* (state: SourceState, run: RuleRun) {
  const journal = yield* Journal;
  const { rule, notes } = run.plan;
  run.plan = { ...run.plan, notes: [] };
  for (const note of notes) {
    const atMs = state.wallMs(note.t);
    if (note.kind === "remembered") {
      const { match, confidence, reason } = note.verdict;
      run.unjudged.onSettled({ kind: "rest", t: note.t });
      journal.record(rule, atMs, { kind: "remembered", match, confidence, reason });
    } else if (note.kind === "dropped") {
      journal.record(rule, atMs, { kind: "dropped" });
      yield* announceDrop(state, run, note.t);
    } else if (state.feed.realTime) {
      const about = { ruleId: rule.id, question: rule.question, source: state.feed.label };
      const fact = { kind: note.kind, ...about, atMs, confirmedMs: state.wallMs(state.feed.now()) };
      const { facts } = run.checkpoint;
      run.checkpoint.facts = [...facts.slice(facts.length < MAX_UNSAVED_FACTS ? 0 : 2), fact];
    }
  }
  const isDelayed = run.delay !== undefined || notes.some(({ kind }) => kind === "dropped");
  for (const { t, decision } of run.unjudged.takePassed(run.plan, isDelayed))
    journal.passedOver(rule, state.wallMs(t), decision);
});

/** An off-duty rule does not wait out a delay: the source would stay open outside the rule's hours. */
const dropAndEnd = Effect.fnUntraced(function* (state: SourceState, run: RuleRun) {
  const { plan } = run;
  run.plan = withDropped(
    { ...plan, confirmedBy: undefined, evaluation: undefined, pending: [] },
    unsettled(plan),
  );
  yield* recordNotes(state, run);
  yield* endRun(state, run);
});

export interface DueLook {
  readonly run: RuleRun;
  readonly look: Look;
}

/** A confirmation goes first, and then the oldest change. */
const byUrgency = (a: DueLook, b: DueLook): number =>
  Number(b.look.confirming) - Number(a.look.confirming) ||
  (a.look.confirming ? 0 : a.look.candidate.t - b.look.candidate.t);

/** Returns the alerts and looks that are due, and when to plan again if nothing happens first. */
export const planAll = Effect.fnUntraced(function* (state: SourceState) {
  const [now, policy, isInDoubt] = [state.feed.now(), state.policy(), mayBeCovered(state)];
  const newest = isInDoubt ? undefined : state.feed.latest();
  const latest = newest && state.pool.hold(newest);
  const judge = yield* Judge;
  // A model that sees one picture at a time cannot tell that something changed, and the gate can.
  const byGate = { ...policy, judged: policy.judged && judge.models()[0]?.chat !== undefined };
  // Until it is known whether the lens is covered, "is the mug missing?" must not be asked.
  const doubtUntil = isInDoubt ? now + LENS_RECHECK_SECONDS : now;
  const alerts: Array<{ run: RuleRun; finding: Finding }> = [];
  const looks: DueLook[] = [];
  let wakeAt = Number.POSITIVE_INFINITY;
  for (const run of allRuns(state)) {
    const { plan, alert, look, ...step } = advance(
      {
        ...run.plan,
        policy: run.plan.rule.question === ANY_CHANGE ? byGate : withReading(policy, run, state, judge),
      },
      { now, latest, finishing: state.stop !== undefined || run.leaving },
    );
    run.plan = plan;
    if (!alert && !look && !run.busy) run.delay = undefined;
    const heldUntil = canWait(state) ? Math.max(run.delay?.until ?? now, look ? doubtUntil : now) : now;
    wakeAt = Math.min(
      wakeAt,
      ...[step.wakeAt, heldUntil, plan.belief.cooldownUntil].filter((at) => at > now),
    );
    yield* recordNotes(state, run);
    if (run.busy) continue;
    if (run.leaving && run.delay) yield* dropAndEnd(state, run);
    else if (heldUntil > now) continue;
    else if (alert) alerts.push({ run, finding: alert });
    else if (look) looks.push({ run, look });
    else if (run.leaving) yield* endRun(state, run);
  }
  return { alerts, looks: looks.sort(byUrgency), wakeAt };
});
