import { expect, test } from "vitest";
import { isUnanswered } from "./conditions.ts";

const NEVER = Number.POSITIVE_INFINITY;

test.each([
  ["after", "within it", 150, 200, true],
  ["after", "while a yes that may have ended in it counts", 300, 200, true],
  ["after", "once that yes no longer counts", 600, 200, false],
  ["after", "after it, when the yes was seen again", 300, 250, false],
  ["after", "before it", 50, 200, false],
  ["unless", "while a yes in it would count", 300, 50, true],
])("a time with no verdicts, for %s, %s", (relation, _, t, yesUntil, expected) => {
  const report = {
    episodes: [{ from: 0, until: yesUntil }],
    unjudged: [{ from: 100, until: 200 }],
    unknownSince: NEVER,
    unsettledSince: NEVER,
  };
  expect(isUnanswered({ relation, question: "Is it open?", withinSeconds: 300 }, report, t)).toBe(expected);
});
