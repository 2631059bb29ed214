/** Carries a rule's waiting candidates and its hold over a restart. Pure. */
import type { Frame } from "../frame.ts";
import { holdOf, type Rule } from "../rule/rule.ts";
import type { Vote } from "./belief.ts";
import type { Candidate } from "./candidate.ts";
import { type EarlierWatch, type Plan, withDropped } from "./plan.ts";
import { weakestOf } from "./queue.ts";

/** Three full queues. Each restart with the model still away can add one. */
const MAX_RESTORED = 21;
/** Enough for an upgrade or a quick reboot. */
const SHORT_GAP_SECONDS = 120;
const SHORT_GAP_SHARE_OF_HOLD = 0.1;

/** The longest time without pictures after which a hold still resumes. */
const longestGapSeconds = (rule: Rule): number =>
  Math.max(SHORT_GAP_SECONDS, holdOf(rule) * SHORT_GAP_SHARE_OF_HOLD);

/** What a later run needs to resume the hold. Undefined when the rule has no hold, or it is broken. */
export function watchOf(
  { rule, belief, blind, seeingSince, earlier }: Plan,
  now: number,
): EarlierWatch | undefined {
  if (earlier || blind || holdOf(rule) === 0) return earlier;
  // A rule that joined a source which could see already has no `seeingSince`.
  return {
    from: Math.max(0, seeingSince),
    until: now,
    heldSince: belief.episode?.proof && belief.episode.since,
  };
}

export interface Restored {
  readonly candidates: ReadonlyArray<Candidate>;
  readonly earlier: EarlierWatch | undefined;
  readonly baseline: Frame | undefined;
}

/** For a new plan. The restored candidates are judged first, ahead of the start-up look. */
export function restore(plan: Plan, { candidates, earlier, baseline }: Restored, now: number): Plan {
  let pending = candidates;
  while (pending.length > MAX_RESTORED) {
    const weakest = weakestOf(pending);
    pending = pending.filter((each) => each !== weakest);
  }
  const dropped = candidates.filter((each) => !pending.includes(each));
  return withDropped({ ...plan, pending, earlier, baseline, seeingSince: now, restoredBefore: now }, dropped);
}

/** How much of the hold from before the restart still counts at `t`. */
export const heldAfterRestart = ({ earlier, rule }: Plan, t: number): number =>
  earlier?.heldSince !== undefined && t - earlier.until <= longestGapSeconds(rule)
    ? earlier.until - earlier.heldSince
    : 0;

const withHoldSince = (plan: Plan, since: number): Plan => ({
  ...plan,
  earlier: undefined,
  belief: { ...plan.belief, episode: { ...plan.belief.episode, since } },
});

/**
 * Applies a decided vote to the hold from before the restart. A restored candidate can begin that hold, break it or complete
 * it. The first look at the present scene resumes it, or ends it. The gap never counts toward the hold.
 */
export function resumeHold(plan: Plan, candidate: Candidate, { t }: Vote): Plan {
  const { earlier, belief, rule } = plan;
  if (!earlier || belief.votes.length > 0) return plan;
  const isRestored = candidate.restored === true && candidate.t < plan.restoredBefore;
  if (!belief.episode?.proof) {
    const baseline = belief.episode && plan.baseline;
    return { ...plan, baseline, earlier: isRestored ? { ...earlier, heldSince: undefined } : undefined };
  }
  if (isRestored) {
    if (t < earlier.from || t > earlier.until) return plan;
    const heldSince = earlier.heldSince ?? t;
    return t >= heldSince + holdOf(rule)
      ? withHoldSince(plan, heldSince)
      : { ...plan, earlier: { ...earlier, heldSince } };
  }
  const held = candidate.t >= plan.seeingSince ? heldAfterRestart(plan, t) : 0;
  return held > 0 ? withHoldSince(plan, t - held) : { ...plan, earlier: undefined };
}
