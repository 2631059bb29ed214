import { expect, test } from "vitest";
import { JudgeError } from "../services/judge/judge-error.ts";
import { Oracle } from "../testing/oracle.ts";
import { DAY, HOUR, MINUTE, rigged } from "../testing/test-rig.ts";

const busy = (retryAfterSeconds?: number) =>
  new JudgeError({ kind: "busy", message: "It is failing.", retryAfterSeconds });

test("a change stays owed through an outage of the model, which is said once", async () => {
  const rig = rigged();
  await rig.watch("person");
  rig.model.script = () => busy();
  rig.stage.move("person", 2);
  await rig.pass(HOUR);
  expect(rig.model.calls).toBeLessThan(25);
  expect((await rig.call("rules")).rules[0].last_error).toBe("It is failing.");
  rig.model.script = () => undefined;
  await rig.pass(HOUR);
  expect(rig.alerts.map(({ photo }) => rig.shownBy(photo))).toEqual(["person"]);
  expect(rig.notices).toEqual([
    expect.stringMatching(/^No verdicts are coming/),
    "the oracle is answering again.",
  ]);
});

test("M3: it waits as long as the server asks", async () => {
  const rig = rigged();
  await rig.watch("person");
  rig.model.script = () => (rig.model.calls === 2 ? busy(120) : undefined);
  rig.stage.move("person", 2);
  await rig.pass(119);
  expect(rig.model.calls).toBe(2);
  await rig.pass(10);
  expect(rig.alerts).toHaveLength(1);
});

test.each(["", '{"match": tr', "I cannot help with that."])(
  "M1: the reply %j is unknown, not no, and is paid for",
  async (reply) => {
    const rig = rigged();
    rig.model.script = () => reply;
    await rig.watch("dog", { mode: "absence", hold_seconds: 10 });
    await rig.pass(10 * MINUTE);
    expect(rig.alerts).toEqual([]);
    expect(rig.notices).toHaveLength(1);
    expect((await rig.call("status")).budget.hour_used).toBe(rig.model.calls);
  },
);

test("M5: behind a slow model, few frames are held, and what is dropped is recorded", async () => {
  const rig = rigged();
  const rule_id = await rig.watch("unicorn");
  rig.model.seconds = 600;
  let mostHeld = 0;
  for (let scene = 0; scene < 200; scene += 1) {
    rig.stage.cut(`scene${scene}`);
    await rig.pass(3);
    mostHeld = Math.max(mostHeld, rig.stage.framesHeld);
  }
  expect(mostHeld).toBeLessThan(60);
  expect((await rig.call("timeline", { rule_id })).log.map(({ kind }) => kind)).toContain("dropped");
  expect(rig.notices).toEqual([expect.stringMatching(/slower than camera:0/)]);
});

test("the fallback judges while the first model fails, and steps back when it recovers", async () => {
  const [first, fallback] = [new Oracle("the first"), new Oracle("the fallback")];
  const rig = rigged({ models: [first, fallback] });
  await rig.watch("person");
  first.script = () => busy(600);
  rig.stage.move("person", 2);
  await rig.pass(5);
  expect(rig.alerts).toHaveLength(1);
  first.script = () => undefined;
  await rig.pass(HOUR);
  const { calls } = fallback;
  rig.stage.move("person", 2);
  await rig.pass(5);
  expect([rig.alerts.length, fallback.calls]).toEqual([2, calls]);
  expect(rig.notices).toEqual([
    "It is failing. the fallback is judging meanwhile.",
    "the first is answering again.",
  ]);
});

async function spendOnStrangers(rig, minutes: number) {
  for (let step = 0; step < minutes * 2; step += 1) {
    rig.stage.move("stranger", 2);
    await rig.pass(30);
  }
}

test("the hourly cap rolls, outlives a restart and a stepped clock, and keeps enough to confirm", async () => {
  const rig = rigged({ start: "2026-03-02T12:50:00Z", settings: { vision_calls_per_hour: 8 } });
  await rig.watch("parcel");
  await spendOnStrangers(rig, 10);
  expect(rig.model.calls).toBe(8 - 2);
  await rig.restart();
  rig.time.stepWallClock(DAY);
  await spendOnStrangers(rig, 10);
  rig.stage.cut("parcel");
  await rig.pass(30 * MINUTE);
  expect(rig.model.calls).toBe(8 - 2);
  expect((await rig.call("status")).budget).toMatchObject({
    paused: true,
    hour_used: 6,
    tokens_24h: { input: 5400, output: 240 },
  });
  await rig.pass(3 * HOUR);
  expect(rig.alerts).toHaveLength(1);
});

test("G5: a printer that moves all day leaves budget for the evening, and for the door", async () => {
  const rig = rigged({ settings: { vision_calls_per_day: 100 } });
  await rig.watch("spaghetti", { hold_seconds: 60 });
  await rig.watch("person", { source: "camera:1" });
  for (let hour = 0; hour < 24; hour += 1) {
    rig.stage.move(hour < 21 ? "printing" : "spaghetti", HOUR - 0.5, {
      leaves: hour < 21 ? "printing" : "spaghetti",
    });
    if (hour % 4 === 3) rig.stageOf("camera:1").move("person", 4);
    await rig.pass(10);
    if (hour % 4 === 3) expect(rig.alerts.at(-1).caption).toBe("person");
    await rig.pass(HOUR - 10);
  }
  expect(rig.alerts.map(({ caption }) => caption).sort()).toEqual([...Array(6).fill("person"), "spaghetti"]);
  expect(rig.model.calls).toBeLessThanOrEqual(100);
});
