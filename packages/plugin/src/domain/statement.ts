/** Says a rule's answer as a plain sentence. Pure. */

const STATE =
  "missing|gone|absent|open|closed|empty|full|on|off|lit|there|here|(?:taken|stolen|removed|moved)(?: away)?";
const PLACE = "in|on|at|by|near|inside|outside|under|behind|next to";
const SUBJECT = "(?:the|my|our|an?) ";

/** Each finds where the subject ends, so that the verb can go behind it. */
const FORMS = [
  "(?<verb>is|are) (?<subject>there) (?<rest>.+)",
  `(?<verb>has|have) (?<subject>${SUBJECT}.+?) (?<rest>(?:been|gone|disappeared)\\b.*)`,
  `(?<verb>is|are|was|were) (?<subject>${SUBJECT}.+?) (?<rest>(?:${STATE})(?: (?:from|off|of) .+)?)`,
  `(?<verb>is|are) (?<subject>${SUBJECT}\\S+) (?<rest>(?:${PLACE}) .+)`,
].map((form) => new RegExp(`^${form}\\?$`, "i"));

/** "Is the mug missing?" and a yes give "The mug is missing." A question in any other form is quoted with its answer. */
export function statementOf(question: string, answer: boolean): string {
  const isCompound = /\b(?:and|or|but|while|no|not|that|which|who)\b/i.test(question);
  const parts = FORMS.map((form) => form.exec(question)?.groups).find(Boolean);
  if (!parts || isCompound) return `${question} ${answer ? "Yes" : "No"}.`;
  const { subject = "", verb = "", rest = "" } = parts;
  const denied = subject === "there" ? `not ${rest}`.replace(/^not (?:an?|any) /, "no ") : `not ${rest}`;
  const words = `${subject} ${verb.toLowerCase()} ${answer ? rest : denied}.`;
  return words.charAt(0).toUpperCase() + words.slice(1);
}
