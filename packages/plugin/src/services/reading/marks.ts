/** Finds the green and red ticks, crosses and dots of a list of steps, which Tesseract cannot read. */
import { heightOf, type Mark, type Rect, shareRow, widthOf } from "../../domain/reading/page.ts";
import { type Ink, inkOf } from "./ink.ts";
import type { Picture } from "./picture.ts";

const SIDE_PX = { least: 6, most: 120 };
/** Digits and most letters are narrower. */
const ASPECT = { least: 0.8, most: 1.6 };

function colourOf({ rgb, width }: Picture, glyph: Rect, ink: Ink, least: number): Mark["colour"] | undefined {
  let [red, green, blue, count] = [0, 0, 0, 0];
  for (const [index, level] of ink.levels.entries()) {
    if (level < least) continue;
    const at = 3 * ((glyph.top + Math.floor(index / ink.width)) * width + glyph.left + (index % ink.width));
    [red, green, blue] = [red + (rgb[at] ?? 0), green + (rgb[at + 1] ?? 0), blue + (rgb[at + 2] ?? 0)];
    count += 1;
  }
  if (green - red > 30 * count && green - blue > 15 * count) return "green";
  // Amber, which means "running", has much more green than blue.
  return red - green > 55 * count && green - blue < 0.3 * (red - blue) && red - blue > 30 * count
    ? "red"
    : undefined;
}

/** An arrow, such as a shell's prompt, is the same upside down but not in a mirror. */
function isArrow({ width, height, levels }: Ink, least: number): boolean {
  const has = (x: number, y: number) => (levels[y * width + x] ?? 0) >= least;
  let [all, flipped, mirrored] = [0, 0, 0];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      if (!has(x, y)) continue;
      all += 1;
      flipped += Number(has(x, height - 1 - y));
      mirrored += Number(has(width - 1 - x, y));
    }
  return flipped > 0.7 * all && flipped - mirrored > 0.2 * all;
}

function standsAlone(glyph: Rect, glyphs: ReadonlyArray<Rect>): boolean {
  const space = 0.35 * heightOf(glyph);
  const isInside = ({ left, right }: Rect) => left >= glyph.left && right <= glyph.right;
  return !glyphs.some(
    (other) =>
      other.left < glyph.right + space &&
      other.right > glyph.left - space &&
      shareRow(glyph, other) &&
      !isInside(other),
  );
}

export const marksAmong = (picture: Picture, glyphs: ReadonlyArray<Rect>): Mark[] =>
  glyphs.flatMap((glyph) => {
    const [side, aspect] = [heightOf(glyph), widthOf(glyph) / heightOf(glyph)];
    if (side < SIDE_PX.least || side > SIDE_PX.most || aspect < ASPECT.least || aspect > ASPECT.most)
      return [];
    const ink = inkOf(picture, glyph);
    const least = Math.max(...ink.levels) / 2;
    const colour = colourOf(picture, glyph, ink, least);
    return colour && !isArrow(ink, least) && standsAlone(glyph, glyphs) ? [{ ...glyph, colour }] : [];
  });
