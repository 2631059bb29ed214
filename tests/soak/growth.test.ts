/** What each question reads from a short history and from one ten times as long. It counts bytes, never time. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { pruneData } from "../../packages/plugin/src/engine/maintenance.ts";
import { Database, read } from "../../packages/plugin/src/store/database.ts";
import { scratch } from "../support/scratch.ts";
import { flatQuestions, growingQuestions, type History, makeHistory, openFolder } from "./history.ts";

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

/** With SQLite's cache emptied, each page that it touches is read once. */
async function pagesRead(questionsOf: (history: History) => object, name: string): Promise<number[]> {
  const bytes = () => Number(/rchar: (\d+)/.exec(readFileSync(COUNTERS, "utf8"))?.[1]);
  const pages = [];
  for (const { history, folder } of sizes) {
    const question = questionsOf(history)[name];
    await folder.runPromise(question);
    await folder.runPromise(read(({ sql }) => sql("PRAGMA shrink_memory").run()));
    const before = bytes();
    await folder.runPromise(question);
    pages.push(Math.round((bytes() - before) / 4096));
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

test("a large pruning lets other work in between its steps, and leaves no event without its photo", async () => {
  const { home, events, eventsADay } = await makeHistory(join(scratch(), "home"), { ...PAST, events: 2000 });
  const { runPromise, runSync, dispose } = openFolder(home, { retention_days: 1 });
  onTestFinished(dispose);
  await runPromise(Database.useSync(() => undefined));
  const census = read(({ sql }) =>
    sql(`
      SELECT count(*) AS events, count(photos.id) AS photos, total(bytes) AS bytes,
        (SELECT total(bytes) FROM photo_space) AS counted
      FROM events LEFT JOIN photos ON event_id = events.id`).get(),
  );
  const seen = [runSync(census)];
  let next = setImmediate(function look() {
    seen.push(runSync(census));
    next = setImmediate(look);
  });
  await runPromise(pruneData(false));
  clearImmediate(next);
  seen.push(runSync(census));

  const steps = seen.slice(1).map((now, at) => seen[at].events - now.events);
  expect(Math.max(...steps)).toBeLessThanOrEqual(events / 5);
  expect(seen.at(-1).events).toBe(eventsADay);
  expect(seen.filter((now) => now.events !== now.photos || now.bytes !== now.counted)).toEqual([]);
});
