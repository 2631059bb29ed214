/** Finds the subject and the verb of a short clause. */
import { NUMBER } from "./numbers.ts";
import { baseOf, guessedBase, sForm } from "./verbs.ts";
import {
  COLOUR,
  DETERMINER,
  PLACE,
  PREPOSITION,
  part,
  pattern,
  QUOTATION,
  SOMEONE,
  STATE,
  whole,
} from "./words.ts";

export interface Parts {
  readonly subject: string;
  /** In lower case. */
  readonly verb: string;
  readonly rest: string;
  /** The plain form of the verb. Absent for "is", "has", "does" and the like. */
  readonly base?: string | undefined;
}

const AUXILIARY = whole`is|are|am|was|were|has|have|had|does|do|did|will|would|could|should|might|must`;
export const ADJECTIVE = part`${COLOUR}|big|small|large|little|tall|short|long|old|young|new|dark|wet|dry|dead|fallen|stray|first|second`;
const BEFORE_NOUN = whole`${DETERMINER}|${PREPOSITION}|${ADJECTIVE}|(?!one)${NUMBER}|and|or|more|many|several|.*'s`;
const PRONOUN = whole`(?:some|any|no|every)(?:one|body|thing)|he|she|it`;
const OBJECT = whole`the|an?|my|our|his|her|its|their|it|them|${QUOTATION}`;
const AFTER_VERB = whole`${PREPOSITION}|away|back|here`;
const IS_STATE = whole`${STATE}`;
const ALWAYS_VERB = whole`shows|says|reads|contains|sees|gets|goes|comes|has`;
const PLURAL = pattern`(?:[^su'i]s|\b(?:people|children|men|women|mice|geese|cattle|police|they|we|you|both))$`;
const SEVERAL = pattern`^(?:(?:more|fewer|less) than |at least |over |exactly )?(?!one\b|1\b)${NUMBER} |^(?:several|many|both) `;
const AFTER_HEAD = pattern` (?:${PREPOSITION}|who|that|which|(?:com|walk|stand|sitt|ly|wait|wear|carry|runn)ing) .*`;
const SINGULAR = pattern`^(?:an?|one|another|every|each|(?:some|any|no)(?:one|body|thing))\b`;

export function isPlural(thing: string): boolean {
  if (SEVERAL.test(thing)) return true;
  if (SINGULAR.test(thing)) return / and (?:an?|the) /i.test(thing.replace(AFTER_HEAD, ""));
  return PLURAL.test(thing.replace(AFTER_HEAD, "")) || / and (?:the|my) /i.test(thing);
}

export const be = (thing: string): string => (isPlural(thing) ? "are" : "is");

/** The present tense of `base` that agrees with `subject`. */
export const agreeing = (subject: string, base: string): string => (isPlural(subject) ? base : sForm(base));

/** Whether a later word is the clause's verb, as in "the lights by the door are on". */
function hasLaterVerb(words: string[], at: number): boolean {
  const [next = "", ...more] = words.slice(at + 1, at + 9);
  if (AUXILIARY.test(next) || /^of$/i.test(next)) return true;
  if (ALWAYS_VERB.test(words[at] ?? "") || PRONOUN.test(words[at - 1] ?? "") || OBJECT.test(next))
    return false;
  if (
    ALWAYS_VERB.test(next) ||
    (baseOf(next, "base") && !IS_STATE.test(next) && !/^an?$/i.test(words[0] ?? ""))
  )
    return true;
  const stop = more.find(
    (word) => AUXILIARY.test(word) || /^(?:and|or|but|who|that|which|where|while|when|if)$|,$/i.test(word),
  );
  return stop !== undefined && AUXILIARY.test(stop);
}

