/** Keeps a source's frames within its allowance: first by keeping only their JPEGs, and last by dropping candidates. */
import type { Frame } from "../../domain/frame.ts";
import { shed } from "../../domain/plan/shed.ts";
import { allRuns, type SourceState } from "./state.ts";

/** Returns the frames that must be encoded before more room can be made, and whether candidates were dropped. */
export function makeRoom(state: SourceState, allowance: number): { toEncode: Frame[]; hasDropped: boolean } {
  const { pool } = state;
  let excess = pool.bytesOf(pool.frames) - allowance;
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
