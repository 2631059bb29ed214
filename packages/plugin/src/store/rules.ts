/** Stored rules, with the part of their state that outlives a restart. */
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { parseJson } from "../base/text/json.ts";
import { asksTheSame, Rule } from "../domain/rule/rule.ts";
import type { Store } from "./database.ts";
import { NO_EVIDENCE, saveEvidence } from "./evidence.ts";

export interface StoredLatch {
  readonly latched: boolean;
  readonly cooldownUntilMs: number;
  /** Its last fact was a start. */
  readonly inEpisode: boolean;
}

export const UNLATCHED: StoredLatch = { latched: false, cooldownUntilMs: 0, inEpisode: false };

export interface StoredRule extends StoredLatch {
  readonly rule: Rule;
  readonly revision: number;
}

interface RuleRow {
  id: string;
  spec: string;
  revision: number;
  latched: number;
  cooldown_until_ms: number;
  in_episode: number;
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
  };
  return rule ? [{ rule, revision: row.revision, ...latch }] : [];
}

/** Oldest first. */
export const listRules = (store: Store): StoredRule[] =>
  store
    .sql<RuleRow>("SELECT * FROM rules ORDER BY created_ms, rowid")
    .all()
    .flatMap((row) => storedOf(store, row));

export const findRule = (store: Store, id: string): StoredRule | undefined =>
  store
    .sql<RuleRow>("SELECT * FROM rules WHERE id = ?")
    .all(id)
    .flatMap((row) => storedOf(store, row))[0];

export const countRules = ({ sql }: Store): number =>
  sql<{ rules: number }>("SELECT count(*) AS rules FROM rules").get()?.rules ?? 0;

export function addRule({ sql }: Store, rule: Rule, atMs: number): void {
  sql("INSERT INTO rules (id, spec, created_ms) VALUES (?, ?, ?)").run(rule.id, JSON.stringify(rule), atMs);
}

/** Saves an edited rule. A new question clears its latch and saved changes. A pause clears only the saved changes. */
export function saveRule(store: Store, rule: Rule): void {
  const before = findRule(store, rule.id)?.rule;
  const isNewQuestion = !before || !asksTheSame(before, rule);
  store
    .sql("UPDATE rules SET spec = ?, revision = revision + 1 WHERE id = ?")
    .run(JSON.stringify(rule), rule.id);
  if (isNewQuestion) saveLatch(store, rule.id, UNLATCHED);
  if (isNewQuestion || !rule.enabled) saveEvidence(store, rule.id, NO_EVIDENCE);
}

/** Does nothing for a rule that is not stored. */
export function saveLatch(
  { sql }: Store,
  id: string,
  { latched, cooldownUntilMs, inEpisode }: StoredLatch,
): void {
  sql("UPDATE rules SET latched = ?, cooldown_until_ms = ?, in_episode = ? WHERE id = ?").run(
    Number(latched),
    Math.round(cooldownUntilMs),
    Number(inEpisode),
    id,
  );
}

export function deleteRule({ sql }: Store, id: string): void {
  sql("DELETE FROM rules WHERE id = ?").run(id);
}
