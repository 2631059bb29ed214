/** Tells what is drawn in a part of a picture from its background, whatever their colours. */
import { heightOf, type Rect, widthOf } from "../../domain/reading/page.ts";
import { difference, type Picture } from "./picture.ts";

export interface Ink {
  readonly width: number;
  readonly height: number;
  /** Row by row: 0 for the background, and more for a pixel that differs more from it. */
  readonly levels: Uint8Array;
}

/** The pixel of middling brightness on the top and bottom rows. */
function backgroundOf({ width, rgb }: Picture, { left, top, right, bottom }: Rect): number {
  const border: number[] = [];
  for (let x = left; x < right; x++) border.push(top * width + x, (bottom - 1) * width + x);
  const brightness = (at: number) => (rgb[3 * at] ?? 0) + 2 * (rgb[3 * at + 1] ?? 0) + (rgb[3 * at + 2] ?? 0);
  return border.sort((a, b) => brightness(a) - brightness(b))[border.length >> 1] ?? 0;
}

/** `rect` came from the picture's edges, so it has a pixel to spare on each side. */
export function inkOf(picture: Picture, found: Rect): Ink {
  const rect = { ...found, right: found.right + 1, bottom: found.bottom + 1 };
  const [width, height, background] = [widthOf(rect), heightOf(rect), backgroundOf(picture, rect)];
  const levels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      levels[y * width + x] = difference(picture, (rect.top + y) * picture.width + rect.left + x, background);
  return { width, height, levels };
}
