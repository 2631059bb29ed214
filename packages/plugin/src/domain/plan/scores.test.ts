import { expect, test } from "vitest";
import { ALIKE, type Judged, withJudged } from "./novelty.ts";
import { dueAt, initialPace, noveltyWorth } from "./pace.ts";
import { lacksUsualScore, withScore, withUsualScore } from "./scores.ts";

type Scores = Array<number | undefined>;

function judgedWith(misses: Scores, hits: Scores = []): Judged {
  const add = (isHit: boolean) => (judged: Judged, score: number | undefined) =>
    withJudged(judged, { appearance: Float32Array.of(0), score, seenAt: 0 }, isHit);
  return hits.reduce(add(true), misses.reduce(add(false), {}));
}

/** When a movement is due for a rule that has just made three fruitless looks. */
const waitOf = (novelty: number): number =>
  Math.max(
    0,
    dueAt({ ...initialPace, load: 3 }, { kind: "movement", arrival: false, novelty, t: 0 }, false, 0),
  );

const ROAD = judgedWith([4, 5, 4.5]);

test("a familiar-looking frame is due at once when its score stands out, and sooner the higher that is", () => {
  const [usual, higher, highest] = [4.5, 6, 8].map((score) => waitOf(withScore(ALIKE, ROAD, false, score)));
  expect(highest).toBe(0);
  expect(higher).toBeGreaterThan(0);
  expect(higher).toBeLessThan(usual);
});

test("a low score is never a veto: what looks wholly new is still due at once", () => {
  for (const score of [-50, 0, 3, 4, 4.5]) {
    expect(waitOf(withScore(1, ROAD, false, score)), `at ${score}`).toBe(0);
    expect(waitOf(withScore(ALIKE, ROAD, false, score)), `at ${score}`).toBeLessThan(25 * 60);
  }
});

test("a usual score lowers what only the colours make novel", () => {
  expect(waitOf(noveltyWorth(4))).toBe(0);
  expect(waitOf(withScore(noveltyWorth(4), ROAD, false, 4.5))).toBeGreaterThan(0);
});

test("verdicts overrule the wording: once hits have scored low, a low score is what stands out", () => {
  const favoursLow = (judged: Judged) =>
    withScore(ALIKE, judged, false, 2) > withScore(ALIKE, judged, false, 7);
  expect(favoursLow(ROAD)).toBe(false);
  expect(favoursLow(judgedWith([4, 5, 4.5], [2]))).toBe(true);
  // Too near the misses to say anything.
  expect(favoursLow(judgedWith([4, 5, 4.5], [4]))).toBe(false);
});

test("in an episode, a score like the misses' is due at once, and one like the hits' waits", () => {
  const judged = judgedWith([4, 5], [10]);
  expect(waitOf(withScore(ALIKE, judged, true, 4.5))).toBe(0);
  expect(waitOf(withScore(ALIKE, judged, true, 10))).toBeGreaterThan(60);
});

test("with no score, or none to compare it with, the appearance alone decides", () => {
  expect(withScore(0.3, ROAD, false, undefined)).toBe(0.3);
  expect(withScore(0.3, judgedWith([undefined]), false, 9)).toBe(0.3);
});

test("the scene from before a change gives the first look its score, once", () => {
  const unscored = judgedWith([undefined]);
  expect([{}, unscored, ROAD].map((judged) => lacksUsualScore(judged, false))).toEqual([false, true, false]);
  const scored = withUsualScore(withUsualScore(unscored, false, 3), false, 9);
  expect(scored.misses?.all.map(({ score }) => score)).toEqual([3]);
});
