import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { foldersIn } from "../../packages/plugin/src/services/inference/install.ts";
import { EMBEDDING_MODEL } from "../../packages/plugin/src/services/search/embedder.ts";
import { openSqlite } from "../../packages/plugin/src/store/database.ts";
import { run, start } from "../support/cli.ts";
import { withEvents } from "../support/history.ts";
import { scratch } from "../support/scratch.ts";

const MAN = "A man sat down by the laptop.";

test("search by meaning works with and without an engine", { timeout: 20 * 60_000 }, async () => {
  const home = withEvents(scratch(), [{ caption: MAN }, { caption: "A fox crosses the lawn." }]);
  const options = { home, env: { SENTINEL_SEARCH_BY_MEANING: "true", SENTINEL_MODEL: "none" } };
  expect((await run(["events", "someone at my desk", "--json"], options)).events).toMatchObject([
    { caption: MAN },
  ]);

  withEvents(home, [{ caption: "Smoke rises from the stove." }]);
  const engine = start(["serve", "--port", "0"], options);
  const db = openSqlite(join(home, "sentinel.db"));
  await vi.waitUntil(() => db.prepare("SELECT 1 FROM event_meanings WHERE event_id = 3").get(), 60_000);
  db.close();
  expect((await run(["events", "fire", "--json"], { home })).events).toMatchObject([{ event_id: 3 }]);
  expect((await run(["doctor", "--test-delivery"], { home })).stdout).toMatch(
    /Search +By meaning.*understood a test sentence; every event is indexed/,
  );
  engine.child.kill("SIGTERM");
  await engine.done;
});

test("a plain check finds a damaged search model", async () => {
  const cache = scratch();
  const { model } = foldersIn(cache, EMBEDDING_MODEL);
  mkdirSync(model);
  writeFileSync(join(model, "tokenizer.json"), "{}");
  const env = { SENTINEL_SEARCH_BY_MEANING: "true", SENTINEL_MODEL: "none", SENTINEL_CACHE: cache };
  const { stdout } = await run(["doctor"], { env });
  expect(stdout).toMatch(/Search .*tokenizer.json .* is damaged/);
  expect(stdout).toContain(`Delete ${model}`);
});

test("an export holds every match, as text that cannot run", async () => {
  const crowd = Array.from({ length: 2100 }, (_, index) => ({ caption: `Door ${index}` }));
  const home = withEvents(scratch(), [{ caption: "A cat" }, ...crowd, { caption: ' =door("café")' }]);
  const out = join(home, "Doors.CSV");
  expect((await run(["events", "door", "--out", out], { home })).stderr).toMatch(/^Wrote 2,101 events/);
  const csv = readFileSync(out, "utf8");
  expect(csv).toMatch(/^\ufeffevent_id,kind,time,.*\r\n2102,"camera",.*,"' =door\(""café""\)",/);
  expect([csv.split("\r\n").length, statSync(out).mode & 0o777]).toEqual([2103, 0o600]);

  const all = JSON.parse((await run(["events", "--format", "json"], { home })).stdout);
  expect(all.map(({ event_id }) => event_id)).toEqual(
    Array.from({ length: 2102 }, (_, index) => 2102 - index),
  );
  expect(all[0].caption).toBe(' =door("café")');
  expect(JSON.parse((await run(["events", "zebra", "--format", "json"], { home })).stdout)).toEqual([]);
});

test("a refused export leaves the old file alone", async () => {
  const out = join(scratch(), "old.csv");
  writeFileSync(out, "kept");
  expect(await run(["events", "--since", "soonish", "--out", out])).toMatchObject({ code: 2 });
  expect(readFileSync(out, "utf8")).toBe("kept");
});
