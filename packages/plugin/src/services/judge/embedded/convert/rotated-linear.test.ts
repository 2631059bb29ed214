import { expect, test } from "vitest";
import { rotated } from "./rotated-linear.ts";

const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, value, i) => sum + value * b[i], 0);

test("rotating both sides leaves their product as it is", () => {
  const [input, weights] = [Math.sin, Math.cos].map((wave) =>
    Float32Array.from({ length: 192 }, (_, i) => wave(i ** 2)),
  );
  expect(dot(rotated(input), rotated(weights))).toBeCloseTo(dot(input, weights), 4);
});

test("an outlier is spread evenly over its own block", () => {
  const spread = rotated(Float32Array.from({ length: 128 }, (_, i) => (i === 70 ? 800 : 0)));
  expect([...spread].map(Math.abs)).toEqual([...Array(64).fill(0), ...Array(64).fill(100)]);
});
