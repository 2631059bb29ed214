/** How verdicts and alerts change a rule's plan. Pure. */
import type { Frame } from "../frame.ts";
import { holdOf, type Rule } from "../rule/rule.ts";
import type { Verdict } from "../verdict.ts";
import { addVote, afterAlert, dueAlert, isHit, leansToAlert, restartHold, type Vote } from "./belief.ts";
import type { Candidate } from "./candidate.ts";
import { remember } from "./memory.ts";
import { withJudged, withLatestHitOnly } from "./novelty.ts";
import * as Pace from "./pace.ts";
import {
  currentCandidate,
  currentScene,
  type Look,
  type Note,
  type Plan,
  remembered,
  scored,
  withCandidate,
} from "./plan.ts";
import { isPaced } from "./queue.ts";
import { resumeHold } from "./restore.ts";
import { withClearView } from "./trail.ts";

/** Notes the start or the end of an episode, once the vote is decided. `t` is the time of the first verdict in that vote. */
function withFact(plan: Plan, t: number): Plan {
  const inEpisode = plan.belief.episode !== undefined;
  if (plan.belief.votes.length > 0 || inEpisode === plan.inEpisode) return plan;
  const notes = [...plan.notes, { kind: inEpisode ? "start" : "end", t } as const];
  return { ...plan, inEpisode, notes, silencedAt: undefined, reminds: false };
}

/** Only a vote's first verdict is about the frame whose appearance the candidate has. */
function judgedAfter(plan: Plan, candidate: Candidate, { verdict, t }: Vote): Plan["judged"] {
  const [{ judged, belief, rule, pace }, { appearance, score }] = [plan, candidate];
  if (!appearance || belief.votes.length > 0) return judged;
  const isOnHitSide = (belief.episode ? leansToAlert : isHit)(rule, verdict);
  // A scene that keeps coming back teaches nothing new, and would push out the frames that did.
  const isRepeat =
    isOnHitSide === (belief.episode !== undefined) && remembered(plan, candidate, t).length > 0;
  // A look that the budget put off may be about a frame so old that it would be forgotten at once.
  const seenAt = pace.deferred ? pace.loadAt : t;
  return isRepeat ? judged : withJudged(judged, { appearance, score, seenAt }, isOnHitSide);
}

/** Scores the waiting candidates again, now that the vote on `candidate` is over. */
function onDecided(plan: Plan, candidate: Candidate): Plan {
  const { belief, rule } = plan;
  // An older change that was passed by can still prove an event. It must not end this episode, or begin a hold that has since broken.
  const keepsOlder = !belief.episode && holdOf(rule) === 0;
  const pending = plan.pending
    .filter((each) => keepsOlder || each.t >= candidate.t || !isPaced(each))
    .map((each) => scored(plan, each));
  const subjectRests =
    belief.episode !== undefined &&
    (plan.subjectRests || (candidate.kind === "rest" && candidate.cause !== "start"));
  return { ...plan, pending, subjectRests };
}

/** A passer-by is in about this many of the frames that are kept. */
const VOTES_ON_A_MOVEMENT = 3;

/**
 * The rule, with a vote that `candidate` has the frames to decide. Each frame gives one look, and a close-up one more. Only
 * the present scene of a video can give further frames.
 */
function withPossibleVote({ rule, policy }: Plan, { kind, current, frames }: Candidate): Rule {
  const available = policy.stillImages ? 2 : current ? rule.confirmN : frames.length + 1;
  const confirmK = Math.min(rule.confirmK, available, kind === "movement" ? VOTES_ON_A_MOVEMENT : available);
  const spare = Math.max(rule.confirmN - rule.confirmK, Number(confirmK < rule.confirmK));
  return { ...rule, confirmK, confirmN: confirmK + Math.min(spare, Math.max(1, available - 1)) };
}

/** Adds one verdict to the k-of-n vote, and stops judging the candidate once the vote is decided. */
export function withVote(plan: Plan, candidate: Candidate, vote: Vote, now: number): Plan {
  const belief = addVote(withPossibleVote(plan, candidate), plan.belief, vote);
  const isDecided = belief.votes.length === 0;
  const hasTurned = !belief.episode !== !plan.belief.episode;
  const isClear = isDecided && !belief.episode && !leansToAlert(plan.rule, vote.verdict);
  const voted = {
    ...plan,
    belief,
    judged: judgedAfter(plan, candidate, vote),
    trail: isClear ? withClearView(plan.trail, vote.frame.t, hasTurned) : plan.trail,
    evaluation: isDecided ? undefined : plan.evaluation,
  };
  const turned = hasTurned ? onTurn(voted, candidate, now) : voted;
  const decided = isDecided ? onDecided(turned, candidate) : turned;
  const next = withFact(resumeHold(decided, candidate, vote), (plan.belief.votes[0] ?? vote).t);
  return { ...next, confirmedBy: dueAlert(next.rule, next.belief) && candidate };
}

