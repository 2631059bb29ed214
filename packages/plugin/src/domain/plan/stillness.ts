/** The step of a rule that waits for nothing to move. The gate answers it, so it makes no look. Pure. */
import { formatDuration } from "../../base/text/duration.ts";
import { holdOf } from "../rule/rule.ts";
import { ALWAYS } from "../span.ts";
import type { Moment, Step } from "./advance.ts";
import { dueAlert, holdEnd, isLatched } from "./belief.ts";
import type { Plan } from "./plan.ts";
import { heldAfterRestart } from "./restore.ts";

/** The gate sends no wake for motion that it has learned to ignore, so it is asked at least this often. */
const POLL_SECONDS = 5;

export function withMovement(plan: Plan, now: number): Plan {
  const notes = plan.inEpisode ? [...plan.notes, { kind: "end", t: now } as const] : plan.notes;
  const belief = { ...plan.belief, episode: undefined };
  return { ...plan, belief, notes, inEpisode: false, earlier: undefined, reminds: false, movedAt: now };
}

/** `isRestless` says that something keeps moving to and fro, such as a printer's head or a scrolling log. */
export function stillnessStep(given: Plan, { now, latest }: Moment, isRestless: boolean): Step {
  const idle = { ...given, pending: [], movedAt: given.blind ? undefined : given.movedAt };
  const pollAt = now + Math.max(1, Math.min(POLL_SECONDS, holdOf(given.rule) / 4));
  if (given.blind || given.view.scene === undefined || !latest) return { plan: idle, wakeAt: pollAt };
  if (isRestless || given.pace.stillSince === undefined)
    return { plan: withMovement(idle, now), wakeAt: pollAt };
  const plan = given.pending.some(({ cause }) => cause === "change") ? withMovement(idle, now) : idle;
  if (isLatched(plan.belief)) return { plan, wakeAt: pollAt };

  const since = plan.belief.episode?.since ?? plan.movedAt ?? now - heldAfterRestart(plan, now);
  const caption = plan.reminds
    ? "Nothing has moved since the last alert."
    : `Nothing has moved for ${formatDuration(Math.round(now - since))}.`;
  const verdict = { match: false, confidence: 1, reason: "The change gate saw no movement.", caption };
  const belief = { ...plan.belief, episode: { since, proof: { verdict, frame: latest, t: now } } };
  const holding = { ...plan, belief, earlier: undefined, movedAt: undefined };
  const alert = now >= belief.cooldownUntil ? dueAlert(plan.rule, belief) : undefined;
  if (!alert) {
    const end = holdEnd(plan.rule, belief) ?? ALWAYS.until;
    return { plan: holding, wakeAt: end > now ? Math.min(end, pollAt) : pollAt };
  }
  const notes = plan.inEpisode ? plan.notes : [...plan.notes, { kind: "start", t: since } as const];
  return { plan: { ...holding, notes, inEpisode: true }, alert, wakeAt: pollAt };
}
