import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, rigged } from "../../testing/test-rig.ts";

async function visit(rig, times = 1, gapSeconds = 2 * MINUTE) {
  for (let time = 0; time < times; time += 1) {
    rig.stage.cut("cat");
    await rig.pass(20);
    rig.stage.cut("empty");
    await rig.pass(gapSeconds);
  }
}

const minutesOf = (rig) => rig.alerts.map(({ time }) => time.slice(11, 16));

test("the third time in a day alerts, across a kill, and the count starts again at midnight", async () => {
  const rig = rigged();
  await rig.watch("cat", { count: 3, cooldown_seconds: 300 });
  await visit(rig, 2);
  await rig.kill();
  await rig.restart();
  expect(rig.alerts).toEqual([]);
  await visit(rig);
  expect(rig.alerts.map(({ caption }) => caption)).toEqual(["cat That makes 3 times."]);
  await rig.restart(HOUR);
  await visit(rig, 3, HOUR);
  await rig.pass(DAY);
  await visit(rig, 2);
  expect(rig.alerts).toHaveLength(1);
  await visit(rig);
  expect(rig.alerts).toHaveLength(2);
  expect((await rig.call("events", { limit: 50 })).events.at(-1)?.delivery).toBe(
    "silenced: it was time 1, and the rule alerts at time 3",
  );
});

test("a count within a time forgets older episodes, and starts again after its alert", async () => {
  const rig = rigged();
  await rig.watch("cat", { count: 3, count_within_seconds: HOUR });
  await visit(rig, 4, 40 * MINUTE);
  await rig.pass(HOUR);
  expect(rig.alerts).toEqual([]);
  await visit(rig, 5);
  expect(rig.alerts).toHaveLength(1);
  await visit(rig);
  expect(rig.alerts).toHaveLength(2);
});

test("an episode shorter than the hold is not counted", async () => {
  const rig = rigged();
  await rig.watch("cat", { count: 2, hold_seconds: 60 });
  await visit(rig, 2);
  rig.stage.cut("cat");
  await rig.pass(5 * MINUTE);
  expect(rig.alerts).toEqual([]);
});

test("reminders come at their interval while it lasts, also across a restart, and stop when it ends", async () => {
  const rig = rigged();
  await rig.watch("gate", { remind_seconds: 30 * MINUTE, hold_seconds: 120, cooldown_seconds: HOUR });
  rig.stage.cut("gate");
  await rig.pass(40 * MINUTE);
  await rig.restart();
  await rig.pass(30 * MINUTE);
  rig.stage.cut("empty");
  await rig.pass(2 * HOUR);
  expect(minutesOf(rig)).toEqual(["12:02", "12:32", "13:02"]);
  expect(rig.alerts.map(({ caption }) => caption.includes("reminder"))).toEqual([false, true, true]);
});

test("no reminder is sent while the camera is blind", async () => {
  const rig = rigged();
  await rig.watch("gate", { remind_seconds: 10 * MINUTE });
  rig.stage.cut("gate");
  await rig.pass(MINUTE);
  rig.stage.setHealth({ state: "offline", reason: "It is unplugged." });
  await rig.pass(HOUR);
  expect(rig.alerts).toHaveLength(1);
});

test("a rule stops after its last alert, across a kill, and resuming it gives it as many again", async () => {
  const rig = rigged();
  const rule_id = await rig.watch("cat", { max_alerts: 2 });
  await visit(rig);
  await rig.kill();
  await rig.restart();
  await visit(rig, 3);
  expect([rig.alerts.length, rig.stage.isOpen, (await rig.call("rules")).rules[0].status]).toEqual([
    2,
    false,
    "paused",
  ]);
  await rig.call("update", { rule_id, action: "resume" });
  await rig.pass(5);
  await visit(rig, 3);
  expect(rig.alerts).toHaveLength(4);
});

test("a rule watches only in its life span, says when that is over, and can then be resumed", async () => {
  const rig = rigged();
  const rule_id = await rig.watch("cat", { from: "13:00", until: "3h" });
  await visit(rig, 5, 59 * MINUTE);
  expect([minutesOf(rig), rig.notices]).toEqual([
    ["13:58", "14:58"],
    [expect.stringContaining("Its time is over")],
  ]);
  expect((await rig.call("update", { rule_id, action: "resume" })).rule).toMatchObject({
    enabled: true,
    until: null,
  });
});

test("the episode that alerted is not counted again, although the clock is then corrected a little", async () => {
  const rig = rigged();
  await rig.watch("cat", { count: 2, count_within_seconds: HOUR });
  await visit(rig);
  await visit(rig);
  rig.time.stepWallClock(-0.8);
  await visit(rig);
  expect(rig.alerts).toHaveLength(1);
  await visit(rig);
  expect(rig.alerts).toHaveLength(2);
});

test("a reminder that awaits its look is still a reminder after a restart", async () => {
  const rig = rigged({ settings: { verdict_memory_seconds: 0 } });
  await rig.watch("gate", { remind_seconds: 10 * MINUTE });
  rig.stage.cut("gate");
  await rig.pass(MINUTE);
  rig.model.seconds = 50;
  await rig.pass(9.5 * MINUTE);
  rig.model.seconds = 1;
  await rig.restart();
  await rig.pass(MINUTE);
  expect(rig.alerts.map(({ caption }) => caption.includes("reminder"))).toEqual([false, true]);
});

test.each([false, true])(
  "a new cooldown does not move a reminder (paused meanwhile: %s)",
  async (isPaused) => {
    const rig = rigged();
    const rule_id = await rig.watch("gate", { remind_seconds: 30 * MINUTE });
    rig.stage.cut("gate");
    await rig.pass(MINUTE);
    if (isPaused) await rig.call("update", { rule_id, action: "pause" });
    await rig.call("update", { rule_id, action: "edit", changes: { cooldown_seconds: 20 * MINUTE } });
    await rig.call("update", { rule_id, action: "resume" });
    await rig.pass(35 * MINUTE);
    expect(minutesOf(rig)).toEqual(["12:00", "12:30"]);
  },
);

test("a change that was saved before a reminder fell due is not its photo", async () => {
  const rig = rigged({ settings: { verdict_memory_seconds: 0 } });
  await rig.watch("gate", { remind_seconds: 30 * MINUTE, hold_seconds: 120 });
  rig.stage.cut("gate");
  await rig.pass(10 * MINUTE);
  rig.model.seconds = HOUR;
  for (const shows of ["gate cat", "gate dog", "gate fox"]) {
    rig.stage.cut(shows);
    await rig.pass(3 * MINUTE);
  }
  rig.model.seconds = 1;
  await rig.restart(16 * MINUTE);
  await rig.pass(MINUTE);
  expect(minutesOf(rig)).toEqual(["12:02", "12:35"]);
});
