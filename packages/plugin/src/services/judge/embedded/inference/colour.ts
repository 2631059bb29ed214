import type { RgbPicture } from "./pixels.ts";

/** For each colour, by how much a pixel's channels of that colour exceed the others. */
const LEADS = {
  red: (r: number, g: number, b: number) => r - Math.max(g, b),
  green: (r: number, g: number, b: number) => g - Math.max(r, b),
  blue: (r: number, g: number, b: number) => b - Math.max(r, g),
  yellow: (r: number, g: number, b: number) => Math.min(r, g) - b,
};

export type Colour = keyof typeof LEADS;

/** Low enough for the pale backgrounds of error pages, and above a JPEG's noise. */
const MIN_LEAD = 16;

/** The share of a picture's pixels that lean to `colour`. */
export function shareIn({ data }: RgbPicture, colour: Colour): number {
  const lead = LEADS[colour];
  let count = 0;
  for (let at = 0; at < data.length; at += 3)
    if (lead(data[at] as number, data[at + 1] as number, data[at + 2] as number) >= MIN_LEAD) count += 1;
  return count / (data.length / 3);
}
