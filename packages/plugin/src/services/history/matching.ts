/** Decides which rules watched for the thing that a question names. Pure. */
import { reword } from "../../domain/rule/presence.ts";
import type { Thing } from "./question.ts";
import type { RuleRecord } from "./records.ts";
import { headsOf, mentionsOf, openingOf, PERSON } from "./terms.ts";

export interface Match {
  readonly record: RuleRecord;
  /** In its episodes, the thing is gone. */
  readonly isOfAbsence: boolean;
  /** The answer to its question while the thing is there. */
  readonly answerIfThere: boolean;
}

/** Absences that `reword` leaves as they are, as in a question with an "or", or in a rule's own words. */
const ABSENCE =
  /\b(?:missing|gone(?! \w*(?:wrong|out|off|red|green))|absent|taken|takes|stolen|steals|removed|disappear\w*|leaves(?! an? ))\b/i;
const DENIAL = /\b(?:no|not|nobody|no one)\b|n['’]t\b/i;

const sourceNameOf = ({ source, rule }: RuleRecord): string =>
  /^(?:stream|ha):([^?]*)/.exec(source || (rule?.source ?? ""))?.[1]?.replaceAll("_", " ") ?? "";

function wordsOf(record: RuleRecord) {
  const { question, inverted } = reword(record.question ?? record.text);
  // "Tell me if someone takes my mug" counts no people, so the user's own words never add them.
  const fromText = (read: (text: string) => Set<string>) =>
    [...read(record.text)].filter((term) => term !== PERSON);
  const subject = question.replace(new RegExp(ABSENCE, "gi"), "");
  const isAbsent = inverted || ABSENCE.test(question);
  const heads = [...headsOf(subject), ...fromText(headsOf)];
  return {
    isAbsent,
    opening: openingOf(subject),
    heads: new Set(
      isAbsent && !inverted && /some(?:one|body)/i.test(question)
        ? heads.filter((term) => term !== PERSON)
        : heads,
    ),
    mentions: new Set([
      ...mentionsOf(question),
      ...fromText(mentionsOf),
      ...mentionsOf(sourceNameOf(record)),
    ]),
  };
}

/** The rules that have every word of the thing, and whose subject is one of those words. */
export const matchesOf = (records: RuleRecord[], { terms }: Thing): Match[] =>
  records.flatMap((record) => {
    // An episode of stillness says nothing of what was there. Without its question, a denial cannot be placed.
    if (record.rule?.stillness || (record.question === undefined && DENIAL.test(record.text))) return [];
    const { isAbsent, opening, heads, mentions } = wordsOf(record);
    const hasSubject = terms.some((term) => heads.has(term) || (term === opening && terms.length > 1));
    const isAbout = terms.every((term) => mentions.has(term)) && hasSubject;
    return isAbout ? [{ record, isOfAbsence: isAbsent !== record.isOfNoes, answerIfThere: !isAbsent }] : [];
  });

/** The rules that have `every` word of the thing, or `some`. */
export const mentioning = (records: RuleRecord[], { terms }: Thing, which: "every" | "some"): RuleRecord[] =>
  records.filter((record) => {
    const { mentions } = wordsOf(record);
    return terms[which]((term) => mentions.has(term));
  });
