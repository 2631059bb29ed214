/** Search by words beside search by meaning: what each finds, and how long each takes in a large history. */
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { layerWithoutEngine } from "../../../packages/plugin/src/app/assembly.ts";
import { OWNER } from "../../../packages/plugin/src/operations/caller.ts";
import { events, export_events } from "../../../packages/plugin/src/operations/history.ts";
import { rankByMeaning } from "../../../packages/plugin/src/services/search/rank.ts";
import { Meaning } from "../../../packages/plugin/src/services/search/search.ts";
import { read, write } from "../../../packages/plugin/src/store/database.ts";
import { withEvents } from "../../support/history.ts";
import { EVENTS, HELD_OUT, TUNING } from "./labels.ts";
import { columns, print } from "./report.ts";
import { score } from "./score.ts";

const LARGE = 100_000;
const EMBEDDED = 3000;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function open(home: string, search_by_meaning: boolean) {
  const { runPromise: run, dispose } = ManagedRuntime.make(
    layerWithoutEngine({ home, settings: { search_by_meaning } }),
  );
  return {
    run,
    dispose,
    name: search_by_meaning ? "Meaning" : "Words",
    fillIndex: () =>
      run(
        Effect.flatMap(
          Meaning.use(({ index }) => index),
          ({ installed, indexed }) => Effect.andThen(installed, indexed),
        ),
      ),
    find: async (text: string) =>
      (await run(events.call({ text, limit: 100 }, OWNER))).events.map(({ caption }) => caption),
  };
}

async function quality(home: string) {
  withEvents(home, EVENTS);
  const [words, meaning] = [open(home, false), open(home, true)];
  await meaning.fillIndex();
  const { compare } = await meaning.run(Meaning.use(({ index }) => index));
  for (const least of [0.25, 0.3, 0.35, 0.4]) {
    const result = await score(TUNING, async (text) => {
      const similarity = await meaning.run(compare(text));
      const ids = await meaning.run(read((store) => rankByMeaning(store, {}, text, similarity, least)));
      return ids.map((id) => EVENTS[id - 1].caption);
    });
    print("Thresholds, on the tuning half", { "Least closeness": least, ...columns(result) });
  }
  for (const { name, find, dispose } of [words, meaning]) {
    print("The held-out half", { Search: name, ...columns(await score(HELD_OUT, find)) });
    await dispose();
  }
}

/** The worst case: no two captions are the same, so each has a vector of its own. Returns texts indexed a second. */
async function fillLarge(home: string): Promise<number> {
  const all = Array.from({ length: LARGE }, (_, index) => {
    const { rule, caption } = EVENTS[index % EVENTS.length];
    return { rule, caption: `${caption} (${index})` };
  });
  const { run, fillIndex, dispose } = open(withEvents(home, all.slice(0, EMBEDDED)), true);
  const indexMs = await timed(fillIndex);
  withEvents(home, all.slice(EMBEDDED));
  // The rest borrow the vector of a like caption, which costs a search the same and saves minutes.
  await run(
    write(({ sql }) => {
      const borrow = sql(
        "INSERT OR IGNORE INTO meanings (text, vector) SELECT ?, vector FROM meanings WHERE text = ?",
      );
      for (const [index, { caption }] of all.entries())
        borrow.run(caption, all[index % EVENTS.length].caption);
    }),
  );
  await fillIndex();
  await dispose();
  return EMBEDDED / (indexMs / 1000);
}

async function speed(home: string) {
  const indexRate = await fillLarge(home);
  print("Indexing", {
    "Captions a second": indexRate,
    "Database (MB)": statSync(join(home, "sentinel.db")).size / 1e6,
  });
  let wordsMs: number | undefined;
  for (const byMeaning of [false, true]) {
    const { name, run, find, dispose } = open(home, byMeaning);
    const times = [];
    for (const { text } of HELD_OUT.slice(0, 31)) times.push(await timed(() => find(text)));
    times.sort((a, b) => a - b);
    wordsMs ??= times[15];
    const exportMs = (text: string) =>
      timed(async () => {
        for (let before_id: number | null | undefined; before_id !== null; )
          before_id = (await run(export_events.call({ text, before_id }, OWNER))).next_before_id;
      });
    const [allMs, someMs] = [await exportMs(""), await exportMs("man")];
    await dispose();
    print(`${LARGE} events`, {
      Search: name,
      "Median (ms)": times[15],
      "Times words": times[15] / wordsMs,
      "Slowest (ms)": times.at(-1),
      "Exporting all (s)": allMs / 1000,
      'Exporting "man" (s)': someMs / 1000,
    });
  }
}

for (const measure of [quality, speed]) {
  const home = mkdtempSync(join(tmpdir(), "sentinel-search-"));
  try {
    await measure(home);
  } finally {
    rmSync(home, { recursive: true });
  }
}
