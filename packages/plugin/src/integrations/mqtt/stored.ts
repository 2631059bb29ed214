/** The MQTT state in the database, so that a restart neither loses an event nor leaves a deleted rule's entity behind. */
import { randomBytes } from "node:crypto";
import type { Store } from "../../store/database.ts";
import { type EventRow, eventOf, findEvent } from "../../store/events.ts";

export interface Identity {
  /** Random, since host names and rule ids repeat from one machine to the next. */
  readonly id: string;
  /** The last event that the broker has taken. */
  readonly event_id: number;
}

/** Selects the owner's camera events. The plus signs keep SQLite from using those columns' indexes. */
const PUBLIC = "+chat IS NULL AND +kind = 'camera'";
/** Selects events of stored rules. A scan or an import has no deliveries, and `watch` and the demo use `follow:` queues. */
const ALERTED = "(SELECT min(queue NOT LIKE 'follow:%') FROM deliveries WHERE event_id = events.id)";

/**
 * Returns the identity, creating it if need be. A new one skips existing events, so that switching MQTT on replays no
 * history.
 */
export function ensureIdentity({ sql }: Store): Identity {
  sql(`
    INSERT INTO mqtt_engine (id, event_id)
    SELECT ?, (SELECT coalesce(max(id), 0) FROM events) WHERE NOT EXISTS (SELECT 1 FROM mqtt_engine)
  `).run(randomBytes(6).toString("hex"));
  return sql<Identity>("SELECT id, event_id FROM mqtt_engine").get() as Identity;
}

/** Takes a new id. The old one, and its topics, are left to the other engine that uses it. */
export function renewIdentity(store: Store): Identity {
  store.sql("UPDATE mqtt_engine SET id = ?").run(randomBytes(6).toString("hex"));
  store.sql("DELETE FROM mqtt_topics").run();
  return ensureIdentity(store);
}

export function saveCursor({ sql }: Store, eventId: number): void {
  sql("UPDATE mqtt_engine SET event_id = ?").run(eventId);
}

/** The next events to publish. Continue from `readTo`, so that events which are not published are scanned only once. */
export function eventsAfter(store: Store, eventId: number, limit: number) {
  const newest = store.sql<{ id: number | null }>("SELECT max(id) AS id FROM events").get()?.id ?? 0;
  const events = store
    .sql<{ id: number }>(
      `SELECT id FROM events WHERE id > ? AND ${PUBLIC} AND ${ALERTED} ORDER BY id LIMIT ?`,
    )
    .all(eventId, limit)
    .flatMap(({ id }) => findEvent(store, id) ?? [])
    .map((row) => eventOf(store, row));
  return { events, readTo: Math.max(eventId, events.at(-1)?.event_id ?? newest) };
}

export function lastEventOf(store: Store, ruleId: string): EventRow | undefined {
  const last = store
    .sql<{ id: number }>(
      `SELECT id FROM events WHERE rule_id = ? AND ${PUBLIC} AND delivery IS NOT 'silenced' ORDER BY at_ms DESC LIMIT 1`,
    )
    .get(ruleId);
  return last && findEvent(store, last.id);
}

const topicsWhere = ({ sql }: Store, condition: string): string[] =>
  sql<{ topic: string }>(`SELECT topic FROM mqtt_topics WHERE ${condition} ORDER BY rowid`)
    .all()
    .map(({ topic }) => topic);

export const retainedTopics = (store: Store): string[] => topicsWhere(store, "cleared_ms IS NULL");

export const withdrawnTopics = (store: Store): string[] => topicsWhere(store, "cleared_ms IS NOT NULL");

export function addTopics({ sql }: Store, topics: ReadonlyArray<string>): void {
  for (const topic of topics) sql("INSERT OR REPLACE INTO mqtt_topics (topic) VALUES (?)").run(topic);
}

export function markWithdrawn({ sql }: Store, topics: ReadonlyArray<string>, atMs: number): void {
  for (const topic of topics) sql("UPDATE mqtt_topics SET cleared_ms = ? WHERE topic = ?").run(atMs, topic);
}

export function dropTopics({ sql }: Store, topics: ReadonlyArray<string>): void {
  for (const topic of topics) sql("DELETE FROM mqtt_topics WHERE topic = ?").run(topic);
}

export function dropWithdrawnBefore({ sql }: Store, beforeMs: number): void {
  sql("DELETE FROM mqtt_topics WHERE cleared_ms < ?").run(beforeMs);
}
