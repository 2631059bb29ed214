import { WHOLE_FRAME } from "../../base/box.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import type { Feed } from "../../services/source/feed.ts";

const RESTLESS = 2;
/** More of a region than a text cursor or a clock takes. */
const LEAST_SHARE = 0.002;

/** Whether something in the rule's region keeps moving to and fro. The gate learns such motion, and sends no wake for it. */
export function isRestless(feed: Feed, { roi }: Rule): boolean {
  const { columns, rows, cells } = feed.overlay();
  const [left, top, width, height] = roi ?? WHOLE_FRAME;
  const [from, until] = [Math.floor(left * columns), Math.ceil((left + width) * columns)];
  let restless = 0;
  for (let row = Math.floor(top * rows); row < (top + height) * rows; row += 1)
    restless += cells
      .subarray(row * columns + from, row * columns + until)
      .filter((cell) => cell === RESTLESS).length;
  return restless > LEAST_SHARE * width * columns * height * rows;
}
