/** Frames whose pixels are a JPEG in memory, since they were saved before a restart or to make room. */
import { normalizeImage, normalizeImageAsPng } from "@sentinel-vision/native";
import * as Context from "effect/Context";
import type { Box } from "../../base/box.ts";
import type { PhotoOptions } from "../../domain/frame.ts";

export type Reencode = (
  jpeg: Uint8Array,
  options: PhotoOptions & { readonly png?: boolean },
  masks: ReadonlyArray<Box>,
) => Promise<Uint8Array>;

/** Makes a photo from a saved frame, as `Frame.jpeg` and `Frame.png` do from a live one. */
export const Reencode = Context.Reference<Reencode>("sentinel/services/Reencode", {
  defaultValue:
    () =>
    (jpeg, { png, ...options }, masks) =>
      (png ? normalizeImageAsPng : normalizeImage)(
        Buffer.from(jpeg),
        options,
        masks.map((box) => [...box]),
      ),
});
