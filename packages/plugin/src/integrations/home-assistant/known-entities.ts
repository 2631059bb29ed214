/** Checks that Home Assistant has the entities and states that a rule names. */
import * as Effect from "effect/Effect";
import { badInput } from "../../base/errors.ts";
import { orLogAnd } from "../../base/log.ts";
import { didYouMean } from "../../base/text/nearest.ts";
import type { SchemeContext } from "../../services/source/scheme.ts";
import type { Entity } from "./entity.ts";
import { faultOfTerm } from "./possible-states.ts";
import type { Term } from "./terms.ts";

const TIMEOUT_MS = 3000;

/** The WebSocket client is loaded only when it is needed. */
export const fetchEntities = (context: SchemeContext) =>
  Effect.flatMap(
    Effect.promise(() => import("./queries.ts")),
    ({ withSocketTo, statesOf }) => withSocketTo(context, statesOf),
  );

/**
 * Fails for the first of `wanted` whose entity or state is not in `known`, which is fetched if it is not given. When Home
 * Assistant cannot be asked, the check passes and the rule's status tells later.
 */
export const requireEntities = Effect.fnUntraced(function* (
  wanted: ReadonlyArray<Term>,
  context: SchemeContext,
  known?: ReadonlyMap<string, Entity>,
) {
  const entities =
    known ??
    (yield* fetchEntities(context).pipe(
      Effect.map((all) => new Map(all.map((entity) => [entity.id, entity]))),
      Effect.timeout(TIMEOUT_MS),
      orLogAnd("Home Assistant could not be asked whether it has a rule's entities", undefined),
    ));
  if (!entities) return;
  for (const term of wanted) {
    const fault = entities.has(term.id)
      ? faultOfTerm(term, entities)
      : `Home Assistant has no ${term.id}.${didYouMean(term.id, [...entities.keys()]) || " Copy the entity's id from its settings there."}`;
    if (fault) return yield* badInput(fault);
  }
});
