/** How unlike the frames that a rule has had judged a new one is. Pure. */
import type { Appearance } from "../frame.ts";

interface View {
  readonly appearance: Appearance;
  readonly score?: number | undefined;
  /** When the source last showed its like. */
  readonly seenAt: number;
}

/** Judged frames, newest last, and the least and greatest value of each dimension among them. */
interface Views {
  readonly all: ReadonlyArray<View>;
  readonly low: Appearance;
  readonly high: Appearance;
}

/** What the scene looked like when the rule's subject was there, and when it was not. */
export interface Judged {
  readonly hits?: Views | undefined;
  readonly misses?: Views | undefined;
}

/** Frames closer than this differ by little more than noise and small shifts. */
export const ALIKE = 0.02;
/** The novelty of a frame when there is nothing to compare it with. A scene that changes wholly gives about 1. */
const UNSEEN = 2;
const MAX_VIEWS = 32;
/** What keeps happening stays familiar. What has not been seen for this long is new again. */
const FAMILIAR_SECONDS = 600;
/** A frame within the range of the judged ones may still be a new mix of them. */
const NEAREST_WEIGHT = 0.15;
/** How strongly a frame is favoured for looking like those that had the opposite verdict. */
const OPPOSITE_POWER = 3;
/** In an episode, a frame that is new but still looks like the episode keeps this share of its novelty. */
const LEAST_SHARE_IN_EPISODE = 0.03;

export function distance(a: Appearance, b: Appearance): number {
  let sum = 0;
  for (let index = 0; index < a.length; index += 1) sum += ((a[index] ?? 0) - (b[index] ?? 0)) ** 2;
  return Math.sqrt(sum);
}

const distancesTo = (all: ReadonlyArray<View>, to: Appearance): number[] =>
  all.map(({ appearance }) => distance(appearance, to));

function distanceFrom({ all, low, high }: Views, appearance: Appearance): number {
  const inRange = appearance.map((value, index) =>
    Math.min(high[index] ?? 0, Math.max(low[index] ?? 0, value)),
  );
  return distance(appearance, inRange) + NEAREST_WEIGHT * Math.min(...distancesTo(all, appearance));
}

function viewsOf(all: ReadonlyArray<View>): Views | undefined {
  const extreme = (pick: (a: number, b: number) => number) =>
    all
      .map(({ appearance }) => appearance)
      .reduce((most, other) => most.map((value, index) => pick(value, other[index] ?? 0)));
  return all.length > 0 ? { all, low: extreme(Math.min), high: extreme(Math.max) } : undefined;
}

export function withJudged(judged: Judged, view: View, isHit: boolean): Judged {
  const side = isHit ? "hits" : "misses";
  return { ...judged, [side]: viewsOf([...(judged[side]?.all ?? []), view].slice(-MAX_VIEWS)) };
}

/** For a new episode. Earlier subjects would make its range so wide that its end would not stand out. */
export const withLatestHitOnly = (judged: Judged): Judged => ({
  ...judged,
  hits: viewsOf(judged.hits?.all.slice(-1) ?? []),
});

/** Forgets the misses that have not recurred, and notes that those nearest to `appearance` have. */
export function withSeen(judged: Judged, appearance: Appearance, t: number): Judged {
  const { misses } = judged;
  if (!misses) return judged;
  // The last one seen always stays: in a quiet scene it is what is still there.
  const since = Math.min(t - FAMILIAR_SECONDS, Math.max(...misses.all.map(({ seenAt }) => seenAt)));
  const kept = misses.all.filter(({ seenAt }) => seenAt >= since);
  const distances = distancesTo(kept, appearance);
  const reach = Math.min(...distances) + ALIKE;
  const all = kept.map((view, index) => ((distances[index] ?? 0) <= reach ? { ...view, seenAt: t } : view));
  return { ...judged, misses: all.length === misses.all.length ? { ...misses, all } : viewsOf(all) };
}

/** How likely a frame is to change the rule's belief: 0 for one that was judged as the rule now believes. */
export function noveltyOf({ hits, misses }: Judged, inEpisode: boolean, appearance: Appearance): number {
  const [same, opposite] = inEpisode ? [hits, misses] : [misses, hits];
  if (!same) return UNSEEN;
  const fromSame = distanceFrom(same, appearance);
  if (!opposite || fromSame === 0) return fromSame;
  const leaning = (2 * fromSame) / (fromSame + distanceFrom(opposite, appearance));
  return fromSame * Math.max(leaning ** OPPOSITE_POWER, inEpisode ? LEAST_SHARE_IN_EPISODE : 1);
}

export const looksLikeAMiss = ({ hits, misses }: Judged, appearance: Appearance): boolean =>
  hits !== undefined &&
  misses !== undefined &&
  distanceFrom(misses, appearance) < distanceFrom(hits, appearance);
