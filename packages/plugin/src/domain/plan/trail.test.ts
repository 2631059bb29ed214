import { expect, test } from "vitest";
import { emptyTrail, leadUpTo, withClearView, withFrames } from "./trail.ts";

const frameAt = (t: number, width = 640, height = 360) => ({ id: t, t, width, height });
const timesOf = ({ frames }) => frames.map(({ t }) => t);

/** One frame a second, from 1 s on. */
const trailOf = (seconds: number, moments: number[] = [], ...size: number[]) =>
  Array.from({ length: seconds }, (_, index) => frameAt(index + 1, ...size)).reduce(
    (trail, frame) => withFrames(trail, [frame], moments),
    emptyTrail,
  );

test("larger frames make a shorter trail", () => {
  const sizes = [
    [1280, 720],
    [1920, 1080],
    [3840, 2160],
  ];
  expect(sizes.map((size) => trailOf(100, [], ...size).frames.length)).toEqual([16, 12, 4]);
});

test("frames stay close together before a change that awaits its verdict", () => {
  const justBefore = (moments: number[]) => timesOf(trailOf(600, moments)).filter((t) => t > 90 && t <= 100);
  expect(justBefore([])).toEqual([]);
  expect(justBefore([100]).length).toBeGreaterThanOrEqual(2);
});

test("the lead-up runs from the gate's view before to the judged frame, and counts what was judged clear", () => {
  const leadUp = leadUpTo(withClearView(trailOf(8), 4, false), frameAt(2.5), 7);
  expect([timesOf(leadUp), leadUp.earlier]).toEqual([[2.5, 3, 4, 5, 6], 3]);
});

test("in one long movement, a second event's lead-up begins where the first ended", () => {
  expect(timesOf(leadUpTo(withClearView(trailOf(8), 4, true), frameAt(0), 7))).toEqual([4, 5, 6]);
});
