import { expect, test } from "vitest";
import { HOUR, MINUTE, rigged } from "../../testing/test-rig.ts";

const STILL = { question: "Is the dog moving?", stillness: true, hold_seconds: 10 * MINUTE };

test.each([
  ["stillness", STILL],
  [
    "the absence of any change",
    { question: "Has anything changed?", mode: "absence", hold_seconds: 10 * MINUTE },
  ],
])("%s alerts once for each rest, never on a movement, and costs no call", async (_, input) => {
  const rig = rigged();
  await rig.watch("dog", input);
  for (let time = 0; time < 4; time += 1) {
    rig.stage.move("dog", 3);
    await rig.pass(9 * MINUTE);
  }
  rig.stage.move("dog", 15 * MINUTE);
  await rig.pass(24 * MINUTE);
  expect(rig.alerts).toEqual([]);
  await rig.pass(HOUR);
  expect(rig.alerts.map(({ caption }) => caption)).toEqual(["Nothing has moved for 10 min."]);
  await rig.restart();
  await rig.pass(HOUR);
  rig.stage.cut("dog");
  await rig.pass(11 * MINUTE);
  expect([rig.alerts.length, rig.model.calls, rig.stage.briefest]).toEqual([2, 0, 0]);
});

test("with hours, it alerts in each day's, since it cannot see what moves between them", async () => {
  const rig = rigged();
  await rig.watch("dog", { ...STILL, schedule: { start: "13:00", end: "15:00" } });
  await rig.pass(1.5 * HOUR);
  await rig.restart();
  await rig.pass(26 * HOUR);
  expect(rig.alerts.map(({ time }) => time.slice(11, 16))).toEqual(["13:10", "13:10"]);
});

test.each([
  ["the clock is set back into the same hours", 4 * HOUR, (rig) => rig.time.stepWallClock(-2.5 * HOUR)],
  ["the machine sleeps into the next day's", 1.5 * HOUR, (rig) => rig.time.suspend(24 * HOUR)],
  [
    "it restarts with the clock set back into earlier hours",
    1.5 * HOUR,
    async (rig) => {
      await rig.stop();
      rig.time.stepWallClock(-24 * HOUR);
      await rig.restart();
    },
  ],
])("with hours, it starts afresh when %s", async (_, seconds, mishap) => {
  const rig = rigged();
  await rig.watch("dog", { ...STILL, schedule: { start: "13:00", end: "15:00" } });
  await rig.pass(seconds);
  await mishap(rig);
  await rig.pass(15 * MINUTE);
  expect(rig.alerts).toHaveLength(2);
});

test("it starts afresh after a pause, in which it cannot see what moves", async () => {
  const rig = rigged();
  const rule_id = await rig.watch("dog", STILL);
  await rig.pass(HOUR);
  await rig.call("update", { rule_id, action: "pause" });
  await rig.pass(HOUR);
  await rig.call("update", { rule_id, action: "resume" });
  await rig.pass(9 * MINUTE);
  expect(rig.alerts).toHaveLength(1);
  await rig.pass(2 * MINUTE);
  expect(rig.alerts).toHaveLength(2);
  expect(rig.db.prepare("SELECT kind FROM facts").pluck().all()).toEqual(["start", "end", "start"]);
});

test("a blind camera is not a still scene", async () => {
  const rig = rigged();
  await rig.watch("dog", STILL);
  await rig.pass(5 * MINUTE);
  rig.stage.setHealth({ state: "offline", reason: "It is unplugged." });
  await rig.pass(HOUR);
  rig.stage.setHealth({ state: "online" });
  await rig.pass(9 * MINUTE);
  expect(rig.alerts).toEqual([]);
  await rig.pass(2 * MINUTE);
  expect(rig.alerts).toHaveLength(1);
});

test.each([
  [20, 1],
  [HOUR, 0],
])("after a kill and %i s, the rest before it gives %i alerts", async (downSeconds, alerts) => {
  const rig = rigged();
  await rig.watch("dog", STILL);
  await rig.pass(8 * MINUTE);
  await rig.kill();
  await rig.restart(downSeconds);
  await rig.pass(4 * MINUTE);
  expect(rig.alerts).toHaveLength(alerts);
});

test("stillness can remind, and wait for a condition", async () => {
  const rig = rigged();
  await rig.watch("dog", {
    ...STILL,
    remind_seconds: HOUR,
    conditions: [{ relation: "and", question: "Is there a dog?" }],
  });
  await rig.pass(HOUR);
  expect(rig.alerts).toEqual([]);
  rig.stage.cut("dog");
  await rig.pass(1.5 * HOUR);
  expect(rig.alerts.map(({ time }) => time.slice(11, 16))).toEqual(["13:10", "14:10"]);
});
