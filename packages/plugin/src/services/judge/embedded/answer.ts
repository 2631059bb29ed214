/** Puts one question about one picture to the embedded model. `docs/reference/embedded-model.md` measures each choice here. */
import { colourCheck, inFamiliarWords } from "./question.ts";

/** Gives the natural logarithm of the odds that the model says yes to a request about one picture. */
export type AskPicture = (request: string) => Promise<number>;

export const requestFor = (question: string): string => `${question} Answer yes or no.`;

/** The natural logarithm of the model's odds on a yes to `question`, which asks about presence and not absence. */
export async function logOddsOf(question: string, picture: AskPicture): Promise<number> {
  const logOdds = await picture(requestFor(inFamiliarWords(question)));
  // On a blank screen the model half agrees to any colour, which would keep a rule from re-arming.
  const check = colourCheck(question);
  const hasColour = check && logOdds > 0 ? await picture(requestFor(check)) : 0;
  return hasColour < 0 ? hasColour : logOdds;
}
