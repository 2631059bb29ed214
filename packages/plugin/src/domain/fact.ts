/** A confirmed start or end of what a rule watches for. It is recorded even if a hold or a cooldown prevents an alert. */
export interface Fact {
  /** Starts and ends alternate for one rule and question, also across restarts. */
  readonly kind: "start" | "end";
  readonly ruleId: string;
  /** The rule's question at the time. */
  readonly question: string;
  readonly source: string;
  /** When it happened, by the wall clock. */
  readonly atMs: number;
  /** When the last verdict came. Behind a slow model or a spent budget, that is much later. */
  readonly confirmedMs: number;
}
