/** A hold that ran its course while the model was away still alerts, whatever gaps came before its verdicts. */
import { describe, expect, test } from "vitest";
import { HOUR, MINUTE, modelAway, rigged } from "../testing/test-rig.ts";

const blindAs = (state) => async (rig) => {
  rig.stage.setHealth({ state, reason: "It shows nothing." });
  await rig.pass(5 * MINUTE);
  rig.stage.setHealth({ state: "online" });
};

const restartBy = (ending) => async (rig) => {
  await rig[ending]();
  await rig.restart(5 * MINUTE);
};

const GAPS = {
  "a stop": restartBy("stop"),
  "a kill": restartBy("kill"),
  "a drop-out": blindAs("offline"),
  "a freeze": blindAs("frozen"),
  "a sleep": (rig) => rig.time.suspend(HOUR),
  "a restart while offline": async (rig) => {
    rig.stage.setHealth({ state: "offline", reason: "It is unplugged." });
    await rig.pass(MINUTE);
    await rig.kill();
    rig.stage.setHealth({ state: "online" });
    await rig.restart(MINUTE);
  },
};

describe.each(Object.entries(GAPS))("with %s", (_, gap) => {
  /** Each step is a gap, or what the camera shows and for how many seconds. The model is away until the last is over. */
  async function captionsAfter(...steps) {
    const rig = rigged({ settings: { rule_calls_per_hour: 1000, vision_calls_per_hour: 1000 } });
    await rig.watch("flame", { hold_seconds: 60, cooldown_seconds: 0 });
    modelAway(rig);
    for (const step of steps) {
      if (step === gap) await gap(rig);
      else rig.stage.cut(step[0]);
      await rig.pass(step[1] ?? 10);
    }
    rig.model.script = () => undefined;
    await rig.pass(30 * MINUTE);
    return (await rig.call("events")).events.map(({ caption }) => caption).reverse();
  }
  const burning = (name) => [
    [`flame ${name} lit`, 70],
    [`flame ${name}`, 10],
    ["empty", 10],
  ];

  test("a hold from before the gap alerts", async () => {
    expect(await captionsAfter(...burning("one"), gap)).toEqual(["flame one"]);
  });

  test("a hold between two gaps alerts", async () => {
    expect(await captionsAfter(["cat", 10], gap, ...burning("one"), gap)).toEqual(["flame one"]);
  });

  test("each of two holds alerts", async () => {
    expect(await captionsAfter(...burning("one"), ...burning("two"), gap)).toEqual([
      "flame one",
      "flame two",
    ]);
  });

  test("two parts of a hold, one on each side of the gap, do not add up", async () => {
    expect(
      await captionsAfter(["flame lit", 40], gap, ["flame one", 25], ["flame two", 5], ["empty", 10], gap),
    ).toEqual([]);
  });
});
