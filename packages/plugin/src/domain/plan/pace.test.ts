import { expect, test } from "vitest";
import type { Box } from "../../base/box.ts";
import { HOUR, MINUTE, rigged } from "../../testing/test-rig.ts";

const CHAIR: Box = [0.1, 0.3, 0.3, 0.6];
const DOOR: Box = [0.7, 0.1, 0.2, 0.8];
let poses = 0;

/** Somebody who shifts every 20 s, and never sits the same way twice. */
async function work(rig, minutes: number) {
  for (let shift = 0; shift < minutes * 3; shift += 1) {
    rig.stage.move("worker", 4, { box: CHAIR, leaves: `worker pose${poses++}` });
    await rig.pass(20);
  }
}

async function busyRig() {
  const rig = rigged();
  await rig.watch("cat");
  await work(rig, 40);
  return rig;
}

test("steady work costs a few calls an hour, pauses included", async () => {
  const rig = await busyRig();
  const { calls } = rig.model;
  await work(rig, 25);
  await rig.pass(4 * MINUTE);
  await work(rig, 30);
  expect(rig.model.calls - calls).toBeLessThanOrEqual(8);
});

test("what comes now and then is looked at at once, though its like was seen in vain", async () => {
  const rig = await busyRig();
  rig.stage.move("dog", 2, { box: DOOR });
  await rig.pass(20);
  await work(rig, 12);
  rig.stage.move("cat", 2, { box: DOOR });
  await rig.pass(2 + 2 * rig.model.seconds);
  expect(rig.alerts).toHaveLength(1);
});

test("visitors a few minutes apart are each looked at, however alike", async () => {
  const rig = rigged();
  await rig.watch("cat");
  for (let visit = 0; visit < 12; visit += 1) {
    rig.stage.move("dog", 2, { leaves: `light${visit}` });
    await rig.pass(8 * MINUTE);
  }
  rig.stage.move("cat", 2);
  await rig.pass(2 + 2 * rig.model.seconds);
  expect(rig.alerts).toHaveLength(1);
});

test("what stays amid familiar movement is found within a quarter of an hour", async () => {
  const rig = rigged();
  await rig.watch("spaghetti");
  rig.stage.move("printing", HOUR - 0.5, { leaves: "printing" });
  await rig.pass(HOUR);
  rig.stage.move("spaghetti", HOUR, { leaves: "spaghetti" });
  await rig.pass(15 * MINUTE + 5);
  expect(rig.alerts).toHaveLength(1);
});

test("a held rule gets over one wrong verdict on a scene that stays", async () => {
  const rig = rigged();
  await rig.watch("flame", { hold_seconds: 60 });
  rig.model.script = () => (rig.model.calls === 2 ? '{"match": false, "confidence": 0.9}' : undefined);
  rig.stage.cut("flame");
  await rig.pass(3 * MINUTE);
  expect(rig.alerts).toHaveLength(1);
});

test("a held rule flips between judged scenes for free, but does not trust one old verdict for long", async () => {
  const rig = rigged();
  await rig.watch("flame", { hold_seconds: 60 });
  rig.model.script = () => (rig.model.calls === 2 ? '{"match": false, "confidence": 0.9}' : undefined);
  for (let flip = 0; flip < 20; flip += 1) {
    rig.stage.cut(flip % 2 ? "empty" : "flame");
    await rig.pass(20);
  }
  expect(rig.model.calls).toBe(2);
  rig.stage.cut("flame");
  await rig.pass(3 * MINUTE);
  expect(rig.alerts).toHaveLength(1);
});

test("a car every 8 s costs a few calls an hour, and the one that differs alerts within seconds", async () => {
  const rig = rigged();
  await rig.watch("lorry");
  for (let car = 0; car < HOUR / 8; car += 1) {
    rig.stage.move(`car ${car}`, 2);
    await rig.pass(8);
  }
  expect(rig.model.calls).toBeLessThanOrEqual(20);
  rig.stage.move("lorry", 2);
  await rig.pass(15);
  expect(rig.alerts).toHaveLength(1);
});

test("a change too slight to be novel is judged within three minutes of a busy scene's coming to rest", async () => {
  const rig = await busyRig();
  rig.model.script = ({ pictures }) =>
    JSON.stringify({ match: pictures.at(-1).shows === "worker pose999999", confidence: 0.9 });
  rig.stage.move("worker", 4, { box: CHAIR, leaves: "worker pose999999" });
  await rig.pass(3 * MINUTE);
  expect(rig.alerts).toHaveLength(1);
});

test("a passer-by who hides a subject that stands does not end its episode", async () => {
  const rig = rigged();
  await rig.watch("parcel", { cooldown_seconds: 0 });
  rig.stage.cut("parcel");
  await rig.pass(40);
  rig.stage.move("empty", 3);
  await rig.pass(5 * MINUTE);
  expect(rig.alerts).toHaveLength(1);
});
