/** How a look yields to a budget that rules compete for, without holding up what stands out more. Pure. */
import { deferredUntil, priorityOf } from "./pace.ts";
import { type Look, type Plan, scored } from "./plan.ts";
import { isPaced } from "./queue.ts";

/** A look that does not wait for the rule's pace, such as one at the end of a hold, does not yield either. */
export const priorityOfLook = ({ pace }: Plan, { candidate, confirming }: Look, now: number): number =>
  confirming || !isPaced(candidate) || now < deferredUntil(pace, candidate) ? 1 : priorityOf(candidate);

/** Puts the look's candidate back in the queue. It waits there until `until`, as do all that stand out no more. */
export function onDeferred(plan: Plan, look: Look, until: number): Plan {
  const candidate = plan.evaluation?.candidate;
  if (candidate?.id !== look.candidate.id) return plan;
  const pace = { ...plan.pace, deferred: { priority: priorityOf(look.candidate), until } };
  const deferred = { ...plan, pace, evaluation: undefined };
  const later = plan.pending.findIndex(({ t }) => t >= candidate.t);
  const pending = plan.pending.toSpliced(later < 0 ? plan.pending.length : later, 0, candidate);
  return { ...deferred, pending: pending.map((each) => scored(deferred, each)) };
}

export const withoutDeferral = (plan: Plan): Plan => ({
  ...plan,
  pace: { ...plan.pace, deferred: undefined },
});
