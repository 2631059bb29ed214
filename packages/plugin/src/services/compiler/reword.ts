/** Compiles a stored rule again, from a new sentence. */
import { isDeepStrictEqual } from "node:util";
import * as Effect from "effect/Effect";
import type { Rule } from "../../domain/rule/rule.ts";
import { compileOffline, compileRule, type RuleRequest } from "./compile.ts";

/** What a sentence may give, and may also have been set by itself. */
const KEPT_UNLESS_SAID = [
  ...["holdSeconds", "cooldownSeconds", "roi", "schedule", "actionPrompt"],
  ...["occurrence", "remindSeconds", "maxAlerts"],
] as const satisfies ReadonlyArray<keyof Rule>;

/** Terms that came from the old sentence go with it. Those that were set apart from it stay, unless the new one gives them. */
export const reworded = Effect.fnUntraced(function* (
  rule: Rule,
  request: Pick<RuleRequest, "sentence" | "source" | "question">,
) {
  const compiled = yield* compileRule({ ...request, origin: rule.origin });
  const plain = yield* compileOffline({ sentence: "", question: rule.question, source: rule.source });
  const implied = yield* Effect.orElseSucceed(
    compileOffline({ sentence: rule.text, source: rule.source }),
    () => plain,
  );
  const kept = KEPT_UNLESS_SAID.filter(
    (name) =>
      isDeepStrictEqual(compiled[name], plain[name]) &&
      !isDeepStrictEqual(rule[name], implied[name]) &&
      // The hours of a deadline mean nothing without it.
      !(name === "schedule" && rule.deadline),
  );
  const { id, enabled, armedWhen, lookWhen, notify, actionTools, confirmK, confirmN, confidenceThreshold } =
    rule;
  const next: Rule = {
    ...compiled,
    ...{ id, enabled, armedWhen, lookWhen, notify, actionTools, confirmK, confirmN, confidenceThreshold },
    ...Object.fromEntries(kept.map((name) => [name, rule[name]])),
  };
  return next;
});
