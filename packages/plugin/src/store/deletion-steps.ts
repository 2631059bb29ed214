/** Deletes a few rows at a time. Each `drop` function returns true if it deleted a full step, and so may have left more. */
import type { Store } from "./database.ts";
import { deletePhotos } from "./photos.ts";

/** Rows that one step may delete. The engine can do nothing else during a step. */
export const STEP = 100;

const LISTED = "(SELECT value FROM json_each(?))";

export const idsOf = ({ sql }: Store, query: string, ...values: unknown[]): number[] =>
  sql<{ id: number }>(query)
    .all(...values)
    .map(({ id }) => id);

export function dropPhotos(store: Store, ids: number[]): boolean {
  deletePhotos(store, `id IN ${LISTED}`, JSON.stringify(ids));
  return ids.length >= STEP;
}

/** An event and its photos go in the same step. */
export function dropEvents(store: Store, ids: number[]): boolean {
  deletePhotos(store, `event_id IN ${LISTED}`, JSON.stringify(ids));
  store.sql(`DELETE FROM events WHERE id IN ${LISTED}`).run(JSON.stringify(ids));
  return ids.length >= STEP;
}

export function dropRows({ sql }: Store, table: string, condition: string, value: number | string): boolean {
  const some = `SELECT id FROM ${table} WHERE ${condition} LIMIT ${STEP}`;
  return sql(`DELETE FROM ${table} WHERE id IN (${some})`).run(value).changes >= STEP;
}
