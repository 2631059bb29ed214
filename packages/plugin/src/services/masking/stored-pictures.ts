/** Keeps pictures that were stored earlier under today's privacy masks. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type Box, WHOLE_FRAME } from "../../base/box.ts";
import { attempt, messageOf, SentinelError } from "../../base/errors.ts";
import { orLog, orLogAnd } from "../../base/log.ts";
import { type Configuration, Settings } from "../../settings/settings.ts";
import { read, write } from "../../store/database.ts";
import { examplesToShow } from "../../store/examples.ts";
import * as Rows from "../../store/photo-masks.ts";
import { newPhotoName, originalOf } from "../../store/photos.ts";
import { withDrawnMasks } from "../source/drawn-masks.ts";
import { findFfmpeg } from "../source/ffmpeg.ts";
import { hiddenIn } from "../source/masks.ts";
import { parseSource } from "../source/parse.ts";
import { PHOTO } from "../source/photo.ts";
import { Reencode } from "../source/saved-frame.ts";
import type { Scheme } from "../source/scheme.ts";
import { Sources } from "../source/sources.ts";
import { isBlackedOut } from "./blacked-out.ts";

/** The masks of all sources together. */
function allMasks(settings: Configuration): Box[] {
  const masks = Result.getOrElse(
    Result.try(() => withDrawnMasks(settings).privacy_masks),
    () => "unreadable" as const,
  );
  if (masks === "unreadable") return [WHOLE_FRAME];
  return Object.values(masks).flatMap((boxes) => (boxes === "unreadable" ? [WHOLE_FRAME] : boxes));
}

/** A picture of an unknown source gets every mask. Undefined for a source that no longer exists. */
function masksOfStored(
  schemes: ReadonlyArray<Scheme>,
  source: string,
  settings: Configuration,
): Box[] | undefined {
  if (source === "") return allMasks(settings);
  const spec = Result.getOrUndefined(
    Result.try(() => parseSource(schemes, source, "owner", settings.values)),
  );
  if (spec) return hiddenIn(schemes, spec, settings);
  const { privacy_masks } = settings.values;
  const own = privacy_masks === "unreadable" ? privacy_masks : privacy_masks[source];
  return own === "unreadable" ? [WHOLE_FRAME] : own && [...own];
}

const maskJpeg = (jpeg: Uint8Array, boxes: ReadonlyArray<Box>) =>
  Reencode.use((reencode) =>
    Effect.tryPromise({
      try: () => reencode(jpeg, PHOTO, boxes),
      catch: (error) =>
        new SentinelError({
          code: "storage",
          message: `A stored picture cannot be masked: ${messageOf(error)}`,
        }),
    }),
  );

/** A rule's examples, under the masks of the source that each came from. One from a file gets those of the rule's source. */
export const maskedExamplesOf = Effect.fnUntraced(function* (rule: { id: string; source: string }) {
  const examples = yield* read((store) => examplesToShow(store, rule.id));
  const [{ schemes }, settings] = [yield* Sources, yield* Settings];
  const masked = yield* Effect.forEach(examples, ({ source, ...example }) => {
    const boxes = masksOfStored(schemes, source || rule.source, settings) ?? [];
    if (boxes.length === 0) return Effect.succeed([example]);
    return maskJpeg(example.jpeg, boxes).pipe(
      Effect.map((jpeg) => [{ ...example, jpeg }]),
      orLogAnd("An example is left out.", []),
    );
  });
  return masked.flat();
});

/** Quick: withdraws the photos whose source's masks have changed. `maskPhotos` brings them back. */
export const withdrawUnmaskedPhotos = Effect.gen(function* () {
  const [{ schemes }, settings] = [yield* Sources, yield* Settings];
  const changes = yield* read((store) =>
    (allMasks(settings).length > 0 || Rows.hasMaskedPhotos(store)
      ? Rows.sourcesWithPhotos(store)
      : []
    ).flatMap((source) => {
      const boxes = masksOfStored(schemes, source, settings);
      const isNew = boxes && JSON.stringify(boxes) !== JSON.stringify(Rows.photoMasksOf(store, source));
      return isNew ? [{ source, boxes }] : [];
    }),
  );
  if (changes.length > 0)
    yield* write((store) => {
      for (const { source, boxes } of changes) Rows.savePhotoMasks(store, source, boxes);
    });
  if ((yield* read(Rows.photosToMask)).length > 0) yield* write(Rows.withdrawPhotos);
});

const maskClip = Effect.fnUntraced(function* (name: string, boxes: ReadonlyArray<Box>) {
  const { encodeMasked, findEncoder } = yield* Effect.promise(() => import("../clip/encode.ts"));
  const settings = yield* Settings;
  const encoder = yield* findEncoder(yield* attempt("source", () => findFfmpeg(settings)));
  const scratchName = newPhotoName("clip", yield* Clock.currentTimeMillis, "masking");
  const [path, scratch] = yield* read(
    ({ files }) => [files.pathOf(name), files.pathOf(scratchName)] as const,
  );
  return yield* encodeMasked(encoder, path, boxes, `${scratch}.tmp`);
});

const wasTakenUnder = Effect.fnUntraced(function* (photo: Rows.PhotoToMask, boxes: ReadonlyArray<Box>) {
  const frames = yield* read((store) => Rows.framesBehind(store, photo));
  const answers = yield* Effect.forEach(frames, (jpeg) =>
    Effect.orElseSucceed(
      Effect.tryPromise(() => isBlackedOut(jpeg, boxes)),
      () => false,
    ),
  );
  return answers.length > 0 && answers.every(Boolean);
});

const maskPhoto = Effect.fnUntraced(function* (photo: Rows.PhotoToMask) {
  const boxes = yield* read((store) => Rows.photoMasksOf(store, photo.source));
  const name = yield* read((store) => Rows.unmaskedFileOf(store, photo));
  const isThere = yield* read(({ files }) => files.has(originalOf(photo.path)));
  const isNeeded = isThere && boxes.length > 0 && !(yield* wasTakenUnder(photo, boxes));
  const masking =
    photo.kind === "clip"
      ? maskClip(name, boxes)
      : Effect.flatMap(
          read(({ files }) => files.read(name)),
          (jpeg) => maskJpeg(jpeg, boxes),
        );
  const masked = isNeeded ? yield* masking : undefined;
  yield* write((store) => Rows.showPhoto(store, photo, boxes, masked));
}, orLog("A stored photo could not be masked, so it is not shown."));

/** Makes the withdrawn photos again under their masks, the `most` most wanted or all. */
export const maskPhotos = (most?: number) =>
  Effect.flatMap(read(Rows.photosToMask), (photos) =>
    Effect.forEach(photos.slice(0, most), maskPhoto, { discard: true }),
  );

/** About a second's work, which covers waiting alerts and the first screen of events. */
const AT_ONCE = 30;

/** For a caller that cannot wait for a whole history. The engine's upkeep does the rest. */
export const maskNewestPhotos = Effect.andThen(withdrawUnmaskedPhotos, maskPhotos(AT_ONCE));
