/**
 * One rule's whole state, and how wakes and verdicts change it. Pure: `advance.ts` reads from it
 * what to do next, and the engine does it.
 */
import { WHOLE_FRAME } from "../../base/box.ts";
import type { Frame } from "../frame.ts";
import type { Rule } from "../rule/rule.ts";
import type { Health, Wake } from "../signal.ts";
import type { Verdict } from "../verdict.ts";
import {
  addVote,
  afterAlert,
  type Belief,
  initialBelief,
  isLatched,
  type Latch,
  leansToAlert,
  restartHold,
  type Vote,
} from "./belief.ts";
import { type Candidate, distinctFrames, enqueue } from "./candidate.ts";
import { framesBefore } from "./lead.ts";
import { emptyMemory, forgetSince, type Memory, remember } from "./memory.ts";
import * as Pace from "./pace.ts";

export interface Policy extends Pace.PaceLimits {
  readonly startLook: boolean;
  /** How often a held rule asks about a scene that has not changed. Infinite for never. */
  readonly recheckSeconds: number;
  readonly memorySeconds: number;
  /** False when there is no model: changes are then reported as they are. */
  readonly judged: boolean;
  /** The source's next frame may show another scene altogether, so it is no vote. */
  readonly stillImages: boolean;
}

/** The candidate being judged. */
export interface Evaluation {
  readonly candidate: Candidate;
  /** How many of its votes have been looks. */
  readonly looks: number;
  readonly unusableReplies: number;
}

export interface Plan {
  readonly rule: Rule;
  readonly policy: Policy;
  readonly belief: Belief;
  readonly pending: ReadonlyArray<Candidate>;
  readonly evaluation?: Evaluation | undefined;
  readonly memory: Memory;
  readonly pace: Pace.Pace;
  /** The view from before the episode. "Is the mug missing?" needs it for as long as that lasts. */
  readonly baseline?: Frame | undefined;
  /** The candidate that last began or ended an episode. Anything older has been overtaken. */
  readonly turnedAt: number;
  readonly recheckAt: number;
  readonly checkRequestedAt?: number;
  readonly blind: boolean;
  /** When it last came out of blindness or sleep. No hold began before that, however late its verdict. */
  readonly seeingSince: number;
  /** It is blind, and does not know the scene: it ignores wakes, and looks once it can see. */
  readonly unseen: boolean;
  /** What happened without a look, until the engine takes note of it. */
  readonly notes: ReadonlyArray<Note>;
}

export type Note =
  | { readonly kind: "remembered"; readonly t: number; readonly verdict: Verdict }
  | { readonly kind: "dropped"; readonly t: number };

/** One paid question about one frame. */
export interface Look {
  readonly candidate: Candidate;
  readonly frame: Frame;
  readonly before?: Frame | undefined;
  /** It follows a verdict that contradicted the belief, so it may use the budget's reserve. */
  readonly confirming: boolean;
  /** The source has no other frame of this moment, so the same one is seen again from closer. */
  readonly closeUp: boolean;
}

/** A change that is over this soon has no middle worth a look of its own. */
const INSTANT_SECONDS = 1.1;
const LEAD_FRAMES = 4;

export const newPlan = (rule: Rule, policy: Policy, latch?: Latch): Plan => ({
  rule,
  policy,
  belief: initialBelief(latch),
  pending: [],
  memory: emptyMemory,
  pace: Pace.initialPace,
  turnedAt: Number.NEGATIVE_INFINITY,
  recheckAt: Number.POSITIVE_INFINITY,
  blind: false,
  seeingSince: Number.NEGATIVE_INFINITY,
  unseen: false,
  notes: [],
});

export const currentScene = ({ pace }: Plan): number | undefined =>
  pace.stillSince === undefined ? undefined : pace.rest?.scene;

/** The scene as it is now. Its frames are filled in as the source delivers them. */
export const currentCandidate = (plan: Plan, cause: Candidate["cause"], now: number): Candidate => ({
  kind: "rest",
  cause,
  t: now,
  frames: [],
  lead: [],
  current: true,
  box: plan.rule.roi ?? WHOLE_FRAME,
  ownBox: plan.rule.roi ?? WHOLE_FRAME,
  strength: 0,
  scene: currentScene(plan),
  burst: plan.pace.burst,
  novel: false,
  routine: false,
});

