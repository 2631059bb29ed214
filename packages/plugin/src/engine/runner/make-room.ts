/** Keeps a source's frames within its allowance: by thinning the trails, then by keeping only JPEGs, and last by dropping candidates. */
import type { Frame } from "../../domain/frame.ts";
import { unsettledTimes } from "../../domain/plan/plan.ts";
import { shed } from "../../domain/plan/shed.ts";
import { halved } from "../../domain/plan/trail.ts";
import { allRuns, type SourceState } from "./state.ts";

/** A trail changes with every frame, so encoding it would never end. Returns whether any got shorter. */
function thinTrails(state: SourceState): boolean {
  let hasThinned = false;
  for (const run of allRuns(state)) {
    const trail = halved(run.plan.trail, unsettledTimes(run.plan));
    hasThinned ||= trail !== run.plan.trail;
    run.plan = { ...run.plan, trail };
  }
  return hasThinned;
}

/** Returns the frames that must be encoded before more room can be made, and whether the plans let go of any. */
export function makeRoom(state: SourceState, allowance: number): { toEncode: Frame[]; hasDropped: boolean } {
  const { pool } = state;
  let excess = pool.bytesOf(pool.frames) - allowance;
  if (excess > 0 && thinTrails(state)) return { toEncode: [], hasDropped: true };
  const toEncode: Frame[] = [];
  // Oldest first: a raw frame is what keeps its clip and its main-stream photo, and those matter most for recent ones.
  for (const frame of pool.frames.filter((each) => pool.isRaw(each))) {
    if (excess <= 0) break;
    excess -= pool.bytesOf([frame]);
    if (!pool.imageOf(frame)) toEncode.push(frame);
    else {
      pool.compact(frame);
      excess += pool.bytesOf([frame]);
    }
  }
  if (excess <= 0 || toEncode.length > 0) return { toEncode, hasDropped: false };

  const runs = allRuns(state);
  const plans = shed(
    runs.map(({ plan }) => plan),
    (frames) => pool.bytesOf(frames) <= allowance,
  );
  const hasDropped = runs.some(({ plan }, index) => plan !== plans[index]);
  for (const [index, run] of runs.entries()) run.plan = plans[index] ?? run.plan;
  return { toEncode, hasDropped };
}
