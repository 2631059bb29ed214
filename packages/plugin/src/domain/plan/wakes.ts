/** Turns the gate's wakes into a rule's candidates. Pure. */
import { WHOLE_FRAME } from "../../base/box.ts";
import type { Appearance, Frame } from "../frame.ts";
import type { Wake } from "../signal.ts";
import { type Candidate, CLEARING_SECONDS, distinctFrames, type NewCandidate } from "./candidate.ts";
import { looksResumeAt, reportedSince } from "./cooldown.ts";
import { framesBefore } from "./lead.ts";
import { forgetSince } from "./memory.ts";
import { ALIKE, distance, looksLikeAMiss, withSeen } from "./novelty.ts";
import { isQuiet, noveltyWorth, paceAt, standsOut } from "./pace.ts";
import { noveltyIn, type Plan, unsettledTimes, withCandidate } from "./plan.ts";
import { withUsualScore } from "./scores.ts";
import { withFrames } from "./trail.ts";

/** A change that is over this soon is judged only by what it leaves, and not also by its movement. */
const INSTANT_SECONDS = 1.1;
/** A candidate waits this long for a more novel frame of its movement. Less would pay for one passer-by twice. */
const MOMENT_SECONDS = 2.2;
/** An arrival that scores this well is judged at once. Any other may be only the edge of something coming into view. */
const PLAIN_NOVELTY = noveltyWorth(4.2);
/** The time between two samples of a movement. */
const SAMPLE_SECONDS = 0.6;
const LEAD_FRAMES = 4;

interface View {
  readonly frame: Frame;
  readonly appearance: Appearance | undefined;
  readonly score: number | undefined;
}

const viewOf = ({ rule }: Plan, { scores }: Wake, frame: Frame): View => ({
  frame,
  score: scores?.get(frame.id),
  appearance: frame.appearance?.([...(rule.roi ?? WHOLE_FRAME)]),
});

const apart = ({ appearance: a }: View, { appearance: b }: View, unknown: number): number =>
  a && b ? distance(a, b) : unknown;

/** The most novel of `views`, and then those most like it, which are the likeliest to confirm its verdict. */
function bestOf(plan: Plan, views: ReadonlyArray<View>): Pick<Candidate, "frames" | "appearance" | "score"> {
  const seen = views.filter(({ score }) => score !== undefined);
  const choices = seen.length > 0 ? seen : views;
  const novelty = choices.map((view) => noveltyIn(plan, view));
  const best = choices[novelty.indexOf(Math.max(...novelty))];
  const ordered = best ? [best, ...views.toSorted((a, b) => apart(a, best, 0) - apart(b, best, 0))] : [];
  const frames = ordered.map(({ frame }) => frame);
  return {
    frames: distinctFrames(frames, plan.rule.confirmN),
    appearance: best?.appearance,
    score: best?.score,
  };
}

/** `earlier` is the plan as it was before this wake. */
function candidatesOf(plan: Plan, earlier: Plan, wake: Wake, lead: ReadonlyArray<Frame>): NewCandidate[] {
  const { t, box, before, scene, frame } = wake;
  const { appearance, score, changes: change } = plan.view;
  // The gate has sent no other wake for this change.
  const arrival = earlier.pace.stillSince !== undefined;
  const common = {
    cause: "change",
    t,
    box,
    before,
    lead,
    strength: wake.peak,
    change,
    arrival,
    bestBy: t,
  } as const;
  const rest: NewCandidate = {
    ...common,
    kind: "rest",
    frames: [frame],
    appearance,
    score,
    current: true,
    scene,
    followsNovelty: plan.view.stoodOut,
  };
  if (wake.phase === "start") {
    const mustLook = reportedSince(plan) !== undefined || plan.earlier?.heldSince !== undefined;
    return plan.policy.startLook || mustLook ? [{ ...rest, cause: "start" }] : [];
  }

  // No other image can stand for this one, so it is neither merged nor paced.
  if (plan.policy.stillImages) return [{ ...rest, change: undefined }];

  // A rule that reads has the runner glance at a movement, and needs none of its frames.
  if (plan.policy.reads) return wake.phase === "settled" ? [rest] : [];

  const last: View = { frame, appearance, score };
  const peaks = wake.peaks.map((peak) => (peak.id === frame.id ? last : viewOf(plan, wake, peak)));
  if (wake.phase === "moving") {
    // A wake that covers more than one sample's frames has had that much of its moment already.
    const from = arrival ? t : Math.min(t, earlier.view.t + SAMPLE_SECONDS);
    const isPlain = score === undefined || noveltyIn(plan, plan.view) >= PLAIN_NOVELTY;
    const bestBy = arrival && isQuiet(plan.pace) && isPlain ? t : from + MOMENT_SECONDS;
    const best = bestOf(plan, [...peaks, last]);
    // The newest frame may be the first to show an event, so the next one is kept a place in the vote.
    const isNewest = best.frames[0]?.id === frame.id && plan.rule.confirmN > plan.rule.confirmK;
    const frames = isNewest ? best.frames.slice(0, plan.rule.confirmN - 1) : best.frames;
    const movement: NewCandidate = { ...common, kind: "movement", ...best, frames, current: true, bestBy };
    // In a cooldown, a movement that has long looked clear counts as a scene. It may prove that what follows is a new episode.
    const { clearSince = t } = plan.view;
    const hasLastedAt = (at: number) => at - clearSince >= CLEARING_SECONDS;
    return t < looksResumeAt(plan) && hasLastedAt(t) && !hasLastedAt(earlier.view.t)
      ? [{ ...common, kind: "rest", ...best, current: false, lasted: true }]
      : [movement];
  }

  const leftSomething = scene !== earlier.view.scene;
  if (arrival && leftSomething && t - wake.began <= INSTANT_SECONDS)
    return [{ ...rest, frames: distinctFrames([frame, ...wake.peaks], plan.rule.confirmN) }];
  const showsMore = peaks.some((peak) => peak !== last && (arrival || apart(peak, last, ALIKE) >= ALIKE));
  if (!showsMore) return [rest];
  const movement: NewCandidate = { ...common, kind: "movement", ...bestOf(plan, peaks), current: false };
  // What was left behind goes first: when it raises the alert, the movement needs no look.
  return leftSomething && !plan.belief.episode && !plan.evaluation ? [rest, movement] : [movement, rest];
}

