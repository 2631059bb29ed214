/** Which frames of a wake are worth perception's time. Pure. */
import type { Frame } from "../frame.ts";
import { ANY_CHANGE } from "../rule/question.ts";
import type { Wake } from "../signal.ts";
import { distinctFrames } from "./candidate.ts";
import { looksResumeAt } from "./cooldown.ts";
import type { Plan } from "./plan.ts";
import { lacksUsualScore } from "./scores.ts";

/** A score that moves this much between two samples may have peaked between them. */
const SCORE_JUMP = 2;

/** A scene is not scored until it has changed. */
export function framesToScore(plan: Plan, wake: Wake): Frame[] {
  const { policy, rule, belief, pace, judged, turnedAt } = plan;
  const isCooling = wake.sample === true && wake.t < looksResumeAt(plan);
  if (wake.phase === "start" || isCooling || !policy.judged || rule.question === ANY_CHANGE) return [];
  if (policy.reads) return [];
  const { frame, before, peaks } = wake;
  // A change that is over at its first wake may have left nothing to see.
  const peak = pace.stillSince !== undefined && wake.phase === "settled" ? peaks[0] : undefined;
  const needsUsual = before && before.t >= turnedAt && lacksUsualScore(judged, belief.episode !== undefined);
  const frames = [frame, peak, needsUsual ? before : undefined].filter((each) => each !== undefined);
  return distinctFrames(frames, frames.length);
}

/** The wake's other frames, when the `scores` of the first ones show that something has just come or gone. */
export function moreFramesToScore({ view }: Plan, wake: Wake, scores: ReadonlyMap<number, number>): Frame[] {
  const score = scores.get(wake.frame.id);
  const hasJumped =
    score !== undefined && view.score !== undefined && Math.abs(score - view.score) >= SCORE_JUMP;
  return hasJumped ? wake.peaks.filter(({ id }) => !scores.has(id)) : [];
}
