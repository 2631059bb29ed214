/** Deletes all that a rule has seen, in short steps. A purge is stored, so that the next pruning ends one that a crash cut short. */
import * as Effect from "effect/Effect";
import { MAX_CONDITIONS } from "../domain/rule/terms.ts";
import { partIdOf } from "../domain/terms/conditions.ts";
import { type Store, write } from "./database.ts";
import { dropEvents, dropPhotos, dropRows, idsOf, STEP } from "./deletion-steps.ts";
import { countEvents } from "./events.ts";
import { deleteExamplesOfEvents } from "./examples.ts";
import { deletePhotos, SUMMARY_SHEETS } from "./photos.ts";
import { expectDeletions, renewWordIndex } from "./word-index.ts";

/** True if there may be more. */
const dropSome = (store: Store, id: string): boolean =>
  dropEvents(store, idsOf(store, `SELECT id FROM events WHERE rule_id = ? LIMIT ${STEP}`, id)) ||
  dropPhotos(store, idsOf(store, `SELECT id FROM photos WHERE rule_id = ? LIMIT ${STEP}`, id)) ||
  dropRows(store, "decisions", "rule_id = ?", id) ||
  dropRows(store, "facts", "rule_id = ?", id);

/** Begins the purge of a rule and its parts, and returns the number of events. A short history goes at once. */
export function purgeHistory(store: Store, ruleId: string): number {
  const [{ sql }, events] = [store, countEvents(store, ruleId)];
  deletePhotos(store, "rule_id = ?", SUMMARY_SHEETS);
  deleteExamplesOfEvents(store, "rule_id = ?", ruleId);
  sql("DELETE FROM outbox WHERE (SELECT rule_id FROM events WHERE id = event_id) = ?").run(ruleId);
  expectDeletions(store, events);
  const parts = Array.from({ length: MAX_CONDITIONS }, (_, index) => partIdOf({ id: ruleId }, index));
  for (const id of [ruleId, ...parts])
    if (dropSome(store, id)) sql("INSERT OR IGNORE INTO purges VALUES (?)").run(id);
  return events;
}

/** Does one step. While it returns true, call it again, in another transaction. */
export function continuePurge(store: Store): boolean {
  const id = store.sql<string>("SELECT rule_id FROM purges").pluck().get();
  if (id === undefined) return false;
  // A hub may give a rule back to its node, and what it sees from then on must stay.
  const isBack = store.sql("SELECT 1 FROM rules WHERE id = ?").get(id) !== undefined;
  if (isBack || !dropSome(store, id)) store.sql("DELETE FROM purges WHERE rule_id = ?").run(id);
  return true;
}

export const finishPurges = Effect.gen(function* () {
  do yield* Effect.yieldNow;
  while (yield* write((store) => continuePurge(store) || renewWordIndex(store)));
});
