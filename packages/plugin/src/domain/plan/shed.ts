/** Bounds what all the rules of one source hold while their verdicts are held up. Pure. */
import { weakestOf } from "./candidate.ts";
import { framesInUse, type Plan } from "./plan.ts";

/** 123 frames of 1080p, which take 380 MB as a camera sends them. */
export const MAX_HELD_PIXELS = 256e6;

function heldPixels(plans: ReadonlyArray<Plan>): number {
  const frames = new Map(plans.flatMap(framesInUse).map((frame) => [frame.id, frame]));
  return [...frames.values()].reduce((sum, { width, height }) => sum + width * height, 0);
}

/** The rule that owes most gives up its slightest candidate, until the rest fit. Each keeps its newest. */
export function shed(all: ReadonlyArray<Plan>): ReadonlyArray<Plan> {
  const plans = [...all];
  for (;;) {
    const most = Math.max(...plans.map(({ pending }) => pending.length));
    const index = plans.findIndex(({ pending }) => pending.length === most);
    const plan = plans[index];
    if (!plan || most <= 1 || heldPixels(plans) <= MAX_HELD_PIXELS) return plans;
    const least = weakestOf(plan.pending);
    plans[index] = {
      ...plan,
      pending: plan.pending.filter((candidate) => candidate !== least),
      notes: [...plan.notes, { kind: "dropped", t: least.t }],
    };
  }
}
