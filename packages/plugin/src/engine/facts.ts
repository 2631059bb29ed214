import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Stream from "effect/Stream";
import type { SentinelError } from "../base/errors.ts";
import { Database } from "../store/database.ts";
import { factsAfter, type StoredFact } from "../store/facts.ts";

const PAGE = 200;

/** Every stored fact after `id`, and then each new one as this process stores it. It never ends. */
export const followFacts = (id: number): Stream.Stream<StoredFact, SentinelError, Database> =>
  Stream.paginate(
    id,
    Effect.fnUntraced(function* (last) {
      const database = yield* Database;
      const revision = database.revision();
      const facts = yield* database.read((store) => factsAfter(store, last, PAGE));
      if (facts.length === 0) yield* database.written(revision);
      return [facts, Option.some(facts.at(-1)?.id ?? last)] as const;
    }),
  );
