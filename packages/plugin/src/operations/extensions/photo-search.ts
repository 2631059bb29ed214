/** Indexes each new event's photo while perception's model is still loaded, so that a search need not wait for it. */
import * as Effect from "effect/Effect";
import { keepRunning } from "../../base/keep-running.ts";
import { orLogAnd } from "../../base/log.ts";
import { PhotoIndex } from "../../services/search/photo-index.ts";
import { Database, read } from "../../store/database.ts";
import { newestEventPhoto } from "../../store/photo-vectors.ts";
import type { Extension } from "../extension.ts";

const newestPhoto = read(newestEventPhoto).pipe(
  orLogAnd("The newest photo could not be looked up.", undefined),
);

/** Older photos wait for the first event or search, so that an engine on a quiet scene loads no model. */
const start = Effect.gen(function* () {
  const [{ indexed }, database] = [yield* PhotoIndex, yield* Database];
  let [revision, newest] = [database.revision(), yield* newestPhoto];
  const afterWrite = Effect.gen(function* () {
    yield* database.written(revision);
    const before = newest;
    [revision, newest] = [database.revision(), yield* newestPhoto];
    if (newest !== undefined && newest !== before) yield* indexed;
  });
  yield* Effect.forkScoped(afterWrite.pipe(keepRunning("Indexing photos for search failed unexpectedly.")));
});

export const extension: Extension = { start, checks: () => Effect.succeed([]) };