/** `candidate` has just started an episode, or ended one. */
function onTurn(plan: Plan, candidate: Candidate, now: number): Plan {
  const { belief } = plan;
  const predatesSeeing = belief.episode && belief.episode.since < plan.seeingSince;
  const turned = {
    ...plan,
    belief: predatesSeeing ? restartHold(plan.rule, belief, plan.seeingSince) : belief,
    baseline: belief.episode && (plan.baseline ?? candidate.before),
    judged: belief.episode ? withLatestHitOnly(plan.judged) : plan.judged,
    turnedAt: candidate.t,
  };
  // The scene may have changed since the candidate, and the gate will not wake for that again. So it gets a look of its own.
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

/** A check of the present scene counts from when it was asked for: a still source's newest frame may be hours old. */
export const voteOf = (candidate: Candidate, frame: Frame, verdict: Verdict): Vote => ({
  verdict,
  frame,
  t: candidate.cause === "change" ? frame.t : Math.max(frame.t, candidate.t),
});

export function onVerdict(plan: Plan, look: Look, verdict: Verdict, now: number): Plan {
  const { rule, policy, evaluation, memory, belief } = plan;
  // The evaluation may have been called off while the look was out.
  if (evaluation?.candidate.id !== look.candidate.id) return plan;
  const { candidate } = evaluation;
  const counted = { ...plan, evaluation: { ...evaluation, looks: evaluation.looks + 1, unusableReplies: 0 } };
  const next = withVote(counted, candidate, voteOf(candidate, look.frame, verdict), now);
  const changedNothing =
    !policy.reads &&
    candidate.cause === "change" &&
    !next.evaluation &&
    !next.belief.episode === !belief.episode;
  // Each confirming look at an unchanged scene delays the next recheck by one more interval, to keep the average rate.
  const recheckFrom =
    look.confirming && candidate.cause === "recheck" && !policy.reads ? plan.recheckAt : now;
  return {
    ...next,
    // A yes about movement is not remembered: the same scene may next be reached without that movement.
    memory:
      candidate.scene === undefined || (rule.motion && leansToAlert(rule, verdict))
        ? memory
        : remember(memory, candidate.scene, { verdict, at: now, takenAt: look.frame.t }, rule.confirmN),
    pace: Pace.afterLook(next.pace, look.frame.t, changedNothing, now),
    recheckAt: rule.mode === "trigger" ? plan.recheckAt : recheckFrom + policy.recheckSeconds,
  };
}

const TRIES_AT_ONE_CANDIDATE = 3;

const REFUSALS_OF_ONE_CANDIDATE = 2;
const LEAST_RETRY_SECONDS = 300;

/** The model answers other pictures, but not this one. It is shown another frame, and then the candidate is given up. */
export function onRefusal(plan: Plan): Plan {
  const { evaluation, belief } = plan;
  if (!evaluation) return plan;
  const { candidate, looks, refusals = 0 } = evaluation;
  if (refusals + 1 >= REFUSALS_OF_ONE_CANDIDATE) {
    // A hold's look would be due again at once, so it is put off.
    const held =
      candidate.cause === "hold" && belief.episode
        ? {
            ...belief,
            episode: { ...belief.episode, since: candidate.t + LEAST_RETRY_SECONDS - holdOf(plan.rule) },
          }
        : belief;
    const recheckAt = Math.max(plan.recheckAt, candidate.t + LEAST_RETRY_SECONDS);
    const pace = Pace.afterLook(plan.pace, candidate.t, true, candidate.t);
    return { ...plan, evaluation: undefined, belief: { ...held, votes: [] }, recheckAt, pace };
  }
  const frames = [
    ...candidate.frames.filter((_, index) => index !== looks),
    ...candidate.frames.slice(looks, looks + 1),
  ];
  return {
    ...plan,
    evaluation: { ...evaluation, candidate: { ...candidate, frames }, refusals: refusals + 1 },
  };
}

/**
 * A model may give no verdicts for a while. After a few tries the candidate goes behind the others, or,
 * when a retry cannot be put off (a recording, or a source that has ended), is dropped.
 */
export function onUnusableReply(plan: Plan, canWait: boolean): Plan {
  const { evaluation } = plan;
  if (!evaluation) return plan;
  const unusableReplies = evaluation.unusableReplies + 1;
  if (unusableReplies < TRIES_AT_ONE_CANDIDATE)
    return { ...plan, evaluation: { ...evaluation, unusableReplies } };
  const { candidate } = evaluation;
  const rested = { ...plan, evaluation: undefined, belief: { ...plan.belief, votes: [] } };
  if (!canWait) return { ...rested, notes: [...rested.notes, { kind: "dropped", t: candidate.t }] };
  const frames = [...candidate.frames.slice(1), ...candidate.frames.slice(0, 1)];
  // The retry belongs to no change, so that it is not merged with a newer one.
  return withCandidate(rested, { ...candidate, frames, change: undefined });
}

/** With no model there are no episodes, so each reported change is noted as one. */
const notesOfChange = ({ policy, belief }: Plan, t: number): Note[] =>
  policy.judged || belief.episode
    ? []
    : [
        { kind: "start", t },
        { kind: "end", t },
      ];

export const onAlert = (plan: Plan, eventAt: number): Plan => ({
  ...plan,
  alerts: plan.alerts + 1,
  notes: [...plan.notes, ...notesOfChange(plan, eventAt)],
  belief: afterAlert(plan.rule, plan.belief, eventAt),
  confirmedBy: undefined,
  silencedAt: undefined,
  evaluation: plan.policy.judged ? plan.evaluation : undefined,
});

/** The rule latches with no alert. It starts no cooldown, in which it would miss the next episode. */
export function onWithheld(plan: Plan, eventAt: number): Plan {
  const latched = onAlert(plan, eventAt);
  return {
    ...latched,
    alerts: plan.alerts,
    belief: { ...latched.belief, cooldownUntil: plan.belief.cooldownUntil },
  };
}
