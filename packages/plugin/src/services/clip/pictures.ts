/** Resamples frames taken at uneven times to a constant frame rate, which every player handles. Pure. */
import type { Shot } from "../source/feed.ts";

/** Twice the rate at which cameras are read, so that no picture is shown more than 0.05 s off. */
export const FRAMES_PER_SECOND = 10;
/** The shortest clip. Players show nothing of a video that ends at once. */
const SHORTEST_SECONDS = 1;

export interface Pictures {
  /** Both even, as H.264 needs. */
  readonly width: number;
  readonly height: number;
  /** A JPEG for each frame. One of another size is scaled and padded to fit. */
  readonly jpegs: ReadonlyArray<Uint8Array>;
}

export interface Span {
  readonly from: number;
  /** The event's moment, whose picture gives the clip its size. */
  readonly at: number;
  readonly until: number;
}

const even = (side: number): number => Math.max(2, side - (side % 2));

/** `shots` are oldest first. Undefined when there are none. */
export function picturesOf(shots: ReadonlyArray<Shot>, { from, at, until }: Span): Pictures | undefined {
  const [first] = shots;
  if (!first) return undefined;
  const shownAt = (t: number) => shots.findLast((shot) => shot.t <= t + 0.5 / FRAMES_PER_SECOND) ?? first;
  const start = Math.max(from, first.t);
  const length = Math.round(Math.max(until - start, SHORTEST_SECONDS) * FRAMES_PER_SECOND);
  return {
    width: even(shownAt(at).width),
    height: even(shownAt(at).height),
    jpegs: Array.from({ length }, (_, frame) => shownAt(start + frame / FRAMES_PER_SECOND).jpeg),
  };
}
