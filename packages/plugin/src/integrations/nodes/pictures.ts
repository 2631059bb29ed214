/** Frames as they cross the link: JPEGs under their node's masks. */
import { isDeepStrictEqual } from "node:util";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Frame, PhotoOptions } from "../../domain/frame.ts";
import { jpegOf } from "../../services/source/photo.ts";
import { frameOfJpeg, type Reencode } from "../../services/source/saved-frame.ts";
import { Bytes, listOf } from "./fields.ts";

/** A JPEG, with the options that made it. */
const PHOTO_FIELDS = {
  jpeg: Bytes,
  maxSide: Schema.optional(Schema.Int),
  crop: Schema.optional(listOf(Schema.Finite, 4)),
};

export const Picture = Schema.Struct({
  id: Schema.Finite,
  t: Schema.Finite,
  width: Schema.Int,
  height: Schema.Int,
  ...PHOTO_FIELDS,
  excerpt: Schema.optional(Schema.Struct(PHOTO_FIELDS)),
});
export type Picture = typeof Picture.Type;

/** `excerpt` is a part that the judge will ask for. It is cut here, where the frame has all its pixels. */
export const pictureOf = Effect.fnUntraced(function* (
  frame: Frame,
  whole: PhotoOptions,
  excerpt?: PhotoOptions,
) {
  const photoOf = (options: PhotoOptions) =>
    Effect.map(jpegOf(frame, options), (jpeg) => ({ jpeg, maxSide: options.maxSide, crop: options.crop }));
  const [photo, part] = yield* Effect.all([photoOf(whole), excerpt ? photoOf(excerpt) : Effect.undefined], {
    concurrency: 2,
  });
  const picture: Picture = {
    id: frame.id,
    t: frame.t,
    width: frame.width,
    height: frame.height,
    ...photo,
    excerpt: part,
  };
  return picture;
});

/** A JPEG that was sent is passed on as it came, which spares a decoding and an encoding. */
export function frameOf(reencode: Reencode, picture: Picture): Frame {
  const frame = frameOfJpeg(reencode, picture, picture.jpeg);
  return {
    ...frame,
    jpeg(options = {}) {
      const sent = [picture, picture.excerpt].find(
        (each) => each && each.maxSide === options.maxSide && isDeepStrictEqual(each.crop, options.crop),
      );
      return sent ? Promise.resolve(sent.jpeg) : frame.jpeg(options);
    },
  };
}
