/** Keeps the data folder within its age and size. Kept events stay with their photos, as do those whose alert waits. */
import { DAY_MS, HOUR_MS } from "../base/clocks.ts";
import type { SettingValues } from "../settings/table.ts";
import type { Store } from "./database.ts";
import { dropEvents, dropPhotos, dropRows, idsOf, STEP } from "./deletion-steps.ts";
import { NO_EVIDENCE, saveEvidence } from "./evidence.ts";
import type { NewPhoto } from "./photos.ts";
import { continuePurge } from "./purges.ts";
import { expectDeletions, renewWordIndex } from "./word-index.ts";

/** About 20 MB, and a week of fifty busy rules. */
const MAX_DECISIONS = 100_000;
/** A node with no link lists each decision twice at most. */
const MAX_UNSENT = 3 * MAX_DECISIONS;
/** Beyond this, the oldest records of any kind go. That takes a hub that never comes back. */
const MAX_UNSENT_OF_ANY_KIND = MAX_UNSENT + 100_000;
/** So many of the newest events that a node has yet to send keep their photos, as alerts that wait do. */
const UNSENT_WITH_PHOTOS = 100;
/** About 20 MB. */
const MAX_STATE_EVENTS = 50_000;
/** The share of the storage limit that the decision log's photos may take. */
const DECISION_SHARE = 0.1;
/** The share that clips may take, so that they cannot crowd out the photos. */
const CLIP_SHARE = 0.5;
/** The share that kept events may take, so that new ones have room. */
const KEPT_SHARE = 0.4;
const CALLS_KEPT_MS = 35 * DAY_MS;
/**
 * Photos newer than this may exceed the total size limit, since a caller that was just given a path may not have read
 * it yet.
 */
const FRESH_MS = 10 * 60_000;

const KEPT = "SELECT id FROM events INDEXED BY events_kept WHERE kept = 1";
const unsent = (kind: "event" | "fact") => `SELECT row_id FROM unsent WHERE kind = '${kind}'`;
const SPARED = `(
  SELECT event_id FROM outbox WHERE sent_ms IS NULL AND event_id IS NOT NULL UNION ALL ${KEPT}
  UNION ALL SELECT * FROM (${unsent("event")} ORDER BY row_id DESC LIMIT ${UNSENT_WITH_PHOTOS}))`;
const UNCLAIMED = `(event_id IS NULL OR event_id NOT IN ${SPARED})`;

/** Deletes the oldest photos, of one kind or of any, until those that are left fit in `bytes`. */
function shrink(
  store: Store,
  kind: NewPhoto["kind"] | undefined,
  bytes: number,
  beforeMs = Number.MAX_SAFE_INTEGER,
): boolean {
  const which = kind ? `kind = '${kind}'` : "true";
  const used = store
    .sql<{ used: number }>(`SELECT total(bytes) AS used FROM photo_space WHERE ${which}`)
    .get();
  const excess = (used?.used ?? 0) - bytes;
  if (excess <= 0) return false;
  const oldest = `
    SELECT id, sum(bytes) OVER (ORDER BY at_ms, id) - bytes AS freed FROM (
      SELECT id, at_ms, bytes FROM photos WHERE ${which} AND at_ms < ? AND ${UNCLAIMED} ORDER BY at_ms, id LIMIT ${STEP})`;
  return dropPhotos(store, idsOf(store, `SELECT id FROM (${oldest}) WHERE freed < ?`, beforeMs, excess));
}

/** In bytes. */
export const clipSpace = ({ max_storage_mb }: SettingValues): number => max_storage_mb * 1e6 * CLIP_SHARE;

/** In bytes. */
export const keptSpace = ({ max_storage_mb }: SettingValues): number =>
  Math.round(max_storage_mb * 1e6 * KEPT_SHARE);

export const keptBytes = ({ sql }: Store): number =>
  sql<{ bytes: number }>(`SELECT total(bytes) AS bytes FROM photos WHERE event_id IN (${KEPT})`).get()
    ?.bytes ?? 0;

/** Clips are too large to wait for the next pruning. */
export function makeRoomForClip(store: Store, values: SettingValues, bytes: number): void {
  while (shrink(store, "clip", clipSpace(values) - bytes));
}

/** A cheap upper bound on a table's rows: ids are never reused, so there are no more rows than their range. */
const mayExceed = ({ sql }: Store, table: string, rows: number): boolean =>
  sql(`SELECT 1 WHERE (SELECT max(id) FROM ${table}) - (SELECT min(id) FROM ${table}) >= ?`).get(rows) !==
  undefined;

