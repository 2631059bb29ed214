/** `[x, y, width, height]` in fractions of the frame, from its top left corner. */
export type Box = readonly [x: number, y: number, width: number, height: number];

export const WHOLE_FRAME: Box = [0, 0, 1, 1];

export const ROI_MESSAGE =
  "The region must be x,y,w,h in fractions of the frame and stay inside it. The right half is 0.5,0,0.5,1.";

// Sums such as 0.1 + 0.9 may come out a hair over 1.
const ROUNDING = 1e-6;

export const isInsideFrame = ([x, y, width, height]: Box): boolean =>
  x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= 1 + ROUNDING && y + height <= 1 + ROUNDING;

export const areaOf = ([, , width, height]: Box): number => width * height;

export function enclosing(a: Box, b: Box): Box {
  const x = Math.min(a[0], b[0]);
  const y = Math.min(a[1], b[1]);
  return [x, y, Math.max(a[0] + a[2], b[0] + b[2]) - x, Math.max(a[1] + a[3], b[1] + b[3]) - y];
}

/** `box` with enough around it to be recognised in a close-up, kept inside `limits`. */
export function withSurroundings(box: Box, limits: Box): Box {
  const span = (start: number, length: number, first: number, room: number) => {
    const wanted = Math.min(room, Math.max(length * 1.6, room / 4));
    return [Math.min(Math.max(start + (length - wanted) / 2, first), first + room - wanted), wanted] as const;
  };
  const [x, width] = span(box[0], box[2], limits[0], limits[2]);
  const [y, height] = span(box[1], box[3], limits[1], limits[3]);
  return [x, y, width, height];
}
