import { expect, test } from "vitest";
import { ALIKE, noveltyOf, withJudged, withLatestHitOnly, withSeen } from "./novelty.ts";

/** A picture by its amounts of grey, blue and red. */
const picture = (grey = 0, blue = 0, red = 0) => Float32Array.of(grey, blue, red);
const judge = (judged, isHit: boolean, ...all) =>
  all.reduce((sum, appearance) => withJudged(sum, { appearance, seenAt: 0 }, isHit), judged);
const road = judge({}, false, picture(), picture(0.3), picture(0, 0.3));

test("a mix of what was judged is far less novel than a colour that was not", () => {
  expect(noveltyOf(road, false, picture(0.3))).toBe(0);
  expect(noveltyOf(road, false, picture(0, 0, 0.1))).toBeGreaterThan(
    3 * noveltyOf(road, false, picture(0.15, 0.15)),
  );
});

test("a frame that looks like an earlier hit is favoured, and any other is not held back", () => {
  const taught = judge(road, true, picture(0, 0, 0.1));
  const gain = (frame) => noveltyOf(taught, false, frame) / noveltyOf(road, false, frame);
  expect(gain(picture(0, 0, 0.09))).toBeGreaterThan(4);
  expect(gain(picture(0.4))).toBe(1);
});

test("in an episode, the empty scene stands out and a new view of the subject does not", () => {
  const episode = judge(road, true, picture(0, 0, 0.3));
  expect(noveltyOf(episode, true, picture())).toBeGreaterThan(1);
  expect(noveltyOf(episode, true, picture(0, 0, 0.35))).toBeLessThan(ALIKE);
});

test("an episode is compared with its own subject alone", () => {
  const second = withLatestHitOnly(judge(road, true, picture(0.01), picture(0, 0, 0.3)));
  expect(noveltyOf(second, true, picture())).toBeGreaterThan(1);
});

test("what recurs stays familiar, and what does not is new again after ten minutes", () => {
  let judged = road;
  for (let t = 60; t <= 660; t += 60) judged = withSeen(withSeen(judged, picture(0.3), t), picture(), t + 1);
  expect(noveltyOf(judged, false, picture(0.3))).toBe(0);
  expect(noveltyOf(judged, false, picture(0, 0.3))).toBeGreaterThan(0.3);
});

test("a quiet scene stays familiar however long nothing happens", () => {
  const judged = withSeen(withSeen(road, picture(), 5), picture(0.3), 86_400);
  expect(noveltyOf(judged, false, picture())).toBe(0);
});
