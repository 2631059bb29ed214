import { expect, test } from "vitest";
import { Pacing } from "./pacing.ts";

/** Each source asks 100 times a second. Returns how many pictures each was allowed. */
function admitted(
  pacing: Pacing,
  sources: object[],
  from: number,
  seconds: number,
  costSeconds: number,
): number[] {
  const counts = sources.map(() => 0);
  for (let tick = 0; tick < seconds * 100; tick += 1)
    for (const [index, source] of sources.entries()) {
      if (!pacing.admits(source, from + tick / 100)) continue;
      counts[index] += 1;
      pacing.onPicture(costSeconds);
    }
  return counts;
}

test("sources get equal turns, which together keep to the share", () => {
  const [one] = admitted(new Pacing(0.5), [{}], 0, 100, 0.1);
  expect(one).toBeGreaterThan(470);
  expect(one).toBeLessThanOrEqual(500);
  const four = admitted(new Pacing(0.5), [{}, {}, {}, {}], 0, 100, 0.1);
  expect(Math.min(...four)).toBeGreaterThan(120);
  expect(Math.max(...four)).toBeLessThanOrEqual(125);
});

test("slower pictures mean fewer turns", () => {
  const [pacing, source] = [new Pacing(0.5), {}];
  admitted(pacing, [source], 0, 60, 0.5);
  expect(admitted(pacing, [source], 60, 100, 0.5)).toEqual([100]);
});

test("a source that has gone quiet leaves its turns to the others", () => {
  const [pacing, busy, quiet] = [new Pacing(1), {}, {}];
  expect([pacing.admits(quiet, 0), pacing.admits(busy, 0), pacing.admits(busy, 0.15)]).toEqual([
    true,
    true,
    false,
  ]);
  expect([pacing.admits(busy, 4), pacing.admits(busy, 4.15)]).toEqual([true, true]);
});

test("loading the model once costs under a second of turns", () => {
  const [pacing, source] = [new Pacing(0.5), {}];
  pacing.admits(source, 0);
  pacing.onPicture(30);
  expect([pacing.admits(source, 0.9), pacing.admits(source, 1)]).toEqual([false, true]);
});
