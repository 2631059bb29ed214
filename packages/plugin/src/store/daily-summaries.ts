/** Who gets a daily summary, and how far the last one reached. */
import { destinationOf, type Origin } from "../domain/rule/origin.ts";
import type { Store } from "./database.ts";

export interface DailySummary {
  readonly origin: Origin;
  /** After local midnight. */
  readonly atSeconds: number;
  /** The `summary_at` setting made it, and not a request. */
  readonly bySetting: boolean;
  /** The last local day that needs no summary, counted from 1970. */
  readonly day: number;
  /** Where the last summary ended, by the wall clock. Null before the first. */
  readonly coveredMs: number | null;
}

type Row = Omit<DailySummary, "origin" | "bySetting"> & {
  readonly origin: string;
  readonly bySetting: number;
};

export const listDailySummaries = ({ sql }: Store): DailySummary[] =>
  sql<Row>(`
    SELECT origin, at_seconds AS atSeconds, by_setting AS bySetting, day, covered_ms AS coveredMs FROM daily_summaries
  `)
    .all()
    .map((row) => ({ ...row, origin: JSON.parse(row.origin) as Origin, bySetting: row.bySetting === 1 }));

export function saveDailySummary({ sql }: Store, { origin, bySetting, ...same }: DailySummary): void {
  sql(`
    INSERT OR REPLACE INTO daily_summaries (destination, origin, at_seconds, by_setting, day, covered_ms)
    VALUES (:destination, :origin, :atSeconds, :bySetting, :day, :coveredMs)
  `).run({
    ...same,
    destination: destinationOf(origin),
    origin: JSON.stringify(origin),
    bySetting: Number(bySetting),
  });
}

export function deleteDailySummary({ sql }: Store, origin: Origin): void {
  sql("DELETE FROM daily_summaries WHERE destination = ?").run(destinationOf(origin));
}
