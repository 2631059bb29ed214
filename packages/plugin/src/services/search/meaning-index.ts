/** Keeps the events' vectors up to date, and compares a text with them. */

import * as Effect from "effect/Effect";
import { messageOf, SentinelError } from "../../base/errors.ts";
import { keepNewest } from "../../base/keep-newest.ts";
import type { Progress } from "../../domain/messages.ts";
import { Settings } from "../../settings/settings.ts";
import { Database } from "../../store/database.ts";
import { install } from "../inference/install.ts";
import { EMBEDDING_MODEL, embedderIn } from "./embedder.ts";
import { countUnindexed, newTextsOf, saveMeanings, unindexedBefore, vectorsAfter } from "./meanings.ts";
import type { Similarities } from "./rank.ts";
import { shared } from "./shared.ts";
import { cosineSimilarity } from "./vector.ts";

/** The batch size for indexing. A search waits for at most one batch before its own text is embedded. */
const EVENTS_AT_ONCE = 100;
/** Vectors are compared in batches of this size, with a yield between them so that the engine keeps running. */
const VECTORS_AT_ONCE = 4000;
/** How many searches' results are cached. The pane repeats its search on every scroll and every change. */
const TEXTS_REMEMBERED = 4;
/**
 * Similarities below this are not kept. It is under the match threshold, since they also rank events that match by
 * words.
 */
const MIN_KEPT_SIMILARITY = 0.2;

interface Comparison {
  readonly vector: Int8Array;
  readonly similarity: Map<number, number>;
  lastId: number;
}

const fromModel = <A>(work: (signal: AbortSignal) => Promise<A>) =>
  Effect.tryPromise({
    try: work,
    catch: (error) => new SentinelError({ code: "model", message: messageOf(error) }),
  });

export const makeMeaningIndex = Effect.fnUntraced(function* (onProgress?: (progress: Progress) => void) {
  const { cache, env } = yield* Settings;
  const { read, write } = yield* Database;
  const embedder = yield* Effect.acquireRelease(
    Effect.sync(() => embedderIn(cache)),
    ({ close }) => Effect.promise(close),
  );
  const embed = (texts: ReadonlyArray<string>) => fromModel(() => embedder.embed(texts));

  const installed = yield* shared(
    "The search model could not be installed.",
    fromModel((signal) =>
      install(
        {
          cacheDir: cache,
          env,
          signal,
          onProgress: (progress) => onProgress?.({ ...progress, unit: "bytes" }),
        },
        EMBEDDING_MODEL,
      ),
    ),
  );

  const indexed = yield* shared(
    "Events could not be indexed for search by meaning.",
    Effect.gen(function* () {
      // Counting first lets the scan stop at the last unindexed event, instead of going on to the oldest.
      let left = yield* read(countUnindexed);
      for (let beforeId = Number.MAX_SAFE_INTEGER; left > 0; ) {
        const events = yield* read((store) =>
          unindexedBefore(store, beforeId, Math.min(left, EVENTS_AT_ONCE)),
        );
        const last = events.at(-1);
        if (!last) return;
        const texts = yield* read((store) => newTextsOf(store, events));
        const vectors = texts.length > 0 ? yield* embed(texts) : [];
        yield* write((store) => saveMeanings(store, events, texts, vectors));
        [beforeId, left] = [last.id, left - events.length];
        yield* Effect.yieldNow;
      }
    }),
  );

  const remembered = new Map<string, Comparison>();
  const compare = Effect.fnUntraced(function* (text: string) {
    const comparison = remembered.get(text) ?? {
      vector: (yield* embed([text]))[0] as Int8Array,
      similarity: new Map(),
      lastId: 0,
    };
    remembered.delete(text);
    remembered.set(text, comparison);
    keepNewest(remembered, TEXTS_REMEMBERED);
    for (;;) {
      const meanings = yield* read((store) => vectorsAfter(store, comparison.lastId, VECTORS_AT_ONCE));
      for (const { id, vector } of meanings) {
        const similarity = cosineSimilarity(comparison.vector, vector);
        if (similarity >= MIN_KEPT_SIMILARITY) comparison.similarity.set(id, similarity);
        comparison.lastId = id;
      }
      if (meanings.length < VECTORS_AT_ONCE) return comparison.similarity as Similarities;
      yield* Effect.yieldNow;
    }
  });

  return {
    /** Downloads the model if the cache lacks it. Run it before the other members. */
    installed,
    /** Gives a vector to each event that has none. */
    indexed,
    embed,
    compare,
  };
});

export type MeaningIndex = Effect.Success<ReturnType<typeof makeMeaningIndex>>;
