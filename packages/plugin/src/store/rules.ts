/** Stored rules, with the part of their state that outlives a restart. */
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { parseJson } from "../base/text/json.ts";
import { Rule } from "../domain/rule/rule.ts";
import type { Store } from "./database.ts";

export interface StoredLatch {
  readonly latched: boolean;
  readonly cooldownUntilMs: number;
}

export interface StoredRule extends StoredLatch {
  readonly rule: Rule;
  readonly revision: number;
}

interface RuleRow {
  spec: string;
  revision: number;
  latched: number;
  cooldown_until_ms: number;
}

const decode = Schema.decodeUnknownOption(Rule);

/** The scheduler reads every rule each minute, and decoding them was most of its work. */
const decoded = new Map<string, Rule | undefined>();
const MOST_DECODED = 2000;

function ruleIn(spec: string): Rule | undefined {
  if (decoded.size > MOST_DECODED) decoded.clear();
  if (!decoded.has(spec)) decoded.set(spec, Option.getOrUndefined(decode(parseJson(spec))));
  return decoded.get(spec);
}

/** A row that does not decode is left where it is, and counted by `countRules`. */
function storedOf(row: RuleRow): StoredRule[] {
  const rule = ruleIn(row.spec);
  return rule
    ? [{ rule, revision: row.revision, latched: row.latched === 1, cooldownUntilMs: row.cooldown_until_ms }]
    : [];
}

/** Oldest first. */
export const listRules = ({ sql }: Store): StoredRule[] =>
  sql<RuleRow>("SELECT * FROM rules ORDER BY created_ms, rowid").all().flatMap(storedOf);

export const findRule = ({ sql }: Store, id: string): StoredRule | undefined =>
  sql<RuleRow>("SELECT * FROM rules WHERE id = ?").all(id).flatMap(storedOf)[0];

export const countRules = ({ sql }: Store): number =>
  sql<{ rules: number }>("SELECT count(*) AS rules FROM rules").get()?.rules ?? 0;

export function addRule({ sql }: Store, rule: Rule, atMs: number): void {
  sql("INSERT INTO rules (id, spec, created_ms) VALUES (?, ?, ?)").run(rule.id, JSON.stringify(rule), atMs);
}

export function saveRule({ sql }: Store, rule: Rule): void {
  sql("UPDATE rules SET spec = ?, revision = revision + 1 WHERE id = ?").run(JSON.stringify(rule), rule.id);
}

/** Does nothing for a rule that is not stored. */
export function saveLatch({ sql }: Store, id: string, { latched, cooldownUntilMs }: StoredLatch): void {
  sql("UPDATE rules SET latched = ?, cooldown_until_ms = ? WHERE id = ?").run(
    Number(latched),
    Math.round(cooldownUntilMs),
    id,
  );
}

export function deleteRule({ sql }: Store, id: string): void {
  sql("DELETE FROM rules WHERE id = ?").run(id);
}
