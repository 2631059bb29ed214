/**
 * Takes the words of many deleted events off the disk by building the search index again. Wiping one event's words costs
 * as much as indexing some twenty events, and more with each event that was wiped before it.
 */
import type { Store } from "./database.ts";

const WIPE_COST = 20;
/** Up to this many events are wiped, whatever share of all they are. */
const FEW = 100;
/** Events that one step indexes. */
const STEP = 1000;

/** Null while the index waits to be built again. Otherwise it lacks the events with lower ids, so it is whole at 0. */
const missingBelow = ({ sql }: Store) =>
  sql<number | null>("SELECT missing_below FROM word_index").pluck().get();

/** A trigger indexes the events that this passes over. */
const moveTo = ({ sql }: Store, id: number | null) => sql("UPDATE word_index SET missing_below = ?").run(id);

/** Call it before deleting so many events, and `renewWordIndex` afterwards. */
export function expectDeletions(store: Store, events: number): void {
  if (events <= FEW || missingBelow(store) !== 0) return;
  const remaining = (store.sql<number>("SELECT count(*) FROM events").pluck().get() ?? 0) - events;
  if (remaining < events * WIPE_COST) moveTo(store, null);
}

/** Does one step. While it returns true, call it again, in another transaction. */
export function renewWordIndex(store: Store): boolean {
  const [{ sql }, below] = [store, missingBelow(store)];
  if (below === 0) return false;
  if (below === null) sql("INSERT INTO event_words (event_words) VALUES ('delete-all')").run();
  const next =
    below === null
      ? sql<number>("SELECT max(id) + 1 FROM events").pluck().get()
      : sql<number>(`SELECT id FROM events WHERE id < ? ORDER BY id DESC LIMIT 1 OFFSET ${STEP}`)
          .pluck()
          .get(below);
  moveTo(store, next ?? 0);
  return true;
}

/** A search must miss no event, so one that comes while the index is being built finishes it. */
export function completeWordIndex(store: Store): void {
  if (missingBelow(store)) moveTo(store, 0);
}
