/** The limits that take more than one step of pruning to reach. */

import Sqlite from "@sentinel-vision/sqlite";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { addEvents } from "../../../../tests/support/history.ts";
import { scratch } from "../../../../tests/support/scratch.ts";
import { DAY_MS } from "../base/clocks.ts";
import { configure } from "../settings/settings.ts";
import { DEFAULTS } from "../settings/table.ts";
import { databaseOf, openSqlite } from "./database.ts";
import { countMatches, deleteEvent } from "./events.ts";
import { filesIn } from "./files.ts";
import { continuePurge, purgeHistory } from "./purges.ts";
import { planPruning, prune } from "./retention.ts";

const NOW = Date.parse("2026-03-10T12:00:00Z");

function opened(copy?: Buffer) {
  const [home, db] = [scratch(), copy ? new Sqlite(copy) : openSqlite(":memory:")];
  if (copy) db.pragma("secure_delete = ON");
  const { write } = databaseOf(db, filesIn(home), configure({ home, env: {} }));
  const run = (change) => Effect.runSync(write(change));
  return {
    db,
    run,
    /** `columns` may use `n`, which counts from 1. */
    add: (rows: number, into: string, columns: string) =>
      db.exec(`
        WITH RECURSIVE count (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < ${rows})
        INSERT INTO ${into} SELECT ${columns} FROM count`),
    pruneAll(values = {}) {
      run((store) => planPruning(store, { ...DEFAULTS, ...values }, NOW));
      while (run((store) => prune(store, { ...DEFAULTS, ...values }, NOW)));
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

const cats = (count: number, more: object) =>
  Array.from({ length: count }, (_, n) => ({ caption: `cat ${n}`, at_ms: NOW, ...more }));

const expectSoundIndex = (db) =>
  expect(() =>
    db.exec("INSERT INTO event_words (event_words, rank) VALUES ('integrity-check', 1)"),
  ).not.toThrow();

test.each([
  [50, 250],
  [250, 250],
  [250, 0],
])("the words of %i pruned events are nowhere in the database, with %i left", (old, young) => {
  const { db, pruneAll, left } = opened();
  addEvents(db, [{ caption: "A quokka.", at_ms: 0 }, ...cats(old - 1, { at_ms: 0 }), ...cats(young, {})]);
  expect(db.serialize().includes("uokka")).toBe(true);
  pruneAll();
  expect([left("events")[0], db.serialize().includes("uokka")]).toEqual([young, false]);
  expectSoundIndex(db);

  addEvents(db, [{ caption: "A wombat.", at_ms: 0 }]);
  pruneAll();
  expect(db.serialize().includes("ombat")).toBe(false);
});

test("after any step of a purge, a search misses nothing and the next pruning ends it", () => {
  const start = opened();
  const purged = [{ caption: "A quokka.", rule_id: "gone" }, ...cats(249, { rule_id: "gone" })];
  addEvents(start.db, [{ caption: "A wombat." }, ...purged, ...cats(2100, {})], NOW);
  start.add(
    150,
    "decisions (rule_id, kind, from_ms, until_ms, detail)",
    `'gone', 'change', ${NOW}, ${NOW}, '{}'`,
  );
  expect(start.run((store) => purgeHistory(store, "gone"))).toBe(250);
  expect(start.left("events")[0]).toBe(2101 + 150);

  let steps = 0;
  do {
    steps += 1;
    for (const isSearched of [true, false]) {
      const { db, run, pruneAll, left } = opened(start.db.serialize());
      run((store) => deleteEvent(store, 1, []));
      addEvents(db, cats(1, {}));
      if (isSearched) expect(run((store) => countMatches(store, { text: "cat", ruleId: "r1" }))).toBe(2101);
      pruneAll();
      expect([left("events")[0], left("decisions")[0]]).toEqual([2101, 0]);
      expect(["uokka", "ombat"].filter((word) => db.serialize().includes(word))).toEqual([]);
      expectSoundIndex(db);
    }
  } while (start.run((store) => prune(store, DEFAULTS, NOW)));
  expect(steps).toBeGreaterThan(6);
});

test("a purge ends when its rule is given back", () => {
  const { db, add, run, pruneAll } = opened();
  addEvents(db, cats(150, {}));
  run((store) => purgeHistory(store, "r1"));
  add(1, "rules (id, spec, created_ms)", "'r1', '{}', 0");
  addEvents(db, [{ caption: "A wombat.", at_ms: NOW }]);
  pruneAll();
  expect([run((store) => countMatches(store, { text: "wombat" })), run(continuePurge)]).toEqual([1, false]);
});
