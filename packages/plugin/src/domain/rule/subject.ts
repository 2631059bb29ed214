/** What perception looks for on a rule's behalf. Pure. */
import { type Embedding, similarity } from "../embedding.ts";
import { reword } from "./presence.ts";
import type { Rule } from "./rule.ts";

export interface Subject {
  /** Worded as a caption, such as "a red car". */
  readonly phrase: string;
  /** The rule alerts when the subject is gone. */
  readonly isSoughtAbsent: boolean;
}

const ASKING =
  /^(?:does the \w+ show(?: this:| that)?|is there|are there(?: any)?|is|are|has|have|does|do) | in the picture$/gi;

/** An embedding hardly tells "no mug" from "a mug", so an absence is scored as presence, and the score is negated. */
export function subjectOf({ question, mode }: Pick<Rule, "question" | "mode">): Subject {
  const { question: affirmative, inverted } = reword(question);
  return {
    phrase: affirmative.replace(/[ ?]+$/, "").replace(ASKING, ""),
    isSoughtAbsent: inverted !== (mode === "absence"),
  };
}

/**
 * Higher when `picture` looks more like what the rule alerts on: 100 times a cosine, to one decimal. Only the differences
 * within one scene mean much, and 3 is a large one.
 */
export const scoreOf = ({ isSoughtAbsent }: Subject, phrase: Embedding, picture: Embedding): number =>
  Math.round((isSoughtAbsent ? -1000 : 1000) * similarity(phrase, picture)) / 10;
