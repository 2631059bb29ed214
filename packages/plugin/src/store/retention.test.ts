/** The limits that take more than one step of pruning to reach. */

import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { addEvents } from "../../../../tests/support/history.ts";
import { scratch } from "../../../../tests/support/scratch.ts";
import { DAY_MS } from "../base/clocks.ts";
import { configure } from "../settings/settings.ts";
import { DEFAULTS } from "../settings/table.ts";
import { databaseOf, openSqlite } from "./database.ts";
import { filesIn } from "./files.ts";
import { prune } from "./retention.ts";

const NOW = Date.parse("2026-03-10T12:00:00Z");

function opened() {
  const [home, db] = [scratch(), openSqlite(":memory:")];
  const { write } = databaseOf(db, filesIn(home), configure({ home, env: {} }));
  return {
    db,
    /** `columns` may use `n`, which counts from 1. */
    add: (rows: number, into: string, columns: string) =>
      db.exec(`
        WITH RECURSIVE count (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < ${rows})
        INSERT INTO ${into} SELECT ${columns} FROM count`),
    pruneAll(values = {}) {
      while (Effect.runSync(write((store) => prune(store, { ...DEFAULTS, ...values }, NOW))));
    },
    left: (table: string) => db.prepare(`SELECT count(*), min(id) FROM ${table}`).raw().get(),
  };
}

test("the newest 100,000 decisions and 35 days of calls stay", () => {
  const { add, pruneAll, left } = opened();
  const at = `${NOW - DAY_MS} + n`;
  add(100_250, "decisions (rule_id, kind, from_ms, until_ms, detail)", `'r1', 'change', ${at}, ${at}, '{}'`);
  add(400, "calls (at_ms, rule_id, purpose)", `n * ${DAY_MS}, 'r1', 'look'`);
  pruneAll();
  expect([left("decisions"), left("calls")]).toEqual([
    [100_000, 251],
    [36, 365],
  ]);
});

test("just enough of the oldest photos go", () => {
  const { add, pruneAll, left } = opened();
  add(
    450,
    "photos (path, bytes, at_ms, kind, rule_id)",
    `'day/' || n, 10000, ${NOW - DAY_MS} + n, 'look', 'r1'`,
  );
  pruneAll({ max_storage_mb: 1 });
  expect(left("photos")).toEqual([100, 351]);
});

test("a pruned event's words are nowhere in the database, and the index is still sound", () => {
  const { db, pruneAll, left } = opened();
  const cats = Array.from({ length: 500 }, (_, n) => ({ caption: `cat ${n}`, at_ms: n < 250 ? 0 : NOW }));
  addEvents(db, [{ caption: "A quokka.", at_ms: 0 }, ...cats]);
  expect(db.serialize().includes("uokka")).toBe(true);
  pruneAll();
  expect(left("events")).toEqual([250, 252]);
  expect(db.serialize().includes("uokka")).toBe(false);
  expect(() =>
    db.exec("INSERT INTO event_words (event_words, rank) VALUES ('integrity-check', 1)"),
  ).not.toThrow();
});
