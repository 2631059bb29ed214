import { ALIKE, type Judged } from "./novelty.ts";

const P = (globalThis as any).P;
const scoresOf = (views: Judged["hits"]): number[] => (views?.all ?? []).flatMap(({ score }) => score ?? []);
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;

export function withScoreBefore(judged: Judged, inEpisode: boolean, score: number | undefined): Judged {
  const side = inEpisode ? "hits" : "misses";
  const [views, last] = [judged[side], judged[side]?.all.at(-1)];
  if (!views || !last || score === undefined || scoresOf(views).length > 0) return judged;
  return { ...judged, [side]: { ...views, all: [...views.all.slice(0, -1), { ...last, score }] } };
}

export function withScore(
  novelty: number,
  { hits, misses }: Judged,
  inEpisode: boolean,
  score: number | undefined,
): number {
  const [same, opposite] = (inEpisode ? [hits, misses] : [misses, hits]).map(scoresOf) as [
    number[],
    number[],
  ];
  if (score === undefined || same.length === 0) return novelty;
  const gap = opposite.length > 0 ? median(opposite) - median(same) : 0;
  const direction = Math.abs(gap) >= P.gap ? Math.sign(gap) : inEpisode ? -1 : 1;
  const known = same.map((each) => direction * each);
  const [x, top, usual] = [direction * score, Math.max(...known), median(known)];
  let lead = Math.max(x - top + P.soft * (top - usual), P.kappa * (Math.min(...known) - x));
  const steps = Math.max(P.floor, Math.log(novelty / ALIKE) / Math.log(1.4));
  let more = 0;
  if (Math.abs(gap) >= P.gap)
    more = (inEpisode ? P.ge : P.gi) * (Math.min(1, (x - usual) / Math.abs(gap)) - (inEpisode ? P.he : P.hi));
  if (inEpisode) lead *= P.ep;
  else more = Math.max(0, more);
  const total = Math.max(
    P.alpha * steps + P.beta * Math.max(P.clip, lead) + P.gamma + more + (inEpisode ? P.epc : 0),
    steps - P.cap,
  );
  return ALIKE * 1.4 ** total;
}
