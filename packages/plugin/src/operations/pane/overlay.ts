/** The gate's grid of cells as boxes to draw. Pure. */
import { type Box, enclosing } from "../../base/box.ts";
import type { Overlay } from "../../services/source/feed.ts";

const CHANGED = 1;
const RESTLESS = 2;

/** The horizontal runs of cells that have `value`, as boxes measured in cells. */
function runsOf({ columns, rows, cells }: Overlay, value: number): Box[] {
  const runs: Box[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const first = column;
      while (column < columns && cells[row * columns + column] === value) column++;
      if (column > first) runs.push([first, row, column - first, 1]);
    }
  }
  return runs;
}

const touch = (a: Box, b: Box): boolean =>
  a[0] <= b[0] + b[2] && b[0] <= a[0] + a[2] && a[1] <= b[1] + b[3] && b[1] <= a[1] + a[3];

function joined(boxes: ReadonlyArray<Box>): Box[] {
  const apart: Box[] = [];
  for (let box of boxes) {
    const neighbour = () => apart.findIndex((other) => touch(box, other));
    for (let at = neighbour(); at >= 0; at = neighbour()) box = apart.splice(at, 1).reduce(enclosing, box);
    apart.push(box);
  }
  return apart;
}

/** One box around each changed patch, and the exact shape of what is restless. */
export function boxesOf(overlay: Overlay): { changed: Box[]; restless: Box[] } {
  const share = (cells: number, all: number) => Math.round((cells / all) * 1e4) / 1e4;
  const { columns, rows } = overlay;
  const inFractions = ([x, y, width, height]: Box): Box => [
    share(x, columns),
    share(y, rows),
    share(width, columns),
    share(height, rows),
  ];
  return {
    changed: joined(runsOf(overlay, CHANGED)).map(inFractions),
    restless: runsOf(overlay, RESTLESS).map(inFractions),
  };
}
