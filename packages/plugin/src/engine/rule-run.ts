/** A rule at work on a source: its plan, and what the engine knows about it besides. */

import type { Outcome, State } from "../domain/decision.ts";
import { dueAlert, isHit, isLatched, leansToAlert } from "../domain/plan/belief.ts";
import * as Planner from "../domain/plan/plan.ts";
import type { Health } from "../domain/signal.ts";
import type { Verdict } from "../domain/verdict.ts";

export interface RuleRun {
  /** Its name at the gate. */
  readonly region: number;
  plan: Planner.Plan;
  revision: number;
  /** As last stored. */
  latched: boolean;
  /** A look or an alert of its own is under way. */
  busy: boolean;
  /** Its schedule is over: what it owes is settled, and then it goes. */
  leaving: boolean;
  /** A shared call left it unanswered, so its next is its own. */
  alone: boolean;
  /** The time of the last candidate that had its one second opinion. */
  secondOpinionAt?: number;
  /** What keeps it from its next look or alert, until when on the feed's timeline. */
  delay?:
    | { readonly kind: "budget" | "model" | "storage"; readonly message: string; readonly until: number }
    | undefined;
  looks: number;
  lastLookMs?: number;
}

export function stateOfEntry({ plan, delay }: RuleRun, health: Health, now: number): [State, string] {
  if ("reason" in health) return ["source", health.reason];
  if (health.state === "connecting") return ["starting", ""];
  if (delay) return [delay.kind, delay.message];
  if (now < plan.belief.cooldownUntil) return ["cooldown", ""];
  return [isLatched(plan.belief) ? "latched" : "watching", ""];
}

/** It owes nothing, and no hold, cooldown or delay is running. */
export const isAtRest = ({ delay, plan: { belief, pending, evaluation } }: RuleRun, now: number): boolean =>
  !delay && !evaluation && pending.length === 0 && !belief.episode?.proof && now >= belief.cooldownUntil;

/** The budget's windows rolled on through the `uncounted` seconds that the timeline left out. */
export function onSlept(entry: RuleRun, uncounted: number, now: number): void {
  entry.plan = Planner.onSlept(entry.plan, uncounted, now);
  if (entry.delay?.kind === "budget") entry.delay = { ...entry.delay, until: entry.delay.until - uncounted };
}

/** `plan` has heard `verdict` already. */
export function outcomeOf({ rule, belief }: Planner.Plan, verdict: Verdict): Outcome {
  if (!leansToAlert(rule, verdict)) return "no";
  if (isLatched(belief)) return "latched";
  if (belief.episode) return dueAlert(rule, belief) ? "confirmed" : "holding";
  return isHit(rule, verdict) ? "unconfirmed" : "unsure";
}
