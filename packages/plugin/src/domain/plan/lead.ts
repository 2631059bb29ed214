/** The frames that lead up to a judged one, for questions about movement. Pure. */
import type { Frame } from "../frame.ts";

/** Closer frames than this show no movement. */
const LEAST_GAP_SECONDS = 0.35;

/** Up to `count` of `frames` from before `t`, spaced apart and as late as that allows, oldest first. */
export function framesBefore(frames: ReadonlyArray<Frame>, t: number, count: number): Frame[] {
  const chosen: Frame[] = [];
  for (const frame of [...frames].sort((a, b) => b.t - a.t))
    if (chosen.length < count && frame.t <= (chosen[0]?.t ?? t) - LEAST_GAP_SECONDS) chosen.unshift(frame);
  return chosen;
}
