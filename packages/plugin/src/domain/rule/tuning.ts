/** How feedback moves a rule's confidence threshold. Pure. */
import type { Feedback } from "../messages.ts";

const STRICTEST = 0.95;
const LAXEST = 0.6;

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/**
 * `earlierStep` is what earlier feedback on the same event added to the threshold. It is undone first. `reachable` is a
 * confidence that the model is known to give, above which the rule might never alert.
 */
export function tuned(
  current: number,
  earlierStep: number,
  feedback: Feedback | null,
  reachable: number,
): { threshold: number; step: number } {
  const base = Math.min(1, Math.max(0, current - earlierStep));
  // A threshold that the user set beyond these bounds is not pulled back inside them.
  const stricter = Math.max(base, Math.min(STRICTEST, reachable, base + 0.05));
  const laxer = Math.min(base, Math.max(LAXEST, base - 0.01));
  const threshold = feedback === null ? base : feedback === "false_alarm" ? stricter : laxer;
  return { threshold: rounded(threshold), step: rounded(threshold - base) };
}
