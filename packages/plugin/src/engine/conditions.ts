/** The port through which something outside the picture, such as who is at home, arms and disarms rules. */
import * as Context from "effect/Context";
import type { Rule } from "../domain/rule/rule.ts";

/** Its provider refreshes the scheduler whenever an answer changes. */
export interface Conditions {
  /** Why the rule is not armed. Undefined when it is. */
  disarms(rule: Rule): string | undefined;
  /** What the rule asks of the outside, and cannot be told. */
  doubtOf(rule: Rule): string | undefined;
}

export const Conditions = Context.Reference<Conditions>("sentinel/engine/Conditions", {
  defaultValue: () => ({ disarms: () => undefined, doubtOf: () => undefined }),
});

/** Says why no source may be opened just now, and how to change that. Its provider refreshes the scheduler when that changes. */
export const Standby = Context.Reference<() => string | undefined>("sentinel/engine/Standby", {
  defaultValue: () => () => undefined,
});
