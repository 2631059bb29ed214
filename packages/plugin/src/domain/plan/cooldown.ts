/** What a cooldown does: it silences alerts, and stops the looks that cost money. Pure. */
import { holdOf } from "../rule/rule.ts";
import { dueAlert, isLatched } from "./belief.ts";
import type { Plan } from "./plan.ts";

/** Until then the rule makes no look. With free looks that is the time of its last alert, as if it had no cooldown. */
export const looksResumeAt = ({ belief, rule, policy }: Plan): number =>
  belief.cooldownUntil - (policy.looksAreFree ? rule.cooldownSeconds : 0);

/** Whether an event at `t` is stored without an alert. A free look's verdict may come after the cooldown, for a time in it. */
export const isSilenced = ({ belief, policy }: Plan, t: number, now: number): boolean =>
  (policy.looksAreFree ? t : now) < belief.cooldownUntil;

/** Since when the present episode has had an event, alerted or silenced. Undefined if it has none. */
export const reportedSince = ({ belief, silencedAt }: Plan): number | undefined =>
  isLatched(belief) ? belief.episode?.since : silencedAt;

/** A silenced episode is held until the cooldown ends. As with any hold, a verdict from after that raises the alert. */
export function heldThroughCooldown(plan: Plan): Plan {
  const { belief, rule, silencedAt, seeingSince } = plan;
  if (silencedAt === undefined || !belief.episode?.proof) return plan;
  const hold = holdOf(rule);
  const since = hold > 0 ? Math.max(belief.cooldownUntil - hold, seeingSince) : belief.cooldownUntil;
  const held = { ...belief, episode: { ...belief.episode, since } };
  return { ...plan, belief: held, confirmedBy: dueAlert(rule, held) && plan.confirmedBy };
}

export const onSilenced = (plan: Plan, eventAt: number): Plan =>
  heldThroughCooldown({ ...plan, silencedAt: eventAt, confirmedBy: undefined });

/** Counts `seconds` that the timeline left out, such as a sleep, towards the cooldown. */
export const withCooldownPassed = (plan: Plan, seconds: number): Plan => ({
  ...plan,
  belief: { ...plan.belief, cooldownUntil: plan.belief.cooldownUntil - seconds },
});
