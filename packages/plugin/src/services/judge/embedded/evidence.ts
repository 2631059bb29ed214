/**
 * Weighs what the embedded model and perception each make of a frame. Pure. All evidence is in log-odds that the
 * subject is there. `docs/reference/embedded-model.md` says how the constants were chosen.
 */
import type { Wording } from "../../../domain/rule/presence.ts";
import { asksAnywhere } from "./question.ts";

/** Between these, the whole frame leaves enough doubt to be worth a second picture. */
const DOUBT = { from: -2.3, to: 4.5 };
/** After a no, a close-up has to promise something. After a yes, a far lower score means that the subject is elsewhere. */
const LEAST_GAIN = { afterNo: 1, afterYes: -2.5 };
/** A close-up this sure has found what was too small to see in the whole frame. It counts by itself, less `doubt`. */
const FOUND = { from: 4.5, doubt: 2.5 };
/** The model leans to yes for anything that resembles the subject, by about this much. */
const LEAN_TO_YES = 0.95;
/** The model is right more often than its own odds say, so they are raised to this power. */
const SHARPNESS = 1.5;
/** Under this confidence, the answer is "I can't tell". */
const SURE = 0.7;

/** A crop cannot show that a thing is missing, so for such a question it is only a way to find the thing after all. */
export const isInDoubt = ({ inverted }: Wording, whole: number): boolean =>
  whole > DOUBT.from && whole < (inverted ? 0 : DOUBT.to);

/** `gain` is how far the close-up's score is above the whole frame's. Undefined without perception. */
export const isWorthCloseUp = (whole: number, gain: number | undefined): boolean =>
  gain === undefined || gain >= (whole < 0 ? LEAST_GAIN.afterNo : LEAST_GAIN.afterYes);

/** The subject may lie outside a close-up, so that can make a yes doubtful, but never makes a no. */
const lowered = (whole: number, evidence: number): number => Math.max(evidence, Math.min(whole, 0));

export function withCloseUp({ question }: Wording, whole: number, closeUp: number): number {
  const mean = lowered(whole, (whole + closeUp) / 2);
  // A crop hides place and number, so it can settle only a question of presence.
  return closeUp >= FOUND.from && asksAnywhere(question) ? Math.max(mean, closeUp - FOUND.doubt) : mean;
}

/** `lead` is how far the subject's score is above its best rival's. A lead proves nothing about the rest of the question. */
export const withRivals = (evidence: number, lead: number): number =>
  lowered(evidence, evidence + Math.min(0, lead));

export interface Taught {
  readonly isPresent: boolean;
  /** The model's own answer for the example. */
  readonly logOdds: number;
  /** The cosine between the embeddings of the example and the frame. */
  readonly similarity: number;
}

/** An example counts from nothing to fully over this range. Most frames of one camera are within it. */
const RESEMBLANCE = { from: 0.88, to: 0.98 };
/** What the model should have answered. */
const TAUGHT = { present: 3, absent: -1.5 };

/** Corrects by as much as the model erred on the examples that the frame resembles, so a far surer answer survives. */
export function withExamples(evidence: number, examples: ReadonlyArray<Taught>): number {
  let [shift, weights] = [0, 0];
  for (const { isPresent, logOdds, similarity } of examples) {
    const share = (similarity - RESEMBLANCE.from) / (RESEMBLANCE.to - RESEMBLANCE.from);
    const weight = Math.min(1, Math.max(0, share)) ** 2;
    const error = isPresent ? Math.max(0, TAUGHT.present - logOdds) : Math.min(0, TAUGHT.absent - logOdds);
    shift += weight * error;
    weights += weight;
  }
  return evidence + shift / Math.max(1, weights);
}

export interface Answer {
  readonly match: boolean;
  readonly confidence: number;
  readonly cannotTell: boolean;
}

/** The answer to the question as it was asked. */
export function answerOf({ inverted }: Wording, evidence: number): Answer {
  // The lean makes a weak yes worthless, and not a no: a rule that waits for a no would alert on it.
  const logOdds = evidence > 0 && !inverted ? Math.max(0, evidence - LEAN_TO_YES) : evidence;
  const confidence = 1 / (1 + Math.exp(-SHARPNESS * Math.abs(logOdds)));
  return { match: logOdds > 0 !== inverted, confidence, cannotTell: confidence < SURE };
}
