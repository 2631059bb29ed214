/** Perception's scores in plain words. Pure. */
import type { Scores } from "../../domain/decision.ts";

/** The differences from the usual score that are worth a mention, and that are large. */
const NOTABLE = 1;
const LARGE = 3;

export const SCORE_LEGEND = `A score says how much a frame looks like what the rule alerts on. A difference of ${LARGE} is large.`;

/** Such as `12.4, well above the usual 8.1`. Undefined for a frame with no score. */
export function describeScore({ score, usual_score }: Scores): string | undefined {
  if (score === undefined || usual_score === undefined) return score?.toFixed(1);
  const gap = Math.abs(Math.round(10 * (score - usual_score)) / 10);
  const side = `${gap >= LARGE ? "well " : ""}${score > usual_score ? "above" : "below"}`;
  return `${score.toFixed(1)}, ${gap < NOTABLE ? "close to" : side} the usual ${usual_score.toFixed(1)}`;
}
