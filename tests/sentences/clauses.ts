/** Compares what a rule asks with what a label means, whatever the wording and the order of the clauses. */
import type { Rule } from "../../packages/plugin/src/domain/rule/rule.ts";
import type { Label } from "./label.ts";

const NEGATION =
  /\b(?:no|not|never|nobody|none|nothing|without|missing|gone|absent|\w+n't|(?:disappear|vanish)\w*)\b/g;
const REQUEST = /\b(?:(?:tell|alert|notify|ping|warn|text|message|remind) me|let me know|please)\b/;
const AFTER_SECONDS = 300;

const plain = (text: string) => text.toLowerCase().replaceAll("’", "'");
const stemsOf = (words = "") => words.split(" ").filter(Boolean);

/** A stem matches the start of a word, and a number does not match a longer one. */
const holds = (text: string, stem: string): boolean =>
  stem.split("|").some((each) => {
    const end = /^\d+$/.test(each) ? "(?!\\d)" : "";
    return new RegExp(`\\b${each.replaceAll(".", "\\.")}${end}`).test(plain(text));
  });

export const missingFrom = (text: string, words?: string): string[] =>
  stemsOf(words).filter((stem) => !holds(text, stem));

interface Clause {
  readonly words: string;
  /** The alert needs a no. */
  readonly isNegated: boolean;
  readonly isEarlier: boolean;
  readonly within: number;
  readonly source: string;
}

const clauseOf = (words: string, relation: string, source: string, within?: number): Clause => ({
  words,
  isNegated: relation === "unless",
  isEarlier: relation === "after",
  within: within ?? (relation === "after" ? AFTER_SECONDS : 0),
  source: source.replace(/^stream:/, ""),
});

function differences(meant: Clause, asked: Clause, { opposite, stillness }: Label): string[] {
  // A negation that the label names is a part of the thing, as in "a worker without a helmet".
  const named = meant.words.split(/[ |]/);
  const isWordedAsAbsent =
    (plain(asked.words).match(NEGATION) ?? []).some((word) => word === "nobody" || !named.includes(word)) ||
    (opposite !== undefined && holds(asked.words, opposite));
  const isInverted = !stillness && (isWordedAsAbsent !== asked.isNegated) !== meant.isNegated;
  return [
    ...missingFrom(asked.words, meant.words).map((stem) => `lacks ${stem}`),
    ...(isInverted ? ["alerts on the opposite answer"] : []),
    ...(asked.isEarlier === meant.isEarlier ? [] : ["is in the wrong order"]),
    ...(asked.within === meant.within ? [] : [`counts for ${asked.within} s, not ${meant.within}`]),
    ...(asked.source === meant.source ? [] : [`is asked of ${asked.source}, not ${meant.source}`]),
  ].map((fault) => `"${asked.words}" ${fault}`);
}

/** The faults of the pairing that has fewest. */
function pairedFaults([meant, ...rest]: Clause[], asked: Clause[], label: Label): string[] {
  if (!meant) return [];
  return asked
    .map((clause) => [
      ...differences(meant, clause, label),
      ...pairedFaults(
        rest,
        asked.filter((other) => other !== clause),
        label,
      ),
    ])
    .reduce((best, faults) => (faults.length < best.length ? faults : best));
}

export function clauseFaults(label: Label, source: string, rule: Rule): string[] {
  const meant = [
    clauseOf(label.has ?? "", label.absent ? "unless" : "and", source),
    ...(label.conditions ?? []).map((each) =>
      clauseOf(each.has, each.relation, each.source ?? source, each.within),
    ),
  ];
  const asked = [
    clauseOf(rule.question, rule.mode === "absence" ? "unless" : "and", rule.source),
    ...(rule.conditions ?? []).map((each) =>
      clauseOf(each.question, each.relation, each.source ?? rule.source, each.withinSeconds),
    ),
  ];
  const leftOver = asked.flatMap(({ words }) =>
    [
      ...stemsOf(label.lacks).filter((stem) => holds(words, stem)),
      ...(plain(words).match(REQUEST) ?? []),
    ].map((stem) => `"${words}" keeps ${stem}`),
  );
  return asked.length === meant.length
    ? [...pairedFaults(meant, asked, label), ...leftOver]
    : [`has ${asked.length - 1} conditions, not ${meant.length - 1}`, ...leftOver];
}
