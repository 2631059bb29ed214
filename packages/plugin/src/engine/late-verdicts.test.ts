/** Verdicts come late, and the gate reports a change a moment after it began. Neither may make or cost an alert. */
import { expect, test } from "vitest";
import { BLANK } from "../testing/stage.ts";
import { HOUR, MINUTE, rigged } from "../testing/test-rig.ts";

const COVERED = { state: "covered", reason: "It is dark." } as const;
const OFFLINE = { state: "offline", reason: "It is unplugged." } as const;

test.each(["covered", "frozen"] as const)(
  "a rule that starts on a source that is %s first looks when it can see",
  async (state) => {
    const rig = rigged();
    await rig.watch("cat");
    rig.stage.setHealth({ state, reason: "It shows nothing new." });
    await rig.pass(5);
    await rig.watch("dog", { mode: "absence" });
    await rig.pass(HOUR);
    expect(rig.alerts).toEqual([]);
    rig.stage.setHealth({ state: "online" });
    await rig.pass(5);
    expect(rig.alerts).toHaveLength(1);
  },
);

test.each(["blindness", "sleep"])(
  "a hold counts from the end of a %s that came before its verdict",
  async (gap) => {
    const rig = rigged();
    await rig.watch("flame", { hold_seconds: 300 });
    rig.model.seconds = 55;
    rig.stage.cut("flame");
    await rig.pass(2);
    if (gap === "blindness") rig.stage.setHealth(OFFLINE);
    await rig.pass(50);
    if (gap === "blindness") rig.stage.setHealth({ state: "online" });
    else rig.time.suspend(HOUR);
    await rig.pass(70);
    rig.model.seconds = 0.5;
    await rig.pass(225);
    expect(rig.alerts).toEqual([]);
    await rig.pass(20);
    expect(rig.alerts).toHaveLength(1);
  },
);

test.each([false, true])(
  "a change that waits through a sleep keeps its time (with a restart: %s)",
  async (restarts) => {
    const rig = rigged();
    await rig.watch("cat", { cooldown_seconds: HOUR });
    await rig.pass(10 * MINUTE);
    rig.model.seconds = 20;
    rig.stage.move("cat", 5);
    await rig.pass(15);
    rig.time.suspend(8 * HOUR);
    rig.stage.move("dog", 2);
    await rig.pass(10);
    if (restarts) await rig.restart();
    await rig.pass(10 * MINUTE - 25);
    rig.stage.cut("cat");
    await rig.pass(2 * MINUTE);
    expect(rig.alerts.map(({ time }) => time.slice(11, 16))).toEqual(["12:10", "20:20"]);
  },
);

test.each([60.8, 61.1, 61.4])(
  "a visit of %d s, seen to be over before the gate says so, does not alert again from its last frames",
  async (seconds) => {
    const rig = rigged();
    await rig.watch("cat");
    rig.stage.move("cat", seconds);
    await rig.pass(5 * MINUTE);
    expect(rig.alerts).toHaveLength(1);
  },
);

test("the verdict on what an uncovering shows is not remembered for the cover", async () => {
  const rig = rigged();
  await rig.watch("cat");
  for (const shows of ["cat", "empty"]) {
    rig.stage.cut(BLANK);
    await rig.pass(2);
    rig.stage.setHealth(COVERED);
    await rig.pass(MINUTE);
    rig.stage.cut(shows);
    await rig.pass(0.25);
    rig.stage.setHealth({ state: "online" });
    await rig.pass(MINUTE);
    rig.stage.cut("empty");
    await rig.pass(MINUTE);
  }
  expect(rig.alerts.map(({ photo }) => rig.shownBy(photo))).toEqual(["cat"]);
});

test("a visit that is confirmed while its source is offline does not leave the rule latched", async () => {
  const rig = rigged();
  await rig.watch("cat");
  rig.model.seconds = 5;
  rig.stage.move("cat", 0.4, { leaves: "box" });
  await rig.pass(3);
  rig.stage.setHealth(OFFLINE);
  await rig.pass(MINUTE);
  rig.stage.setHealth({ state: "online" });
  await rig.pass(MINUTE);
  expect((await rig.call("rules")).rules[0]).toMatchObject({ status: "idle", events_total: 1 });
});

test("a rule that starts just as the lens is covered asks nothing about the cover", async () => {
  const rig = rigged();
  await rig.watch("cat");
  rig.stage.cut("dog");
  await rig.pass(MINUTE);
  rig.stage.cut(BLANK, [0, 0, 1, 1]);
  await rig.pass(0.2);
  await rig.call("watch", { question: "Is there a dog?", mode: "absence" });
  await rig.pass(1.8);
  rig.stage.setHealth(COVERED);
  await rig.pass(HOUR);
  expect(rig.alerts).toEqual([]);
});