/** Calls off the evaluation of routine motion that no look has begun, so that a newer wake is judged when looks resume. */
export function withoutRoutineEvaluation(plan: Plan): Plan {
  const { evaluation, unseen } = plan;
  const stale =
    evaluation?.looks === 0 && evaluation.candidate.routine && evaluation.candidate.kind === "movement";
  return stale && !unseen && plan.belief.votes.length === 0 ? { ...plan, evaluation: undefined } : plan;
}

/** What waited before `wake` no longer shows the present, unless the wake is only a sample of the same movement. */
function withPastCandidates(plan: Plan, wake: Wake): Plan {
  if (wake.sample) return plan;
  const endsRest = wake.began > (plan.pace.stillSince ?? wake.began);
  // A frame taken after this change began does not show the scene that its candidate is numbered with.
  const showsChange = ({ frames }: Candidate) => endsRest && frames.some(({ t }) => t >= wake.began);
  const past = (candidate: Candidate): Candidate => ({
    ...candidate,
    current: false,
    until: candidate.until ?? wake.began,
    scene: showsChange(candidate) ? undefined : candidate.scene,
  });
  return {
    ...plan,
    memory: endsRest ? forgetSince(plan.memory, wake.began) : plan.memory,
    pending: plan.pending.map(past),
    evaluation: plan.evaluation && { ...plan.evaluation, candidate: past(plan.evaluation.candidate) },
  };
}

function withViewOf(plan: Plan, wake: Wake): Plan {
  const isMoving = wake.phase === "moving";
  const isNewChange = wake.phase !== "start" && plan.pace.stillSince !== undefined;
  const { appearance, score } = viewOf(plan, wake, wake.frame);
  const scoreBefore = wake.before && wake.scores?.get(wake.before.id);
  const known = withUsualScore(plan.judged, plan.belief.episode !== undefined, scoreBefore);
  const judged = appearance ? withSeen(known, appearance, wake.t) : known;
  const pace = { ...paceAt(plan.pace, wake.t), stillSince: isMoving ? undefined : wake.t };
  const isNew = isMoving && standsOut(pace, noveltyIn({ ...plan, judged }, { appearance, score }));
  const looksClear =
    isMoving && reportedSince(plan) !== undefined && appearance && looksLikeAMiss(judged, appearance);
  const view = {
    clearSince: looksClear ? (plan.view.clearSince ?? wake.t) : undefined,
    changes: plan.view.changes + Number(isNewChange),
    t: wake.t,
    stoodOut: isNew || (plan.view.stoodOut && !isNewChange),
    scene: isMoving ? plan.view.scene : wake.scene,
    appearance,
    score,
  };
  return { ...plan, judged, pace, view };
}

/** While an episode awaits its alert, the trail stays as it was when that began. */
function withTrailOf(plan: Plan, { phase, frame, peaks }: Wake): Plan {
  const awaitsAlert = plan.belief.episode?.proof !== undefined && plan.silencedAt === undefined;
  if (phase === "start" || awaitsAlert || !plan.policy.judged) return plan;
  const moments = [...unsettledTimes(plan), ...(plan.silencedAt === undefined ? [] : [plan.silencedAt])];
  return { ...plan, trail: withFrames(plan.trail, [...peaks, frame], moments) };
}

/** `recent` is the source's last few frames, if the question is about movement. */
export function onWake(plan: Plan, wake: Wake, recent: ReadonlyArray<Frame> = []): Plan {
  // With no model each wake is an alert, and samples would multiply those.
  if (wake.sample && !plan.policy.judged) return plan;
  const next = withViewOf(withPastCandidates(plan, wake), wake);
  if (plan.unseen || (plan.blind && wake.phase === "start")) return { ...next, unseen: true };
  const lead = framesBefore(recent, wake.t, LEAD_FRAMES);
  return candidatesOf(next, plan, wake, lead).reduce(withCandidate, withTrailOf(next, wake));
}
