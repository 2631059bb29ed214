import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import * as Effect from "effect/Effect";
import { expect, onTestFinished, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../base/clocks.ts";
import { LOCAL } from "../domain/rule/origin.ts";
import { configure } from "../settings/settings.ts";
import { DEFAULTS } from "../settings/table.ts";
import { databaseOf, openSqlite } from "./database.ts";
import { addEvent, searchEvents } from "./events.ts";
import { filesIn } from "./files.ts";
import { addPhoto } from "./photos.ts";
import { purgeHistory } from "./purges.ts";
import { prune, sweep } from "./retention.ts";

const NOW = Date.parse("2026-03-10T12:00:00Z");
const rule = { id: "r1", text: "a cat", origin: LOCAL };

function folder(): string {
  const home = mkdtempSync(join(tmpdir(), "sentinel-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  return home;
}

function opened() {
  const home = folder();
  const database = databaseOf(openSqlite(":memory:"), filesIn(home), configure({ home, env: {} }));
  const write = (change) => Effect.runSync(database.write(change));
  const event = (ageMs: number, bytes = 10) => {
    const found = {
      rule,
      source: "camera:0",
      atMs: NOW - ageMs,
      t: 0,
      caption: "a cat",
      reason: "",
      confidence: 1,
    };
    return join(home, write((store) => addEvent(store, { ...found, jpeg: new Uint8Array(bytes) })).photo);
  };
  return {
    home,
    write,
    event,
    events: () => write((store) => searchEvents(store, { text: "cat", limit: 99 })),
  };
}

test("old events go with their photos and their folder", () => {
  const { write, event, events } = opened();
  const [old, young] = [event(8 * DAY_MS), event(6 * DAY_MS)];
  write((store) => prune(store, DEFAULTS, NOW));
  expect([existsSync(dirname(old)), existsSync(young), events().length]).toEqual([false, true, 1]);
});

test("past the size limit the oldest photos go, their events stay, and a fresh one is spared", () => {
  const { write, event, events } = opened();
  const photos = [4, 3, 2, 0].map((hours) => event(hours * HOUR_MS, 400_000));
  write((store) => prune(store, { ...DEFAULTS, max_storage_mb: 1 }, NOW));
  expect(photos.map(existsSync)).toEqual([false, false, true, true]);
  expect(events().map(({ photo }) => photo !== null)).toEqual([true, true, false, false]);
  write((store) => prune(store, { ...DEFAULTS, max_storage_mb: 0.001 }, NOW));
  expect(photos.map(existsSync)).toEqual([false, false, false, true]);
});

test("the decision log's frames never crowd out the photos of events", () => {
  const { write, event } = opened();
  const photo = event(DAY_MS, 800_000);
  const logged = { kind: "decision", jpeg: new Uint8Array(40_000), ruleId: "r1", chat: null };
  write((store) => {
    for (let hour = 1; hour <= 20; hour += 1) addPhoto(store, { ...logged, atMs: NOW - hour * HOUR_MS });
    prune(store, { ...DEFAULTS, max_storage_mb: 1 }, NOW);
  });
  expect([existsSync(photo), write(({ sql }) => sql("SELECT * FROM photos").all().length)]).toEqual([
    true,
    1 + 2,
  ]);
});

test("a deletion that is rolled back deletes no file", () => {
  const { write, event, events } = opened();
  const photo = event(0);
  const failing = (store) => {
    purgeHistory(store, "r1");
    throw new Error("later trouble");
  };
  expect(() => write(failing)).toThrow();
  write(() => undefined);
  expect([existsSync(photo), events().length]).toEqual([true, 1]);
});

test("a photo whose transaction is rolled back leaves no file", () => {
  const { home, write } = opened();
  const failing = (store) => {
    addPhoto(store, { kind: "look", jpeg: new Uint8Array(9), atMs: NOW, ruleId: "r1", chat: null });
    throw new Error("later trouble");
  };
  expect(() => write(failing)).toThrow("later trouble");
  expect(readdirSync(join(home, "snapshots"))).toEqual([]);
});

test("a file that outlasts its row goes at the next pruning", () => {
  const { write, event, events } = opened();
  const photo = event(8 * DAY_MS);
  write((store) => prune({ ...store, afterCommit: () => undefined }, DEFAULTS, NOW));
  expect([existsSync(photo), events()]).toEqual([true, []]);
  write((store) => prune(store, DEFAULTS, NOW));
  expect(existsSync(photo)).toBe(false);
});

test("sweeping removes what a crash left, and nothing of the user's or of an earlier database", () => {
  const { write, event } = opened();
  const known = event(6 * HOUR_MS);
  const [stray, unfinished, earlier, mine] = [
    "070000000_r1_abcdef.jpg",
    "070000000_r1_abcdef.jpg.tmp",
    "010000000_r1_abcdef.jpg",
    "favourite.jpg",
  ].map((name) => join(dirname(known), name));
  for (const path of [stray, unfinished, earlier, mine]) writeFileSync(path, "");
  for (const path of [known, stray, unfinished, earlier, mine]) utimesSync(path, 0, 0);
  write((store) => sweep(store, store.files.days()[0], NOW));
  expect([known, stray, unfinished, earlier, mine].map(existsSync)).toEqual([true, false, false, true, true]);
});

test.each([
  ["PRAGMA user_version = 99", /newer Sentinel/],
  ["CREATE TABLE rules (id TEXT)", /belongs to another program/],
])("a database made by %j is refused and left as it is", (statement, message) => {
  const path = join(folder(), "sentinel.db");
  new Sqlite(path).exec(statement).close();
  const before = readFileSync(path);
  expect(() => openSqlite(path)).toThrow(message);
  expect(readFileSync(path)).toEqual(before);
});
