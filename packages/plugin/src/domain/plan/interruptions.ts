/** How blindness, sleep, edits and requests for a check change a rule's plan. Pure. */
import type { Frame } from "../frame.ts";
import { needsLastAlert, type Rule } from "../rule/rule.ts";
import type { Health } from "../signal.ts";
import { restartHold } from "./belief.ts";
import type { Candidate } from "./candidate.ts";
import { looksResumeAt, withCooldownPassed } from "./cooldown.ts";
import { emptyMemory } from "./memory.ts";
import { currentCandidate, type Plan, withCandidate } from "./plan.ts";
import { watchBeforeSleep, watchOf } from "./restore.ts";

/** The picture has been blank for this long when the source reports a covered lens. */
const BLANK_BEFORE_COVERED_SECONDS = 2;

/** The longest gap in a source's pictures that a hold outlasts. It allows for a stream's wait for a key frame. */
const BRIEF_GAP_SECONDS = 8;

/**
 * A hold goes on after a brief gap, which does not count towards it. If the scene differs afterwards the gate wakes for
 * that, and in any case the hold ends only with a look that agrees.
 */
function afterGap(plan: Plan, now: number): Partial<Plan> {
  const { rule, belief, seeingSince, sawUntil, hasDropped } = plan;
  const gap = hasDropped && sawUntil !== undefined ? now - sawUntil : Number.POSITIVE_INFINITY;
  if (gap > BRIEF_GAP_SECONDS) {
    const earlier = plan.blind ? watchOf(plan, now) : plan.earlier;
    return { seeingSince: now, earlier, belief: restartHold(rule, belief, now) };
  }
  const later = (t: number) => Math.min(now, t + gap);
  return {
    seeingSince: later(seeingSince),
    belief: restartHold(rule, belief, later(belief.episode?.since ?? now)),
  };
}

export function onHealth(plan: Plan, { state }: Health, now: number, lastFrameAt = now): Plan {
  if (state === "online") {
    const seeing = {
      ...plan,
      ...afterGap(plan, now),
      blind: false,
      sawUntil: undefined,
      hasDropped: false,
      unseen: false,
    };
    // The wake for the uncovering may have come while wakes were being ignored.
    return plan.unseen
      ? withCandidate(seeing, { ...currentCandidate(seeing, "aftermath", now), scene: undefined })
      : seeing;
  }
  const blind = {
    ...plan,
    blind: true,
    sawUntil: plan.blind ? plan.sawUntil : lastFrameAt,
    hasDropped: state === "offline" && (!plan.blind || plan.hasDropped),
  };
  if (state !== "covered") return blind;
  // Candidates that show the cover are dropped: asked "is the mug missing?" about one, a model would say yes.
  const isBlank = ({ t }: Frame) => t >= now - BLANK_BEFORE_COVERED_SECONDS;
  const showsCover = ({ kind, current, frames }: Candidate) =>
    kind === "rest" ? current || frames.some(isBlank) : frames.every(isBlank);
  const covered = {
    ...blind,
    unseen: true,
    pending: plan.pending
      .filter((candidate) => !showsCover(candidate))
      .map((candidate) => ({ ...candidate, frames: candidate.frames.filter((frame) => !isBlank(frame)) })),
  };
  return plan.evaluation && showsCover(plan.evaluation.candidate)
    ? { ...covered, evaluation: undefined, belief: { ...plan.belief, votes: [] } }
    : covered;
}

/** The machine slept after `awakeAt`. The `uncounted` seconds, which the timeline left out, count for a cooldown, and break a hold. */
export const onSlept = (plan: Plan, uncounted: number, awakeAt: number, now: number): Plan => ({
  ...plan,
  seeingSince: now,
  hasDropped: false,
  earlier: watchBeforeSleep(plan, awakeAt),
  belief: restartHold(plan.rule, withCooldownPassed(plan, uncounted).belief, now),
});

/** The rule asks the same as before, but under new terms or with new examples, so old verdicts no longer stand. */
export function onEdit(plan: Plan, rule: Rule, now: number): Plan {
  const { belief } = plan;
  const cooldownUntil = belief.cooldownUntil - plan.rule.cooldownSeconds + rule.cooldownSeconds;
  const edited: Plan = {
    ...plan,
    rule,
    memory: emptyMemory,
    judged: {},
    belief: now < belief.cooldownUntil || needsLastAlert(rule) ? { ...belief, cooldownUntil } : belief,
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
  const { blind, policy, checkRequestedAt = Number.NEGATIVE_INFINITY } = plan;
  if (blind || !policy.judged || now < Math.max(looksResumeAt(plan), checkRequestedAt + policy.minGapSeconds))
    return undefined;
  return withCandidate({ ...plan, checkRequestedAt: now }, currentCandidate(plan, "summons", now));
}
