/** Converts between an operation's rule fields and the compiler's options. */
import type * as Schema from "effect/Schema";
import type { Rule } from "../domain/rule/rule.ts";
import type { RuleOptions } from "../services/compiler/options.ts";
import type { ruleFields } from "./fields.ts";

type TypedFields = Schema.Struct.Type<typeof ruleFields>;

/**
 * In an edit of `before`, an empty field removes its term. For a new rule it is passed over, since models send one for a
 * field that they mean to leave out.
 */
export function optionsOf(typed: TypedFields, before?: Rule): RuleOptions {
  const {
    mode,
    motion,
    deadline,
    stillness,
    count = typed.count_within_seconds === undefined ? undefined : before?.occurrence?.count,
  } = typed;
  const removed = before ? null : undefined;
  const given = <A>(value: A | undefined) => (value === undefined ? undefined : value || removed);
  const withinSeconds = (typed.count_within_seconds ?? before?.occurrence?.withinSeconds) || undefined;
  const conditions = typed.conditions?.map(({ within_seconds, source, ...same }) => ({
    ...same,
    source: source || undefined,
    withinSeconds: within_seconds || undefined,
  }));
  return {
    ...{ mode, motion, holdSeconds: typed.hold_seconds, cooldownSeconds: typed.cooldown_seconds },
    deadline: deadline === "none" ? removed : deadline,
    stillness: before ? stillness : stillness || undefined,
    occurrence: count === undefined ? undefined : count > 1 ? { count, withinSeconds } : removed,
    conditions: conditions?.length === 0 ? removed : conditions,
    ...{ remindSeconds: given(typed.remind_seconds), maxAlerts: given(typed.max_alerts) },
    ...{ from: given(typed.from), until: given(typed.until) },
  };
}

export const fieldsOf = (options: RuleOptions): TypedFields => ({
  ...{ question: options.question, mode: options.mode, motion: options.motion, stillness: options.stillness },
  ...{ hold_seconds: options.holdSeconds, cooldown_seconds: options.cooldownSeconds },
  ...{ count: options.occurrence?.count, count_within_seconds: options.occurrence?.withinSeconds },
  conditions: options.conditions?.map(({ withinSeconds, ...same }) => ({
    ...same,
    within_seconds: withinSeconds,
  })),
  deadline: options.deadline ?? undefined,
  remind_seconds: options.remindSeconds ?? undefined,
  max_alerts: options.maxAlerts ?? undefined,
  from: options.from ?? undefined,
  until: options.until ?? undefined,
});
