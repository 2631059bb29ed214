/** What the engine needs to know of a question's wording. Pure. */

/** The one question that the gate can answer by itself. */
export const ANY_CHANGE = "Has anything changed?";

const MOTION =
  /\b(?:towards?|away from|(?:left|right|up|down)wards?|mov(?:es?|ing)|ris(?:es|ing)|fall(?:s|ing)|dropping|growing|shrinking|filling|draining|approaching|leav(?:es|ing)|entering|opening|closing|walking|running|spinning|turning|wav(?:es|ing)|shaking|blinking|flashing)\b/i;

/** Whether a question takes more than one frame to answer. */
export const isAboutMotion = (question: string): boolean => MOTION.test(question);
