/** Tells the agent, at its next turn, of the alerts that did not wake it. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { steadyMs } from "../../base/clocks.ts";
import type { Caller } from "../../operations/caller.ts";
import { Settings } from "../../settings/settings.ts";
import { read, type Store, write } from "../../store/database.ts";
import { saveDelivery } from "../../store/deliveries.ts";
import { eventOf, findEvent } from "../../store/events.ts";
import { markSent } from "../../store/outbox.ts";
import { briefing } from "./alert-text.ts";
import { CHANNEL } from "./caller.ts";

const MAX_TOLD = 5;

export function markBriefed({ sql }: Store, eventId: number, briefed = true): void {
  sql("UPDATE events SET briefed = ? WHERE id = ?").run(Number(briefed), eventId);
}

/**
 * The events that the agent has not been told of. A chat's undelivered alerts are left to the outbox. Local ones are
 * included, since a session that cannot be woken has no other way to get them.
 */
const unbriefed = ({ sql }: Store, chat: string | null) =>
  sql<{ id: number; waiting: number | null }>(`
    SELECT events.id, outbox.id AS waiting
    FROM events INDEXED BY events_unbriefed
    LEFT JOIN outbox ON outbox.event_id = events.id AND sent_ms IS NULL AND channel = :channel
    LEFT JOIN deliveries ON deliveries.event_id = events.id AND name = ''
    WHERE chat IS :chat AND briefed = 0 AND kind = 'camera'
      AND (outcome = 'delivered' OR (:chat IS NULL AND outbox.id IS NOT NULL))
    ORDER BY events.id
  `).all({ chat, channel: CHANNEL });

/** Null when there is nothing to tell. */
export const brief = Effect.fnUntraced(function* ({ origin }: Caller) {
  const rows = yield* read((store) => unbriefed(store, origin.chat));
  if (rows.length === 0) return null;
  const [now, wallMs] = [yield* steadyMs, yield* Clock.currentTimeMillis];
  const { alert_snapshots } = (yield* Settings).values;
  return yield* write((store) => {
    const latest = rows.slice(-MAX_TOLD);
    for (const { id, waiting } of rows) if (waiting === null) markBriefed(store, id);
    const told = latest.flatMap(({ id, waiting }) => {
      markBriefed(store, id);
      if (waiting !== null) {
        markSent(store, waiting, now);
        saveDelivery(store, { event_id: id, channel: CHANNEL }, "delivered", "", wallMs);
      }
      const row = findEvent(store, id);
      return row ? [{ event: eventOf(store, row), waiting }] : [];
    });
    const unseen = told.flatMap(({ event, waiting }) => (waiting === null ? [] : [event]));
    const events = told.map(({ event }) => event);
    return briefing(events, unseen, rows.length - latest.length, alert_snapshots);
  });
});
