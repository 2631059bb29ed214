/** The record of model calls, which the budget counts. */
import type { Purpose, Spending, Tokens } from "../domain/spending.ts";
import type { Store } from "./database.ts";

/** Moves calls dated in the future to now. After the clock is set back, they would otherwise count for too long. */
export function clampFutureCalls({ sql }: Store, nowMs: number): void {
  sql("UPDATE calls SET at_ms = :nowMs WHERE at_ms > :nowMs").run({ nowMs });
}

export const addCall = ({ sql }: Store, atMs: number, { ruleId, purpose, local = false }: Spending): number =>
  Number(
    sql("INSERT INTO calls (at_ms, rule_id, purpose, local) VALUES (?, ?, ?, ?)").run(
      atMs,
      ruleId,
      purpose,
      Number(local),
    ).lastInsertRowid,
  );

export function saveCallTokens({ sql }: Store, id: number, { input, output }: Tokens): void {
  sql("UPDATE calls SET input_tokens = ?, output_tokens = ? WHERE id = ?").run(input, output, id);
}

/** With no field, it selects every vision call. */
interface CallFilter {
  readonly ruleId?: string;
  readonly purpose?: Purpose;
  readonly paidOnly?: boolean;
}

const conditionOf = ({ ruleId, purpose, paidOnly }: CallFilter): string =>
  [
    purpose ? "purpose = :purpose" : "purpose != 'compile'",
    ...(ruleId === undefined ? [] : ["rule_id = :ruleId"]),
    ...(paidOnly ? ["NOT local"] : []),
  ].join(" AND ");

/** Newest first. */
export const callTimes = ({ sql }: Store, sinceMs: number, filter: CallFilter): number[] =>
  sql<number>(`SELECT at_ms FROM calls WHERE at_ms > :sinceMs AND ${conditionOf(filter)} ORDER BY at_ms DESC`)
    .pluck()
    .all({ ...filter, sinceMs });

export interface Usage extends Tokens {
  readonly calls: number;
}

export const usageSince = ({ sql }: Store, sinceMs: number, filter: CallFilter = {}): Usage =>
  sql<Usage>(`
    SELECT count(*) AS calls, total(input_tokens) AS input, total(output_tokens) AS output
    FROM calls WHERE at_ms > :sinceMs AND ${conditionOf(filter)}
  `).get({ ...filter, sinceMs }) as Usage;
