import type { ChangeStatus, Decision } from "../domain/decision.ts";
import type { Store } from "./database.ts";
import { hasPendingChange } from "./evidence.ts";

export interface NewDecision {
  readonly ruleId: string;
  readonly decision: Decision;
  readonly fromMs: number;
  readonly untilMs: number;
  readonly photoId?: number | null | undefined;
}

export function addDecision(
  { sql }: Store,
  { ruleId, decision, fromMs, untilMs, photoId }: NewDecision,
): number {
  const { kind, ...detail } = decision;
  return Number(
    sql(
      "INSERT INTO decisions (rule_id, kind, from_ms, until_ms, detail, photo_id) VALUES (?, ?, ?, ?, ?, ?)",
    ).run(ruleId, kind, Math.round(fromMs), Math.round(untilMs), JSON.stringify(detail), photoId ?? null)
      .lastInsertRowid,
  );
}

/** False when the row has been pruned or purged. */
export function updateDecision(
  { sql }: Store,
  id: number,
  { decision: { kind: _, ...detail }, fromMs, untilMs }: Omit<NewDecision, "ruleId">,
): boolean {
  const update = sql("UPDATE decisions SET from_ms = ?, until_ms = ?, detail = ? WHERE id = ?");
  return update.run(Math.round(fromMs), Math.round(untilMs), JSON.stringify(detail), id).changes > 0;
}

interface Row extends Omit<NewDecision, "decision"> {
  readonly id: number;
  readonly kind: string;
  readonly detail: string;
  readonly photo: string | null;
}

export type StoredDecision = NewDecision & { readonly id: number; readonly photo: string | null };

const WITH_PHOTO = `
  SELECT decisions.id, decisions.rule_id AS ruleId, decisions.kind, from_ms AS fromMs, until_ms AS untilMs, detail,
    photos.id AS photoId, photos.path AS photo
  FROM decisions LEFT JOIN photos ON photos.id = photo_id`;

const decisionOf = ({ kind, detail, ...row }: Row): StoredDecision => ({
  ...row,
  decision: { kind, ...JSON.parse(detail) } as Decision,
});

/** Its `photo` is a name within the data folder. */
export const findDecision = ({ sql }: Store, id: number): StoredDecision | undefined =>
  sql<Row>(`${WITH_PHOTO} WHERE decisions.id = ?`).all(id).map(decisionOf)[0];

/** All that overlaps a span of time, oldest first. */
export const decisionsBetween = (
  { sql, files }: Store,
  ruleId: string,
  fromMs: number,
  untilMs: number,
): StoredDecision[] =>
  sql<Row>(`
    ${WITH_PHOTO} WHERE decisions.rule_id = ? AND until_ms >= ? AND from_ms <= ? ORDER BY from_ms, decisions.id
  `)
    .all(ruleId, fromMs, untilMs)
    .map((row) => ({ ...decisionOf(row), photo: row.photo && files.pathOf(row.photo) }));

/** A verdict on a frame up to this long before a change's end still counts as judging that change. */
const END_OF_CHANGE_MS = 1000;

/**
 * Whether `change` got a verdict. The first verdict after it settles it. If the rule stopped first, only a verdict on a
 * frame from before the stop counts, and without one the change is `forgotten`. It is `pending` while its frames are
 * saved, or if no verdict or stop follows and the rule has logged anything since `aliveMs`.
 */
export function statusOfChange(store: Store, change: StoredDecision, aliveMs: number): ChangeStatus {
  const { sql } = store;
  const { ruleId, id, untilMs } = change;
  const fromMs = untilMs - END_OF_CHANGE_MS;
  const next = sql<{ isStop: number; atMs: number }>(`
    SELECT kind = 'state' OR detail ->> 'cause' IS 'start' AS isStop, from_ms AS atMs FROM decisions
    WHERE rule_id = ? AND until_ms >= ? AND +id > ? AND CASE kind
      WHEN 'state' THEN detail ->> 'state' IN ('starting', 'paused')
      WHEN 'look' THEN detail ->> 'outcome' != 'unconfirmed' OR detail ->> 'cause' = 'start'
      ELSE kind IN ('remembered', 'dropped', 'alert') END
    ORDER BY +id LIMIT 1
  `).get(ruleId, fromMs, id);
  if (next && !next.isStop) return "settled";
  const stoppedMs = next?.atMs ?? Number.MAX_SAFE_INTEGER;
  if (hasPendingChange(store, ruleId, change.fromMs, stoppedMs)) return "pending";
  if (!next)
    return sql("SELECT 1 FROM decisions WHERE rule_id = ? AND until_ms >= ?").get(ruleId, aliveMs)
      ? "pending"
      : "forgotten";
  const lateVerdict = sql(`
    SELECT 1 FROM decisions WHERE rule_id = ? AND until_ms >= ? AND until_ms < ? AND +id > ?
    AND kind IN ('look', 'dropped', 'alert') AND detail ->> 'outcome' IS NOT 'unconfirmed'
  `).get(ruleId, fromMs, stoppedMs, id);
  return lateVerdict ? "settled" : "forgotten";
}

/**
 * The ids of all rules in the log, deleted ones too, most recently active first. The recursive query reads one index
 * entry for each rule instead of scanning the log.
 */
export const loggedRules = ({ sql }: Store): string[] =>
  sql<string>(`
    WITH RECURSIVE logged (rule) AS (
      SELECT min(rule_id) FROM decisions
      UNION ALL SELECT (SELECT min(rule_id) FROM decisions WHERE rule_id > rule) FROM logged WHERE rule IS NOT NULL)
    SELECT rule FROM logged WHERE rule IS NOT NULL
    ORDER BY (SELECT max(until_ms) FROM decisions WHERE rule_id = rule) DESC
  `)
    .pluck()
    .all();

/**
 * The latest times in which a rule passed over changes for want of a budget or a model, oldest first. Each lasts until the
 * frame of the next verdict, or has no end yet.
 */
export const delayedTimes = ({ sql }: Store, ruleId: string, limit: number) =>
  sql<{ fromMs: number; untilMs: number | null }>(`
    SELECT from_ms AS fromMs, (
      SELECT until_ms FROM decisions WHERE rule_id = passed.rule_id AND until_ms > passed.until_ms
      AND kind IN ('look', 'remembered') ORDER BY until_ms LIMIT 1) AS untilMs
    FROM decisions AS passed WHERE rule_id = ? AND kind = 'passed' AND detail ->> 'reason' = 'delay'
    ORDER BY until_ms DESC LIMIT ?
  `)
    .all(ruleId, limit)
    .reverse();
