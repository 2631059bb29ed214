/** Gives the events' photos to perception, and compares a description with them. It does nothing until it is asked. */
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Semaphore from "effect/Semaphore";
import { WHOLE_FRAME } from "../../base/box.ts";
import { Database } from "../../store/database.ts";
import type { EventFilter } from "../../store/events.ts";
import {
  type PhotoVector,
  photoVectorsAfter,
  savePhotoVectors,
  unindexedPhotos,
} from "../../store/photo-vectors.ts";
import { readPhoto } from "../../store/photos.ts";
import { Perception } from "../perception/perception.ts";
import { Foreground } from "./foreground.ts";
import { shared } from "./shared.ts";
import { cosineSimilarity, quantized } from "./vector.ts";

/** About a second's work to each write. */
const PHOTOS_AT_ONCE = 5;
/** Vectors are compared in batches of this size, with a yield between them so that the engine keeps running. */
const VECTORS_AT_ONCE = 1000;
const TURN_POLL_MS = 50;

interface PhotoScore {
  readonly eventId: number;
  /** 100 times the cosine between the photo and the description. */
  readonly score: number;
}

const make = Effect.gen(function* () {
  const [perception, hasEngine] = [yield* Perception, !(yield* Foreground)];
  const { read, write } = yield* Database;
  const isReady = Effect.map(perception.status, ({ state }) => state === "ready");

  /** Beside live sources, indexing counts as one more of them, and takes no more than its share. */
  const asSource = {};
  const awaitTurn = Effect.gen(function* () {
    while (hasEngine && !(yield* perception.admits(asSource))) yield* Effect.sleep(TURN_POLL_MS);
  });

  const indexed = yield* shared(
    "Photos could not be indexed for search.",
    Effect.gen(function* () {
      while (yield* isReady) {
        const photos = yield* read((store) => unindexedPhotos(store, PHOTOS_AT_ONCE));
        const vectors: PhotoVector[] = [];
        for (const { id, path } of photos) {
          const jpeg = yield* read((store) => readPhoto(store, path));
          const embedding = jpeg && (yield* Effect.andThen(awaitTurn, perception.ofImage(jpeg, WHOLE_FRAME)));
          // If the model failed, the photo is not at fault and is tried again later.
          if (!embedding && !(yield* isReady)) break;
          vectors.push({ photoId: id, vector: embedding ? quantized(embedding) : null });
        }
        if (vectors.length === 0) return;
        yield* write((store) => savePhotoVectors(store, vectors));
        yield* Effect.yieldNow;
      }
    }),
  );

  // A new text takes perception about a second. With one at a time, live frames get their turn between two searches.
  const oneAtATime = (yield* Semaphore.make(1)).withPermits(1);
  const embed = (text: string) =>
    oneAtATime(Effect.map(perception.ofPhrase(text), (phrase) => phrase && quantized(phrase)));

  const compare = Effect.fnUntraced(function* (phrase: Int8Array, filter: EventFilter, least: number) {
    const scores: PhotoScore[] = [];
    for (let afterId = 0; ; ) {
      const photos = yield* read((store) => photoVectorsAfter(store, filter, afterId, VECTORS_AT_ONCE));
      for (const { photoId, eventId, vector } of photos) {
        const score = 100 * cosineSimilarity(phrase, vector);
        if (score >= least) scores.push({ eventId, score });
        afterId = photoId;
      }
      if (photos.length < VECTORS_AT_ONCE)
        return scores.sort((a, b) => b.score - a.score || b.eventId - a.eventId);
      yield* Effect.yieldNow;
    }
  });

  return {
    hasEngine,
    status: perception.status,
    /** Gives a vector to each photo that has none. It goes on if its caller stops waiting, and logs its own failure. */
    indexed: Effect.asVoid(Effect.result(indexed)),
    /** Undefined unless perception is ready. */
    embed,
    /** The indexed events within `filter` that score `least` or more, best first. */
    compare,
  };
});

export class PhotoIndex extends Context.Service<PhotoIndex, Effect.Success<typeof make>>()(
  "sentinel/search/PhotoIndex",
) {
  static readonly layer: Layer.Layer<PhotoIndex, never, Database> = Layer.effect(PhotoIndex, make);
}
