/** The stored vectors, and which events have them. */
import type { Store } from "../../store/database.ts";
import { type EventFilter, filterOf } from "../../store/events.ts";

export interface Unindexed {
  readonly id: number;
  readonly caption: string;
  readonly rule_text: string;
}

/** Only camera events get vectors. State changes may come by the thousand, and are searched by words alone. */
const UNINDEXED =
  "events.kind = 'camera' AND NOT EXISTS (SELECT 1 FROM event_meanings WHERE event_id = events.id)";

/** Two counts are far quicker than looking for each event's row. */
const countAllUnindexed = ({ sql }: Store): number =>
  sql<{ events: number }>(
    "SELECT (SELECT count(*) FROM events WHERE kind = 'camera') - (SELECT count(*) FROM event_meanings) AS events",
  ).get()?.events ?? 0;

/** Newest first, since those are searched for most. */
export const unindexedBefore = ({ sql }: Store, beforeId: number, limit: number): Unindexed[] =>
  sql<Unindexed>(
    `SELECT id, caption, rule_text FROM events NOT INDEXED WHERE id < ? AND ${UNINDEXED} ORDER BY id DESC LIMIT ?`,
  ).all(beforeId, limit);

export function countUnindexed(store: Store, filter?: EventFilter): number {
  const inAll = countAllUnindexed(store);
  if (inAll === 0 || !filter) return inAll;
  const query = `SELECT count(*) AS events FROM events WHERE ${filterOf(filter)} AND ${UNINDEXED}`;
  return store.sql<{ events: number }>(query).get(filter)?.events ?? 0;
}

/** The texts of `events` that have no vector yet. */
export const newTextsOf = ({ sql }: Store, events: ReadonlyArray<Unindexed>): string[] =>
  [...new Set(events.flatMap(({ caption, rule_text }) => [caption, rule_text]))].filter(
    (text) => !sql("SELECT 1 FROM meanings WHERE text = ?").get(text),
  );

/**
 * Stores new vectors and links events to them. It allows for events that were pruned, or indexed by another process,
 * since they were read.
 */
export function saveMeanings(
  { sql }: Store,
  events: ReadonlyArray<Unindexed>,
  texts: ReadonlyArray<string>,
  vectors: ReadonlyArray<Int8Array>,
): void {
  const add = sql<{ id: number }>("INSERT OR IGNORE INTO meanings (text, vector) VALUES (?, ?) RETURNING id");
  const added = texts.flatMap((text, index) => add.all(text, vectors[index]));
  const link = sql(`
    INSERT OR IGNORE INTO event_meanings (event_id, caption_id, rule_text_id)
    SELECT events.id, of_caption.id, of_rule.id FROM events, meanings AS of_caption, meanings AS of_rule
    WHERE events.id = :id AND of_caption.text = :caption AND of_rule.text = :rule_text`);
  for (const event of events) link.run(event);
  const dropUnused = sql(`
    DELETE FROM meanings WHERE id = :id
    AND NOT EXISTS (SELECT 1 FROM event_meanings WHERE caption_id = :id OR rule_text_id = :id)`);
  for (const meaning of added) dropUnused.run(meaning);
}

/**
 * The next `limit` vectors after `afterId`. They are read as one blob, since a buffer for each costs more than
 * comparing them.
 */
export function vectorsAfter({ sql }: Store, afterId: number, limit: number) {
  const { list, bytes } = sql(`
    SELECT json_group_array(id) AS list, CAST(group_concat(vector, '') AS BLOB) AS bytes
    FROM (SELECT id, vector FROM meanings WHERE id > ? AND text != '' ORDER BY id LIMIT ?)
  `).get(afterId, limit) as { list: string; bytes: Buffer };
  const ids: number[] = JSON.parse(list);
  return ids.map((id, index) => {
    const length = bytes.length / ids.length;
    return { id, vector: new Int8Array(bytes.buffer, bytes.byteOffset + index * length, length) };
  });
}
