/** Finds events: by their words, or by meaning too where that is switched on and the model works. */
import * as Cause from "effect/Cause";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Option from "effect/Option";
import type * as Scope from "effect/Scope";
import type { SentinelError } from "../../base/errors.ts";
import { counted } from "../../base/text/plain.ts";
import type { Progress } from "../../domain/messages.ts";
import { Settings } from "../../settings/settings.ts";
import { type Database, read, type Store } from "../../store/database.ts";
import { countMatches, type EventQuery, findEvent, searchEvents } from "../../store/events.ts";
import type { MeaningIndex } from "./meaning-index.ts";
import { countUnindexed } from "./meanings.ts";
import { rankByMeaning } from "./rank.ts";

/** How long a search waits for the download, and for the index. Both go on without it. */
const TIMEOUT_MS = 3000;

/**
 * Set when no engine runs. The process may then exit after its search, so the search must wait for the model's
 * download.
 */
export const Foreground = Context.Reference<
  { readonly onProgress?: ((progress: Progress) => void) | undefined } | undefined
>("sentinel/search/Foreground", { defaultValue: () => undefined });

export class Meaning extends Context.Service<
  Meaning,
  {
    /** The vector index. Its code is loaded at the first use. */
    readonly index: Effect.Effect<MeaningIndex>;
    readonly hasEngine: boolean;
  }
>()("sentinel/search/Meaning") {
  static readonly layer: Layer.Layer<Meaning, never, Settings | Database> = Layer.effect(
    Meaning,
    Effect.gen(function* () {
      const foreground = yield* Foreground;
      const context = yield* Effect.context<Settings | Database | Scope.Scope>();
      const make = Effect.promise(() => import("./meaning-index.ts")).pipe(
        Effect.flatMap(({ makeMeaningIndex }) => makeMeaningIndex(foreground?.onProgress)),
        Effect.provideContext(context),
      );
      return { index: Effect.uninterruptible(yield* Effect.cached(make)), hasEngine: !foreground };
    }),
  );
}

const byWords = (store: Store, query: EventQuery, notice: string | null) => ({
  rows: searchEvents(store, query),
  total: (store: Store) => countMatches(store, query),
  notice,
});

const WORDS_ALONE = "Searched by words alone.";

const byMeaning = Effect.fnUntraced(function* (query: EventQuery, text: string) {
  const meaning = yield* Meaning;
  const { installed, indexed, compare } = yield* meaning.index;
  if (!meaning.hasEngine) yield* installed;
  else if (Option.isNone(yield* Effect.timeoutOption(installed, TIMEOUT_MS)))
    return yield* read((store) =>
      byWords(store, query, `${WORDS_ALONE} The search model is still downloading.`),
    );
  yield* Effect.timeoutOption(indexed, TIMEOUT_MS);
  const similarity = yield* Effect.tapError(compare(text), (error) =>
    Effect.logWarning("A search by meaning failed.", Cause.fail(error)),
  );
  return yield* read((store) => {
    const { limit, offset = 0, beforeId } = query;
    const ids = rankByMeaning(store, query, text, similarity);
    if (beforeId !== undefined) ids.sort((a, b) => b - a);
    const left = countUnindexed(store, query);
    const next = meaning.hasEngine ? "The engine is at it." : "Run `sentinel serve` to finish it.";
    return {
      rows: ids.slice(offset, offset + limit).flatMap((id) => findEvent(store, id) ?? []),
      total: (_: Store) => ids.length,
      notice: left > 0 ? `The index lacks ${counted(left, "event")}, searched by words alone. ${next}` : null,
    };
  });
});

/** One page of the matches. `total` counts them all, and `notice` says how the search fell short. */
export const findEvents = Effect.fnUntraced(function* (query: EventQuery) {
  const text = query.text?.trim() ?? "";
  if (!(yield* Settings).values.search_by_meaning || !/[\p{L}\p{N}]/u.test(text))
    return yield* read((store) => byWords(store, query, null));
  // A chat is not told the cause, which may name the owner's folders.
  const causeOf = ({ message }: SentinelError) =>
    query.chat === undefined ? message : "Search by meaning is not working.";
  return yield* Effect.catch(byMeaning(query, text), (error) =>
    read((store) => byWords(store, query, `${WORDS_ALONE} ${causeOf(error)}`)),
  );
});
