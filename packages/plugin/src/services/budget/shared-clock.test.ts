import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, rigged } from "../../testing/test-rig.ts";

/** The start-up look has spent the hour's budget. */
async function spent() {
  const rig = rigged({ settings: { vision_calls_per_hour: 1 } });
  await rig.watch("cat");
  return rig;
}

test.each([
  [DAY, "stop"],
  [DAY, "kill"],
  [-DAY, "stop"],
] as const)(
  "a wall clock stepped by %d s and then a %s leave the hour as long as it was",
  async (step, end) => {
    const rig = await spent();
    await rig.pass(30 * MINUTE);
    rig.time.stepWallClock(step);
    if (end === "kill") await rig.pass(MINUTE);
    await rig[end]();
    await rig.restart();
    await rig.pass(25 * MINUTE);
    expect(rig.model.calls).toBe(1);
    await rig.pass(10 * MINUTE);
    expect(rig.model.calls).toBe(2);
  },
);

test("a change that waits for the budget is judged once a sleep has renewed it", async () => {
  const rig = await spent();
  rig.stage.cut("fox");
  await rig.pass(MINUTE);
  rig.time.suspend(2 * HOUR);
  await rig.pass(2 * MINUTE);
  expect(rig.model.calls).toBe(2);
});
