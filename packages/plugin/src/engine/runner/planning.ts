/** Asks each rule's plan what to do next. */
import * as Effect from "effect/Effect";
import { aboutRule, orLogAnd } from "../../base/log.ts";
import type { Frame } from "../../domain/frame.ts";
import { advance, type Finding, type Step } from "../../domain/plan/advance.ts";
import { type Look, type Policy, unsettled, withDropped } from "../../domain/plan/plan.ts";
import { reminderAt, withDueReminder } from "../../domain/plan/reopen.ts";
import { stillnessStep } from "../../domain/plan/stillness.ts";
import { onWithheld } from "../../domain/plan/verdicts.ts";
import { ANY_CHANGE } from "../../domain/rule/question.ts";
import { isStillness } from "../../domain/rule/rule.ts";
import { Judge } from "../../services/judge/judge.ts";
import { followClock } from "./condition-times.ts";
import { applyConditions, awaitParts, isHurried, reportPart } from "./conditions.ts";
import { deadlineAt, decideDeadline, enterHours, giveUpAt } from "./deadline.ts";
import { recordNotes } from "./notes.ts";
import { withReading } from "./reading.ts";
import { isRestless } from "./restless.ts";
import type { RuleRun } from "./rule-run.ts";
import { endRun } from "./rule-set.ts";
import { allRuns, canWait, mayBeCovered, type SourceState } from "./state.ts";
import { underTerms } from "./terms.ts";

const LENS_RECHECK_SECONDS = 0.5;
const NEVER = Number.POSITIVE_INFINITY;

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

function policyFor(state: SourceState, run: RuleRun, judge: Judge["Service"]): Policy {
  const [{ rule }, usual] = [run.plan, state.policy()];
  if (isStillness(rule)) return { ...usual, judged: false };
  // A deadline and a condition are about how things stand, and not only about what changes.
  const policy = {
    ...usual,
    startLook: usual.startLook || rule.deadline !== undefined || rule.partOf !== undefined,
  };
  // A model that sees one picture at a time cannot tell that something changed, and the gate can.
  return rule.question === ANY_CHANGE
    ? { ...policy, judged: policy.judged && judge.models()[0]?.chat !== undefined }
    : withReading(policy, run, state, judge);
}

/** Advances the run's plan under its terms. */
function stepOf(state: SourceState, run: RuleRun, latest: Frame | undefined): Omit<Step, "plan"> {
  const now = state.feed.now();
  if (latest && !run.busy) run.plan = withDueReminder(run.plan, now, latest);
  applyConditions(state, run, run.busy ? undefined : latest);
  const isStill = isStillness(run.plan.rule);
  // Stillness has a new proof at every step, so it would wait for ever.
  const waitsUntil = isStill ? undefined : awaitParts(state, run);
  if (waitsUntil !== undefined) return { wakeAt: waitsUntil };
  const isAwaited = run.leaving || isHurried(state, run) || now >= deadlineAt(state, run);
  const finishing = state.stop !== undefined || isAwaited;
  const { plan, ...step } = isStill
    ? stillnessStep(run.plan, { now, latest, finishing }, isRestless(state.feed, run.plan.rule))
    : advance(run.plan, { now, latest, finishing, isAwaited });
  run.plan = plan;
  if (step.alert && plan.rule.partOf) {
    run.plan = onWithheld(plan, step.alert.t);
    return stepOf(state, run, latest);
  }
  // A remembered verdict may have given the proof just now.
  const holdsUntil = step.alert && !isStill ? awaitParts(state, run) : undefined;
  return holdsUntil === undefined ? step : { wakeAt: holdsUntil };
}

/** Returns the alerts and looks that are due, and when to plan again if nothing happens first. */
export const planAll = Effect.fnUntraced(function* (state: SourceState) {
  yield* followClock(state);
  const [now, isInDoubt, judge] = [state.feed.now(), mayBeCovered(state), yield* Judge];
  const newest = isInDoubt ? undefined : state.feed.latest();
  const latest = newest && state.pool.hold(newest);
  // Until it is known whether the lens is covered, "is the mug missing?" must not be asked.
  const doubtUntil = isInDoubt ? now + LENS_RECHECK_SECONDS : now;
  const alerts: Array<{ run: RuleRun; finding: Finding }> = [];
  const looks: DueLook[] = [];
  let wakeAt = NEVER;
  for (const run of allRuns(state)) {
    run.plan = { ...run.plan, policy: policyFor(state, run, judge) };
    yield* enterHours(state, run);
    const { alert, look, ...step } = stepOf(state, run, latest);
    if (!alert && !look && !run.busy) run.delay = undefined;
    const heldUntil = canWait(state) ? Math.max(run.delay?.until ?? now, look ? doubtUntil : now) : now;
    const timers = [
      reminderAt(run.plan),
      deadlineAt(state, run),
      giveUpAt(state, run),
      run.plan.belief.cooldownUntil,
    ];
    wakeAt = Math.min(wakeAt, ...[step.wakeAt, heldUntil, ...timers].filter((at) => at > now));
    yield* recordNotes(state, run);
    reportPart(state, run);
    if (run.busy) continue;
    const missed = yield* decideDeadline(state, run, latest).pipe(
      orLogAnd("A deadline could not be decided.", undefined),
      aboutRule(run.plan.rule.id),
    );
    if (missed) alerts.push({ run, finding: missed });
    else if (run.leaving && run.delay) yield* dropAndEnd(state, run);
    else if (heldUntil > now) continue;
    else if (alert) alerts.push({ run, finding: yield* underTerms(state, run, alert) });
    else if (look) looks.push({ run, look });
    else if (run.leaving && run.awaitsPartsUntil !== step.wakeAt) yield* endRun(state, run);
  }
  return { alerts, looks: looks.sort(byUrgency), wakeAt };
});
