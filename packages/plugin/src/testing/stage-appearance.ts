/** Appearances for staged pictures, which have no pixels. The distances are about those of filmed scenes. */
import { createHash } from "node:crypto";
import type { Appearance } from "../domain/frame.ts";
import type { Leg } from "./gate-pace.ts";

const WORDS = 32;
/** Each word has a colour of its own, as a small object might. */
const WORD_DISTANCE = 0.1;
/** A number, as in "pose 12", makes a slight variation. */
const VARIATIONS = 4;
const VARIATION_DISTANCE = 0.02;
const [COLUMNS, ROWS] = [6, 4];
const CELL_DISTANCE = 0.02;
const SIZE_WEIGHT = 0.5;

const shareOfCell = (start: number, length: number, cell: number, cells: number): number =>
  Math.max(0, Math.min((start + length) * cells, cell + 1) - Math.max(start * cells, cell));

/** Gives the function that describes one stage's pictures. `leg` is what moves in the picture, if anything. */
export function makeAppearances(): (shows: string, leg: Leg | undefined) => Appearance {
  const known: string[] = [];
  return (shows, leg) => {
    const colours = new Array<number>(WORDS).fill(0);
    for (const word of shows.match(/\p{L}+/gu) ?? []) {
      if (!known.includes(word)) known.push(word);
      colours[known.indexOf(word) % WORDS] = WORD_DISTANCE;
    }
    const digest = createHash("md5").update(shows.replaceAll(/\D/g, "")).digest();
    const variation = [...digest.subarray(0, VARIATIONS)].map((byte) => (byte / 255) * VARIATION_DISTANCE);
    const [x, y, width, height] = leg?.box ?? [0, 0, 0, 0];
    const layout = Array.from({ length: COLUMNS * ROWS }, (_, cell) => {
      const across = shareOfCell(x, width, cell % COLUMNS, COLUMNS);
      return CELL_DISTANCE * across * shareOfCell(y, height, Math.floor(cell / COLUMNS), ROWS);
    });
    return Float32Array.from([
      ...colours,
      ...variation,
      ...layout,
      SIZE_WEIGHT * Math.sqrt(leg?.strength ?? 0),
    ]);
  };
}
