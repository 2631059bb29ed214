/** The rules of an engine that is being killed. The model always sees the test card, and never a zebra. */
import { ruleOn } from "./surroundings.ts";

const ZEBRA = "Is there a zebra?";
const MINUTE_MS = 60_000;
/** Above the half minute that the outbox keeps between a rule's alerts. */
export const REMINDER_SECONDS = 35;

/** Each alerts exactly once. */
export const SINGLE_ALERT = {
  plain: {},
  "a hold": { hold_seconds: 1 },
  // Only the life span keeps the reminder from coming.
  "just once": { max_alerts: 1, remind_seconds: 10, cooldown_seconds: 0 },
  and: { conditions: [{ relation: "and", question: "Is there a clock?" }] },
  unless: { conditions: [{ relation: "unless", question: ZEBRA }] },
};

/** It alerts for as long as it runs. */
export const reminderOn = (source: string) => ({
  ...ruleOn(source),
  ...{ remind_seconds: REMINDER_SECONDS, cooldown_seconds: 0 },
});

/** It never alerts, unless a restart makes two episodes of one. */
export const countOn = (source: string) => ({ ...ruleOn(source), count: 2 });

/** It passes in under a minute and a half, and is answered by an alert or by a notice that quotes its question. */
export function deadlineOn(source: string, number: number) {
  const endMs = Math.ceil((Date.now() + 20_000) / MINUTE_MS) * MINUTE_MS;
  const [start, end] = [endMs - 2 * MINUTE_MS, endMs].map((ms) => new Date(ms).toISOString().slice(11, 16));
  const schedule = { start, end, time_zone: "UTC" };
  return { source, question: `Is there a zebra with the number ${number}?`, deadline: "missed", schedule };
}
