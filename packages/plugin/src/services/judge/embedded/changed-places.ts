/** Finds the separate places in which two small pictures differ. Pure. */
import { type Box, WHOLE_FRAME, withSurroundings } from "../../../base/box.ts";

/** The side of the pictures that are compared. */
export const GRID = 48;
/** A cell has changed when one of its colours moved this far, of 255. */
const CHANGED_LEVEL = 28;
/** A place reaches this many cells from its centre, so that with its surroundings it is about half of the view. */
const REACH = 7;
const LEAST_CELLS = 3;

function boxAround(cells: ReadonlyArray<number>): Box {
  const [xs, ys] = [cells.map((cell) => cell % GRID), cells.map((cell) => Math.floor(cell / GRID))];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
  // A square in fractions has the frame's own shape, as the model's other pictures do.
  const side = Math.max(width, height);
  const [x, y] = [left + (width - side) / 2, top + (height - side) / 2];
  return withSurroundings([x / GRID, y / GRID, side / GRID, side / GRID], WHOLE_FRAME);
}

/** The changed cells around `centre`. */
function changedNear(isChanged: Uint8Array, centre: number): number[] {
  const [column, row, near] = [centre % GRID, Math.floor(centre / GRID), [] as number[]];
  for (let y = Math.max(0, row - REACH); y <= Math.min(GRID - 1, row + REACH); y += 1)
    for (let x = Math.max(0, column - REACH); x <= Math.min(GRID - 1, column + REACH); x += 1)
      if (isChanged[y * GRID + x]) near.push(y * GRID + x);
  return near;
}

/** Up to `most` boxes, the one with the most change first. The pictures are `GRID` rows of `GRID` RGB pixels. */
export function changedPlaces(before: Uint8Array, after: Uint8Array, most: number): Box[] {
  const isChanged = new Uint8Array(GRID * GRID);
  for (const [at, level] of after.entries())
    if (Math.abs(level - (before[at] ?? 0)) >= CHANGED_LEVEL) isChanged[Math.floor(at / 3)] = 1;
  const places: Box[] = [];
  while (places.length < most) {
    const densest = isChanged.reduce<number[]>((best, changed, cell) => {
      const near = changed ? changedNear(isChanged, cell) : [];
      return near.length > best.length ? near : best;
    }, []);
    if (densest.length < LEAST_CELLS) break;
    places.push(boxAround(densest));
    for (const cell of densest) isChanged[cell] = 0;
  }
  return places;
}
