/** Rules with several conditions. Each condition is watched as a rule of its own, called a part, which never alerts. Pure. */
import { isAboutMotion } from "../rule/question.ts";
import type { Rule } from "../rule/rule.ts";
import { type Condition, withinOf } from "../rule/terms.ts";
import { ALWAYS, complement, intersection, type Span, union } from "../span.ts";

/** Two rules may date the same moment this far apart, since each picks its own frames. */
export const SAME_MOMENT_SECONDS = 3;

export const partIdOf = (rule: Pick<Rule, "id">, index: number): string => `${rule.id}_${index + 1}`;

/** A part is on duty whenever its rule is. */
export const partsOf = (rule: Rule): Rule[] =>
  (rule.conditions ?? []).map(({ question, source = rule.source }, index) => {
    const { text, schedule, armedWhen, fromMs, untilMs, notify, enabled, origin, confirmK, confirmN } = rule;
    return {
      ...{
        id: partIdOf(rule, index),
        partOf: rule.id,
        text,
        question,
        source,
        motion: isAboutMotion(question),
      },
      ...{ mode: "trigger", holdSeconds: 0, cooldownSeconds: 0, roi: null, actionPrompt: "", recipe: null },
      ...{ schedule, armedWhen, fromMs, untilMs, notify, enabled, origin, confirmK, confirmN },
      ...{ confidenceThreshold: rule.confidenceThreshold, compiledBy: rule.compiledBy },
      disarmedByHub: rule.disarmedByHub,
    } as const;
  });

/** What is known of a part. All times are seconds on one timeline. */
export interface PartReport {
  /** When its answer was yes. The last may have no end yet. */
  readonly episodes: ReadonlyArray<Span>;
  /** Since when its answer has not been known, as when its source is blind. */
  readonly unknownSince: number;
  /** The time of its oldest change that awaits a verdict. */
  readonly unsettledSince: number;
  /** The latest times whose changes it passed over for want of a budget or a model. Its earlier answer stands in them. */
  readonly unjudged?: ReadonlyArray<Span> | undefined;
}

/** For a part whose source has not opened. */
export const NO_REPORT: PartReport = { episodes: [], unknownSince: ALWAYS.from, unsettledSince: ALWAYS.from };

/**
 * When one condition lets the rule alert. While its answer is unknown it does, since a needless alert is better than a
 * missed one. `startedAt` is when the rule's own episode began.
 */
function spansOf(condition: Condition, { episodes, unknownSince }: PartReport, startedAt: number): Span[] {
  const { relation } = condition;
  const counted = episodes
    .filter(({ from }) => relation !== "after" || from <= startedAt)
    .map(({ from, until }) => ({ from: from - SAME_MOMENT_SECONDS, until: until + withinOf(condition) }));
  const known = relation === "unless" ? complement(union(counted)) : counted;
  return union([...known, { from: unknownSince, until: ALWAYS.until }]);
}

/** Whether the condition has no verdict for the time `t`. */
export function isUnanswered(condition: Condition, report: PartReport, t: number): boolean {
  const { episodes, unknownSince, unsettledSince, unjudged = [] } = report;
  // A time that is over still matters if an unseen yes would rule the alert out, or if the last yes may have ended in it.
  const lingers = (until: number) =>
    condition.relation === "unless" ||
    !episodes.some((yes) => yes.from <= t && yes.until > until + SAME_MOMENT_SECONDS);
  return (
    Math.min(unknownSince, unsettledSince) <= t ||
    unjudged.some(({ from, until }) => from <= t && t < until + (lingers(until) ? withinOf(condition) : 0))
  );
}

/** When all the conditions are met. `reports` are in their order. */
export const whenMet = (
  conditions: ReadonlyArray<Condition>,
  reports: ReadonlyArray<PartReport>,
  startedAt: number,
): Span[] =>
  conditions
    .map((condition, index) => spansOf(condition, reports[index] ?? NO_REPORT, startedAt))
    .reduce(intersection, [ALWAYS]);
