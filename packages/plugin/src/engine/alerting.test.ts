import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, rigged } from "../testing/test-rig.ts";

test("a change alerts within two seconds and the model's own time", async () => {
  const rig = rigged();
  await rig.watch("parcel");
  rig.stage.cut("parcel");
  await rig.pass(2 + 2 * rig.model.seconds);
  expect(rig.alerts.map(({ photo }) => rig.shownBy(photo))).toEqual(["parcel"]);
  expect(rig.model.calls).toBe(1 + 2);
});

test("G4: a person who is gone before the model answers is confirmed on distinct kept frames", async () => {
  const rig = rigged();
  await rig.watch("person");
  rig.model.seconds = 4;
  rig.stage.move("person", 1.5);
  await rig.pass(MINUTE);
  expect(rig.alerts.map(({ photo }) => rig.shownBy(photo))).toEqual(["person"]);
  const witnesses = rig.model.asked
    .map(({ pictures }) => pictures.at(-1))
    .filter(({ shows }) => shows === "person");
  expect(new Set(witnesses.map(({ id }) => id)).size).toBe(2);
  expect(rig.model.calls).toBeLessThanOrEqual(1 + 4);
});

test("the model is shown the view from before the change", async () => {
  const rig = rigged();
  await rig.watch("parcel");
  rig.stage.cut("parcel");
  await rig.pass(5);
  expect(rig.model.asked[1].pictures.map(({ shows }) => shows)).toEqual(["empty", "parcel"]);
});

test("an unchanged scene costs a trigger nothing, and a held rule one call an hour", async () => {
  const [trigger, held] = [rigged(), rigged()];
  await trigger.watch("parcel");
  await held.watch("parcel", { hold_seconds: 60 });
  await Promise.all([trigger.pass(DAY), held.pass(DAY - MINUTE)]);
  expect([trigger.model.calls, held.model.calls]).toEqual([1, 24]);
});

test("a scene that flips between two judged states alerts each time and costs nothing more", async () => {
  const rig = rigged();
  await rig.watch("red");
  const flip = async () => {
    for (const shows of ["red", "empty"]) {
      rig.stage.cut(shows);
      await rig.pass(5 * MINUTE);
    }
  };
  await flip();
  const { calls } = rig.model;
  for (let round = 0; round < 5; round += 1) await flip();
  expect(rig.alerts).toHaveLength(6);
  expect(rig.model.calls).toBe(calls);
});

test("a remembered verdict is not a second witness", async () => {
  const rig = rigged({ settings: { confirm_k: 3 } });
  await rig.watch("red");
  rig.model.script = () => (rig.model.calls === 2 ? undefined : '{"match": false, "confidence": 1}');
  for (const shows of ["red", "empty", "red", "empty", "red"]) {
    rig.stage.cut(shows);
    await rig.pass(5 * MINUTE);
  }
  expect(rig.alerts).toEqual([]);
});

test("T4: a parcel that stays a day, across restarts, is one alert; the next parcel is another", async () => {
  const rig = rigged();
  await rig.watch("parcel", { cooldown_seconds: 1800 });
  rig.stage.cut("parcel");
  await rig.pass(MINUTE);
  await rig.restart();
  await rig.pass(DAY / 2);
  rig.stage.move("person parcel", 20);
  await rig.pass(HOUR);
  await rig.restart(HOUR);
  await rig.pass(DAY / 2);
  expect(rig.alerts).toHaveLength(1);

  rig.stage.cut("empty");
  await rig.pass(HOUR);
  await rig.restart();
  rig.stage.cut("parcel");
  await rig.pass(MINUTE);
  expect(rig.alerts).toHaveLength(2);
});

test("a cooldown outlives a restart, and what stayed through it alerts when it ends", async () => {
  const rig = rigged();
  await rig.watch("cat", { cooldown_seconds: 600 });
  rig.stage.move("cat", 3);
  await rig.pass(MINUTE);
  await rig.restart();
  await rig.pass(MINUTE);
  rig.stage.cut("cat");
  await rig.pass(7 * MINUTE);
  expect(rig.alerts).toHaveLength(1);
  await rig.pass(2 * MINUTE);
  const [first, second] = rig.alerts.map(({ ts_utc }) => Date.parse(ts_utc) / 1000);
  expect(second - first).toBeGreaterThan(599);
});

test.each([
  [1.5, [40]],
  [10, []],
])("with a drop of %d s in every 20, a hold of 30 s alerts by %j s", async (gap, expected) => {
  const rig = rigged();
  await rig.watch("flame", { hold_seconds: 30 });
  rig.stage.cut("flame");
  const alertedBy: number[] = [];
  for (const end of [20, 40, 60, 80]) {
    await rig.pass(20 - gap);
    rig.stage.setHealth({ state: "offline", reason: "It dropped." });
    await rig.pass(gap);
    rig.stage.setHealth({ state: "online" });
    if (rig.alerts.length > alertedBy.length) alertedBy.push(end);
  }
  expect(alertedBy).toEqual(expected);
});

test("a brief drop does not count towards a hold", async () => {
  const rig = rigged();
  await rig.watch("flame", { hold_seconds: 30 });
  rig.stage.cut("flame");
  await rig.pass(20);
  rig.stage.setHealth({ state: "offline", reason: "It dropped." });
  await rig.pass(7);
  rig.stage.setHealth({ state: "online" });
  await rig.pass(9);
  expect(rig.alerts).toEqual([]);
  await rig.pass(5);
  expect(rig.alerts).toHaveLength(1);
});

