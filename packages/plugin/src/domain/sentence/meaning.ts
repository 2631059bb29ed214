/** Chooses the clause that raises the alert, and makes the question, the mode and the conditions. */
import { namesScreen } from "../node.ts";
import { textConditionOf } from "../reading/condition.ts";
import { reword } from "../rule/presence.ts";
import type { Condition } from "../rule/terms.ts";
import { type Located, locate } from "./cameras.ts";
import { type Clause, isStatement } from "./clauses.ts";
import type { Asked, Deadline } from "./deadline.ts";
import type { Draft } from "./draft.ts";
import { partsOf, withVerb } from "./grammar.ts";
import { warnOfLeftovers } from "./leftovers.ts";
import { deniedIn } from "./negation.ts";
import type { ParsedSentence, SentenceContext } from "./parsed.ts";
import { questionFor } from "./question.ts";
import { stillnessIn } from "./stillness.ts";
import { warnOfUnseen } from "./unseen.ts";
import { pattern, QUOTATION } from "./words.ts";

type Placed = Clause & Located;

export interface Meaning
  extends Pick<ParsedSentence, "question" | "mode" | "holdSeconds" | "stillness" | "conditions"> {
  readonly deadline: Deadline | undefined;
}

const HAS_QUOTATION = pattern`${QUOTATION}`;
const DANGLING =
  /\b(?:is|are|not?|does|has|been|the|an?|to|of|for|with|and|or|than|takes|lasts|says|at|from|every|each|other|any|further|any ?time(?: \w+)?|least|most|about|roughly|over a|next|last)$(?<!each other|looked at|lying about|(?:hanging|walking|moving|\ws|is|are|nobody|one) about)|^(?:it|so|that|this|one)$|^(?:is|are|has) (?:not )?\w+$/i;

const isEvent = (words: string): boolean =>
  !/^(?:|show|say|read|stay|remain)$/.test(partsOf(withVerb(words))?.base ?? "");

/** A condition is watched as a state, so the clause that holds or passes leads. It must be on the rule's own source. */
function leadOf(clauses: Placed[]): Placed | undefined {
  const rankOf = ({ words, source, holdSeconds }: Placed) =>
    (source ? 0 : 8) + (holdSeconds ? 4 : 0) + (deniedIn(words) ? 0 : isEvent(words) ? 2 : 1);
  return (
    clauses.filter(({ relation }) => relation === "and").toSorted((a, b) => rankOf(b) - rankOf(a))[0] ??
    clauses.find(({ relation }) => relation === "after")
  );
}

/** The question for a clause, with warnings of what is left in it. */
function ask(draft: Draft, words: string): string {
  const question = questionFor(draft, words);
  const before = draft.unread.length;
  warnOfLeftovers(draft, words, textConditionOf(question) !== undefined);
  if (draft.unread.length === before && DANGLING.test(words))
    draft.giveUp(
      words,
      "does not say what can be seen. Name the thing and its state, or give the question with --question.",
      "question",
    );
  return question;
}

function conditionOf(draft: Draft, { words, relation, withinSeconds, source }: Placed): Condition {
  const denied = relation === "after" ? undefined : deniedIn(words);
  return {
    relation: denied ? (relation === "and" ? "unless" : "and") : relation,
    question: ask(draft, denied?.positive ?? words),
    ...(source ? { source } : {}),
    ...(withinSeconds ? { withinSeconds } : {}),
  };
}

function warnOfMisfits(draft: Draft, lead: Placed, others: Placed[]): void {
  if (lead.source && (lead.isCertain || others.some(({ source }) => !source)))
    draft.warnings.push(
      `${draft.quote(lead.words)} is asked of the rule's own source. Add the rule to ${lead.source} instead.`,
    );
  for (const { words } of others.length > 0 ? [lead, ...others] : [])
    if (/^(?:i|we) /i.test(words))
      draft.questionWarnings.push(
        `${draft.quote(words)} is asked of anybody in the picture, since Sentinel recognises nobody. Let Home Assistant arm the rule, with --armed-when.`,
      );
  for (const { words, isCertain } of others.length > 0 ? [lead, ...others] : [])
    if (!isCertain && !isStatement(words) && !/^(?:an?|no|nobody|some\w+)\b/i.test(words))
      draft.giveUp(
        words,
        'was taken as a condition, though it may not be one. Leave it out, or write it in full, as in "a person is there".',
      );
  const held = [lead, ...others].filter(({ holdSeconds }) => holdSeconds);
  for (const { words } of held.filter(
    (clause, at) => at > 0 || (clause.relation === "after" && clause !== lead),
  ))
    draft.giveUp(
      words,
      "is a condition, which cannot have a length of time of its own. Make it a rule of its own.",
    );
  if (others.some(({ relation }) => relation === "after") && deniedIn(lead.words)?.isEvent)
    draft.giveUp(
      lead.words,
      'cannot be timed from another event. Say what stays to be seen, as in "the gate is open for 5 minutes".',
    );
}

export function meaningOf(
  draft: Draft,
  clauses: ReadonlyArray<Clause>,
  context: SentenceContext,
  deadlineFor: (asked: Omit<Asked, "hasDay">) => Deadline | undefined,
): Meaning | undefined {
  const placed = clauses
    .filter(({ words }) => words)
    .map((clause) => ({ ...clause, ...locate(draft, clause.words, context) }));
  const lead = leadOf(placed);
  if (!lead?.words) return undefined;
  const others = placed.filter((clause) => clause !== lead);
  for (const { words } of placed) warnOfUnseen(draft, words, namesScreen(context.source));
  warnOfMisfits(draft, lead, others);

  const holdSeconds =
    [lead, ...others].find((clause) => clause.holdSeconds && (clause === lead || clause.relation !== "after"))
      ?.holdSeconds ?? 0;
  const isHeld = holdSeconds > 0;
  const denied = deniedIn(lead.words, isHeld);
  const deadline = deadlineFor({ words: lead.words, denied, isHeld });
  const conditions = others.map((clause) => conditionOf(draft, clause));
  const mayBeAbsence = (context.mode ?? "absence") === "absence";
  const shared = { holdSeconds, conditions, deadline };
  const onYes = context.mode ?? (isHeld ? "condition" : "trigger");

  if (denied && deadline?.deadline === "missed")
    return { ...shared, question: ask(draft, denied.positive), mode: onYes };
  const still = stillnessIn(lead.words, isHeld, mayBeAbsence ? "moving" : "motionless");
  if (still) {
    warnOfLeftovers(draft, still.slice(0, -1), false);
    const question = draft.restore(still.replace(/\b(?:my|our)\b/gi, "the"));
    return mayBeAbsence
      ? { ...shared, question, mode: "absence", stillness: true }
      : { ...shared, question, mode: onYes };
  }
  if (denied?.isEvent && !isHeld && !deadline && context.mode === undefined)
    draft.giveUp(
      lead.words,
      'does not say by when, so it alerts as soon as it is not seen. Add "by 9am" or "for 2 hours".',
    );
  // Words that are gone from a screen are asked for as they were put, since reading tells a "no" from "cannot tell".
  const isRead = HAS_QUOTATION.test(lead.words) && context.mode === undefined;
  if (denied && mayBeAbsence && !isRead && (isHeld || denied.isEvent || context.mode))
    return { ...shared, question: ask(draft, denied.positive), mode: "absence" };
  const question = ask(draft, lead.words);
  return {
    ...shared,
    question: context.mode === "absence" ? reword(question).question : question,
    mode: onYes,
  };
}
