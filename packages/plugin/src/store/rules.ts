/** Stored rules, with the part of their state that outlives a restart. */
import { isDeepStrictEqual } from "node:util";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { parseJson } from "../base/text/json.ts";
import { asksTheSame, isStillness, needsLastAlert, Rule } from "../domain/rule/rule.ts";
import { partsOf } from "../domain/terms/conditions.ts";
import type { Store } from "./database.ts";
import { NO_EVIDENCE, saveEvidence } from "./evidence.ts";

export interface StoredLatch {
  readonly latched: boolean;
  readonly cooldownUntilMs: number;
  /** Its last fact was a start. */
  readonly inEpisode: boolean;
  /** Its alerts since it was made or resumed. */
  readonly alerts: number;
}

export const UNLATCHED: StoredLatch = { latched: false, cooldownUntilMs: 0, inEpisode: false, alerts: 0 };

export interface StoredRule extends StoredLatch {
  readonly rule: Rule;
  readonly revision: number;
  /** Its deadlines up to this time are decided. */
  readonly decidedMs?: number | undefined;
}

interface RuleRow {
  id: string;
  spec: string;
  revision: number;
  latched: number;
  cooldown_until_ms: number;
  in_episode: number;
  alerts: number;
  decided_ms: number | null;
}

const decode = Schema.decodeUnknownOption(Rule);

/** Decoded rules, by their JSON. The scheduler reads every rule each minute, and decoding is the costly part. */
const decoded = new Map<string, Rule | undefined>();
const MAX_DECODED = 2000;

function ruleIn({ warn }: Store, { id, spec }: RuleRow): Rule | undefined {
  if (decoded.size > MAX_DECODED) decoded.clear();
  if (decoded.has(spec)) return decoded.get(spec);
  const rule = Option.getOrUndefined(decode(parseJson(spec)));
  if (!rule) warn(`The stored rule ${id} cannot be read, so it is not watched. Update Sentinel.`);
  decoded.set(spec, rule);
  return rule;
}

/** A row that does not decode is left where it is, and counted by `countRules`. */
function storedOf(store: Store, row: RuleRow): StoredRule[] {
  const rule = ruleIn(store, row);
  const latch = {
    latched: row.latched === 1,
    cooldownUntilMs: row.cooldown_until_ms,
    inEpisode: row.in_episode === 1,
    alerts: row.alerts,
  };
  return rule ? [{ rule, revision: row.revision, decidedMs: row.decided_ms ?? undefined, ...latch }] : [];
}

/** The rules and the parts that watch their conditions, oldest first. */
export const listRulesAndParts = (store: Store): StoredRule[] =>
  store
    .sql<RuleRow>("SELECT * FROM rules ORDER BY created_ms, rowid")
    .all()
    .flatMap((row) => storedOf(store, row));

export const listRules = (store: Store): StoredRule[] =>
  listRulesAndParts(store).filter(({ rule }) => !rule.partOf);

export const findRule = (store: Store, id: string): StoredRule | undefined =>
  store
    .sql<RuleRow>("SELECT * FROM rules WHERE id = ?")
    .all(id)
    .flatMap((row) => storedOf(store, row))[0];

export const countRules = ({ sql }: Store): number =>
  sql<{ rules: number }>("SELECT count(*) AS rules FROM rules WHERE part_of IS NULL").get()?.rules ?? 0;

export function addRule(store: Store, rule: Rule, atMs: number): void {
  store
    .sql("INSERT INTO rules (id, spec, created_ms, part_of) VALUES (?, ?, ?, ?)")
    .run(rule.id, JSON.stringify(rule), atMs, rule.partOf ?? null);
  saveParts(store, rule);
}

function saveParts(store: Store, rule: Rule): void {
  const parts = partsOf(rule);
  store
    .sql("DELETE FROM rules WHERE part_of = ? AND id NOT IN (SELECT value FROM json_each(?))")
    .run(rule.id, JSON.stringify(parts.map(({ id }) => id)));
  for (const part of parts) {
    const before = findRule(store, part.id)?.rule;
    if (!before) addRule(store, part, 0);
    else if (!isDeepStrictEqual(before, JSON.parse(JSON.stringify(part)))) saveRule(store, part);
  }
}

/** Saves an edited rule. A new question clears its latch and saved changes. A pause clears only the saved changes. */
export function saveRule(store: Store, rule: Rule): void {
  const before = findRule(store, rule.id)?.rule;
  const isNewQuestion = !before || !asksTheSame(before, rule);
  const keeps = (...names: Array<keyof Rule>) =>
    Number(names.every((name) => isDeepStrictEqual(before?.[name], rule[name])));
  store
    .sql(`
      UPDATE rules SET spec = ?, revision = revision + 1, alerts = iif(?, alerts, 0), decided_ms = iif(?, decided_ms, NULL)
      WHERE id = ?`)
    .run(
      JSON.stringify(rule),
      keeps("enabled", "maxAlerts"),
      keeps("enabled", "deadline", "schedule", "question", "source"),
      rule.id,
    );
  if (before && needsLastAlert(rule))
    store
      .sql(
        "UPDATE rules SET cooldown_until_ms = cooldown_until_ms + ? WHERE id = ? AND cooldown_until_ms > 0",
      )
      .run(Math.round(1000 * (rule.cooldownSeconds - before.cooldownSeconds)), rule.id);
  const isResumed = rule.enabled && !before?.enabled;
  // Something may have moved during the pause.
  if (isResumed && isStillness(rule)) store.sql("UPDATE rules SET latched = 0 WHERE id = ?").run(rule.id);
  // A resumed recording plays from its start, so its latch and cooldown are cleared too.
  const playsAgain = isResumed && rule.source.startsWith("file:");
  if (isNewQuestion || playsAgain) saveLatch(store, rule.id, UNLATCHED);
  if (isNewQuestion || !rule.enabled) saveEvidence(store, rule.id, NO_EVIDENCE);
  saveParts(store, rule);
}

export function saveDecided({ sql }: Store, id: string, untilMs: number): void {
  sql("UPDATE rules SET decided_ms = ? WHERE id = ?").run(Math.round(untilMs), id);
}

/** Does nothing for a rule that is not stored. */
export function saveLatch(
  { sql }: Store,
  id: string,
  { latched, cooldownUntilMs, inEpisode, alerts }: StoredLatch,
): void {
  sql("UPDATE rules SET latched = ?, cooldown_until_ms = ?, in_episode = ?, alerts = ? WHERE id = ?").run(
    Number(latched),
    Math.round(cooldownUntilMs),
    Number(inEpisode),
    alerts,
    id,
  );
}

export function deleteRule({ sql }: Store, id: string): void {
  sql("DELETE FROM rules WHERE id = ?").run(id);
}