export function withCandidate(plan: Plan, candidate: Candidate): Plan {
  const { pending, dropped } = enqueue(plan.pending, candidate, Pace.isEager(plan.pace));
  const notes = dropped.map(({ t }): Note => ({ kind: "dropped", t }));
  return { ...plan, pending, notes: [...plan.notes, ...notes] };
}

function candidatesOf(plan: Plan, pace: Pace.Pace, wake: Wake, lead: ReadonlyArray<Frame>): Candidate[] {
  const { t, box, before, scene } = wake;
  const best = (frames: ReadonlyArray<Frame>) => distinctFrames(frames, plan.rule.confirmN);
  const novel = Pace.isNovel(pace, wake);
  // A question about movement cannot be answered from a scene at rest.
  const routine = !plan.rule.motion && Pace.isRoutine(pace, wake);
  const common = {
    cause: "change",
    t,
    box,
    ownBox: box,
    before,
    lead,
    strength: wake.peak,
    burst: pace.burst,
    novel,
    routine,
  } as const;
  const rest: Candidate = { ...common, kind: "rest", frames: [wake.frame], current: true, scene };
  if (wake.phase === "start") {
    return plan.policy.startLook || isLatched(plan.belief) ? [{ ...rest, cause: "start" }] : [];
  }

  const moving = wake.phase === "moving";
  const frames = best(moving ? [...wake.peaks, wake.frame] : wake.peaks);
  const movement: Candidate = { ...common, kind: "movement", frames, current: moving };
  if (moving) return [movement];

  const unannounced = plan.pace.stillSince !== undefined;
  const leftSomething = scene !== pace.rest?.scene;
  if (unannounced && leftSomething && t - wake.began <= INSTANT_SECONDS) {
    return [{ ...rest, frames: best([wake.frame, ...wake.peaks]) }];
  }
  const showsMore =
    frames.some(({ id }) => id !== wake.frame.id) && (unannounced || Pace.hasMoreToShow(pace, wake));
  if (!showsMore || routine) return [pace.hasNovelMotion ? { ...rest, novel: true, routine: false } : rest];
  // What was left behind goes first: when it raises the alert, the movement needs no look.
  return leftSomething && !plan.belief.episode && !plan.evaluation ? [rest, movement] : [movement, rest];
}

/** For a wake that comes while looks are held up: when they resume, a newer view is worth more than a routine one. */
export function withoutRoutineEvaluation(plan: Plan): Plan {
  const { evaluation, unseen } = plan;
  const stale =
    evaluation?.looks === 0 && evaluation.candidate.routine && evaluation.candidate.kind === "movement";
  return stale && !unseen && plan.belief.votes.length === 0 ? { ...plan, evaluation: undefined } : plan;
}

/** `recent` is the source's last few frames, if the question is about movement. */
export function onWake(plan: Plan, wake: Wake, recent: ReadonlyArray<Frame> = []): Plan {
  const endsRest = wake.began > (plan.pace.stillSince ?? wake.began);
  const showsChange = ({ frames }: Candidate) => endsRest && frames.some(({ t }) => t >= wake.began);
  const past = (candidate: Candidate): Candidate => ({
    ...candidate,
    current: false,
    scene: showsChange(candidate) ? undefined : candidate.scene,
  });
  const pace = wake.phase === "start" ? plan.pace : Pace.enterChange(plan.pace, wake);
  const next: Plan = {
    ...plan,
    memory: endsRest ? forgetSince(plan.memory, wake.began) : plan.memory,
    pending: plan.pending.map(past),
    evaluation: plan.evaluation && { ...plan.evaluation, candidate: past(plan.evaluation.candidate) },
    pace: wake.phase === "moving" ? pace : Pace.comeToRest(pace, wake),
  };
  if (plan.unseen || (plan.blind && wake.phase === "start")) return { ...next, unseen: true };
  return candidatesOf(plan, pace, wake, framesBefore(recent, wake.t, LEAD_FRAMES)).reduce(
    withCandidate,
    next,
  );
}

