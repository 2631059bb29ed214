/** Checks what a caller says of entities before it goes into a rule. */
import * as Effect from "effect/Effect";
import { attempt, badInput } from "../../base/errors.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import type { Caller } from "../../operations/caller.ts";
import type { TypedTerms } from "../../operations/condition-terms.ts";
import { Sources } from "../../services/source/sources.ts";
import { Settings } from "../../settings/settings.ts";
import type { SettingValues } from "../../settings/table.ts";
import { NOT_FOR_CHATS } from "./camera.ts";
import { SharedEntityStates } from "./entity-states.ts";
import { requireEntities } from "./known-entities.ts";
import { NOT_NAMED } from "./server.ts";
import { spellingOfTerms, splitPresence, type Term, termsOf } from "./terms.ts";

/** Fails for an entity or a state that Home Assistant does not have, since a mistyped one would never take effect. */
const checkEntities = Effect.fnUntraced(function* (wanted: ReadonlyArray<Term>) {
  const known = (yield* SharedEntityStates).entities;
  const context = { settings: yield* Settings, secret: (yield* Sources).secret };
  yield* requireEntities(wanted, context, known);
});

/** A chat needs the owner's permission, since entities reveal who is at home. */
const mayUseEntities = (caller: Caller, values: SettingValues): boolean =>
  caller.trust !== "chat" || values.chat_home_assistant;

export const splitSentence = (caller: Caller, sentence: string) =>
  Settings.useSync(({ values }) =>
    values.home_assistant_url !== "" && mayUseEntities(caller, values)
      ? splitPresence(sentence)
      : { rest: sentence },
  );

/**
 * Checks `armed_when` and `look_when`, and returns only those that were given. An empty one clears the rule's old
 * value.
 */
export const entityTerms = Effect.fnUntraced(function* (
  caller: Caller,
  { armed_when, look_when }: TypedTerms,
) {
  const { values } = yield* Settings;
  const [armed, look] = yield* attempt("input", () => [termsOf(armed_when), termsOf(look_when)] as const);
  const bare = armed.find(({ states }) => states.length === 0);
  if (bare) return yield* badInput(`Say which state of ${bare.id} arms the rule, as in ${bare.id}=on.`);
  const unseen = look.find(
    ({ states, negated }) => !negated && states.some((state) => /^(unavailable|unknown)$/.test(state)),
  );
  if (unseen)
    return yield* badInput(
      `No look follows when ${unseen.id} becomes unavailable or unknown. Name another state.`,
    );
  if (armed.length + look.length > 0) {
    if (!mayUseEntities(caller, values)) return yield* badInput(NOT_FOR_CHATS);
    if (!values.home_assistant_url) return yield* badInput(NOT_NAMED);
    yield* checkEntities([...armed, ...look]);
  }
  const spelt = (terms: Term[]) => spellingOfTerms(terms) || undefined;
  const terms: Pick<Rule, "armedWhen" | "lookWhen"> = {
    ...(armed_when === undefined ? {} : { armedWhen: spelt(armed) }),
    ...(look_when === undefined ? {} : { lookWhen: spelt(look) }),
  };
  return terms;
});
