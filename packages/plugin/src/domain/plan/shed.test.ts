import { expect, test } from "vitest";
import { framesInUse, newPlan } from "./plan.ts";
import { shed } from "./shed.ts";

/** Six candidates of three frames each, of which the second is the strongest. */
const waiting = () => ({
  ...newPlan({}, {}, "id"),
  pending: [0.1, 0.9, 0.2, 0.3, 0.4, 0].map((strength, t) => ({
    t,
    strength,
    lead: [],
    frames: [{}, {}, {}],
  })),
});

const atMost = (count: number) => (frames) => frames.size <= count;

test("frames that rules share count once", () => {
  const plans = Array(50).fill(waiting());
  expect(shed(plans, atMost(18))).toEqual(plans);
});

test("past the bound, rules drop their weakest candidates in turn, and note each", () => {
  const kept = shed(Array.from({ length: 20 }, waiting), atMost(123));
  expect(kept.flatMap(framesInUse)).toHaveLength(123);
  expect(kept[0].pending.map(({ t }) => t)).toEqual([1, 5]);
  expect(kept[0].notes).toEqual([0, 2, 3, 4].map((t) => ({ kind: "dropped", t })));
});

test("the newest candidate stays, however large its frames", () => {
  expect(shed([waiting()], atMost(0))[0].pending).toMatchObject([{ t: 5 }]);
});
