/** That what a rule waits for is confirmed to have started or ended. A hold or a cooldown may keep it from being an alert. */
export interface Fact {
  /** For one rule and question they alternate, also across restarts. */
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