/** Takes a vote's word, and ends the evaluation if that decides it. */
export function withVote(plan: Plan, candidate: Candidate, vote: Vote, now: number): Plan {
  const belief = addVote(plan.rule, plan.belief, vote);
  const next = { ...plan, belief, evaluation: belief.votes.length > 0 ? plan.evaluation : undefined };
  if (!belief.episode === !plan.belief.episode) return next;

  const predatesSeeing = belief.episode && belief.episode.since < plan.seeingSince;
  const turned = {
    ...next,
    belief: predatesSeeing ? restartHold(plan.rule, belief, plan.seeingSince) : belief,
    baseline: belief.episode && candidate.before,
    turnedAt: candidate.t,
  };
  // What an earlier moment showed may have changed since, and the gate will not say so twice.
  const scene = currentScene(turned);
  const isCovered =
    candidate.scene === scene ||
    turned.pending.some(
      (pending) => pending.kind === "rest" && pending.scene === scene && pending.t >= candidate.t,
    );
  return scene === undefined || isCovered
    ? turned
    : withCandidate(turned, currentCandidate(turned, "aftermath", now));
}

/** A frame of the present speaks for now, even when the source last sent one hours ago. */
export const voteOf = (candidate: Candidate, frame: Frame, verdict: Verdict): Vote => ({
  verdict,
  frame,
  t: candidate.cause === "change" ? frame.t : Math.max(frame.t, candidate.t),
});

export function onVerdict(plan: Plan, look: Look, verdict: Verdict, now: number): Plan {
  const { rule, policy, evaluation, memory, belief } = plan;
  // The evaluation may have been called off while the look was out.
  if (evaluation?.candidate.t !== look.candidate.t) return plan;
  const { candidate } = evaluation;
  const looks = { ...plan, evaluation: { ...evaluation, looks: evaluation.looks + 1, unusableReplies: 0 } };
  const next = withVote(looks, candidate, voteOf(candidate, look.frame, verdict), now);
  const uninformativeLooks = !look.confirming && !next.evaluation && !next.belief.episode === !belief.episode;
  // Each look at an unchanged scene buys one interval, so that confirming keeps to the average.
  const recheckFrom = look.confirming && candidate.cause === "recheck" ? plan.recheckAt : now;
  return {
    ...next,
    // That a scene was reached by the awaited movement once says nothing about the next time.
    memory:
      candidate.scene === undefined || (rule.motion && leansToAlert(rule, verdict))
        ? memory
        : remember(memory, candidate.scene, { verdict, at: now, takenAt: look.frame.t }, rule.confirmN),
    pace: Pace.afterLook(next.pace, candidate, uninformativeLooks, now),
    recheckAt: rule.mode === "trigger" ? plan.recheckAt : recheckFrom + policy.recheckSeconds,
  };
}

const TRIES_AT_ONE_CANDIDATE = 3;

/**
 * A model may refuse one picture for ever. After a few tries the candidate goes behind the others, or,
 * when there is no later to wait for, is dropped.
 */
export function onUnusableReply(plan: Plan, canWait: boolean): Plan {
  const { evaluation } = plan;
  if (!evaluation) return plan;
  const unusableReplies = evaluation.unusableReplies + 1;
  if (unusableReplies < TRIES_AT_ONE_CANDIDATE)
    return { ...plan, evaluation: { ...evaluation, unusableReplies } };
  const { candidate } = evaluation;
  const rested = { ...plan, evaluation: undefined, belief: { ...plan.belief, tally: [] } };
  if (!canWait) return { ...rested, notes: [...rested.notes, { kind: "dropped", t: candidate.t }] };
  const frames = [...candidate.frames.slice(1), ...candidate.frames.slice(0, 1)];
  // A burst of its own keeps it from replacing a newer scene.
  return withCandidate(rested, { ...candidate, frames, burst: -1 - candidate.t });
}

