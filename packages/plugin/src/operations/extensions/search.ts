/** Search by meaning, as a part of the engine: indexing ahead of the searches, and the set-up check. */
import { existsSync } from "node:fs";
import * as Effect from "effect/Effect";
import { HOUR_MS } from "../../base/clocks.ts";
import { keepRunning } from "../../base/keep-running.ts";
import { counted } from "../../base/text/plain.ts";
import { check, type Finding, ok } from "../../domain/check.ts";
import { damagedFileOf, nameOf } from "../../services/inference/hub.ts";
import { downloadMegabytes, foldersIn, isInstalled } from "../../services/inference/install.ts";
import { EMBEDDING_MODEL } from "../../services/search/embedder.ts";
import { countUnindexed } from "../../services/search/meanings.ts";
import { MIN_SIMILARITY } from "../../services/search/rank.ts";
import { Meaning } from "../../services/search/search.ts";
import { cosineSimilarity } from "../../services/search/vector.ts";
import { Settings } from "../../settings/settings.ts";
import { read } from "../../store/database.ts";
import type { Extension } from "../extension.ts";

const NAME = nameOf(EMBEDDING_MODEL);

/** Indexes once an hour, and a search indexes the rest. Indexing each event at once would keep the model in memory. */
const indexHourly = Effect.gen(function* () {
  const { installed, indexed } = yield* (yield* Meaning).index;
  // The index logs its own failures, and the next search reports them to the user.
  yield* Effect.exit(Effect.andThen(installed, indexed));
  yield* Effect.sleep(HOUR_MS);
}).pipe(keepRunning("Indexing for search by meaning failed unexpectedly."));

const finding = Effect.fnUntraced(function* (test: boolean) {
  const { cache } = yield* Settings;
  const { installed, embed } = yield* (yield* Meaning).index;
  const folders = foldersIn(cache, EMBEDDING_MODEL);
  const failure = (detail: string): Finding => ({
    status: "fail",
    detail,
    fix: `Delete ${folders.model} to have it fetched again.`,
  });
  const damaged =
    existsSync(folders.model) && (yield* Effect.promise(() => damagedFileOf(EMBEDDING_MODEL, folders.model)));
  if (damaged) return failure(`By meaning: ${damaged} of ${NAME} is damaged or missing.`);
  if (test) {
    yield* installed;
    const [asked, seen] = yield* embed(["a package was delivered", "A courier leaves a parcel."]);
    if (!(asked && seen && cosineSimilarity(asked, seen) >= MIN_SIMILARITY))
      return failure(`${NAME} misread a test sentence.`);
  } else if (!isInstalled(folders)) {
    return {
      status: "warn",
      detail: `By meaning: ${NAME} is not downloaded yet (at most ${downloadMegabytes(EMBEDDING_MODEL)} MB).`,
      fix: "Search for something with `sentinel events`, which fetches it or says why it cannot.",
    } satisfies Finding;
  }
  const left = yield* read(countUnindexed);
  const index = left > 0 ? `${counted(left, "event")} still to index` : "every event is indexed";
  return ok(`By meaning: ${NAME} ${test ? "understood a test sentence" : "is downloaded"}; ${index}.`);
});

export const extension: Extension = {
  start: Effect.asVoid(Effect.forkScoped(indexHourly)),
  checks: (test) => Effect.all([check("search", "Search", "fail", finding(test))]),
};
