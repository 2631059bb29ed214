/** The photo that goes with a message. */
import { readFile } from "node:fs/promises";
import { normalizeImage } from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import { orLogAnd } from "../../base/log.ts";

/** A drawing, so that a test shows nothing of the user's home to a channel that may be the wrong one. */
export const TEST_PICTURE = new URL("../../../assets/test-picture.jpg", import.meta.url);

const SIDES = [1920, 1280, 960, 640, 320];

async function shrinkToFit(path: string, bytes: number): Promise<Buffer | undefined> {
  const whole = await readFile(path);
  if (whole.length <= bytes) return whole;
  for (const maxSide of SIDES) {
    const smaller = await normalizeImage(whole, { maxSide, quality: 78 });
    if (smaller.length <= bytes) return smaller;
  }
  return undefined;
}

/** The photo as it is if that fits, else the largest copy that does. Undefined when it is missing or damaged. */
export const photoWithin = (path: string, bytes: number): Effect.Effect<Buffer | undefined> =>
  Effect.tryPromise(() => shrinkToFit(path, bytes)).pipe(
    orLogAnd("Cannot read the photo, so the message goes without it", undefined),
  );