test("T2: no hold completes across a sleep", async () => {
  const rig = rigged();
  await rig.watch("flame", { hold_seconds: 300 });
  rig.stage.cut("flame");
  await rig.pass(280);
  rig.time.suspend(8 * HOUR);
  await rig.pass(290);
  expect(rig.alerts).toEqual([]);
  await rig.pass(MINUTE);
  expect(rig.alerts).toHaveLength(1);
});

test.each([8 * HOUR, -8 * HOUR])(
  "T2: a hold takes no notice of a wall clock stepped by %d s",
  async (step) => {
    const rig = rigged();
    await rig.watch("flame", { hold_seconds: 300 });
    rig.stage.cut("flame");
    await rig.pass(100);
    rig.time.stepWallClock(step);
    await rig.pass(190);
    expect(rig.alerts).toEqual([]);
    await rig.pass(20);
    expect(rig.alerts).toHaveLength(1);
  },
);

test.each(["offline", "frozen", "covered"] as const)(
  "no absence alert comes from a source that is %s",
  async (state) => {
    const rig = rigged();
    rig.stage.cut("dog");
    await rig.pass(5);
    await rig.watch("dog", { mode: "absence", hold_seconds: 60 });
    rig.stage.cut("black");
    await rig.pass(10);
    rig.stage.setHealth({ state, reason: "It is dark." });
    await rig.pass(2 * HOUR);
    expect((await rig.call("rules")).rules[0].status).toBe(`source ${state}: It is dark.`);
    rig.stage.cut("dog");
    rig.stage.setHealth({ state: "online" });
    await rig.pass(HOUR);
    expect(rig.alerts).toEqual([]);
  },
);

test("T1: a night's schedule is nine hours long when the clocks go back, and both 01:30s are kept", async () => {
  const rig = rigged({ start: "2026-11-01T02:00:00Z", settings: { time_zone: "America/Chicago" } });
  await rig.watch("fox", { schedule: { start: "22:00", end: "6:00" } });
  await rig.pass(25);
  let openMinutes = 0;
  for (let minute = 0; minute < 12 * 60; minute += 1) {
    if (rig.stage.isOpen) openMinutes += 1;
    if (minute % 60 === 30 && minute > 240 && minute < 360) rig.stage.move("fox", 3);
    await rig.pass(MINUTE);
  }
  expect(openMinutes).toBe(9 * 60);
  expect(rig.alerts.map(({ time, zone }) => `${time.slice(11, 16)} ${zone}`)).toEqual([
    "01:30 CDT",
    "01:30 CST",
  ]);
});

test("a change just before the schedule ends still gets its verdict", async () => {
  const rig = rigged();
  await rig.watch("fox", { schedule: { start: "12:00", end: "12:01" } });
  rig.model.seconds = 10;
  await rig.pass(50);
  rig.stage.move("fox", 2);
  await rig.pass(2 * MINUTE);
  expect(rig.alerts).toHaveLength(1);
  expect(rig.stage.isOpen).toBe(false);
});

test("a source is opened once for all its rules, and closed when the last is paused", async () => {
  const rig = rigged();
  const ids = [
    await rig.watch("cat", { source: "webcam", hold_seconds: 90 }),
    await rig.watch("dog", { source: "0" }),
  ];
  expect([rig.stage.openings, rig.stage.briefest]).toEqual([1, 0]);
  await rig.call("update", { rule_id: ids[1], action: "pause" });
  await rig.pass(0);
  expect(rig.stage.briefest).toBe(90);
  await rig.call("update", { rule_id: ids[0], action: "pause" });
  await rig.pass(1);
  expect(rig.stage.isOpen).toBe(false);
});

test("a rule that is deleted while its look is out raises nothing", async () => {
  const rig = rigged({ settings: { confirm_k: 1 } });
  const rule_id = await rig.watch("cat");
  await rig.watch("dog", { roi: [0, 0, 0.1, 0.1] });
  rig.model.seconds = 5;
  rig.stage.cut("cat");
  await rig.pass(2);
  await rig.call("update", { rule_id, action: "delete" });
  await rig.pass(MINUTE);
  expect((await rig.call("events")).count).toBe(0);
});

test("a new question takes a fresh look, and a new cooldown does not alert again", async () => {
  const rig = rigged();
  const rule_id = await rig.watch("cat");
  rig.stage.cut("cat dog");
  await rig.pass(MINUTE);
  await rig.call("update", { rule_id, action: "edit", changes: { cooldown_seconds: 5 } });
  await rig.pass(MINUTE);
  expect(rig.alerts).toHaveLength(1);
  await rig.call("update", { rule_id, action: "edit", changes: { question: "Is there a dog?" } });
  await rig.pass(MINUTE);
  expect(rig.alerts).toHaveLength(2);
});

test("a full disk is said once, and the alert goes out when there is room", async () => {
  const rig = rigged();
  await rig.watch("parcel");
  rig.diskIsFull = true;
  rig.stage.move("parcel", 3);
  await rig.pass(HOUR);
  expect(rig.notices).toEqual([expect.stringMatching(/disk .* is full/)]);
  rig.diskIsFull = false;
  await rig.pass(MINUTE);
  expect(rig.alerts.map(({ photo }) => rig.shownBy(photo))).toEqual(["parcel"]);
});
