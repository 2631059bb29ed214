/** Stored rules on a folder, through the real engine and gate. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { type Sentinel, serve } from "../../packages/plugin/src/index.ts";
import { modelServer } from "../support/model-server.ts";
import { scratch } from "../support/scratch.ts";
import { box, colourOf, picture, room } from "./rig.ts";

const jpegs: Record<string, Buffer> = {};

beforeAll(async () => {
  for (const colour of ["black", "red", "lime", "blue", "yellow", "white"])
    jpegs[colour] = await picture(`${room()},${box(colour)}`);
});

const PATIENTLY = { timeout: 60_000, interval: 100 };

async function watchedFolder(settings = {}) {
  const [folder, home, model] = [scratch(), scratch(), await modelServer()];
  let count = 0;
  const put = (colours: string[], subfolder = ".") => {
    mkdirSync(join(folder, subfolder), { recursive: true });
    for (const colour of colours) writeFileSync(join(folder, subfolder, `${count++}.jpg`), jpegs[colour]);
  };
  const start = async () => {
    const sentinel = await serve({ home, baseUrl: model.url, model: "scripted", settings });
    onTestFinished(() => sentinel.close());
    return sentinel;
  };
  put(["black"]);
  const sentinel = await start();
  const question = "Is there a red box?";
  const { rule } = await sentinel.call("watch", { source: folder, question, cooldown_seconds: 0 });
  await model.asked(1);
  const judged = () => Promise.all(model.looks().map(({ images }) => colourOf(images.at(-1))));
  return { sentinel, start, put, judged, model, rule_id: rule.rule_id };
}

async function nextAlert(sentinel: Sentinel) {
  for await (const alert of sentinel.alerts()) if (alert.type === "event") return alert;
}

test("each image of a burst is judged in turn, and confirm_k of 3 alerts on one of them", async () => {
  const { sentinel, put, judged, model, rule_id } = await watchedFolder({ confirm_k: 3 });
  put(["lime", "blue", "red", "yellow", "white"], "2026/12/25");
  const alert = await nextAlert(sentinel);
  expect(await colourOf(readFileSync(alert.photo))).toBe("red");
  await model.asked(8);
  await vi.waitFor(async () => expect(await judged()).toContain("white"), PATIENTLY);
  expect([...new Set(await judged())]).toEqual(["black", "lime", "blue", "red", "yellow", "white"]);
  expect(await sentinel.call("why", { rule_id })).toMatchObject({
    answer: "alerted",
    event: { event_id: alert.event_id },
  });
});

test("images that come while no engine runs are judged when one starts", async () => {
  const { sentinel, start, put, judged } = await watchedFolder();
  await sentinel.close();
  put(["lime", "red", "blue"], "2026-12-26");
  const alert = await nextAlert(await start());
  expect(await colourOf(readFileSync(alert.photo))).toBe("red");
  expect([...new Set(await judged())].slice(0, 3)).toEqual(["black", "lime", "red"]);
});
