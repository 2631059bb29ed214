/** Checks the parts of a rule that depend on who asks. */
import * as Effect from "effect/Effect";
import { attempt, badInput } from "../base/errors.ts";
import type { Rule } from "../domain/rule/rule.ts";
import { notifyOf } from "../services/outbox/routes.ts";
import { spellingOf } from "../services/source/spec.ts";
import { checkStorable } from "../services/source/storable.ts";
import { Settings } from "../settings/settings.ts";
import { type Caller, sourceFor } from "./caller.ts";

/** Checks a source, and returns the text that a stored rule keeps of it. */
export const storedSource = Effect.fnUntraced(function* (caller: Caller, typed: string | undefined) {
  const spec = yield* sourceFor(caller, typed);
  yield* checkStorable(spec);
  return spellingOf(spec);
});

/** Checks `notify`. An empty list keeps the old value, since models send one for a field that they mean to leave out. */
export const checkedNotify = Effect.fnUntraced(function* (
  caller: Caller,
  typed: Rule["notify"],
  before?: Rule["notify"],
) {
  if (!typed?.length) return before;
  if (caller.trust === "chat")
    return yield* badInput("Only the owner may choose a rule's notification channels. Leave notify out.");
  const { values } = yield* Settings;
  return yield* attempt("input", () => notifyOf(typed, values));
});

/** A condition's source is checked as the rule's own is, whether a caller, a sentence or a model named it. */
export const withCheckedConditions = Effect.fnUntraced(function* (caller: Caller, rule: Rule, before?: Rule) {
  if (!rule.conditions) return rule;
  const known = [rule.source, ...(before?.conditions ?? []).map(({ source }) => source)];
  const conditions = yield* Effect.forEach(rule.conditions, (each) =>
    Effect.map(
      each.source === undefined || known.includes(each.source)
        ? Effect.succeed(each.source)
        : storedSource(caller, each.source),
      (source) => ({
        ...each,
        source: source === rule.source ? undefined : source,
      }),
    ),
  );
  return { ...rule, conditions };
});
