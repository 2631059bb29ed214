import { describe, expect, test } from "vitest";
import { Oracle } from "../testing/oracle.ts";
import type { Rig } from "../testing/rig.ts";
import { MINUTE, rigged } from "../testing/test-rig.ts";

const COOLDOWN = { cooldown_seconds: 10 * MINUTE };

const riggedLocally = () => rigged({ models: [Object.assign(new Oracle(), { local: true })] });

/** Oldest first. */
const historyOf = async (rig: Rig) =>
  (await rig.call("events")).events.map(({ silenced }) => (silenced ? "silenced" : "alerted")).reverse();

async function play(rig: Rig, ...scenes: string[]): Promise<void> {
  for (const shows of scenes) {
    rig.stage.cut(shows);
    await rig.pass(MINUTE);
  }
}

describe("with a local model", () => {
  test("each later visitor in a cooldown is in the history, and nobody is alerted", async () => {
    const rig = riggedLocally();
    await rig.watch("cat", COOLDOWN);
    for (let visit = 0; visit < 3; visit += 1) {
      rig.stage.move("cat", 3);
      await rig.pass(2 * MINUTE);
    }
    await rig.pass(20 * MINUTE);
    expect([await historyOf(rig), rig.alerts.length]).toEqual([["alerted", "silenced", "silenced"], 1]);
    const [last] = (await rig.call("events")).events;
    expect([rig.shownBy(last.photo), last.delivery]).toEqual([
      "cat",
      "silenced: it came in the rule's cooldown",
    ]);
  });

  test("a silenced event does not lengthen the cooldown", async () => {
    const rig = riggedLocally();
    await rig.watch("cat", { cooldown_seconds: 3.5 * MINUTE });
    await play(rig, "cat", "empty", "cat", "empty", "cat");
    expect(await historyOf(rig)).toEqual(["alerted", "silenced", "alerted"]);
  });

  test.each([
    ["a trigger", {}, false],
    ["a trigger, over a restart", {}, true],
    ["a rule with a hold", { hold_seconds: 20 }, false],
    ["a rule with a hold, over a restart", { hold_seconds: 20 }, true],
  ])("what stays is alerted when the cooldown ends, as one event: %s", async (_name, terms, restarts) => {
    const rig = riggedLocally();
    await rig.watch("cat", { ...COOLDOWN, ...terms });
    await play(rig, "cat", "empty", "cat");
    if (restarts) await rig.restart();
    await rig.pass(6 * MINUTE);
    expect(await historyOf(rig)).toEqual(["alerted", "silenced"]);
    await rig.pass(30 * MINUTE);
    expect(await historyOf(rig)).toEqual(["alerted", "alerted"]);
    const [first, second] = rig.alerts.map(({ ts_utc }) => Date.parse(ts_utc) / 1000);
    expect(second - first).toBeCloseTo(10 * MINUTE, -1);
  });

  test("a silenced visitor who left while the engine was off stays in the history", async () => {
    const rig = riggedLocally();
    await rig.watch("cat", { cooldown_seconds: 4 * MINUTE });
    await play(rig, "cat", "empty", "cat");
    await rig.stop();
    await play(rig, "empty");
    await rig.restart();
    await play(rig, "cat");
    expect(await historyOf(rig)).toEqual(["alerted", "silenced", "alerted"]);
  });

  test("shortening the cooldown alerts about what is still there", async () => {
    const rig = riggedLocally();
    const rule_id = await rig.watch("cat", COOLDOWN);
    await play(rig, "cat", "empty", "cat");
    await rig.call("update", { rule_id, action: "edit", changes: { cooldown_seconds: 5 } });
    await rig.pass(10);
    expect(await historyOf(rig)).toEqual(["alerted", "alerted"]);
  });
});

describe("with a paid model", () => {
  test("a visitor in a cooldown costs no call", async () => {
    const rig = rigged();
    await rig.watch("cat", COOLDOWN);
    await play(rig, "cat");
    const { calls } = rig.model;
    await play(rig, "empty", "black cat", "empty");
    expect([await historyOf(rig), rig.model.calls]).toEqual([["alerted"], calls]);
  });

  test("remembered verdicts put a visitor in the history, and alert about one who stays", async () => {
    const rig = rigged();
    await rig.watch("cat", { cooldown_seconds: 5.5 * MINUTE });
    await play(rig, "cat", "empty");
    await rig.pass(5 * MINUTE);
    const { calls } = rig.model;
    await play(rig, "cat", "empty", "cat", "empty", "cat");
    expect(await historyOf(rig)).toEqual(["alerted", "alerted", "silenced", "silenced"]);
    await rig.pass(MINUTE);
    expect(await historyOf(rig)).toEqual(["alerted", "alerted", "silenced", "alerted"]);
    expect([rig.alerts.length, rig.model.calls]).toEqual([3, calls]);
  });
});

test.each([
  [600, 2],
  [100, 1],
])("of late images that came %d s apart, a cooldown of 300 s lets %d alert", async (apart, alerts) => {
  const rig = rigged();
  await rig.watch("fox", { cooldown_seconds: 300 });
  for (const lagSeconds of [1000, 1020 - apart]) {
    rig.stage.lagSeconds = lagSeconds;
    for (const shows of ["fox", "empty"]) {
      rig.stage.cut(shows);
      await rig.pass(10);
    }
  }
  await rig.pass(600);
  expect(rig.alerts).toHaveLength(alerts);
});
