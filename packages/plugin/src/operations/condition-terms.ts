/** The port that parses and checks a rule's conditions outside the picture. `engine/conditions.ts` applies them. */
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { badInput, type SentinelError } from "../base/errors.ts";
import type { Rule } from "../domain/rule/rule.ts";
import type { Sources } from "../services/source/sources.ts";
import type { Settings } from "../settings/settings.ts";
import type { Caller } from "./caller.ts";

export interface TypedTerms {
  readonly armed_when?: string | undefined;
  readonly look_when?: string | undefined;
}

export interface ConditionTerms {
  /** Takes a condition, such as "while nobody is home", out of a sentence. */
  split(
    caller: Caller,
    sentence: string,
  ): Effect.Effect<{ rest: string; armedWhen?: string | undefined }, never, Settings>;
  /** Returns only the fields that were typed. An empty one clears the rule's old value. */
  check(
    caller: Caller,
    typed: TypedTerms,
  ): Effect.Effect<Pick<Rule, "armedWhen" | "lookWhen">, SentinelError, Settings | Sources>;
}

export const ConditionTerms = Context.Reference<ConditionTerms>("sentinel/operations/ConditionTerms", {
  defaultValue: () => ({
    split: (_caller, rest) => Effect.succeed({ rest }),
    check: (_caller, { armed_when, look_when }) =>
      armed_when || look_when
        ? badInput("Nothing here can tell armed_when or look_when. Leave them out.")
        : Effect.succeed({}),
  }),
});
