/** What each question reads from a short history and from one ten times as long. It counts bytes, never time. */
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { pruneData } from "../../packages/plugin/src/engine/maintenance.ts";
import { OWNER } from "../../packages/plugin/src/operations/caller.ts";
import { callOperation } from "../../packages/plugin/src/operations/table.ts";
import { read } from "../../packages/plugin/src/store/database.ts";
import { scratch } from "../support/scratch.ts";
import {
  flatQuestions,
  growingQuestions,
  type History,
  makeHistory,
  openFolder,
  PHOTO_BYTES,
} from "./history.ts";

const COUNTERS = "/proc/thread-self/io";
const canCount = existsSync(COUNTERS);
if (!canCount) console.warn("SKIPPED: counting what a query reads needs Linux's /proc.");

const PAST = { eventsADay: 400, rules: 6, hasFiles: false };
const NAMES_ONLY = { ...PAST, events: 0, home: "", rule_id: "", unused: "" };
let sizes: Array<{ history: History; folder: ReturnType<typeof openFolder> }>;

beforeAll(async () => {
  sizes = [];
  for (const events of [2000, 20_000]) {
    const history = await makeHistory(join(scratch(), "home"), { ...PAST, events });
    sizes.push({ history, folder: openFolder(history.home) });
  }
});
afterAll(() => Promise.all(sizes.map(({ folder }) => folder.dispose())));

const bytesRead = () => Number(/rchar: (\d+)/.exec(readFileSync(COUNTERS, "utf8"))?.[1]);

/** With SQLite's cache emptied, each page that it touches is read once. */
async function pagesRead(questionsOf: (history: History) => object, name: string): Promise<number[]> {
  const pages = [];
  for (const { history, folder } of sizes) {
    const question = questionsOf(history)[name];
    await folder.runPromise(question);
    await folder.runPromise(read(({ sql }) => sql("PRAGMA shrink_memory").run()));
    const before = bytesRead();
    await folder.runPromise(question);
    pages.push(Math.round((bytesRead() - before) / 4096));
  }
  return pages;
}

describe.skipIf(!canCount)("with ten times the events", () => {
  test.each(Object.keys(flatQuestions(NAMES_ONLY)))("%s reads about as much", async (name) => {
    const [short, long] = await pagesRead(flatQuestions, name);
    expect(short).toBeGreaterThan(0);
    // Each tree that it goes down may be a level deeper.
    expect(long).toBeLessThanOrEqual(short * 1.5 + 10);
  });

  test("a word in every event is seen to read more, so the count can tell", async () => {
    const [short, long] = await pagesRead(growingQuestions, "A word in every event");
    expect(long).toBeGreaterThan(short * 5);
  });
});

test("no question's plan scans a table that grows, or looks words up once for each event", async () => {
  const { history } = sizes[0];
  const db = new Sqlite(join(history.home, "sentinel.db"));
  const statements = Object.getPrototypeOf(db.prepare("SELECT 1"));
  const spies = ["all", "get", "run"].map((method) => vi.spyOn(statements, method));
  onTestFinished(() => void db.close());
  for (const question of Object.values({ ...flatQuestions(history), ...growingQuestions(history) }))
    await sizes[0].folder.runPromise(question);
  const ran = new Map(
    spies.flatMap(({ mock }) => mock.contexts.map(({ source }, at) => [source, mock.calls[at]])),
  );
  vi.restoreAllMocks();

  const wasteful =
    /^SCAN (events|photos|decisions|calls|deliveries)$|event_words VIRTUAL TABLE INDEX \d+:=|AUTOMATIC/;
  const found = [...ran].flatMap(([source, values]) =>
    db
      .prepare(`EXPLAIN QUERY PLAN ${source}`)
      .all(...values)
      .flatMap(({ detail }) => (wasteful.test(detail) ? [`${detail}: ${source}`] : [])),
  );
  expect(ran.size).toBeGreaterThan(30);
  expect(found).toEqual([]);
});

/** Runs `work` with next to no cache, so that what it reads counts each page every time that it is touched. */
async function deleting({ home }: History, settings: object, work) {
  const copy = join(scratch(), "home");
  cpSync(home, copy, { recursive: true });
  const { runPromise, runSync, dispose } = openFolder(copy, settings);
  onTestFinished(dispose);
  for (const pragma of ["cache_size = 10", "synchronous = OFF"])
    await runPromise(read(({ sql }) => sql(`PRAGMA ${pragma}`).run()));
  const census = read(({ sql }) =>
    sql(`
      SELECT (SELECT count(*) FROM events) AS events, (SELECT count(*) FROM photos) AS photos,
        (SELECT total(bytes) FROM photo_space) AS bytes`).get(),
  );
  let since = bytesRead();
  const turns = [];
  const look = () => {
    turns.push({ read: bytesRead() - since, ...runSync(census) });
    since = bytesRead();
  };
  look();
  let next = setImmediate(function again() {
    look();
    next = setImmediate(again);
  });
  await runPromise(work);
  clearImmediate(next);
  look();
  const deleted = turns[0].events - turns.at(-1).events;
  return {
    deleted,
    pagesAnEvent: turns.reduce((sum, turn) => sum + turn.read, 0) / 4096 / deleted,
    mostInATurn: Math.max(...turns.slice(1).map((now, at) => turns[at].events - now.events)),
    // Earlier tests have pruned some photos for space.
    mismatches: turns.filter(
      (now) =>
        now.events - now.photos > turns[0].events - turns[0].photos || now.bytes !== now.photos * PHOTO_BYTES,
    ),
  };
}

const DELETIONS = {
  "pruning nine tenths": (history: History) =>
    [0.9, { retention_days: history.events / history.eventsADay / 10 }, pruneData(false)] as const,
  "purging a rule": ({ rule_id }: History) =>
    [0.2, {}, callOperation("update", { rule_id, action: "delete", purge_events: true }, OWNER)] as const,
};

test.skipIf(!canCount).each(Object.entries(DELETIONS))(
  "%s grows no faster than its events, lets other work in, and leaves no event without its photo",
  async (_, deletionOf) => {
    const costs = [];
    for (const { history } of sizes) {
      const [share, settings, work] = deletionOf(history);
      const { deleted, pagesAnEvent, mostInATurn, mismatches } = await deleting(history, settings, work);
      expect(deleted / history.events).toBeCloseTo(share, 2);
      expect(mostInATurn).toBeLessThanOrEqual(400);
      expect(mismatches).toEqual([]);
      costs.push(pagesAnEvent);
    }
    // Each tree that it goes down may be a level deeper.
    expect(costs[1]).toBeLessThanOrEqual(costs[0] * 1.5);
  },
);
