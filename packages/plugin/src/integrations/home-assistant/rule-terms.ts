/** Checks what a caller says of entities before it goes into a rule. */
import * as Effect from "effect/Effect";
import { attempt, badInput } from "../../base/errors.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { Scheduler } from "../../engine/scheduler.ts";
import { type Caller, mayUseHouse } from "../../operations/caller.ts";
import { Sources } from "../../services/source/sources.ts";
import { Settings } from "../../settings/settings.ts";
import { NOT_FOR_CHATS } from "./camera.ts";
import { requireEntities } from "./known-entities.ts";
import { NOT_NAMED } from "./server.ts";
import { spellingOfTerms, type Term, termsOf } from "./terms.ts";

/** A mistyped entity would never arm or ring. */
const checkEntities = Effect.fnUntraced(function* (wanted: ReadonlyArray<string>) {
  const known = (yield* Scheduler).house?.entities;
  const context = { settings: yield* Settings, secret: (yield* Sources).secret };
  yield* requireEntities(wanted, context, known && [...known.keys()]);
});

interface Typed {
  readonly armed_when?: string | undefined;
  readonly look_when?: string | undefined;
}

/** Only the fields that were given. An empty one takes the old terms away. */
export const entityTerms = Effect.fnUntraced(function* (caller: Caller, { armed_when, look_when }: Typed) {
  const { values } = yield* Settings;
  const [armed, look] = yield* attempt("input", () => [termsOf(armed_when), termsOf(look_when)] as const);
  const bare = armed.find(({ states }) => states.length === 0);
  if (bare) return yield* badInput(`Say which state of ${bare.id} arms the rule, as in ${bare.id}=on.`);
  if (armed.length + look.length > 0) {
    if (!mayUseHouse(caller, values)) return yield* badInput(NOT_FOR_CHATS);
    if (!values.home_assistant_url) return yield* badInput(NOT_NAMED);
    yield* checkEntities([...armed, ...look].map(({ id }) => id));
  }
  const spelt = (terms: Term[]) => spellingOfTerms(terms) || undefined;
  const terms: Pick<Rule, "armedWhen" | "lookWhen"> = {
    ...(armed_when === undefined ? {} : { armedWhen: spelt(armed) }),
    ...(look_when === undefined ? {} : { lookWhen: spelt(look) }),
  };
  return terms;
});

export const describeTerms = ({ armedWhen, lookWhen }: Rule): string =>
  (armedWhen ? ` It is armed only when ${armedWhen}.` : "") +
  (lookWhen ? ` It looks at once on ${lookWhen}.` : "");
