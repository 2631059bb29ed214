import { type Box, isInsideFrame } from "../base/box.ts";
import { entriesIn, fraction, type Kind } from "./kinds.ts";

/**
 * Boxes to black out, by source. What cannot be read is kept as `"unreadable"` rather than ignored like
 * other settings, because the source must then stay shut.
 */
export type Masks = Readonly<Record<string, ReadonlyArray<Box> | "unreadable">> | "unreadable";

function boxIn(typed: unknown): Box | undefined {
  const parts: unknown = typeof typed === "string" ? typed.split(",") : typed;
  if (!Array.isArray(parts) || parts.length !== 4) return undefined;
  const [x = Number.NaN, y = Number.NaN, width = Number.NaN, height = Number.NaN] = parts.map(fraction.read);
  return isInsideFrame([x, y, width, height]) ? [x, y, width, height] : undefined;
}

function boxesIn(typed: unknown): ReadonlyArray<Box> | "unreadable" {
  const boxes = (Array.isArray(typed) && !boxIn(typed) ? typed : [typed]).map(boxIn);
  return boxes.every((box) => box !== undefined) ? boxes : "unreadable";
}

export const masks: Kind<Masks> = {
  expected:
    'a map from sources to boxes of x,y,w,h in fractions of the frame, such as {"door": [[0, 0, 0.3, 0.5]]}',
  read: (typed) => {
    const entries = entriesIn(typed)?.map(([source, boxes]) => [source, boxesIn(boxes)] as const);
    return entries ? Object.fromEntries(entries) : "unreadable";
  },
};
