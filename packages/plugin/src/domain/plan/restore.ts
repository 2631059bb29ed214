/** Carries a rule's waiting candidates and its hold over a restart, blindness or sleep. Pure. */
import type { Frame } from "../frame.ts";
import { holdOf, type Rule } from "../rule/rule.ts";
import type { Vote } from "./belief.ts";
import type { Candidate } from "./candidate.ts";
import { type EarlierWatch, type Plan, unsettledTimes, type Watch, withDropped } from "./plan.ts";
import { weakestOf } from "./queue.ts";

/** Three full queues. Each restart with the model still away can add one. */
const MAX_RESTORED = 21;
/** Enough for an upgrade or a quick reboot. */
const SHORT_GAP_SECONDS = 120;
const SHORT_GAP_SHARE_OF_HOLD = 0.1;

/** The longest time without pictures after which a hold still resumes. */
const longestGapSeconds = (rule: Rule): number =>
  Math.max(SHORT_GAP_SECONDS, holdOf(rule) * SHORT_GAP_SHARE_OF_HOLD);

const isIn = ({ from, until }: Watch, t: number): boolean => t >= from && t <= until;

/** What a later run needs to resume the hold, or to complete it with late verdicts. Undefined when it can do neither. */
export function watchOf(plan: Plan, now: number): EarlierWatch | undefined {
  const { rule, belief, blind, sawUntil = Number.NEGATIVE_INFINITY, seeingSince, earlier } = plan;
  if (holdOf(rule) === 0) return earlier;
  // A rule that joined a source which could see already has no `seeingSince`.
  const present: Watch = { from: Math.max(0, seeingSince), until: blind ? sawUntil : now, endsHold: blind };
  const awaitsVerdicts = (watch: Watch) => unsettledTimes(plan).some((t) => isIn(watch, t));
  if (earlier) return { ...earlier, later: [...(earlier.later ?? []), present].filter(awaitsVerdicts) };
  if (blind && !awaitsVerdicts(present)) return undefined;
  return { ...present, heldSince: belief.episode?.proof && belief.episode.since };
}

/** As `watchOf`, for a machine that has slept. No hold resumes after that. */
export function watchBeforeSleep(plan: Plan, awakeAt: number): EarlierWatch | undefined {
  const watch = unsettledTimes(plan).length > 0 ? watchOf(plan, awakeAt) : undefined;
  return (
    watch && { ...watch, endsHold: true, later: watch.later?.map((each) => ({ ...each, endsHold: true })) }
  );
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
  earlier?.heldSince !== undefined && !earlier.endsHold && t - earlier.until <= longestGapSeconds(rule)
    ? earlier.until - earlier.heldSince
    : 0;

const withHoldSince = (plan: Plan, since: number, earlier?: EarlierWatch): Plan => ({
  ...plan,
  earlier,
  belief: { ...plan.belief, episode: { ...plan.belief.episode, since } },
});

/** A late hit at `t` begins the hold of its own watch, or completes it. */
function withLateHit(plan: Plan, earlier: EarlierWatch, t: number): Plan {
  const { later = [] } = earlier;
  const next = later.find((each) => isIn(each, t));
  if (!next && !isIn(earlier, t)) return plan;
  const heldSince = next ? t - heldAfterRestart(plan, t) : (earlier.heldSince ?? t);
  const watch = { ...(next ?? earlier), heldSince, later: later.filter(({ from }) => from > t) };
  return t >= heldSince + holdOf(plan.rule)
    ? withHoldSince(plan, heldSince, watch)
    : { ...plan, earlier: watch };
}

/**
 * Applies a decided vote to the hold from before a gap. A candidate from before it can begin that hold, break it or complete
 * it. The first look at the present scene resumes it, or ends it. The gap never counts toward the hold.
 */
export function resumeHold(plan: Plan, candidate: Candidate, { t }: Vote): Plan {
  const { earlier, belief } = plan;
  if (!earlier || belief.votes.length > 0) return plan;
  const isRestored = candidate.restored === true && candidate.t < plan.restoredBefore;
  const isLate = isRestored || t <= (earlier.later?.at(-1) ?? earlier).until;
  if (!belief.episode?.proof) {
    const baseline = belief.episode && plan.baseline;
    return { ...plan, baseline, earlier: isLate ? { ...earlier, heldSince: undefined } : undefined };
  }
  if (isLate) return withLateHit(plan, earlier, t);
  const held = candidate.t >= plan.seeingSince ? heldAfterRestart(plan, t) : 0;
  return held > 0 ? withHoldSince(plan, t - held) : { ...plan, earlier: undefined };
}
