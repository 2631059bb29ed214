/** Turns the gate's wakes into a rule's candidates. Pure. */
import type { Frame } from "../frame.ts";
import type { Wake } from "../signal.ts";
import { isLatched } from "./belief.ts";
import { type Candidate, distinctFrames, type NewCandidate } from "./candidate.ts";
import { framesBefore } from "./lead.ts";
import { forgetSince } from "./memory.ts";
import * as Pace from "./pace.ts";
import { type Plan, withCandidate } from "./plan.ts";

/** A change that is over this soon is judged only by what it leaves, and not also by its movement. */
const INSTANT_SECONDS = 1.1;
const LEAD_FRAMES = 4;

function candidatesOf(plan: Plan, pace: Pace.Pace, wake: Wake, lead: ReadonlyArray<Frame>): NewCandidate[] {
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
  const rest: NewCandidate = { ...common, kind: "rest", frames: [wake.frame], current: true, scene };
  if (wake.phase === "start") {
    const mustLook = isLatched(plan.belief) || plan.earlier?.heldSince !== undefined;
    return plan.policy.startLook || mustLook ? [{ ...rest, cause: "start" }] : [];
  }

  const moving = wake.phase === "moving";
  const frames = best(moving ? [...wake.peaks, wake.frame] : wake.peaks);
  const movement: NewCandidate = { ...common, kind: "movement", frames, current: moving };
  if (moving) return [movement];

  // The gate sent no `moving` wake for this change, so its movement has no candidate yet.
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

/** Calls off the evaluation of routine motion that no look has begun, so that a newer wake is judged when looks resume. */
export function withoutRoutineEvaluation(plan: Plan): Plan {
  const { evaluation, unseen } = plan;
  const stale =
    evaluation?.looks === 0 && evaluation.candidate.routine && evaluation.candidate.kind === "movement";
  return stale && !unseen && plan.belief.votes.length === 0 ? { ...plan, evaluation: undefined } : plan;
}

/** `recent` is the source's last few frames, if the question is about movement. */
export function onWake(plan: Plan, wake: Wake, recent: ReadonlyArray<Frame> = []): Plan {
  const endsRest = wake.began > (plan.pace.stillSince ?? wake.began);
  // A frame taken after this change began does not show the scene that its candidate is numbered with.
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
