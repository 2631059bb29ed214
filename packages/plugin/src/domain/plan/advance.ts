/** Decides what a rule does next: alert, look, or wait. Pure. */

import type { Frame } from "../frame.ts";
import { holdOf } from "../rule/rule.ts";
import type { Verdict } from "../verdict.ts";
import { dueAlert, holdEnd, leansToAlert } from "./belief.ts";
import { type Candidate, CLEARING_SECONDS, distinctFrames } from "./candidate.ts";
import { heldThroughCooldown, isSilenced, looksResumeAt, reportedSince } from "./cooldown.ts";
import { recall } from "./memory.ts";
import { dueAt, isBusy, mustWait, paceAt } from "./pace.ts";
import {
  currentCandidate,
  currentScene,
  type Evaluation,
  type Look,
  type Plan,
  remembered,
  unsettled,
  withCandidate,
} from "./plan.ts";
import { isNewest, isPaced, passOver } from "./queue.ts";
import { withoutFrames } from "./trail.ts";
import { voteOf, withVote } from "./verdicts.ts";

export interface Moment {
  readonly now: number;
  readonly latest: Frame | undefined;
  /** The source is over, so what is pending is settled without waiting. */
  readonly finishing: boolean;
  /** A deadline, the end of its hours or another rule waits until nothing is pending. */
  readonly isAwaited?: boolean;
}

export interface Finding {
  readonly t: number;
  readonly frame: Frame;
  /** Absent when there is no model to give one. */
  readonly verdict?: Verdict | undefined;
  /** It came in a cooldown, so it is stored and nobody is alerted. */
  readonly silenced?: boolean;
  /** Why the rule's terms give it no alert, such as "it was time 1 of 3". It is stored all the same. */
  readonly withheld?: string | undefined;
  /** It reports that nothing happened, so it belongs to no episode. */
  readonly missesDeadline?: boolean | undefined;
  /** What the rule's terms add to its caption. */
  readonly remark?: string | undefined;
}

export interface Step {
  readonly plan: Plan;
  readonly alert?: Finding;
  readonly look?: Look;
  /** When to ask again if no signal comes first. */
  readonly wakeAt: number;
}

const NEVER = Number.POSITIVE_INFINITY;
/** A little over one frame at the rate that cameras are gated. */
const NEXT_FRAME_SECONDS = 0.25;
/** Longer than the gap between the key frames of a usual camera. */
const FRAME_PATIENCE_SECONDS = 3;
const SECOND_LOOK_SECONDS = 60;

const votesWanted = ({ rule, policy }: Plan): number => (policy.stillImages ? 1 : rule.confirmN);

const awaitsFrames = (plan: Plan, candidate: Candidate, { now, finishing }: Moment): boolean =>
  candidate.current &&
  candidate.frames.length < votesWanted(plan) &&
  now < candidate.t + FRAME_PATIENCE_SECONDS &&
  !finishing &&
  !plan.blind;

/** Adds the source's newest frame to each candidate whose scene has not changed since, until it has enough for a vote. */
function gatherFrames(plan: Plan, { latest }: Moment): Plan {
  if (!latest || plan.blind) return plan;
  const gather = (candidate: Candidate): Candidate =>
    candidate.current && candidate.frames.length < votesWanted(plan)
      ? { ...candidate, frames: distinctFrames([...candidate.frames, latest], plan.rule.confirmN) }
      : candidate;
  const { evaluation } = plan;
  return {
    ...plan,
    pending: plan.pending.map(gather),
    evaluation: evaluation && { ...evaluation, candidate: gather(evaluation.candidate) },
  };
}

/** Whether `candidate` comes before the scene at time `restAt`. A wake's movement precedes its own rest. */
const precedes = (candidate: Candidate, restAt: number): boolean =>
  candidate.kind === "movement" ? candidate.t <= restAt : candidate.t < restAt;

