/** The ledger of model calls. */
import type { Purpose, Spending, Tokens } from "../domain/spending.ts";
import type { Store } from "./database.ts";

/** Calls from a clock that was later set back would otherwise count until it caught up. */
export function settleClock({ sql }: Store, nowMs: number): void {
  sql("UPDATE calls SET at_ms = :nowMs WHERE at_ms > :nowMs").run({ nowMs });
}

export const addCall = ({ sql }: Store, atMs: number, { ruleId, purpose }: Spending): number =>
  Number(
    sql("INSERT INTO calls (at_ms, rule_id, purpose) VALUES (?, ?, ?)").run(atMs, ruleId, purpose)
      .lastInsertRowid,
  );

export function meterCall({ sql }: Store, id: number, { input, output }: Tokens): void {
  sql("UPDATE calls SET input_tokens = ?, output_tokens = ? WHERE id = ?").run(input, output, id);
}

/** With neither field, every vision call. */
interface Which {
  readonly ruleId?: string;
  readonly purpose?: Purpose;
}

const conditionOf = ({ ruleId, purpose }: Which): string =>
  `${purpose ? "purpose = :purpose" : "purpose != 'compile'"}${ruleId === undefined ? "" : " AND rule_id = :ruleId"}`;

/** Newest first. */
export const callTimes = ({ sql }: Store, sinceMs: number, which: Which): number[] =>
  sql<number>(`SELECT at_ms FROM calls WHERE at_ms > :sinceMs AND ${conditionOf(which)} ORDER BY at_ms DESC`)
    .pluck()
    .all({ ...which, sinceMs });

export interface Usage extends Tokens {
  readonly calls: number;
}

export const usageSince = ({ sql }: Store, sinceMs: number, which: Which = {}): Usage =>
  sql<Usage>(`
    SELECT count(*) AS calls, total(input_tokens) AS input, total(output_tokens) AS output
    FROM calls WHERE at_ms > :sinceMs AND ${conditionOf(which)}
  `).get({ ...which, sinceMs }) as Usage;