function baseAt(words: string[], at: number): string | undefined {
  const [previous = "", word = "", next = ""] = [words[at - 1], words[at]?.replace(/,$/, ""), words[at + 1]];
  const subject = words.slice(0, at).join(" ");
  const isAfterParticle = at > 2 && /^(?:on|up|off|out|down)$/i.test(previous) && ALWAYS_VERB.test(word);
  if (
    BEFORE_NOUN.test(previous) &&
    !isAfterParticle &&
    !(at > 1 && /^\d+$/.test(previous) && !/^(?:than|over|least|of)$/i.test(words[at - 2] ?? ""))
  ) {
    // In "someone dressed in black comes in", the colour is a noun.
    if (!/^in$/i.test(words[at - 2] ?? "") || !baseOf(word, "s")) return undefined;
  }
  if (
    !next &&
    /^(?:steps|parks|drinks|displays|prints|locks|blocks)$/i.test(word) &&
    AFTER_HEAD.test(subject)
  )
    return undefined;
  const isGuessed =
    /^[a-z]+[^su'i]s$/i.test(word) &&
    !/^(?:always|sometimes|towards|upstairs|downstairs|outdoors|indoors|besides|perhaps|its)$/i.test(word) &&
    (PRONOUN.test(previous) ||
      (OBJECT.test(next) && !isPlural(subject)) ||
      (/^an? (?!few|couple|lot|dozen|hundred)/i.test(subject) &&
        !AFTER_HEAD.test(`${subject} `) &&
        (!next || AFTER_VERB.test(next))));
  const mayBePlural =
    /^(?:i|you)$/i.test(previous) ||
    isPlural(subject) ||
    /^(?:the )?(?:sheep|deer|fish|staff)$/i.test(subject);
  const isAfterNoun = PLURAL.test(previous) || !AFTER_HEAD.test(subject);
  const base =
    baseOf(word, "s") ??
    (isGuessed ? guessedBase(word) : mayBePlural && isAfterNoun ? baseOf(word, "base") : undefined);
  return base && !hasLaterVerb(words, at) ? base : undefined;
}

/** Undefined when the words have no verb in the present tense, nor an auxiliary. */
export function partsOf(clause: string): Parts | undefined {
  const words = clause.split(" ");
  let isInRelative = false;
  for (let at = 1; at < Math.min(words.length, 24); at += 1) {
    const verb = words[at]?.toLowerCase().replace(/,$/, "") ?? "";
    if (/^(?:who|that|which)$/.test(verb) && !BEFORE_NOUN.test(words[at - 1] ?? "")) isInRelative = true;
    const isAuxiliary =
      AUXILIARY.test(verb) || (verb === "can" && /^(?:not|see|be)$/i.test(words[at + 1] ?? ""));
    const base = isAuxiliary ? undefined : baseAt(words, at);
    if (!isAuxiliary && !base) continue;
    if (!isInRelative)
      return { subject: words.slice(0, at).join(" "), verb, rest: words.slice(at + 1).join(" "), base };
    isInRelative = false;
  }
  return undefined;
}

const SHORT_IS = pattern`'s (?=(?:${STATE}|${SOMEONE}|an?|the)(?:$| (?:${PREPOSITION}|the)\b)|\w+(?:ing|ed)\b)`;
const NAMED = part`(?!${PREPOSITION} )[^ ,]+`;
const ENDS_IN_STATE = whole`(?<subject>${NAMED}(?: ${NAMED}){0,3}?)(?<! the| an?| and| or)
  (?<state> (?:still |left |not |wide )*(?:(?!on |out |up |down |back |home |high |low |${COLOUR} )${STATE}(?: ${PREPOSITION} .+)?|not .+)
  | (?:under|over|below|above|[<>]=?) ?[$€£]?\d.*)`;
const HAPPENED = whole`arrive|come|go|fall|appear|disappear|vanish|escape|move|enter|return|show|turn|take|steal|get|stop|change`;

/** Gives a verb to a note such as "gate open" or "the parcel arrived". Other words are returned as they are. */
export function withVerb(clause: string): string {
  if (partsOf(clause)) return clause;
  if (SHORT_IS.test(clause)) return clause.replace(SHORT_IS, " is ");
  const words = clause.split(" ");
  const at = words.findIndex(
    (word, index) =>
      index > 0 &&
      !BEFORE_NOUN.test(words[index - 1] ?? "") &&
      baseOf(word, "past") &&
      (HAPPENED.test(baseOf(word, "past") ?? "") || OBJECT.test(words[index + 1] ?? "")),
  );
  if (at > 0)
    return words.with(at, agreeing(words.slice(0, at).join(" "), baseOf(words[at], "past") ?? "")).join(" ");
  const { subject, state } = ENDS_IN_STATE.exec(clause)?.groups ?? {};
  if (subject) return `${subject} ${be(subject)}${state}`;
  const thing = words.slice(0, -1).join(" ");
  const isDone = /^(?:opened|delivered|detected|spotted|seen|taken|stolen|removed)$/i.test(
    words.at(-1) ?? "",
  );
  return thing && isDone ? `${thing} ${be(thing)} ${words.at(-1)}` : clause;
}

const PLACED = pattern`^(?!${PREPOSITION} )(?:(?<!\bwith) ?[^ ,]+){1,5}? ${PLACE} \S|^nobody (?:around|about|nearby)`;
const NO_SUBJECT = pattern`^(?:${PREPOSITION}|then|not|still|also|never)\b`;

/** A thing and its place, with no verb: "sheep in the lane". */
export const isPlaced = (words: string): boolean => {
  const [first = ""] = words.split(" ");
  return (
    !baseOf(first, "s") &&
    !baseOf(first, "ing") &&
    !AUXILIARY.test(first) &&
    !/^not$/i.test(first) &&
    PLACED.test(words.split(" ", 9).join(" "))
  );
};

/** Whether the words have a subject and a verb of their own, or are a note such as "gate open". */
export function isClause(words: string): boolean {
  const [first = "", second = ""] = words.split(" ");
  const startsWithVerb =
    AUXILIARY.test(first) || (baseOf(first, "s") && !AUXILIARY.test(second) && !baseOf(second, "base"));
  const isCommand = baseOf(first, "base") && /^\w+ (?:down|out|up|back|away)$/i.test(words);
  if (startsWithVerb || isCommand || (NO_SUBJECT.test(words) && !/^over \d/i.test(words))) return false;
  const parts = partsOf(withVerb(words));
  if (!parts) return false;
  // In "the cat and the dog are out", "the dog are out" is no clause.
  const isHalfOfSubject =
    parts.verb === "are" && !isPlural(parts.subject) && !/^there$|sheep|deer|fish|staff/i.test(parts.subject);
  return !isHalfOfSubject && !/^(?:is|are|has|have)$/.test(`${parts.verb}${parts.rest}`);
}

export const isTypedQuestion = (words: string): boolean =>
  /^(?:is|are|does|do|has|have|did|was|were|can) /i.test(words);
