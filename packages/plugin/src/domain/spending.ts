/** What a model call is for, and what it used. */

/** A `look` is a rule's own. A `request` is a user's. A `compile` has no picture, and is outside the vision caps. */
export type Purpose = "look" | "second-opinion" | "request" | "compile";

export interface Spending {
  readonly purpose: Purpose;
  readonly ruleId: string;
  /** How many calls must stay free after this one, so that a hit can be confirmed. */
  readonly reserve?: number;
  /** A confirmation, which only the hard caps can refuse. */
  readonly urgent?: boolean;
  /** How many rules share the budget. */
  readonly rules?: number;
}

export interface Tokens {
  readonly input: number;
  readonly output: number;
}
