/** Tells a photo that was taken under its masks, which then need not be made again. */
import { imageTensor } from "@sentinel-vision/native";
import type { Box } from "../../base/box.ts";

/** Large enough that one line of text on a black screen still shows. */
const SIDE = 512;
/** JPEG blurs a mask's edge, so this share of the frame is left out on each side. */
const EDGE = 0.005;
/** Out of 255. They allow for JPEG's ripples, and not for a dark scene's noise. */
const BRIGHTEST = 32;
const BRIGHTEST_MEAN = 3;

export async function isBlackedOut(jpeg: Uint8Array, boxes: ReadonlyArray<Box>): Promise<boolean> {
  for (const [x, y, width, height] of boxes) {
    if (Math.min(width, height) <= 4 * EDGE) return false;
    const crop = [x + EDGE, y + EDGE, width - 2 * EDGE, height - 2 * EDGE];
    const levels = await imageTensor(Buffer.from(jpeg), { maxSide: SIDE, crop });
    let sum = 0;
    for (const level of levels) {
      if (level > BRIGHTEST) return false;
      sum += level;
    }
    if (sum > BRIGHTEST_MEAN * levels.length) return false;
  }
  return true;
}
