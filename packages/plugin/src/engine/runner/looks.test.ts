import { describe, expect, test } from "vitest";
import { chat } from "../../testing/rig.ts";
import { MINUTE, rigged } from "../../testing/test-rig.ts";

const said = (match: boolean, confidence: number) => JSON.stringify({ match, confidence });

describe("rules woken by one frame", () => {
  async function afterCat(rig, callers = [undefined, undefined, undefined]) {
    for (const [index, thing] of ["cat", "dog", "fox"].entries()) await rig.watch(thing, {}, callers[index]);
    rig.model.asked.length = 0;
    rig.stage.cut("cat dog");
    await rig.pass(MINUTE);
    expect(rig.alerts.map(({ rule }) => rule).sort()).toEqual(["Is there a cat?", "Is there a dog?"]);
    return rig.model.asked.map(({ schema }) => schema.replace("sentinel_", ""));
  }

  test("share each call", async () => {
    expect(await afterCat(rigged())).toEqual(["batch", "batch"]);
  });

  test("get their looks while the source is ever further behind, and its frames do not pile up", async () => {
    const rig = rigged();
    for (const thing of ["cat", "dog"]) await rig.watch(thing);
    await rig.pass(5);
    rig.stage.readSeconds = 1.5;
    for (let change = 0; change < 60; change += 1) {
      rig.stage.cut(`cat ${change}`);
      await rig.pass(2);
    }
    expect(rig.alerts.map(({ rule }) => rule)).toEqual(["Is there a cat?"]);
    expect(rig.stage.framesHeld).toBeLessThan(60);
  });

  test("are asked alone when batching is off", async () => {
    expect(await afterCat(rigged({ settings: { batch_judging: false } }))).toEqual(Array(5).fill("verdict"));
  });

  test("are asked alone when they belong to different chats", async () => {
    expect(await afterCat(rigged(), ["a", "b", "c"].map(chat))).toEqual(Array(5).fill("verdict"));
  });

  test("are asked again singly when the shared reply leaves them out", async () => {
    const rig = rigged();
    rig.model.script = ({ schema }) => (schema === "sentinel_batch" ? '{"verdicts": []}' : undefined);
    expect((await afterCat(rig)).filter((schema) => schema === "verdict")).toHaveLength(5);
  });
});

describe("a doubtful yes", () => {
  async function afterDoubt(first: number, second: string, settings = {}) {
    const rig = rigged({ settings: { confirm_k: 1, confirm_n: 1, ...settings } });
    await rig.watch("cat");
    rig.model.script = ({ schema }) => (schema === "sentinel_verification" ? second : said(true, first));
    rig.stage.cut("cat");
    await rig.pass(MINUTE);
    return { confidences: rig.alerts.map(({ confidence }) => confidence), asked: rig.model.asked };
  }

  test("under the threshold is lifted by a second opinion on an enlargement", async () => {
    const { confidences, asked } = await afterDoubt(0.6, said(true, 0.9));
    expect(confidences).toEqual([0.75]);
    expect(asked[2].pictures.map(({ crop }) => crop !== undefined)).toEqual([false, true, false]);
  });

  test("over the threshold is cancelled by one that disagrees", async () => {
    expect((await afterDoubt(0.75, said(false, 0.9))).confidences).toEqual([]);
  });

  test("stands when the second opinion fails, or is not allowed", async () => {
    expect((await afterDoubt(0.75, "")).confidences).toEqual([0.75]);
    expect((await afterDoubt(0.75, said(false, 0.9), { second_opinion_per_hour: 0 })).confidences).toEqual([
      0.75,
    ]);
  });
});

test("a question about movement is shown frames in order, with the judged one last", async () => {
  const rig = rigged();
  await rig.watch("person", { question: "Is a person walking toward the door?" });
  rig.stage.move("person", 5);
  await rig.pass(MINUTE);
  const times = rig.model.asked[1].pictures.map(({ t }) => t);
  expect(times).toHaveLength(3);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(0.25);
  expect(times[2] - times[1]).toBeGreaterThanOrEqual(0.25);
  expect(rig.alerts).toHaveLength(1);
});

test("the two newest examples of each answer go ahead of the frame", async () => {
  const rig = rigged();
  const rule_id = await rig.watch("cat");
  for (const [kind, note] of [
    ["yes", "y1"],
    ["neg", "n1"],
    ["Positive", "y2"],
    ["yes", "y3"],
  ])
    await rig.call("teach", { rule_id, kind, note, from_source: true });
  rig.stage.cut("cat");
  await rig.pass(5);
  const labels = rig.model.asked[1].pictures.map(
    ({ label }) => /is (yes|no).*"(\w+)"/.exec(label)?.slice(1).join(" ") ?? "frame",
  );
  expect(labels).toEqual(["yes y3", "yes y2", "no n1", "frame", "frame"]);
});
