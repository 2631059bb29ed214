import { expect, test } from "vitest";
import { factsOf } from "../store/facts.ts";
import { MINUTE, rigged } from "../testing/test-rig.ts";

const factsIn = (rig, id: string) =>
  rig.read((store) => factsOf(store, { id, question: "Is there a dog?" }, 100));

async function show(rig, shows: string, seconds = MINUTE) {
  const atMs = rig.time.wallMs;
  rig.stage.cut(shows);
  await rig.pass(seconds);
  return atMs;
}

test("an episode too short for its hold has a start and an end, at the times that they happened, and no alert", async () => {
  const rig = rigged();
  const ruleId = await rig.watch("dog", { hold_seconds: 600 });
  rig.model.seconds = 20;
  const times = [await show(rig, "dog"), await show(rig, "empty")];
  const facts = await factsIn(rig, ruleId);
  const about = { ruleId, question: "Is there a dog?", source: "camera:0" };
  expect(facts).toMatchObject([
    { kind: "start", ...about },
    { kind: "end", ...about },
  ]);
  for (const [index, { atMs, confirmedMs }] of facts.entries()) {
    expect(Math.abs(atMs - times[index])).toBeLessThan(1000);
    expect(confirmedMs - atMs).toBeGreaterThan(19_000);
  }
  expect(rig.alerts).toEqual([]);
});

test("one verdict that is not confirmed is no fact", async () => {
  const rig = rigged();
  const id = await rig.watch("dog");
  const replies = ['{"match": true, "confidence": 0.99}'];
  rig.model.script = () => replies.shift();
  await show(rig, "cat");
  expect([replies, await factsIn(rig, id)]).toEqual([[], []]);
});

test.each([0, 600])("with a hold of %i s, starts and ends alternate across kills", async (hold_seconds) => {
  const rig = rigged();
  const id = await rig.watch("dog", { hold_seconds });
  await show(rig, "dog");
  for (const shows of ["dog", "empty", "empty", "dog"]) {
    await rig.kill();
    await show(rig, shows, 10 * MINUTE);
    await rig.restart();
  }
  expect((await factsIn(rig, id)).map(({ kind }) => kind)).toEqual(["start", "end", "start"]);
});

test("purging a rule's history takes its facts", async () => {
  const rig = rigged();
  const rule_id = await rig.watch("dog");
  await show(rig, "dog");
  await rig.call("update", { rule_id, action: "delete", purge_events: true });
  expect(await factsIn(rig, rule_id)).toEqual([]);
});
