/** The rows of the outbox. Times are by the steady clock. */
import { HOUR_MS } from "../base/clocks.ts";
import { destinationOf, type Origin } from "../domain/rule/origin.ts";
import type { Urgency } from "../domain/urgency.ts";
import type { Store } from "./database.ts";

export interface OutboxRow {
  readonly id: number;
  readonly channel: string;
  readonly destination: string;
  readonly origin: string;
  readonly event_id: number | null;
  readonly topic: string;
  readonly text: string;
  readonly skipped: number;
  readonly limited: number;
  readonly due_ms: number;
  readonly attempts: number;
  readonly trouble: string;
  readonly photo_id: number | null;
  readonly urgency: Urgency | null;
}

const addressOf = (origin: Origin) => ({
  channel: origin.channel,
  destination: destinationOf(origin),
  origin: JSON.stringify(origin),
});

export function addToOutbox(
  { sql }: Store,
  origin: Origin,
  topic: string,
  text: string,
  eventId: number | null,
  {
    photoId = null,
    urgency = null,
  }: { photoId?: number | null | undefined; urgency?: Urgency | null | undefined } = {},
): void {
  sql(`
    INSERT INTO outbox (channel, destination, origin, event_id, topic, text, photo_id, urgency)
    VALUES (:channel, :destination, :origin, :eventId, :topic, :text, :photoId, :urgency)
  `).run({ ...addressOf(origin), eventId, topic, text, photoId, urgency });
}

/** Oldest first. */
export const waitingOn = ({ sql }: Store, destination: string, topic: string): OutboxRow[] =>
  sql<OutboxRow>(
    "SELECT * FROM outbox WHERE destination = ? AND sent_ms IS NULL AND topic = ? ORDER BY id",
  ).all(destination, topic);

export const waitingIn = ({ sql }: Store, channel: string): OutboxRow[] =>
  sql<OutboxRow>("SELECT * FROM outbox WHERE channel = ? AND sent_ms IS NULL").all(channel);

export const waitingChannels = ({ sql }: Store): string[] =>
  sql<OutboxRow>("SELECT DISTINCT channel FROM outbox WHERE sent_ms IS NULL")
    .all()
    .map(({ channel }) => channel);

/**
 * The next row to send. Of those that are due, the one with the fewest attempts goes first. A notice never overtakes a
 * failed one on its topic, or "cannot see" could arrive after "can be seen again".
 */
export const nextInOutbox = ({ sql }: Store, channel: string, nowMs: number): OutboxRow | undefined =>
  sql<OutboxRow>(`
    SELECT * FROM outbox WHERE channel = ? AND sent_ms IS NULL AND (event_id IS NOT NULL OR NOT EXISTS (
      SELECT 1 FROM outbox AS older WHERE older.destination = outbox.destination AND older.sent_ms IS NULL
        AND older.topic = outbox.topic AND older.id < outbox.id AND older.attempts > 0))
    ORDER BY max(due_ms, ?), attempts, id LIMIT 1
  `).get(channel, nowMs);

export function markDue({ sql }: Store, id: number): void {
  sql("UPDATE outbox SET due_ms = 0 WHERE id = ?").run(id);
}

/** Deletes `row`, and adds it to the count of skipped alerts in `newer`. */
export function mergeInto({ sql }: Store, row: OutboxRow, newer: OutboxRow): void {
  sql("UPDATE outbox SET skipped = skipped + ? WHERE id = ?").run(row.skipped + 1, newer.id);
  sql("DELETE FROM outbox WHERE id = ?").run(row.id);
}

/**
 * When the `nth` latest message of the same kind as `row` (alert or notice) was sent to its destination. With `topic`,
 * only that topic's count. Without it, urgent notices do not.
 */
export const sentAt = ({ sql }: Store, row: OutboxRow, nth: number, topic?: string): number =>
  sql<{ sent_ms: number }>(`
    SELECT sent_ms FROM outbox
    WHERE destination = :destination AND sent_ms IS NOT NULL AND (event_id IS NULL) = :isNotice
      AND iif(:topic IS NULL, urgency IS NULL, topic = :topic)
    ORDER BY sent_ms DESC LIMIT 1 OFFSET :skip
  `).get({
    destination: row.destination,
    isNotice: Number(row.event_id === null),
    topic: topic ?? null,
    skip: nth - 1,
  })?.sent_ms ?? Number.NEGATIVE_INFINITY;

