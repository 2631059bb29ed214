/**
 * A model of when the real gate wakes during a movement. `tests/bench/engine/gate-pace.test.ts` checks that the two
 * agree.
 */
import { type Box, enclosing } from "../base/box.ts";

export const FPS = 5;
export const CUT_SETTLES_SECONDS = 0.4;
const FIRST_WAKE_SECONDS = 0.6;
const FIRST_GAP_SECONDS = 3;
const LONGEST_GAP_SECONDS = 30;
const SETTLES_SECONDS = 1.4;
const PEAKS = 3;

/** A stretch of a movement. */
export interface Leg {
  readonly seconds: number;
  readonly box: Box;
  /** The share of the frame that differs. */
  readonly strength: number;
  /** True if this motion starts away from what was already moving. */
  readonly newcomer?: boolean;
}

/** Times count from the start of the movement. */
export interface PacedWake {
  readonly at: number;
  readonly phase: "moving" | "settled";
  readonly peaks: number[];
  readonly box: Box;
  readonly strength: number;
}

export function wakesOf(legs: ReadonlyArray<Leg>): PacedWake[] {
  const wakes: PacedWake[] = [];
  let seen: Array<Leg & { at: number }> = [];
  const wake = (at: number, phase: PacedWake["phase"]) => {
    const best = seen.toSorted((a, b) => b.strength - a.strength || b.at - a.at).slice(0, PEAKS);
    const box = seen.map((leg) => leg.box).reduce(enclosing);
    wakes.push({ at, phase, box, peaks: best.map((frame) => frame.at), strength: best[0]?.strength ?? 0 });
    seen = seen.slice(-1);
  };

  let [frame, end, largest] = [1, 0, 0];
  let turn = { at: 0, gap: 0, size: 0 };
  for (const leg of legs) {
    let newcomerWakeAt = leg.newcomer ? end + FIRST_WAKE_SECONDS : Number.POSITIVE_INFINITY;
    end += leg.seconds;
    largest = Math.max(largest, leg.strength);
    for (; frame / FPS < end || frame === 1; frame += 1) {
      const at = frame / FPS;
      seen.push({ ...leg, at });
      const gap = largest > 3 * turn.size ? Math.max(1.5, turn.gap / 3) : turn.gap;
      if (at + 1e-6 >= (wakes.length === 0 ? FIRST_WAKE_SECONDS : turn.at + gap))
        turn = { at, gap: Math.min(LONGEST_GAP_SECONDS, 2 * turn.gap || FIRST_GAP_SECONDS), size: largest };
      else if (at < newcomerWakeAt) continue;
      newcomerWakeAt = Number.POSITIVE_INFINITY;
      wake(at, "moving");
    }
  }
  wake(end + SETTLES_SECONDS, "settled");
  return wakes;
}
