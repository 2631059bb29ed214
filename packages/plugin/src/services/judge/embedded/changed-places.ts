/** Finds the separate places in which two small pictures differ. Pure. */
import { type Box, WHOLE_FRAME, withSurroundings } from "../../../base/box.ts";

/** The side of the pictures that are compared. */
export const GRID = 48;
/** A cell has changed when one of its colours moved this far, of 255. */
const CHANGED_LEVEL = 28;
/** A place is at most this many cells across, so that with its surroundings it is about half of the view. */
const PLACE_CELLS = 15;
const LEAST_CELLS = 3;

interface Cell {
  readonly x: number;
  readonly y: number;
}

function boxAround(cells: ReadonlyArray<Cell>): Box {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
  // A square in fractions has the frame's own shape, as the model's other pictures do.
  const side = Math.max(width, height);
  const [x, y] = [left + (width - side) / 2, top + (height - side) / 2];
  return withSurroundings([x / GRID, y / GRID, side / GRID, side / GRID], WHOLE_FRAME);
}

/** Up to `most` boxes, the one with the most change first. The pictures are `GRID` rows of `GRID` RGB pixels. */
export function changedPlaces(before: Uint8Array, after: Uint8Array, most: number): Box[] {
  let cells: Cell[] = [];
  for (let at = 0; at < GRID * GRID; at += 1) {
    const moved = [0, 1, 2].map((colour) =>
      Math.abs((before[3 * at + colour] ?? 0) - (after[3 * at + colour] ?? 0)),
    );
    if (Math.max(...moved) >= CHANGED_LEVEL) cells.push({ x: at % GRID, y: Math.floor(at / GRID) });
  }
  const isNear = (a: Cell, b: Cell) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= PLACE_CELLS / 2;
  const places: Box[] = [];
  while (places.length < most) {
    const densest = cells
      .map((centre) => cells.filter((cell) => isNear(centre, cell)))
      .reduce<Cell[]>((a, b) => (b.length > a.length ? b : a), []);
    if (densest.length < LEAST_CELLS) break;
    places.push(boxAround(densest));
    cells = cells.filter((cell) => !densest.includes(cell));
  }
  return places;
}
