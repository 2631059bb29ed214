import { expect, test } from "vitest";
import { framesInUse, newPlan } from "./plan.ts";
import { MAX_HELD_PIXELS, shed } from "./shed.ts";

const FULL_HD = { width: 1920, height: 1080 };

/** Six candidates of three frames each, of which the second is the strongest. */
const owing = (firstId: number, size = FULL_HD) => ({
  ...newPlan({}, {}),
  pending: [0.1, 0.9, 0.2, 0.3, 0.4, 0].map((strength, t) => ({
    t,
    strength,
    lead: [],
    frames: [0, 1, 2].map((each) => ({ id: firstId + 3 * t + each, ...size })),
  })),
});

test("frames that rules share count once", () => {
  const plans = Array.from({ length: 50 }, () => owing(0));
  expect(shed(plans)).toEqual(plans);
});

test("past the bound, rules give up their slightest candidates in turn, and note each", () => {
  const kept = shed(Array.from({ length: 20 }, (_, rule) => owing(100 * rule)));
  const pixels = kept.flatMap(framesInUse).length * FULL_HD.width * FULL_HD.height;
  expect(pixels).toBeLessThanOrEqual(MAX_HELD_PIXELS);
  expect(pixels).toBeGreaterThan(0.97 * MAX_HELD_PIXELS);
  expect(kept[0].pending.map(({ t }) => t)).toEqual([1, 5]);
  expect(kept[0].notes).toEqual([0, 2, 3, 4].map((t) => ({ kind: "dropped", t })));
});

test("the newest candidate stays, however large its frames", () => {
  expect(shed([owing(0, { width: 16_000, height: 16_000 })])[0].pending).toMatchObject([{ t: 5 }]);
});