/** Forgets the candidates whose verdict could no longer change anything. */
function dropOvertaken(plan: Plan, { now }: Moment): Plan {
  const { rule, turnedAt } = plan;
  // A movement's frames are older than its wake, and may be from before a verdict that was given meanwhile.
  const pending = plan.pending.flatMap((candidate) => {
    if (candidate.kind === "rest" || candidate.frames.every(({ t }) => t >= turnedAt)) return [candidate];
    const frames = candidate.frames.filter(({ t }) => t >= turnedAt);
    return frames.length > 0 ? [{ ...candidate, frames }] : [];
  });
  const lastRestAt = Math.max(...pending.filter(({ kind }) => kind === "rest").map(({ t }) => t));
  const isReported = reportedSince(plan) !== undefined;
  let mayBeUnlatched = !isReported || plan.evaluation !== undefined;
  const kept = pending.filter((candidate, index) => {
    if (precedes(candidate, turnedAt)) return false;
    const cooling = candidate.t < looksResumeAt(plan);
    const overtaken = precedes(candidate, lastRestAt);
    if (candidate.kind === "movement") {
      // While latched, only the end of the episode matters. A passer-by who hides the subject must not be taken for that.
      return !overtaken || (!cooling && mayBeUnlatched);
    }
    const verdicts = remembered(plan, candidate, now);
    const unlatches = verdicts.some((verdict) => !leansToAlert(rule, verdict));
    const keep = !cooling || !overtaken || (unlatches && !mayBeUnlatched);
    mayBeUnlatched ||= keep;
    // If it cleared during the cooldown, what is there now is a new episode and not the old one.
    const lasted =
      candidate.lasted === true || (pending[index + 1]?.t ?? now) - candidate.t >= CLEARING_SECONDS;
    return keep || (isReported && verdicts.length === 0 && lasted);
  });
  return { ...plan, pending: kept };
}

/**
 * When a rule with a hold next asks about an unchanged scene. A new scene with only one verdict gets a second soon,
 * since a wrong "no" would be remembered and reused whenever that scene came back.
 */
function recheckAt(plan: Plan): number {
  const { pace, rule, belief, memory } = plan;
  const secondLookAt = (pace.stillSince ?? NEVER) + SECOND_LOOK_SECONDS;
  const restsOnOneLook =
    !belief.episode && rule.confirmN > 1 && recall(memory, currentScene(plan), -NEVER).length === 1;
  const needsSecondLook =
    restsOnOneLook && plan.view.changes > 0 && !isBusy(pace) && pace.lastLookAt < secondLookAt;
  return needsSecondLook && plan.recheckAt < NEVER ? Math.min(plan.recheckAt, secondLookAt) : plan.recheckAt;
}

/** Adds a candidate when a hold runs out or a recheck falls due. */
function addTimedCandidates(plan: Plan, { now, finishing }: Moment): Plan {
  if (plan.blind || finishing || plan.evaluation) return plan;
  const end = holdEnd(plan.rule, plan.belief) ?? NEVER;
  if (now >= end && !plan.pending.some(({ t, kind }) => t >= end && kind === "rest")) {
    return withCandidate(plan, currentCandidate(plan, "hold", now));
  }
  if (now >= recheckAt(plan) && plan.pending.length === 0) {
    return withCandidate(plan, currentCandidate(plan, "recheck", now));
  }
  return plan;
}

function continueEvaluation(plan: Plan, { candidate, looks }: Evaluation, moment: Moment): Step | Plan {
  const [first] = candidate.frames;
  const before = plan.baseline ?? candidate.before;
  const confirming = plan.belief.votes.length > 0;
  const frame = candidate.frames[looks];
  if (frame) return { plan, look: { candidate, frame, before, confirming, closeUp: false }, wakeAt: NEVER };
  if (awaitsFrames(plan, candidate, moment)) return { plan, wakeAt: NEVER };
  if (first && looks === candidate.frames.length) {
    return { plan, look: { candidate, frame: first, before, confirming, closeUp: true }, wakeAt: NEVER };
  }
  // The source went blind before it gave a frame of this moment.
  const unseen = plan.unseen || (plan.blind && !first);
  return { ...plan, unseen, evaluation: undefined, belief: { ...plan.belief, votes: [] } };
}

