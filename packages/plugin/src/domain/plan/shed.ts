/** Drops candidates when the frames that they hold no longer fit in memory. Pure. */
import type { Frame } from "../frame.ts";
import { framesInUse, type Plan, withDropped } from "./plan.ts";
import { weakestOf } from "./queue.ts";
import { withoutFrames } from "./trail.ts";

/**
 * The trails go first, since no alert depends on them. Then the rule with the longest queue drops its weakest candidate,
 * until the frames of all `fit`. Each keeps its newest.
 */
export function shed(
  all: ReadonlyArray<Plan>,
  fit: (frames: ReadonlySet<Frame>) => boolean,
): ReadonlyArray<Plan> {
  if (fit(new Set(all.flatMap(framesInUse)))) return all;
  const plans = all.map((plan) =>
    plan.trail.frames.length > 0 ? { ...plan, trail: withoutFrames(plan.trail) } : plan,
  );
  for (;;) {
    const most = Math.max(...plans.map(({ pending }) => pending.length));
    const index = plans.findIndex(({ pending }) => pending.length === most);
    const plan = plans[index];
    if (!plan || most <= 1 || fit(new Set(plans.flatMap(framesInUse)))) return plans;
    const weakest = weakestOf(plan.pending);
    plans[index] = withDropped({ ...plan, pending: plan.pending.filter((each) => each !== weakest) }, [
      weakest,
    ]);
  }
}
