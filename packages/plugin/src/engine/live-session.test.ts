import * as Effect from "effect/Effect";
import { expect, onTestFinished, test } from "vitest";
import { cameraScheme } from "../services/source/schemes/camera.ts";
import { specOf } from "../services/source/spec.ts";
import { HOUR, MINUTE, rigged } from "../testing/test-rig.ts";
import { runWatch } from "./live-session.ts";

test("a watch closes its camera outside its schedule, and keeps its latch and its clock across the gap", async () => {
  const rig = rigged();
  const runtime = rig.start();
  onTestFinished(() => runtime.dispose());
  const summaries = [];
  const request = {
    source: "camera:0",
    sentence: "",
    question: "Is there a parcel?",
    cooldownSeconds: 0,
    schedule: { start: "12:30", end: "12:10" },
  };
  const watching = runtime.runPromise(
    runWatch(
      specOf(cameraScheme, { kind: "camera", index: 0 }),
      request,
      { durationSeconds: HOUR },
      (summary) => Effect.sync(() => summaries.push(summary)),
    ),
  );
  const openAfter = async (minutes: number, shows: string) => {
    await rig.pass(minutes * MINUTE);
    rig.stage.cut(shows);
    return rig.stage.isOpen;
  };
  const open = [
    await openAfter(5, "parcel"),
    await openAfter(15, "parcel"),
    await openAfter(20, "empty"),
    await openAfter(10, "parcel"),
  ];
  await Promise.all([watching, rig.pass(11 * MINUTE)]);
  expect(open).toEqual([true, false, true, true]);
  expect(rig.alerts.map(({ t }) => Math.round(t / MINUTE))).toEqual([5, 50]);
  expect(summaries).toMatchObject([{ events: 2, seconds: HOUR, calls: 7 }]);
});
