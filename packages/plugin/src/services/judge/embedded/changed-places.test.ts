import { expect, test } from "vitest";
import { changedPlaces, GRID } from "./changed-places.ts";

function picture(...squares: Array<[left: number, top: number, side: number]>): Uint8Array {
  const pixels = new Uint8Array(GRID * GRID * 3).fill(100);
  for (const [left, top, side] of squares)
    for (let y = top; y < top + side; y++)
      for (let x = left; x < left + side; x++) pixels[3 * (y * GRID + x)] = 200;
  return pixels;
}

test("two things far apart get a box each, the larger first, inside the frame", () => {
  expect(changedPlaces(picture(), picture([0, 0, 3], [27, 27, 6]), 3)).toEqual([
    [0.5, 0.5, 0.25, 0.25],
    [0, 0, 0.25, 0.25],
  ]);
});

test("a speck or a slight change of light is no place", () => {
  expect(changedPlaces(picture(), picture([9, 9, 1]), 3)).toEqual([]);
  expect(changedPlaces(picture(), picture().fill(120), 3)).toEqual([]);
});

test("a change of everything gives only as many as were asked for", () => {
  expect(changedPlaces(picture(), picture([0, 0, GRID]), 2)).toHaveLength(2);
});
