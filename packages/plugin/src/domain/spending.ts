/** What a model call is for, and what it used. */

/**
 * A `look` is made for a rule and a `request` for a user. A `compile` sends no picture, and does not count against the
 * vision caps.
 */
export type Purpose = "look" | "second-opinion" | "request" | "compile";

export interface Spending {
  readonly purpose: Purpose;
  readonly ruleId: string;
  /** How many calls must stay free after this one, so that a hit can be confirmed. */
  readonly reserve?: number;
  /** True for a confirming look. It skips pacing and fair shares, so only the hourly and daily caps can refuse it. */
  readonly urgent?: boolean;
  /** How many rules share the budget. */
  readonly rules?: number;
  /** From 0 for a routine look to 1, the default. The lower it is, the sooner the look yields when rules compete. */
  readonly priority?: number;
  /** True for a call to a model that costs no money. It counts only against the caps that the user set. */
  readonly local?: boolean;
}

export interface Tokens {
  readonly input: number;
  readonly output: number;
}
