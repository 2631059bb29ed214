import { expect, test } from "vitest";
import { PICTURE_PX } from "../architecture.ts";
import { modelPixels } from "./pixels.ts";

test.each([
  [16, 16],
  [1024, 576],
])("keeps colours and places when stretching %i x %i", (width, height) => {
  const data = new Uint8Array(width * height * 3);
  for (let y = 0; y < height / 2; y++) {
    for (let x = width / 2; x < width; x++) data[(y * width + x) * 3 + 2] = 255;
  }
  const planes = modelPixels({ width, height, data });
  const at = (x: number, y: number) =>
    [0, 1, 2].map((colour) => Number(planes[(colour * PICTURE_PX + y) * PICTURE_PX + x]?.toFixed(3)));
  expect(at(500, 10)).toEqual([-1, -1, 1]);
  expect(at(10, 10)).toEqual([-1, -1, -1]);
  expect(at(500, 500)).toEqual([-1, -1, -1]);
});
