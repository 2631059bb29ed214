/** The frames of recent movement, from which an alert's photo can show the act. They are never judged. Pure. */
import type { Frame } from "../frame.ts";

export interface Trail {
  /** Oldest first. */
  readonly frames: ReadonlyArray<Frame>;
  /** When the last episode ended. Older frames belong to that one. */
  readonly from: number;
  /** The time of the latest frame that was judged not to show what the rule waits for. */
  readonly clearAt: number;
}

/** Sixteen frames up to 720p, twelve of 1080p, and four of 4K. */
const LIMITS = { most: 16, least: 4, pixels: 25e6 };
/** The gaps between frames double over this long before a moment of interest. */
const DENSE_SECONDS = 3;

export const emptyTrail: Trail = {
  frames: [],
  from: Number.NEGATIVE_INFINITY,
  clearAt: Number.NEGATIVE_INFINITY,
};

/** Leaves out the frames that are missed least. Those just before one of the `moments` stay closest together. */
function thinned(all: ReadonlyArray<Frame>, limit: number, moments: ReadonlyArray<number>): Frame[] {
  const frames = [...all];
  while (frames.length > limit) {
    const losses = frames.map(({ t }, index) => {
      const [previous, next] = [frames[index - 1], frames[index + 1]];
      if (!previous || !next) return Number.POSITIVE_INFINITY;
      const lead = Math.min(...[...moments, all.at(-1)?.t ?? t].filter((at) => at >= t)) - t;
      return (next.t - previous.t) / (DENSE_SECONDS + lead);
    });
    frames.splice(losses.indexOf(Math.min(...losses)), 1);
  }
  return frames;
}

const inOrder = (frames: ReadonlyArray<Frame>): Frame[] =>
  [...new Map(frames.map((frame) => [frame.id, frame])).values()].sort((a, b) => a.t - b.t);

/** `moments` are the times of the candidates that may still lead to an alert. */
export function withFrames(trail: Trail, added: ReadonlyArray<Frame>, moments: ReadonlyArray<number>): Trail {
  const fitting = Math.min(...added.map(({ width, height }) => LIMITS.pixels / (width * height)));
  const limit = Math.max(LIMITS.least, Math.min(LIMITS.most, Math.floor(fitting)));
  return { ...trail, frames: thinned(inOrder([...trail.frames, ...added]), limit, moments) };
}

/** For when memory is short. A trail that is already as short as is useful comes back as it is. */
export const halved = (trail: Trail, moments: ReadonlyArray<number>): Trail =>
  trail.frames.length > LIMITS.least
    ? { ...trail, frames: thinned(trail.frames, Math.max(LIMITS.least, trail.frames.length >> 1), moments) }
    : trail;

export const withoutFrames = (trail: Trail): Trail => ({ ...trail, frames: [] });

/** A frame from `t` was judged not to show what the rule waits for. */
export function withClearView(trail: Trail, t: number, endsEpisode: boolean): Trail {
  const clearAt = Math.max(trail.clearAt, t);
  return endsEpisode
    ? { frames: trail.frames.filter((frame) => frame.t >= t), from: t, clearAt }
    : { ...trail, clearAt };
}

/** The frames before an alert's own, oldest first. */
export interface LeadUp {
  readonly frames: ReadonlyArray<Frame>;
  /** This many of the first are known to be from before the event. */
  readonly earlier: number;
}

/** `before` is the gate's view from before the change. */
export function leadUpTo(
  { frames: all, from, clearAt }: Trail,
  before: Frame | undefined,
  t: number,
): LeadUp {
  const knowsBetter = before && before.t < from && all.some((frame) => frame.t <= clearAt);
  const first = knowsBetter ? undefined : before;
  const frames = inOrder(first ? [...all, first] : all).filter(
    (frame) => frame.t < t && frame.t >= (first?.t ?? from),
  );
  // A later verdict says nothing of the frames before this event.
  const known = clearAt < t ? frames.filter((frame) => frame.t <= clearAt).length : 0;
  return { frames, earlier: Math.max(1, known) };
}