export const onAlert = (plan: Plan, eventAt: number): Plan => ({
  ...plan,
  belief: afterAlert(plan.rule, plan.belief, eventAt),
  evaluation: plan.policy.judged ? plan.evaluation : undefined,
});

const BLANK_BEFORE_COVERED_SECONDS = 2;

export function onHealth(plan: Plan, { state }: Health, now: number): Plan {
  if (state === "online") {
    const seeing = {
      ...plan,
      blind: false,
      seeingSince: now,
      unseen: false,
      belief: restartHold(plan.rule, plan.belief, now),
    };
    // The wake for the uncovering may have come while wakes were being ignored.
    return plan.unseen
      ? withCandidate(seeing, { ...currentCandidate(seeing, "aftermath", now), scene: undefined })
      : seeing;
  }
  if (state !== "covered") return { ...plan, blind: true };
  // What came to rest last is the cover, and "is the mug missing?" must not be asked of that.
  const isBlank = ({ t }: Frame) => t >= now - BLANK_BEFORE_COVERED_SECONDS;
  const showsCover = ({ kind, current, frames }: Candidate) =>
    kind === "rest" ? current || frames.some(isBlank) : frames.every(isBlank);
  const covered = {
    ...plan,
    blind: true,
    unseen: true,
    pending: plan.pending
      .filter((candidate) => !showsCover(candidate))
      .map((candidate) => ({ ...candidate, frames: candidate.frames.filter((frame) => !isBlank(frame)) })),
  };
  return plan.evaluation && showsCover(plan.evaluation.candidate)
    ? { ...covered, evaluation: undefined, belief: { ...plan.belief, votes: [] } }
    : covered;
}

/** The machine slept, for `uncounted` seconds that the timeline left out. They count for a cooldown, and break a hold. */
export const onSlept = (plan: Plan, uncounted: number, now: number): Plan => ({
  ...plan,
  seeingSince: now,
  belief: {
    ...restartHold(plan.rule, plan.belief, now),
    cooldownUntil: plan.belief.cooldownUntil - uncounted,
  },
});

/** The rule asks the same as before, but under new terms or with new examples, so old verdicts no longer stand. */
export function onEdit(plan: Plan, rule: Rule, now: number): Plan {
  const { belief } = plan;
  const cooldownUntil = belief.cooldownUntil - plan.rule.cooldownSeconds + rule.cooldownSeconds;
  const edited: Plan = {
    ...plan,
    rule,
    memory: emptyMemory,
    belief: now < belief.cooldownUntil ? { ...belief, cooldownUntil } : belief,
    recheckAt:
      rule.mode === "trigger"
        ? Number.POSITIVE_INFINITY
        : Math.min(plan.recheckAt, now + plan.policy.recheckSeconds),
  };
  // An episode may rest on the very verdict that the user has just called wrong.
  return belief.episode && !plan.blind
    ? withCandidate(edited, currentCandidate(edited, "recheck", now))
    : edited;
}

/** Something that the gate cannot see, such as a doorbell, calls for a look. Undefined when there is to be none. */
export function onCheckRequest(plan: Plan, now: number): Plan | undefined {
  const { blind, belief, policy, checkRequestedAt = Number.NEGATIVE_INFINITY } = plan;
  if (
    blind ||
    !policy.judged ||
    now < Math.max(belief.cooldownUntil, checkRequestedAt + policy.minGapSeconds)
  )
    return undefined;
  // A burst of its own keeps it and the gate's candidates from standing for each other.
  return withCandidate(
    { ...plan, checkRequestedAt: now },
    { ...currentCandidate(plan, "summons", now), burst: -1 },
  );
}

/** Every frame that the plan may still need. */
export function framesInUse({ pending, evaluation, belief, baseline }: Plan): Frame[] {
  const candidates = evaluation ? [...pending, evaluation.candidate] : pending;
  return [
    ...candidates.flatMap((candidate) => [...candidate.frames, ...candidate.lead, candidate.before]),
    ...belief.votes.map(({ frame }) => frame),
    belief.episode?.proof?.frame,
    baseline,
  ].filter((frame) => frame !== undefined);
}
