/** Turns the embedded model's answers into a probability. `docs/reference/embedded-model.md` measures each choice here. */
import { areaOf, type Box, withSurroundings } from "../../../base/box.ts";
import { reword } from "../../../domain/rule/presence.ts";
import { asksAnywhere, colourCheck, inFamiliarWords } from "./question.ts";

/** Gives the natural logarithm of the odds that the model says yes to a request about one picture. */
export type AskPicture = (request: string) => Promise<number>;

/** The model is right more often than its own odds say, so they are raised to this power. */
export const SHARPNESS = 1.5;

/** Log-odds that count as a clear yes. A close-up doubles the work, and is skipped when the whole frame reaches this. */
const PLAIN_YES = 2;

export const requestFor = (question: string): string => `${question} Answer yes or no.`;

/** The crop around a change, unless it would show the model little more than the view does. */
export function closeUpOf(changed: Box, view: Box): Box | undefined {
  const crop = withSurroundings(changed, view);
  return areaOf(crop) <= areaOf(view) / 2 ? crop : undefined;
}

/** The natural logarithm of the model's odds on a yes to `asked`. */
export async function logOddsOf(asked: string, frame: AskPicture, closeUp?: AskPicture): Promise<number> {
  const { question, inverted } = reword(asked);
  const request = requestFor(inFamiliarWords(question));
  let logOdds = await frame(request);
  // A yes on the crop holds for the frame, but a no does not. A crop also hides place and state, so it serves only
  // questions of presence.
  if (closeUp && logOdds < PLAIN_YES && asksAnywhere(question)) {
    logOdds = Math.max(logOdds, await closeUp(request));
  }
  // On a blank screen the model half agrees to any colour, which would keep a rule from re-arming.
  const check = colourCheck(question);
  if (check && logOdds > 0) logOdds = Math.min(logOdds, await frame(requestFor(check)));
  return inverted ? -logOdds : logOdds;
}

export const probabilityOf = (logOdds: number, sharpness = SHARPNESS): number =>
  1 / (1 + Math.exp(-sharpness * logOdds));
