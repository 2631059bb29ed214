/** With the real model, which the first run downloads. */

import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { EVENTS, HELD_OUT } from "../../../../../tests/bench/search/labels.ts";
import { score } from "../../../../../tests/bench/search/score.ts";
import { addEvents, type Seen } from "../../../../../tests/support/history.ts";
import { scratch } from "../../../../../tests/support/scratch.ts";
import { cacheFolder } from "../../settings/paths.ts";
import { chat } from "../../testing/rig.ts";
import { DAY, rigged } from "../../testing/test-rig.ts";
import { foldersIn, install } from "../inference/install.ts";
import { EMBEDDING_MODEL } from "./embedder.ts";

const CACHE = cacheFolder(process.env);
const NOW_MS = Date.parse("2026-03-02T12:00:00Z");
const [MAN, BOX, CAT] = ["A man sat down by the laptop.", "A courier leaves a package.", "A kitten naps."];

beforeAll(() => install({ cacheDir: CACHE }, EMBEDDING_MODEL).then(() => undefined), 20 * 60_000);

function searching(events: ReadonlyArray<Seen>, cache = CACHE, search_by_meaning = true) {
  const rig = rigged({ settings: { search_by_meaning }, env: { SENTINEL_CACHE: cache } });
  addEvents(rig.db, events, NOW_MS);
  const find = async (text: string, more = {}, caller = undefined) =>
    (await rig.call("events", { text, limit: 100, ...more }, caller)).events.map(({ caption }) => caption);
  return { rig, find };
}

async function hub(listener: RequestListener) {
  const asked = vi.fn(listener);
  const server = createServer(asked).listen(0, "127.0.0.1");
  await once(server, "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(() => {
    server.close().closeAllConnections();
    vi.unstubAllEnvs();
  });
  return asked;
}

test("meaning finds what shares no word, and nothing for what never happened", async () => {
  const long = `Zoë parks KX19 ${"and waits ".repeat(400)}`;
  const { rig, find } = searching([MAN, BOX, CAT, long, ""].map((caption) => ({ caption })));
  expect(await find("someone at my desk")).toEqual([MAN]);
  expect(await find("quarterly tax return")).toEqual([]);
  expect(await find("kx1 zoe")).toEqual([long]);
  expect(await find("%")).toEqual([]);
  addEvents(rig.db, [{ caption: "A woman is typing at the computer." }], NOW_MS);
  expect(await rig.pane("history", { text: "someone at my desk", limit: 1 })).toMatchObject({
    total: 2,
    notice: null,
  });
});

test("filters, pages and a chat's limits hold", async () => {
  const ann = chat("ann");
  const { rig, find } = searching([
    { caption: BOX, at_ms: NOW_MS - DAY * 1000 },
    { caption: "A parcel was delivered.", chat: "ann", rule_id: "r2" },
    { caption: "The postman brings a box.", chat: "bob" },
  ]);
  rig.db.exec("UPDATE events SET feedback = 'correct' WHERE id = 3");
  const all = await find("delivery");
  expect(all).toHaveLength(3);
  expect(await find("delivery", { limit: 1, offset: 1 })).toEqual([all[1]]);
  expect(await find("delivery", {}, ann)).toEqual(["A parcel was delivered."]);
  expect(await find("delivery", { rule_id: "r2" })).toEqual(["A parcel was delivered."]);
  expect(await find("delivery", { feedback: "correct" })).toEqual(["The postman brings a box."]);
  expect(await find("delivery", { until: "1h" })).toEqual([BOX]);
  expect(await find("delivery", { since: "1h" })).toEqual(all.filter((caption) => caption !== BOX));
  const exported = async (input, caller = undefined) =>
    (await rig.call("export_events", { text: "delivery", ...input }, caller)).events.map(
      ({ event_id }) => event_id,
    );
  expect([await exported({}), await exported({ before_id: 3 }), await exported({}, ann)]).toEqual([
    [3, 2, 1],
    [2, 1],
    [2],
  ]);
});

