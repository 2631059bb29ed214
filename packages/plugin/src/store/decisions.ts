import type { Decision, Fate } from "../domain/decision.ts";
import type { Store } from "./database.ts";

export interface Logged {
  readonly ruleId: string;
  readonly decision: Decision;
  readonly fromMs: number;
  readonly untilMs: number;
  readonly photoId?: number | null | undefined;
}

export function addDecision({ sql }: Store, { ruleId, decision, fromMs, untilMs, photoId }: Logged): number {
  const { kind, ...detail } = decision;
  return Number(
    sql(
      "INSERT INTO decisions (rule_id, kind, from_ms, until_ms, detail, photo_id) VALUES (?, ?, ?, ?, ?, ?)",
    ).run(ruleId, kind, Math.round(fromMs), Math.round(untilMs), JSON.stringify(detail), photoId ?? null)
      .lastInsertRowid,
  );
}

/** False when the row has been pruned or purged. */
export const extendDecision = ({ sql }: Store, id: number, untilMs: number): boolean =>
  sql("UPDATE decisions SET until_ms = ? WHERE id = ?").run(Math.round(untilMs), id).changes > 0;

interface Row extends Omit<Logged, "decision"> {
  readonly id: number;
  readonly kind: string;
  readonly detail: string;
  readonly photo: string | null;
}

export type Read = Logged & { readonly id: number; readonly photo: string | null };

/** All that overlaps a span of time, oldest first. */
export const decisionsBetween = (
  { sql, files }: Store,
  ruleId: string,
  fromMs: number,
  untilMs: number,
): Read[] =>
  sql<Row>(`
    SELECT decisions.id, decisions.rule_id AS ruleId, decisions.kind, from_ms AS fromMs, until_ms AS untilMs, detail,
      photos.id AS photoId, photos.path AS photo
    FROM decisions LEFT JOIN photos ON photos.id = photo_id
    WHERE decisions.rule_id = ? AND until_ms >= ? AND from_ms <= ? ORDER BY from_ms, decisions.id
  `)
    .all(ruleId, fromMs, untilMs)
    .map(({ kind, detail, photo, ...row }) => ({
      ...row,
      decision: { kind, ...JSON.parse(detail) } as Decision,
      photo: photo && files.pathOf(photo),
    }));

/** A verdict on a frame from this long before a change ended is one on its end. */
const END_OF_CHANGE_MS = 1000;

/**
 * Which the log has first after `change`: a verdict that settles it, or a sign that its rule was stopped or began
 * afresh. With neither, it is `owed` if the rule has been running since `aliveMs`.
 */
export function fateOf({ sql }: Store, change: Read, aliveMs: number): Fate {
  const { ruleId, id, untilMs } = change;
  const next = sql<{ fate: Fate }>(`
    SELECT iif(kind = 'state' OR detail ->> 'cause' IS 'start', 'forgotten', 'settled') AS fate FROM decisions
    WHERE rule_id = ? AND until_ms >= ? AND +id > ? AND CASE kind
      WHEN 'state' THEN detail ->> 'state' IN ('starting', 'paused')
      WHEN 'look' THEN detail ->> 'outcome' != 'unconfirmed' OR detail ->> 'cause' = 'start'
      ELSE kind IN ('remembered', 'dropped', 'alert') END
    ORDER BY +id LIMIT 1
  `).get(ruleId, untilMs - END_OF_CHANGE_MS, id);
  if (next) return next.fate;
  const isAlive = sql("SELECT 1 FROM decisions WHERE rule_id = ? AND until_ms >= ?").get(ruleId, aliveMs);
  return isAlive ? "owed" : "forgotten";
}

/** The ids of the rules that the log knows, stored or not, the most recently active first. It hops from rule to rule. */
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
