/** Draws lines of text one under another, black on white and all of one height, as Tesseract reads best. */
import type { Ink } from "./ink.ts";

const TEXT_PX = 32;
const MARGIN_PX = 12;
export const ROW_PX = TEXT_PX + 2 * MARGIN_PX;
const WIDEST_PX = 12_000;
/** Tesseract takes about 5 bytes for each. A 1080p screen that is full of text has 10 million. */
const MOST_SHEET_PX = 20e6;
/** Fainter ink than this is not made black, or noise would be. */
const FAINTEST = 60;

const scaleOf = ({ width, height }: Ink): number => Math.min(TEXT_PX / height, WIDEST_PX / width);

/** For each column, the strongest ink near it, so that a dim word beside a bright one is kept. */
function strongestNear({ width, height, levels }: Ink): number[] {
  const columns = new Uint8Array(width);
  for (let at = 0; at < levels.length; at++)
    columns[at % width] = Math.max(columns[at % width] ?? 0, levels[at] ?? 0);
  return Array.from(columns, (_, x) =>
    Math.max(FAINTEST, ...columns.subarray(Math.max(0, x - height), x + height)),
  );
}

function draw(ink: Ink, sheet: Uint8Array, origin: number, rowLength: number): void {
  const [{ width, height, levels }, scale, strongest] = [ink, scaleOf(ink), strongestNear(ink)];
  const at = (x: number, y: number) => (x < 0 || x >= width ? 0 : (levels[y * width + x] ?? 0));
  for (let row = 0; row < height * scale; row++)
    for (let column = 0; column < width * scale; column++) {
      const [exactX, exactY] = [(column + 0.5) / scale - 0.5, (row + 0.5) / scale - 0.5];
      const [x, y] = [Math.floor(exactX), Math.floor(exactY)];
      const [across, down] = [exactX - x, exactY - y];
      const level =
        (at(x, y) * (1 - across) + at(x + 1, y) * across) * (1 - down) +
        (at(x, y + 1) * (1 - across) + at(x + 1, y + 1) * across) * down;
      sheet[origin + row * rowLength + column] =
        255 - Math.min(255, (255 * level) / (strongest[Math.max(0, x)] ?? 255));
    }
}

const widthOf = (lines: ReadonlyArray<Ink>): number =>
  Math.ceil(Math.max(...lines.map((ink) => ink.width * scaleOf(ink)))) + 2 * MARGIN_PX;

/** Splits `lines`, in order, between sheets. Every row is as wide as its sheet's widest, so one long line makes many rows large. */
export function inSheets(lines: ReadonlyArray<Ink>): Ink[][] {
  const sheets: Ink[][] = [];
  for (const line of lines) {
    const last = sheets.at(-1);
    if (last && widthOf([...last, line]) * ROW_PX * (last.length + 1) <= MOST_SHEET_PX) last.push(line);
    else sheets.push([line]);
  }
  return sheets;
}

/** A PGM image, in which each line has a row of `ROW_PX`. */
export function sheetOf(lines: ReadonlyArray<Ink>): Buffer {
  const width = widthOf(lines);
  const sheet = new Uint8Array(width * ROW_PX * lines.length).fill(255);
  for (const [row, ink] of lines.entries())
    draw(ink, sheet, (row * ROW_PX + MARGIN_PX) * width + MARGIN_PX, width);
  return Buffer.concat([Buffer.from(`P5\n${width} ${ROW_PX * lines.length}\n255\n`), sheet]);
}
