/**
 * Finds the moments of change that a rule never has judged, for the decision log. It watches the plan from outside, so it
 * misses none of the ways in which a candidate may leave the queue.
 */
import type { PassedOver, Scores } from "../../domain/decision.ts";
import type { Candidate } from "../../domain/plan/candidate.ts";
import { looksResumeAt } from "../../domain/plan/cooldown.ts";
import { type Plan, unsettled } from "../../domain/plan/plan.ts";

/** A verdict also stands for the wakes this close to its candidate, which the planner merges into it. */
const SAME_MOMENT_SECONDS = 3;

type Moment = Pick<Candidate, "kind" | "t">;

/** The scene that a movement leaves does not stand for the movement: the visitor may be gone from it. */
const standsWithin =
  (seconds: number) =>
  (a: Moment, b: Moment): boolean =>
    a.kind === b.kind && Math.abs(a.t - b.t) <= seconds;

function reasonFor(plan: Plan, t: number, isDelayed: boolean): PassedOver["reason"] {
  if (t >= plan.turnedAt && t < looksResumeAt(plan)) return "cooldown";
  if (isDelayed) return "delay";
  return plan.belief.episode ? "episode" : "pace";
}

export class Unjudged {
  /** Each is close to a candidate that waits, so they are few. */
  #moments: Array<Moment & { readonly scores: Scores }> = [];
  readonly #lastSettled: Partial<Record<Moment["kind"], Moment>> = {};
  readonly #standsFor: (a: Moment, b: Moment) => boolean;

  /** With `stillImages`, a verdict stands for its own image alone. */
  constructor(stillImages: boolean) {
    this.#standsFor = standsWithin(stillImages ? 0 : SAME_MOMENT_SECONDS);
  }

  onChange(moment: Moment, scores: Scores): void {
    const settled = this.#lastSettled[moment.kind];
    if (!settled || !this.#standsFor(settled, moment)) this.#moments.push({ ...moment, scores });
  }

  /** The candidate has its verdict. */
  onSettled({ kind, t }: Moment): void {
    this.#lastSettled[kind] = { kind, t };
    this.#moments = this.#moments.filter((moment) => !this.#standsFor({ kind, t }, moment));
  }

  /** Removes and returns the moments for which `plan` no longer has a candidate. */
  takePassed(plan: Plan, isDelayed: boolean): Array<{ t: number; decision: PassedOver }> {
    const waiting = unsettled(plan);
    const mayBeJudged = (moment: Moment) => waiting.some((candidate) => this.#standsFor(candidate, moment));
    const passed = this.#moments.filter((moment) => !mayBeJudged(moment));
    this.#moments = this.#moments.filter(mayBeJudged);
    return passed.map(({ t, scores }) => ({
      t,
      decision: { kind: "passed", reason: reasonFor(plan, t, isDelayed), ...scores },
    }));
  }
}
