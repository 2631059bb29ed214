/** How much longer each question, pruning and starting take with 100,000 events than with 10,000. */
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { serve } from "../../../packages/plugin/src/app/library/client.ts";
import { pruneData } from "../../../packages/plugin/src/engine/maintenance.ts";
import { OWNER } from "../../../packages/plugin/src/operations/caller.ts";
import { callOperation } from "../../../packages/plugin/src/operations/table.ts";
import { read } from "../../../packages/plugin/src/store/database.ts";
import {
  flatQuestions,
  growingQuestions,
  type History,
  makeHistory,
  openFolder,
  ROOMY,
} from "../../soak/history.ts";

const SIZES = [10_000, 100_000];
const REPEATS = 7;

const print = (table: string, what: string, [small, large]: number[], unit = "CPU ms") =>
  console.log(
    JSON.stringify({
      table,
      What: what,
      Unit: unit,
      "At 10,000": small,
      "At 100,000": large,
      Ratio: large / small,
    }),
  );

/** In CPU time, which a busy machine hardly changes. It leaves out waiting for the disk. */
async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The sizes take turns, and the best time counts. */
async function bestOf(works: Array<() => Promise<unknown>>): Promise<number[]> {
  const best = works.map(() => Number.POSITIVE_INFINITY);
  for (let turn = 0; turn < REPEATS; turn++)
    for (const [index, work] of works.entries()) best[index] = Math.min(best[index], await timed(work));
  return best;
}

async function questions(histories: History[]) {
  const folders = histories.map(({ home }) => openFolder(home));
  for (const [table, questionsOf] of [
    ["Should stay flat", flatQuestions],
    ["Must read a share of all events", growingQuestions],
  ] as const) {
    const asked = histories.map(questionsOf);
    for (const name of Object.keys(asked[0]))
      print(table, name, await bestOf(folders.map((folder, at) => () => folder.runPromise(asked[at][name]))));
  }
  for (const folder of folders) await folder.dispose();
}

const startAndStop = async ({ home }: History) => {
  const sentinel = await serve({ home, env: {}, settings: ROOMY });
  await sentinel.call("status").finally(sentinel.close);
};

/** Runs one of the engine's own chores, and times each turn of the event loop meanwhile. */
async function tidying({ home }: History, settings: object, chore) {
  const { runPromise, dispose } = openFolder(home, settings);
  const count = () => runPromise(read(({ sql }) => sql("SELECT count(*) AS n FROM events").get().n));
  const before = await count();
  const turns: number[] = [];
  let isDone = false;
  const watching = (async () => {
    while (!isDone) turns.push(await timed(nextTurn));
  })();
  const totalMs = await timed(() => runPromise(chore));
  isDone = true;
  await watching;
  const [deleted, walMb] = [before - (await count()), statSync(join(home, "sentinel.db-wal")).size / 1e6];
  await dispose();
  return { totalMs, heldMs: turns.reduce((most, turn) => Math.max(most, turn)), deleted, walMb };
}

async function chores(histories: History[]) {
  const table = "Chores";
  print(table, "Starting and stopping", await bestOf(histories.map((each) => () => startAndStop(each))));
  const [sweeps, purges, prunings] = [[], [], []];
  for (const each of histories) {
    sweeps.push(await tidying(each, {}, pruneData(true)));
    const purge = { rule_id: each.rule_id, action: "delete", purge_events: true };
    purges.push(await tidying(each, {}, callOperation("update", purge, OWNER)));
    prunings.push(
      await tidying(each, { retention_days: each.events / each.eventsADay / 10 }, pruneData(false)),
    );
  }
  const column = (results: typeof sweeps, name: string) => results.map((result) => result[name]);
  print(table, "The daily check of every file", column(sweeps, "totalMs"));
  print(table, "Its longest hold of the event loop", column(sweeps, "heldMs"));
  print(table, "Purging one rule of 50", column(purges, "totalMs"));
  print(table, "Its longest hold of the event loop", column(purges, "heldMs"));
  print(table, "Pruning nine tenths", column(prunings, "totalMs"));
  print(table, "Events that it deleted", column(prunings, "deleted"), "events");
  print(table, "Its longest hold of the event loop", column(prunings, "heldMs"));
  print(table, "The write-ahead log afterwards", column(prunings, "walMb"), "MB");
}

const folder = mkdtempSync(join(tmpdir(), "sentinel-growth-"));
try {
  const histories = [];
  for (const events of SIZES)
    histories.push(
      await makeHistory(join(folder, `${events}`), { events, eventsADay: 2000, rules: 50, hasFiles: true }),
    );
  await questions(histories);
  await chores(histories);
} finally {
  rmSync(folder, { recursive: true });
}
