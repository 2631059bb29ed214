/** Lets an episode that has alerted alert again. Pure. */
import type { Frame } from "../frame.ts";
import { holdOf } from "../rule/rule.ts";
import { ALWAYS, type Span } from "../span.ts";
import { isLatched, lastAlertAt } from "./belief.ts";
import { currentCandidate, type Plan, withCandidate } from "./plan.ts";

/** The hold starts again at `since`. The proof is too old to alert with, so it takes a new verdict, as any hold does. */
function reopened(plan: Plan, since: number, frame: Frame): Plan {
  const verdict = { match: plan.rule.mode !== "absence", confidence: 0, reason: "", caption: "" };
  return {
    ...plan,
    // A hold from before a restart would let a saved change stand in for that verdict.
    earlier: undefined,
    belief: { ...plan.belief, episode: { since, proof: { verdict, frame, t: ALWAYS.from } } },
  };
}

/** Ends the episode, so that a look at the present scene begins a new one. */
export function startedAfresh(plan: Plan, now: number): Plan {
  const notes = plan.inEpisode ? [...plan.notes, { kind: "end", t: now } as const] : plan.notes;
  const belief = { ...plan.belief, episode: undefined, votes: [], cooldownUntil: ALWAYS.from };
  const fresh = { ...plan, belief, notes, inEpisode: false, silencedAt: undefined, evaluation: undefined };
  // Until the gate's first wake, the start-up look is still to come.
  return plan.view.t === 0 ? fresh : withCandidate(fresh, currentCandidate(fresh, "recheck", now));
}

/** When the next reminder is due. Never, unless the rule has them and is latched. */
export const reminderAt = ({ rule, belief }: Plan): number =>
  rule.remindSeconds !== undefined && isLatched(belief)
    ? Math.max(belief.cooldownUntil, lastAlertAt(rule, belief) + rule.remindSeconds)
    : ALWAYS.until;

export const withDueReminder = (plan: Plan, now: number, frame: Frame): Plan =>
  now >= reminderAt(plan) ? { ...reopened(plan, now - holdOf(plan.rule), frame), reminds: true } : plan;

/** `met` is when the rule's conditions were met. Once they no longer are, their next meeting is a new alert. */
export function withConditions(
  plan: Plan,
  met: ReadonlyArray<Span>,
  now: number,
  frame: Frame | undefined,
): Plan {
  const { cooldownUntil } = plan.belief;
  // A meeting that ended within a cooldown has no alert after it.
  const conditionsMet = now < cooldownUntil ? met : met.filter(({ until }) => until > cooldownUntil);
  const told = { ...plan, belief: { ...plan.belief, conditionsMet } };
  const areMet = met.some(({ from, until }) => from <= now && now < until);
  return isLatched(plan.belief) && !areMet && frame
    ? { ...reopened(told, now, frame), reminds: false }
    : told;
}
