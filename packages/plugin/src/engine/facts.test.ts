import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { expect, test } from "vitest";
import { MINUTE, rigged } from "../testing/test-rig.ts";
import { followFacts } from "./facts.ts";

function follow(rig, afterId = 0) {
  const facts = [];
  rig.fork(
    Effect.orDie(Stream.runForEach(followFacts(afterId), (fact) => Effect.sync(() => facts.push(fact)))),
  );
  return facts;
}

async function show(rig, shows: string, seconds = MINUTE) {
  const atMs = rig.time.wallMs;
  rig.stage.cut(shows);
  await rig.pass(seconds);
  return atMs;
}

test("an episode too short for its hold has a start and an end, at the times that they happened, and no alert", async () => {
  const rig = rigged();
  const ruleId = await rig.watch("dog", { hold_seconds: 600 });
  const facts = follow(rig);
  rig.model.seconds = 20;
  const times = [await show(rig, "dog"), await show(rig, "empty")];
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
  await rig.watch("dog");
  const [facts, replies] = [follow(rig), ['{"match": true, "confidence": 0.99}']];
  rig.model.script = () => replies.shift();
  await show(rig, "cat");
  expect([replies, facts]).toEqual([[], []]);
});

test.each([0, 600])("with a hold of %i s, starts and ends alternate across kills", async (hold_seconds) => {
  const rig = rigged();
  await rig.watch("dog", { hold_seconds });
  await show(rig, "dog");
  for (const shows of ["dog", "empty", "empty", "dog"]) {
    await rig.kill();
    await show(rig, shows, 10 * MINUTE);
    await rig.restart();
  }
  const [all, later] = [follow(rig), follow(rig, 2)];
  await rig.pass(1);
  expect(all.map(({ kind }) => kind)).toEqual(["start", "end", "start"]);
  expect(later).toEqual(all.slice(2));
});

test("purging a rule's history takes its facts", async () => {
  const rig = rigged();
  const rule_id = await rig.watch("dog");
  await show(rig, "dog");
  await rig.call("update", { rule_id, action: "delete", purge_events: true });
  const facts = follow(rig);
  await rig.pass(1);
  expect(facts).toEqual([]);
});
