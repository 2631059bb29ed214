/** The outcome of an event's alert at each destination. The event's own row holds a summary of them. */
import { channelIn } from "../domain/rule/origin.ts";
import type { Store } from "./database.ts";

export type DeliveryOutcome = "delivered" | "held" | "rate limited" | "failed";

interface DeliveryRow {
  /** A notification channel's name. Empty for where the rule was made. */
  readonly name: string;
  readonly queue: string;
  readonly outcome: DeliveryOutcome;
  readonly detail: string;
  readonly at_ms: number;
}

/** Of several outcomes, the summary shows the first in this list. `held` leads because it may still change. */
const OUTCOME_PRIORITY: ReadonlyArray<DeliveryOutcome> = ["held", "failed", "rate limited"];

const labelOf = ({ name, queue }: DeliveryRow): string => name || queue.replace(/^follow:.*/, "local");

function summaryOf(rows: DeliveryRow[]): { outcome: string; detail: string } {
  const [only] = rows;
  if (only && rows.length === 1 && only.name === "") return only;
  const reached = rows.filter(({ outcome }) => outcome === "delivered");
  const missed = rows.filter((row) => !reached.includes(row));
  const places = reached.map((row) => `${labelOf(row)}${row.detail && ` (${row.detail})`}`).join(", ");
  const outcome = OUTCOME_PRIORITY.find((each) => missed.some((row) => row.outcome === each));
  if (!outcome) return { outcome: "delivered", detail: `to ${places}` };
  const overall = reached.length > 0 ? "partly delivered" : outcome;
  const failures = missed.map(
    (row) => `${labelOf(row)}${row.outcome === overall ? "" : ` ${row.outcome}`}: ${row.detail}`,
  );
  const parts = [...(places ? [`reached ${places}`] : []), ...failures];
  return { outcome: overall, detail: parts.join("; ").replaceAll(".; ", "; ") };
}

function updateSummary({ sql }: Store, eventId: number): void {
  const rows = sql<DeliveryRow>("SELECT * FROM deliveries WHERE event_id = ? ORDER BY name").all(eventId);
  const { outcome, detail } = summaryOf(rows);
  sql("UPDATE events SET delivery = ?, delivery_detail = ?, delivery_ms = ? WHERE id = ?").run(
    outcome,
    detail,
    Math.max(...rows.map(({ at_ms }) => at_ms)),
    eventId,
  );
}

/** Does nothing for a notice, nor for an event that has been deleted meanwhile. `atMs` is by the wall clock. */
export function saveDelivery(
  store: Store,
  { event_id, channel }: { readonly event_id: number | null; readonly channel: string },
  outcome: DeliveryOutcome,
  detail: string,
  atMs = 0,
): void {
  const { changes } = store
    .sql(`
      INSERT OR REPLACE INTO deliveries (event_id, name, queue, outcome, detail, at_ms)
      SELECT id, ?, ?, ?, ?, ? FROM events WHERE id = ?`)
    .run(channelIn(channel)?.name ?? "", channel, outcome, detail, atMs, event_id);
  if (changes > 0 && event_id !== null) updateSummary(store, event_id);
}

/** Removes from `queue` the waiting alerts that also go, or went, to a notification channel. */
export function dropCovered(store: Store, queue: string): void {
  const dropped = store
    .sql<{ event_id: number }>(`
      DELETE FROM outbox WHERE channel = ? AND sent_ms IS NULL AND EXISTS (
        SELECT 1 FROM deliveries WHERE event_id = outbox.event_id AND name != '' AND outcome != 'failed')
      RETURNING event_id`)
    .all(queue);
  for (const { event_id } of dropped) {
    store.sql("DELETE FROM deliveries WHERE event_id = ? AND name = ''").run(event_id);
    updateSummary(store, event_id);
  }
}

/** The notification channels whose latest alert since `sinceMs` failed for good. */
export const failingChannels = ({ sql }: Store, sinceMs: number): Array<{ name: string; detail: string }> =>
  sql<DeliveryRow>(`
    SELECT name, outcome, detail, max(event_id) FROM deliveries
    WHERE at_ms >= ? AND name != '' AND outcome IN ('delivered', 'failed') GROUP BY name
  `)
    .all(sinceMs)
    .filter(({ outcome }) => outcome === "failed");
