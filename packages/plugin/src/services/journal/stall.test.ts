import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { MINUTE, rigged } from "../../testing/test-rig.ts";
import { Journal } from "./journal.ts";

test.each([15, 60, 600])("a stall of %i s is not called watching", async (seconds) => {
  const rig = rigged();
  const rule_id = await rig.watch("dog");
  rig.fork(Effect.asVoid(Journal.use(({ watchForStalls }) => watchForStalls)));
  await rig.pass(5 * MINUTE);
  const during = new Date(rig.time.wallMs + (seconds * 1000) / 2).toISOString();
  rig.time.suspend(seconds);
  await rig.pass(5 * MINUTE);
  expect(await rig.call("why", { rule_id, at: during })).toMatchObject({
    answer: "blind",
    summary: expect.stringContaining("stalled"),
  });
  expect(await rig.call("why", { rule_id, at: "2m ago" })).toMatchObject({ answer: "unchanged" });
});
