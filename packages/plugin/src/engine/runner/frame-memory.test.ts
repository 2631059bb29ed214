import { expect, test } from "vitest";
import { MINUTE, modelAway, rigged } from "../../testing/test-rig.ts";

const CAMERAS = ["camera:0", "camera:1", "camera:2"];
/** A staged frame counts as 640 x 360 RGBA, and its JPEG as about 100 bytes. */
const RAW_BYTES = 640 * 360 * 4;

/** Each camera in turn shows three visits while the model is away. Gives the most raw frames held at rest. */
async function crowded(frameBytes: number) {
  const rig = rigged({ frameBytes, settings: { rule_calls_per_hour: 1000, vision_calls_per_hour: 1000 } });
  for (const source of CAMERAS) await rig.watch("cat", { source });
  modelAway(rig);
  const most = { frames: 0, bytes: 0 };
  for (const source of CAMERAS)
    for (const shows of ["cat", "empty", "cat", "empty", "cat", "empty"]) {
      rig.stageOf(source).cut(shows);
      await rig.pass(2);
      most.frames = Math.max(
        most.frames,
        CAMERAS.reduce((sum, each) => sum + rig.stageOf(each).framesHeld, 0),
      );
      most.bytes = Math.max(most.bytes, rig.frameMemory.heldBytes);
    }
  rig.model.script = () => undefined;
  await rig.pass(10 * MINUTE);
  const dropped = rig.log.filter(({ message }) => message.includes("dropped")).length;
  return { ...most, dropped, events: (await rig.call("events")).count };
}

test("all sources share one bound, and keep within it by holding JPEGs, which loses no event", async () => {
  const [unbounded, bounded] = [await crowded(Number.POSITIVE_INFINITY), await crowded(12 * RAW_BYTES)];
  expect(unbounded.frames).toBeGreaterThan(50);
  expect(bounded.frames).toBeLessThanOrEqual(12);
  expect(bounded.bytes).toBeLessThanOrEqual(12 * RAW_BYTES);
  expect([unbounded, bounded]).toMatchObject(Array(2).fill({ events: 9, dropped: 0 }));
});

test("when even the JPEGs do not fit, changes are dropped and that is recorded", async () => {
  const { bytes, dropped } = await crowded(5000);
  expect(bytes).toBeLessThanOrEqual(5000);
  expect(dropped).toBeGreaterThan(0);
});