/** A subject that has stood or stayed is more likely hidden by a passer-by than gone, so its end is not sought in single frames. */
function hasLastingSubject(plan: Plan, { t }: Candidate): boolean {
  const since = reportedSince(plan);
  return since !== undefined && (plan.subjectRests || t - since >= plan.policy.latchedGapSeconds);
}

function dueAtIn(plan: Plan, candidate: Candidate, now: number): number {
  const { pace, policy, pending } = plan;
  if (!isPaced(candidate) || remembered(plan, candidate, now).length > 0) return now;
  const isMovement = candidate.kind === "movement";
  const gap = Math.max(
    isBusy(pace) && !candidate.followsNovelty ? policy.minGapSeconds : 0,
    isMovement && hasLastingSubject(plan, candidate) ? policy.latchedGapSeconds : 0,
  );
  const bestBy = isMovement && pace.stillSince === undefined ? candidate.bestBy : now;
  return Math.max(bestBy, dueAt(pace, candidate, pending.at(-1) === candidate, gap));
}

/** With no time to wait, the newest view stands for the changes that are not due. */
function withoutWaiting(plan: Plan, now: number): Plan {
  const pace = paceAt(plan.pace, now);
  const standsForOthers = (each: Candidate) =>
    each.kind === "rest"
      ? isNewest(plan.pending, each)
      : each === plan.pending.at(-1) && pace.stillSince === undefined;
  const passed = plan.pending.find((each) => isPaced(each) && mustWait(pace, each) && !standsForOthers(each));
  return passed ? withoutWaiting({ ...plan, pending: passOver(plan.pending, passed) }, now) : plan;
}

/** After a cooldown, or while a subject stays, the question is how things stand now, not how they stood. */
function isStale(plan: Plan, candidate: Candidate): boolean {
  const cooling = candidate.t < looksResumeAt(plan);
  return candidate.kind === "movement"
    ? cooling || hasLastingSubject(plan, candidate)
    : cooling && candidate.current && holdOf(plan.rule) === 0;
}

function openEvaluation(plan: Plan, pending: Candidate, { now, latest }: Moment): Plan {
  const candidate =
    isStale(plan, pending) && latest && !plan.blind
      ? {
          ...pending,
          t: now,
          frames: [latest],
          appearance: plan.view.appearance,
          score: plan.view.score,
          current: true,
        }
      : pending;
  const opened: Plan = {
    ...plan,
    pending: plan.pending.filter(
      (other) =>
        other !== pending && !(candidate !== pending && other.kind === "movement" && isStale(plan, other)),
    ),
    evaluation: { candidate, looks: 0, unusableReplies: 0 },
  };
  const [frame] = candidate.frames;
  const verdicts = remembered(plan, candidate, now);
  const verdict = verdicts.at(-1);
  if (!frame || !verdict) return opened;
  let recalled = opened;
  for (const each of verdicts) {
    recalled = withVote(
      { ...recalled, evaluation: opened.evaluation },
      candidate,
      voteOf(candidate, frame, each),
      now,
    );
  }
  return recalled.evaluation
    ? recalled
    : { ...recalled, notes: [...recalled.notes, { kind: "remembered", t: candidate.t, verdict }] };
}

/** While no look may be made, remembered verdicts can still begin or end an episode, or complete its hold. */
function nextRemembered(plan: Plan, moment: Moment): Step | Plan {
  const { belief, rule, pending } = plan;
  const settlesSomething = (next: Plan) =>
    !next.evaluation && (!next.belief.episode !== !belief.episode || dueAlert(rule, next.belief));
  const recalled = pending
    .filter((candidate) => remembered(plan, candidate, moment.now).length > 0)
    .map((candidate) => openEvaluation(plan, candidate, moment))
    .find(settlesSomething);
  const times = [holdEnd(rule, belief) ?? NEVER, looksResumeAt(plan)];
  return recalled ?? { plan, wakeAt: Math.min(...times.filter((at) => at > moment.now)) };
}

