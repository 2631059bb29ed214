/**
 * How perception's score raises or lowers a frame's novelty. Pure.
 *
 * A score means little by itself, so it is compared with those of the frames that this rule has had judged. The weights
 * are in looks: how many more fruitless looks a rule may have made and still find the frame due. They were fitted on
 * filmed footage, as `docs/design/perception.md` describes.
 */
import type { Judged } from "./novelty.ts";
import { looksWorth, noveltyWorth } from "./pace.ts";

/** Hits and misses whose usual scores are closer than this are not told apart by score. */
const LEAST_GAP = 1;
/** A score short of the best so far still counts, by this share of the best one's lead over the usual. */
const NEAR_BEST_SHARE = 0.43;
/** A score that is lower than any so far also shows that something is new, though less surely. */
const WRONG_WAY_SHARE = 0.57;
const LEAST_LEAD = -1.75;
const LOOKS_PER_POINT = 2.5;
/** What the frame's colours and shapes still count for, once it has a score. */
const APPEARANCE = { share: 0.56, leastLooks: -1.6 };
/** No score takes away more than this, so that it is never a veto. */
const MOST_LOOKS_LOST = 4.6;

/** `turn` is how far a score must be from the believed side towards the other to count, and `looks` what all the way is worth. */
const WEIGHTS = {
  waiting: { lead: 1, offset: -1.3, turn: 0.57, looks: 5.5, least: 0 },
  inEpisode: { lead: 0.62, offset: -1.95, turn: 0.41, looks: 8.4, least: Number.NEGATIVE_INFINITY },
};

const scoresOf = (views: Judged["hits"]): number[] => (views?.all ?? []).flatMap(({ score }) => score ?? []);
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;

/** The median score of the judged frames on the believed side. */
export function usualScore({ hits, misses }: Judged, inEpisode: boolean): number | undefined {
  const scores = scoresOf(inEpisode ? hits : misses);
  return scores.length > 0 ? median(scores) : undefined;
}

/** Whether a frame on the believed side was judged, and none there has a score. The first look comes before any scoring. */
export function lacksUsualScore({ hits, misses }: Judged, inEpisode: boolean): boolean {
  const views = inEpisode ? hits : misses;
  return views !== undefined && scoresOf(views).length === 0;
}

/** Lets the scene from before a change stand for the judged frames that have no score. */
export function withUsualScore(judged: Judged, inEpisode: boolean, score: number | undefined): Judged {
  const side = inEpisode ? "hits" : "misses";
  const [views, last] = [judged[side], judged[side]?.all.at(-1)];
  if (!views || !last || score === undefined || !lacksUsualScore(judged, inEpisode)) return judged;
  return { ...judged, [side]: { ...views, all: [...views.all.slice(0, -1), { ...last, score }] } };
}

/** `novelty` is the frame's by its appearance alone. */
export function withScore(
  novelty: number,
  { hits, misses }: Judged,
  inEpisode: boolean,
  score: number | undefined,
): number {
  const [same, opposite] = [scoresOf(inEpisode ? hits : misses), scoresOf(inEpisode ? misses : hits)];
  if (score === undefined || same.length === 0) return novelty;
  const weights = inEpisode ? WEIGHTS.inEpisode : WEIGHTS.waiting;
  const gap = opposite.length > 0 ? median(opposite) - median(same) : 0;
  const tellsApart = Math.abs(gap) >= LEAST_GAP;
  // Verdicts overrule the wording: if hits have scored lower than misses, a low score is what is looked for.
  const direction = tellsApart ? Math.sign(gap) : inEpisode ? -1 : 1;
  const known = same.map((each) => direction * each);
  const [own, best, usual] = [direction * score, Math.max(...known), median(known)];
  const lead = Math.max(
    own - best + NEAR_BEST_SHARE * (best - usual),
    WRONG_WAY_SHARE * (Math.min(...known) - own),
  );
  const byLead = LOOKS_PER_POINT * Math.max(LEAST_LEAD, weights.lead * lead);
  const turned = tellsApart ? Math.min(1, (own - usual) / Math.abs(gap)) - weights.turn : 0;
  const byVerdicts = Math.max(weights.least, weights.looks * turned);
  const byAppearance = Math.max(APPEARANCE.leastLooks, looksWorth(novelty));
  const looks = APPEARANCE.share * byAppearance + byLead + byVerdicts + weights.offset;
  return noveltyWorth(Math.max(looks, byAppearance - MOST_LOOKS_LOST));
}
