import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { rigged } from "../testing/test-rig.ts";
import { keepRunning } from "./keep-running.ts";

test("a defect is logged as an error with its stack, and the work starts again after a pause", async () => {
  const rig = rigged();
  let starts = 0;
  const work = Effect.suspend(() => (++starts === 1 ? Effect.die(new TypeError("a bug")) : Effect.never));
  rig.fork(work.pipe(keepRunning("The loop failed.")));
  await rig.pass(29);
  expect(starts).toBe(1);
  await rig.pass(600);
  expect(starts).toBe(2);
  expect(rig.log.filter(({ level }) => level === "error")).toMatchObject([
    { message: "The loop failed.", cause: expect.stringMatching(/TypeError: a bug.*keep-running\.test/s) },
  ]);
});