const EXPIRED = `FROM events WHERE at_ms < ? AND id NOT IN ${SPARED} AND id NOT IN (${unsent("event")})`;
const OLD_EVENTS = `SELECT id ${EXPIRED} ORDER BY at_ms LIMIT ${STEP}`;
const OLD_PHOTOS = `SELECT id FROM photos WHERE at_ms < ? AND ${UNCLAIMED} ORDER BY at_ms LIMIT ${STEP}`;
const SURPLUS_STATES = `SELECT id FROM events WHERE kind = 'state' AND kept = 0 ORDER BY at_ms DESC LIMIT ${STEP} OFFSET ?`;
const SURPLUS_UNSENT = "id <= (SELECT id FROM unsent ORDER BY id DESC LIMIT 1 OFFSET ?)";
const SURPLUS_DECISIONS =
  "until_ms <= (SELECT until_ms FROM decisions ORDER BY until_ms DESC LIMIT 1 OFFSET ?)";

/**
 * Deletes saved changes and holds past the retention time. A rule that is not running, as when its source is gone,
 * cannot clear its own.
 */
function dropOldEvidence(store: Store, cutoff: number): false {
  const old = store.sql<{ id: string }>(`
    SELECT id FROM rules WHERE coalesce(
      (SELECT max(at_ms) FROM pending_changes WHERE rule_id = rules.id),
      watch ->> 'untilMs' + coalesce((SELECT wall_lead_ms FROM clock), 0)) < ?
  `);
  for (const { id } of old.all(cutoff)) saveEvidence(store, id, NO_EVIDENCE);
  return false;
}

const cutoffOf = (values: SettingValues, nowMs: number) => nowMs - values.retention_days * DAY_MS;

/** Call it once before the steps of `prune`, which are then quicker if there is much to delete. */
export function planPruning(store: Store, values: SettingValues, nowMs: number): void {
  const events = store.sql<number>(`SELECT count(*) ${EXPIRED}`).pluck().get(cutoffOf(values, nowMs));
  expectDeletions(store, events ?? 0);
}

/** Deletes a little of what is past the limits. While it returns true, call it again, in another transaction. */
export function prune(store: Store, values: SettingValues, nowMs: number): boolean {
  const cutoff = cutoffOf(values, nowMs);
  const space = values.max_storage_mb * 1e6;
  const steps = [
    () => continuePurge(store),
    () => dropEvents(store, idsOf(store, OLD_EVENTS, cutoff)),
    () => dropPhotos(store, idsOf(store, OLD_PHOTOS, cutoff)),
    () => dropEvents(store, idsOf(store, SURPLUS_STATES, MAX_STATE_EVENTS)),
    () => renewWordIndex(store),
    () => dropRows(store, "decisions", "until_ms < ?", cutoff),
    () =>
      mayExceed(store, "decisions", MAX_DECISIONS) &&
      dropRows(store, "decisions", SURPLUS_DECISIONS, MAX_DECISIONS),
    () => dropRows(store, "unsent", `kind IN ('decision', 'change') AND ${SURPLUS_UNSENT}`, MAX_UNSENT),
    () => dropRows(store, "unsent", SURPLUS_UNSENT, MAX_UNSENT_OF_ANY_KIND),
    () => dropRows(store, "facts", `at_ms < ? AND id NOT IN (${unsent("fact")})`, cutoff),
    () => dropOldEvidence(store, cutoff),
    () => dropRows(store, "calls", "at_ms < (SELECT max(at_ms) FROM calls) - ?", CALLS_KEPT_MS),
    () => shrink(store, "decision", space * DECISION_SHARE),
    () => shrink(store, "clip", clipSpace(values)),
    () => shrink(store, undefined, space, nowMs - FRESH_MS),
  ];
  return steps.some((step) => step());
}

/** Removes from one day's folder the files that a crash left without a row. */
export function sweep({ sql, files }: Store, day: string, nowMs: number): void {
  // Photos older than any row may belong to a database that was moved away, and are not ours to delete.
  const first = sql<{ path: string | null }>("SELECT min(path) AS path FROM photos").get()?.path;
  if (!first) return;
  const isKnown = (name: string) =>
    name < first || sql("SELECT 1 FROM photos WHERE path = ?").get(name) !== undefined;
  for (const name of files.strays(day, nowMs - HOUR_MS, isKnown)) files.remove(name);
}
