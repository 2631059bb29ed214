import { expect, test } from "vitest";
import { HOUR, MINUTE, rigged } from "../../testing/test-rig.ts";
import { describeScore } from "./scores.ts";

async function watching(rule = {}) {
  const rig = rigged();
  rig.stage.scores = { empty: 5, fox: 6.5, cat: 12, car: 5, van: 5.4 };
  const rule_id = await rig.watch("cat", rule);
  await rig.pass(MINUTE - 5);
  const logged = async (wanted: string) =>
    (await rig.call("timeline", { rule_id })).log.filter(({ kind }) => kind === wanted);
  return { rig, rule_id, logged };
}

test.each([
  [{ score: 12.4, usual_score: 8.1 }, "12.4, well above the usual 8.1"],
  [{ score: 8.2, usual_score: 7.2 }, "8.2, above the usual 7.2"],
  [{ score: 8, usual_score: 8.5 }, "8.0, close to the usual 8.5"],
  [{ score: -9, usual_score: -7 }, "-9.0, below the usual -7.0"],
  [{ score: 0 }, "0.0"],
  [{}, undefined],
])("%o is said as %s", (scores, words) => {
  expect(describeScore(scores)).toBe(words);
});

test("each look has its score, beside the usual one from before its verdict", async () => {
  const { rig, rule_id, logged } = await watching();
  rig.stage.move("fox", 3);
  await rig.pass(HOUR);
  expect((await rig.call("why", { rule_id, at: "12:01" })).summary).toBe(
    'Something changed, and was judged "no" (confidence 0.95: It shows: fox.). The frame scored 6.5, above the usual 5.0.',
  );
  rig.stage.move("cat", 3);
  await rig.pass(MINUTE);
  expect((await logged("look")).filter(({ match }) => match)).toMatchObject([
    { score: 12, usual_score: 5 },
    { score: 12, usual_score: 5 },
  ]);
  expect((await rig.pane("story", { event_id: 1 })).verdicts.at(-1)).toMatchObject({ score: 12 });
});

test("a rule reports its latest score, and none before perception has seen a frame", async () => {
  const { rig } = await watching();
  rig.stage.cut("fox");
  await rig.pass(MINUTE);
  expect((await rig.call("rules")).rules).toMatchObject([{ score: 6.5, usual_score: 5 }]);
  const unscored = rigged();
  await unscored.watch("cat");
  expect((await unscored.call("rules")).rules[0]).not.toHaveProperty("score");
});

test("on a busy road, each minute's unjudged changes are one entry, with their best score", async () => {
  const { rig, rule_id, logged } = await watching();
  for (let count = 0; count < 6 * 15; count += 1) {
    rig.stage.move(count % 6 === 2 ? "van" : "car", 3);
    await rig.pass(10);
  }
  const [passed, looks] = [await logged("passed"), await logged("look")];
  const minutesOf = (entries) => entries.map(({ time }) => time.slice(11, 16));
  expect(new Set(minutesOf(passed)).size).toBe(passed.length);
  expect(new Set(minutesOf([...passed, ...looks])).size).toBe(1 + 15);

  const at = minutesOf(passed).findLast((minute) => minute < "12:14" && !minutesOf(looks).includes(minute));
  const expected = {
    answer: "waiting",
    summary:
      "A change was not judged: looks are spaced out while a scene keeps changing, and it did not stand out enough. Its best frame scored 5.4, close to the usual 5.0.",
  };
  expect(await rig.call("why", { rule_id, at })).toMatchObject(expected);
  await rig.call("update", { rule_id, action: "pause" });
  await rig.pass(HOUR);
  expect(await rig.call("why", { rule_id, at })).toMatchObject(expected);
});

test("in a scene that never rests, unjudged changes cost no write of their own", async () => {
  const { rig, logged } = await watching();
  rig.stage.move("car", HOUR);
  await rig.pass(20 * MINUTE);
  const { revision: before } = await rig.pane("changes");
  await rig.pass(10 * MINUTE);
  const { revision: after } = await rig.pane("changes");
  const lately = (await logged("passed")).filter(({ time }) => time >= "2026-03-02 12:21");
  expect(lately).toHaveLength(10);
  expect(after - before).toBeLessThan(20);
});

test("a visitor in a cooldown is on record", async () => {
  const { rig, rule_id } = await watching({ cooldown_seconds: HOUR });
  rig.stage.move("cat", 3);
  await rig.pass(10 * MINUTE);
  rig.stage.move("cat", 3);
  await rig.pass(2 * HOUR);
  expect(await rig.call("why", { rule_id, at: "12:11" })).toMatchObject({
    cause: "cooldown",
    summary: expect.stringMatching(/not judged: the rule was in its cooldown\. Its best frame scored 12\.0/),
  });
});