test("a state change is found by its words, and takes no vector", async () => {
  const { rig, find } = searching([{ caption: "Kitchen lamp: on" }]);
  rig.db.exec("UPDATE events SET kind = 'state'");
  expect(await rig.call("events", { text: "lamp lit" })).toMatchObject({ count: 1, notice: null });
  expect(await find("lamp lit", { kind: "camera" })).toEqual([]);
  expect(rig.db.prepare("SELECT text FROM meanings").all()).toEqual([]);
});

test("a vector is shared by equal texts, and pruned with the last of them", async () => {
  const old = { at_ms: NOW_MS - 6.999 * DAY * 1000 };
  const { rig, find } = searching([
    { caption: MAN, rule: "my desk", ...old },
    { caption: CAT, ...old },
    { caption: CAT },
  ]);
  const stored = () => rig.db.prepare("SELECT text FROM meanings ORDER BY text").pluck().all();
  expect(await find("cat")).toEqual([CAT, CAT]);
  expect(stored()).toEqual([CAT, MAN, "any change", "my desk"]);
  await rig.restart(600);
  expect(stored()).toEqual([CAT, "any change"]);
  expect(await find("cat")).toEqual([CAT]);
});

test("a search does not wait for a long index, and says what it lacks", async () => {
  const crowd = Array.from({ length: 3000 }, (_, index) => ({ caption: `Sensor ${index} is on.` }));
  const { rig } = searching([{ caption: BOX }, ...crowd]);
  const reply = rig.call("events", { text: "courier outside" });
  await vi.waitUntil(() => rig.db.prepare("SELECT 1 FROM meanings").get(), 60_000);
  await rig.pass(5);
  expect(await reply).toMatchObject({
    events: [{ caption: BOX }],
    notice: expect.stringMatching(/^The index lacks/),
  });
});

test("on the held-out queries, meaning finds far more than words", async () => {
  const [words, meaning] = [
    await score(HELD_OUT, searching(EVENTS, CACHE, false).find),
    await score(HELD_OUT, searching(EVENTS).find),
  ];
  expect(meaning.recall).toBeGreaterThan(Math.max(0.58, 2 * words.recall));
  expect(meaning.precision).toBeGreaterThan(0.5);
  expect(meaning.quiet).toBeGreaterThan(0.7);
});

test("switched off it asks for no download; refused one, it goes by words and tries again later", async () => {
  const asked = await hub((_, response) => response.writeHead(403).end());
  const cache = scratch();
  expect(await searching([{ caption: MAN }], cache, false).find("laptop")).toEqual([MAN]);
  expect(asked).not.toHaveBeenCalled();

  const { rig, find } = searching([{ caption: MAN }], cache);
  expect(await rig.call("events", { text: "laptop" })).toMatchObject({
    count: 1,
    notice: expect.stringMatching(/^Searched by words alone\. Cannot download.*HTTP 403/),
  });
  await find("man");
  expect(asked).toHaveBeenCalledOnce();
  await rig.pass(61);
  await find("man");
  expect(asked).toHaveBeenCalledTimes(2);
});

test("the engine answers by words while the model downloads", async () => {
  const asked = await hub(() => undefined);
  const { rig } = searching([{ caption: MAN }], scratch());
  const reply = rig.call("events", { text: "laptop" });
  await vi.waitUntil(() => asked.mock.calls.length > 0, 60_000);
  await rig.pass(5);
  expect(await reply).toMatchObject({ count: 1, notice: expect.stringMatching(/still downloading/) });
});

test("a damaged model is named to the owner, and to no chat", async () => {
  const cache = scratch();
  const { model, runtime } = foldersIn(cache, EMBEDDING_MODEL);
  symlinkSync(foldersIn(CACHE, EMBEDDING_MODEL).runtime, runtime, "junction");
  mkdirSync(model);
  writeFileSync(join(model, "tokenizer.json"), "cut short");
  const { rig } = searching([{ caption: MAN, chat: "ann" }], cache);
  expect((await rig.call("events", { text: "laptop" })).notice).toContain(`Delete ${model}`);
  expect(await rig.call("events", { text: "laptop" }, chat("ann"))).toMatchObject({
    count: 1,
    notice: "Searched by words alone. Search by meaning is not working.",
  });
});
