/** Checks that Home Assistant has the entities that a rule names. */
import * as Effect from "effect/Effect";
import { badInput } from "../../base/errors.ts";
import { orLogAnd } from "../../base/log.ts";
import { didYouMean } from "../../base/text/nearest.ts";
import type { SchemeContext } from "../../services/source/scheme.ts";

const TIMEOUT_MS = 3000;

/** The WebSocket client is loaded only when it is needed. */
export const fetchEntities = (context: SchemeContext) =>
  Effect.flatMap(
    Effect.promise(() => import("./queries.ts")),
    ({ withSocketTo, statesOf }) => withSocketTo(context, statesOf),
  );

/**
 * Fails for the first of `wanted` that is not in `known`, which is fetched if it is not given. When Home
 * Assistant cannot be asked, the check passes and the rule's status tells later.
 */
export const requireEntities = Effect.fnUntraced(function* (
  wanted: ReadonlyArray<string>,
  context: SchemeContext,
  known?: ReadonlyArray<string>,
) {
  const ids =
    known ??
    (yield* fetchEntities(context).pipe(
      Effect.map((entities) => entities.map(({ id }) => id)),
      Effect.timeout(TIMEOUT_MS),
      orLogAnd("Home Assistant could not be asked whether it has a rule's entities", wanted),
    ));
  const missing = wanted.find((id) => !ids.includes(id));
  if (missing)
    return yield* badInput(
      `Home Assistant has no ${missing}.${didYouMean(missing, ids) || " Copy the entity's id from its settings there."}`,
    );
});
