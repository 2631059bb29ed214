/** A frame's pixels at full resolution, under its masks. */
import { imageTensor } from "@sentinel-vision/native";
import type { Box } from "../../base/box.ts";
import type { Frame } from "../../domain/frame.ts";

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Rows of RGB bytes. */
  readonly rgb: Uint8Array;
}

/** The addon gives pixels only in squares, of at most this side. */
const LARGEST_TILE_PX = 1024;

/** Where tiles begin along one side. The last overlaps the one before it. */
const startsAlong = (length: number, side: number): number[] =>
  Array.from({ length: Math.ceil(length / side) }, (_, index) => Math.min(index * side, length - side));

export async function pictureOf(frame: Frame, box: Box): Promise<Picture> {
  const [left, top] = [Math.floor(box[0] * frame.width), Math.floor(box[1] * frame.height)];
  const width = Math.max(1, Math.floor(box[2] * frame.width));
  const height = Math.max(1, Math.floor(box[3] * frame.height));
  const shorter = Math.min(width, height);
  const side = Math.ceil(shorter / Math.ceil(shorter / LARGEST_TILE_PX));
  const rgb = new Uint8Array(3 * width * height);
  for (const y of startsAlong(height, side))
    for (const x of startsAlong(width, side)) {
      const crop = [left + x, top + y, side, side].map(
        (px, index) => px / (index % 2 === 0 ? frame.width : frame.height),
      );
      const tile = await imageTensor(Buffer.from(await frame.png({ crop })), { maxSide: side });
      for (let row = 0; row < side; row++)
        rgb.set(tile.subarray(3 * side * row, 3 * side * (row + 1)), 3 * ((y + row) * width + x));
    }
  return { width, height, rgb };
}

/** How much two pixels differ, from 0 to 255. Green counts most, since video keeps it sharpest. */
export function difference({ rgb }: Picture, a: number, b: number): number {
  const red = Math.abs((rgb[3 * a] ?? 0) - (rgb[3 * b] ?? 0));
  const green = Math.abs((rgb[3 * a + 1] ?? 0) - (rgb[3 * b + 1] ?? 0));
  const blue = Math.abs((rgb[3 * a + 2] ?? 0) - (rgb[3 * b + 2] ?? 0));
  return (5 * red + 8 * green + 3 * blue) >> 4;
}
