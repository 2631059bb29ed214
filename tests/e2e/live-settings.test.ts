/** A real engine whose config.yaml and .env are edited while it runs. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect, serve } from "sentinel-vision";
import { expect, onTestFinished, test, vi } from "vitest";
import { modelServer } from "../support/model-server.ts";
import { roomClip, showsRed } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

const question = "Is there a red box?";
const BOX = `file:${roomClip({ seconds: 4, box: [{ from: 0, to: 4 }] })}?loop=true`;
const LEFT_HALF = [[0, 0, 0.5, 1]];
const until = <A>(check: () => Promise<A>) => vi.waitFor(check, { timeout: 90_000, interval: 300 });

async function serving(first = {}) {
  const [home, model] = [scratch(), await modelServer()];
  const path = join(home, "config.yaml");
  const save = (more: object) =>
    writeFileSync(path, JSON.stringify({ base_url: model.url, perception: false, ...first, ...more }));
  save({});
  const sentinel = await serve({ home });
  onTestFinished(() => sentinel.close());
  const lastEvent = () =>
    until(async () => {
      const [event] = (await sentinel.call("events")).events;
      expect(event).toBeDefined();
      return event;
    });
  const warnings = async () => (await sentinel.call("status")).warnings.join(" ");
  return { home, path, model, save, sentinel, lastEvent, warnings };
}

test("a new model and its key are used from the next call", async () => {
  const { home, model, save, sentinel } = await serving();
  const other = await modelServer();
  save({ base_url: other.url });
  writeFileSync(join(home, ".env"), "SENTINEL_API_KEY=sk-second-key-0123456789\n");
  await sentinel.call("test", { source: BOX, question });
  expect([model.requests.length, other.requests.at(-1)?.headers.authorization]).toEqual([
    0,
    "Bearer sk-second-key-0123456789",
  ]);
});

test("a channel that is added gets the next alert", async () => {
  const { home, save, sentinel } = await serving();
  const rang = join(home, "rang");
  const run = [process.execPath, "-e", `require("fs").writeFileSync(${JSON.stringify(rang)}, "yes")`];
  save({ channels: { bell: { type: "command", run } } });
  await sentinel.call("watch", { source: BOX, question, notify: ["bell"] });
  await until(async () => expect(readFileSync(rang, "utf8")).toBe("yes"));
});

test("a file that is broken or gone leaves the earlier settings, and says so until it is mended", async () => {
  const { path, save, sentinel, warnings } = await serving({ vision_calls_per_day: 123 });
  const cap = async () => (await sentinel.call("status")).budget.day_cap;
  writeFileSync(path, "vision_calls_per_day: [1,");
  expect([await warnings(), await cap()]).toEqual([expect.stringContaining("earlier settings"), 123]);
  writeFileSync(path, "");
  expect([await warnings(), await cap()]).toEqual([expect.stringContaining("is empty"), 123]);
  rmSync(path);
  expect([await warnings(), await cap()]).toEqual([expect.stringContaining("has gone"), 123]);
  save({ vision_calls_per_day: 45 });
  expect([await warnings(), await cap()]).toEqual(["", 45]);
});

test("a new mask covers earlier photos, clips and examples, and taking it away brings them back", async () => {
  const { home, model, save, sentinel, lastEvent } = await serving({
    ...{ clips: true, clip_before_seconds: 1, clip_after_seconds: 1 },
  });
  const { rule_id } = (await sentinel.call("watch", { source: BOX, question })).rule;
  await until(async () => expect((await lastEvent()).clip).not.toBeNull());
  const { event_id, photo, clip } = await lastEvent();
  await sentinel.call("feedback", { event_id, verdict: "correct" });
  const logged = (await sentinel.call("timeline", { rule_id })).log.flatMap((entry) => entry.photo ?? []);
  const redIn = () => [photo, clip, logged[0]].map((path) => showsRed(readFileSync(path)));
  const original = readFileSync(photo);
  expect(redIn()).toEqual([true, true, true]);

  save({ privacy_masks: { [BOX]: LEFT_HALF } });
  await sentinel.call("test", { rule_id });
  expect(redIn()).toEqual([false, false, false]);
  expect(model.requests.at(-1)?.images.map(showsRed)).toEqual([false, false]);

  await sentinel.close();
  save({});
  const later = await connect({ home });
  onTestFinished(() => later.close());
  await later.call("events");
  expect([redIn(), readFileSync(photo).equals(original)]).toEqual([[true, true, true], true]);
});

test("a mask under a mistyped name shuts an open source until it is corrected", async () => {
  const { save, sentinel, lastEvent } = await serving();
  await sentinel.call("watch", { source: BOX, question });
  await lastEvent();
  const status = async () => (await sentinel.call("rules")).rules[0].status;
  save({ privacy_masks: { "stream:gone.example": LEFT_HALF } });
  await until(async () => expect(await status()).toMatch(/stays shut/));
  save({});
  await until(async () => expect(await status()).not.toMatch(/offline|starting/));
});