export function markLimited({ sql }: Store, id: number, dueMs: number): void {
  sql("UPDATE outbox SET limited = 1, due_ms = ? WHERE id = ?").run(dueMs, id);
}

export function markSent({ sql }: Store, id: number, nowMs: number): void {
  sql("DELETE FROM outbox WHERE sent_ms < ?").run(nowMs - HOUR_MS);
  sql("UPDATE outbox SET sent_ms = ? WHERE id = ?").run(nowMs, id);
}

/** Reinserts a row that was merged into a newer one while it was being sent, so that the rate limits count it. */
export function restore({ sql }: Store, row: OutboxRow): void {
  sql(`
    INSERT OR IGNORE INTO outbox (id, channel, destination, origin, event_id, topic, text, urgency)
    SELECT :id, :channel, :destination, :origin, :event_id, :topic, :text, :urgency
    WHERE :event_id IS NULL OR EXISTS (SELECT 1 FROM events WHERE id = :event_id)
  `).run(row);
}

/** Records a failed attempt, and delays everything that waits for the same destination until `dueMs`. */
export function markFailed({ sql }: Store, row: OutboxRow, reason: string, dueMs: number): void {
  sql("UPDATE outbox SET attempts = attempts + 1, trouble = ? WHERE id = ?").run(reason, row.id);
  sql("UPDATE outbox SET due_ms = max(due_ms, ?) WHERE destination = ? AND sent_ms IS NULL").run(
    dueMs,
    row.destination,
  );
}

/** Makes a channel's rows due at once. Send times in the future, left by a clock that was set back, move to now. */
export function retryNow({ sql }: Store, channel: string, nowMs: number): void {
  sql("UPDATE outbox SET due_ms = 0, sent_ms = min(sent_ms, ?) WHERE channel = ?").run(nowMs, channel);
}

/** Redirects a rule's waiting alerts when the rule moves to another origin. */
export function readdress({ sql }: Store, ruleId: string, from: Origin, to: Origin): void {
  sql(`
    UPDATE outbox SET channel = :channel, destination = :destination, origin = :origin, due_ms = 0
    WHERE destination = :from AND sent_ms IS NULL AND topic = :ruleId
  `).run({ ...addressOf(to), ruleId, from: destinationOf(from) });
}

export function emptyChannel({ sql }: Store, channel: string): void {
  sql("DELETE FROM outbox WHERE channel = ?").run(channel);
  sql("DELETE FROM outages WHERE channel = ?").run(channel);
}

export function addOutage({ sql }: Store, origin: Origin, topic: string): void {
  sql("INSERT OR IGNORE INTO outages VALUES (:topic, :destination, :channel, :origin)").run({
    ...addressOf(origin),
    topic,
  });
}

/** Removes the outages on a topic, and returns who was told of them. */
export const takeOutages = ({ sql }: Store, topic: string): Origin[] =>
  sql<{ origin: string }>("DELETE FROM outages WHERE topic = ? RETURNING origin")
    .all(topic)
    .map(({ origin }) => JSON.parse(origin) as Origin);

export function withdraw({ sql }: Store, id: number): void {
  sql("DELETE FROM outbox WHERE id = ?").run(id);
}

export interface Backlog {
  readonly channel: string;
  readonly alerts: number;
  readonly trouble: string;
}

/** Counts each channel's waiting alerts, except those held only by a rate limit. With `chat`, only that chat's. */
export const backlogs = ({ sql }: Store, chat: string | undefined): Backlog[] =>
  sql<Backlog>(`
    SELECT channel, count(*) AS alerts, max(trouble) AS trouble FROM outbox
    WHERE sent_ms IS NULL AND event_id IS NOT NULL AND (limited = 0 OR trouble != '')
      AND (:chat IS NULL OR origin ->> 'chat' = :chat)
    GROUP BY channel
  `).all({ chat: chat ?? null });
