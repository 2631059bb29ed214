/**
 * Finds the letters in a picture, by their edges. Tesseract's own layout analysis is for paper: it loses light
 * text beside dark, and would read the whole screen again for one changed digit.
 */
import { heightOf, type Rect, widthOf } from "../../domain/reading/page.ts";
import { difference, type Picture } from "./picture.ts";

/** Above the noise of compression, and below the contrast of grey small print. */
const EDGE = 26;
const GLYPH_HEIGHT_PX = { least: 5, most: 300 };
/** Longer than any stroke of ordinary print. */
const STRAIGHT_PX = 24;

/** A camera blurs an edge, so there the pixels on both sides are compared. */
function edgesOf(picture: Picture, isSharp: boolean): Uint8Array {
  const { width, height } = picture;
  const edges = new Uint8Array(width * height);
  const [back, up] = isSharp ? [0, 0] : [1, width];
  for (let y = 1; y < height - 1; y++)
    for (let at = y * width + 1, end = at + width - 2; at < end; at++)
      if (difference(picture, at - back, at + 1) > EDGE || difference(picture, at - up, at + width) > EDGE)
        edges[at] = 1;
  return edges;
}

/** A button, a bar, a rule or the grid of a table. */
function isOutline(
  shape: Rect,
  pixels: ReadonlyArray<number>,
  edges: Uint8Array,
  rowLength: number,
): boolean {
  const [width, height] = [widthOf(shape), heightOf(shape)];
  if (height > GLYPH_HEIGHT_PX.most || (height < GLYPH_HEIGHT_PX.least && width > 40)) return true;
  if (width > 2 * height && pixels.length < 0.18 * width * height) return true;
  if (width > 3 * height && pixels.filter((at) => isOnStraight(edges, at, 1)).length > 0.45 * pixels.length)
    return true;
  // Two small letters that touch, such as "LD", are mostly border too.
  if (height < 12 || width < (height < 20 ? 4 : 1.3) * height) return false;
  const onBorder = pixels.filter((at) => {
    const [x, y] = [at % rowLength, Math.floor(at / rowLength)];
    return Math.min(x - shape.left, shape.right - 1 - x, y - shape.top, shape.bottom - 1 - y) < 3;
  });
  return onBorder.length > 0.75 * pixels.length;
}

/** Each group of edges that touch. It clears `edges` as it goes. */
function* shapesIn(edges: Uint8Array, width: number): Generator<{ shape: Rect; pixels: number[] }> {
  const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  for (let first = edges.indexOf(1); first >= 0; first = edges.indexOf(1, first)) {
    const pixels = [first];
    const shape = { left: width, top: Math.floor(first / width), right: 0, bottom: 0 };
    edges[first] = 0;
    for (const at of pixels) {
      shape.left = Math.min(shape.left, at % width);
      shape.right = Math.max(shape.right, (at % width) + 1);
      shape.bottom = Math.max(shape.bottom, Math.floor(at / width) + 1);
      for (const step of steps)
        if (edges[at + step]) {
          edges[at + step] = 0;
          pixels.push(at + step);
        }
    }
    if (pixels.length > 2) yield { shape, pixels };
  }
}

function isOnStraight(edges: Uint8Array, at: number, step: number): boolean {
  let length = 1;
  for (let next = at + step; edges[next] && length < STRAIGHT_PX; next += step) length += 1;
  for (let next = at - step; edges[next] && length < STRAIGHT_PX; next -= step) length += 1;
  return length >= STRAIGHT_PX;
}

/** The boxes of letters, or of several that touch, from the left. */
export function glyphsIn(picture: Picture, isSharp: boolean): Rect[] {
  const [edges, { width }] = [edgesOf(picture, isSharp), picture];
  const outlines = new Uint8Array(edges.length);
  const glyphs: Rect[] = [];
  for (const { shape, pixels } of shapesIn(edges.slice(), width)) {
    if (!isOutline(shape, pixels, edges, width)) glyphs.push(shape);
    else
      for (const at of pixels)
        outlines[at] = Number(!isOnStraight(edges, at, 1) && !isOnStraight(edges, at, width));
  }
  // Letters may touch an outline, as in a highlighted row. They are what is left without its straight parts.
  for (const { shape, pixels } of shapesIn(outlines, width)) {
    const isCorner = pixels.length < 1.8 * (widthOf(shape) + heightOf(shape)) || widthOf(shape) < 4;
    if (!isCorner && !isOutline(shape, pixels, edges, width)) glyphs.push(shape);
  }
  return glyphs.sort((a, b) => a.left - b.left);
}
