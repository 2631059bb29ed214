/** How feedback moves a rule's confidence threshold. Pure. */
import type { Feedback } from "../messages.ts";

const STRICTEST = 0.95;
const LAXEST = 0.6;

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** `earlierStep` is what earlier feedback on the same event added to the threshold. It is undone first. */
export function tuned(
  current: number,
  earlierStep: number,
  feedback: Feedback,
): { threshold: number; step: number } {
  const base = Math.min(1, Math.max(0, current - earlierStep));
  // A threshold that the user set beyond these bounds is not pulled back inside them.
  const threshold =
    feedback === "false_alarm"
      ? Math.max(base, Math.min(STRICTEST, base + 0.05))
      : Math.min(base, Math.max(LAXEST, base - 0.01));
  return { threshold: rounded(threshold), step: rounded(threshold - base) };
}
