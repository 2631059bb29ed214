import { expect, test } from "vitest";
import { ANY_CHANGE } from "../rule/question.ts";
import { withJudged } from "./novelty.ts";
import { newPlan } from "./plan.ts";
import { framesToScore, moreFramesToScore } from "./to-score.ts";

const frame = (id: number) => ({ id, t: id });
const PLAN = newPlan({ question: "Is there a cat?" }, { judged: true }, "p");
const WAKE = {
  phase: "moving",
  t: 9,
  before: frame(1),
  peaks: [frame(7), frame(8), frame(9)],
  frame: frame(9),
};

const still = { pace: { ...PLAN.pace, stillSince: 0 } };
const cooling = { belief: { ...PLAN.belief, cooldownUntil: 60 } };
const unscored = { judged: withJudged({}, { appearance: Float32Array.of(0), seenAt: 0 }, false) };

test.each([
  ["a movement", {}, {}, [9]],
  ["the first frame of a source", {}, { phase: "start" }, []],
  ["a rule with no model", { policy: { judged: false } }, {}, []],
  ["a rule about any change", { rule: { question: ANY_CHANGE } }, {}, []],
  ["a sample in a cooldown", cooling, { sample: true }, []],
  ["a wake in a cooldown", cooling, {}, [9]],
  ["the end of a movement", {}, { phase: "settled" }, [9]],
  ["a change that is over at its first wake", still, { phase: "settled" }, [9, 7]],
  ["such a change whose peak is its last frame", still, { phase: "settled", peaks: [frame(9)] }, [9]],
  ["the first change after a look with no score", unscored, {}, [9, 1]],
  ["such a change that began before the last turn", { ...unscored, turnedAt: 5 }, {}, [9]],
])("the frames to score for %s", (_, plan, wake, ids) => {
  expect(framesToScore({ ...PLAN, ...plan }, { ...WAKE, ...wake }).map(({ id }) => id)).toEqual(ids);
});

test.each([
  [5, 7, [7, 8]],
  [5, 3, [7, 8]],
  [5, 6.9, []],
  [undefined, 20, []],
])("a score that goes from %s to %s adds the frames %j", (before, now, ids) => {
  const plan = { ...PLAN, view: { ...PLAN.view, score: before } };
  expect(moreFramesToScore(plan, WAKE, new Map([[9, now]])).map(({ id }) => id)).toEqual(ids);
});