function nextCandidate(plan: Plan, moment: Moment): Step | Plan {
  const { belief, pending } = plan;
  const { now, finishing, isAwaited } = moment;
  if (now < looksResumeAt(plan)) return nextRemembered(plan, moment);
  const end = holdEnd(plan.rule, belief) ?? NEVER;
  const timers = plan.blind ? [] : [end, recheckAt(plan)].filter((at) => at > now);
  const hurried = finishing || now >= Math.min(end, plan.recheckAt);
  if (hurried) {
    const fewer = withoutWaiting(plan, now);
    // A change is passed over only for a newer view. A deadline's answer is final, so it passes over none.
    const judgesAll = isAwaited && (plan.rule.deadline !== undefined || fewer.pending.length === 0);
    const shortened = judgesAll ? plan : fewer;
    const [first] = shortened.pending;
    if (first) return openEvaluation(shortened, first, moment);
  }
  const due = pending.map((candidate) => dueAtIn(plan, candidate, now));
  const first = pending[due.findIndex((at) => at <= now)];
  if (first) return openEvaluation(plan, first, moment);
  return { plan, wakeAt: Math.min(...timers, ...due) };
}

/** With no model, each change outside a cooldown is an alert. */
function unjudgedStep(plan: Plan): Step {
  const { belief, pending, evaluation } = plan;
  const candidate =
    evaluation?.candidate ?? pending.find(({ cause, t }) => cause === "change" && t >= belief.cooldownUntil);
  const frame = candidate?.frames[0];
  if (!candidate || !frame) return { plan: { ...plan, pending: [] }, wakeAt: NEVER };
  const later = pending.filter(({ t }) => t > candidate.t);
  return {
    plan: { ...plan, pending: later, evaluation: { candidate, looks: 0, unusableReplies: 0 } },
    alert: { t: frame.t, frame },
    wakeAt: NEVER,
  };
}

function decide(start: Plan, moment: Moment): Step {
  for (let plan = start; ; ) {
    plan = heldThroughCooldown(plan);
    const proof = dueAlert(plan.rule, plan.belief);
    if (proof) {
      const silenced = plan.silencedAt === undefined && isSilenced(plan, proof.t, moment.now);
      return { plan, alert: { ...proof, silenced }, wakeAt: NEVER };
    }
    plan = gatherFrames(addTimedCandidates(dropOvertaken(plan, moment), moment), moment);
    const next = plan.evaluation
      ? continueEvaluation(plan, plan.evaluation, moment)
      : nextCandidate(plan, moment);
    if ("wakeAt" in next) return next;
    plan = next;
  }
}

/** Once the scene is still and all of it is judged, no alert can need the movement that came before. */
function withoutSpentTrail(plan: Plan): Plan {
  const { pace, belief, trail } = plan;
  const isSpent = pace.stillSince !== undefined && !belief.episode?.proof && unsettled(plan).length === 0;
  return isSpent && trail.frames.length > 0 ? { ...plan, trail: withoutFrames(trail) } : plan;
}

/** Calling it again before acting on the step gives the same step, so it is safe while a look is out. */
export function advance(plan: Plan, moment: Moment): Step {
  if (!plan.policy.judged) return unjudgedStep(plan);
  const decided = decide(plan, moment);
  const step = { ...decided, plan: withoutSpentTrail(decided.plan) };
  const { pending, evaluation } = step.plan;
  const gathering = [...pending, ...(evaluation ? [evaluation.candidate] : [])].some((candidate) =>
    awaitsFrames(step.plan, candidate, moment),
  );
  return gathering ? { ...step, wakeAt: Math.min(step.wakeAt, moment.now + NEXT_FRAME_SECONDS) } : step;
}
