/** Applies a caller's changes to a rule. */
import { isDeepStrictEqual } from "node:util";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Box } from "../base/box.ts";
import { badInput } from "../base/errors.ts";
import { oneLine } from "../base/text/plain.ts";
import { modeKeepingMeaning } from "../domain/rule/opposite.ts";
import { MAX_RULE_TEXT, type Rule } from "../domain/rule/rule.ts";
import { withOptions } from "../services/compiler/options.ts";
import { reworded } from "../services/compiler/reword.ts";
import type { Caller } from "./caller.ts";
import { ConditionTerms } from "./condition-terms.ts";
import * as Field from "./fields.ts";
import { checkedGrants } from "./grants.ts";
import { checkedNotify, storedSource, withCheckedConditions } from "./rule-checks.ts";
import { optionsOf } from "./rule-options.ts";

export const Changes = Schema.Struct({
  ...Field.ruleFields,
  what: Schema.optional(Field.text("A new sentence, from which the rule is compiled again.", MAX_RULE_TEXT)),
  watching_for: Schema.optional(
    Field.text(
      'The rule\'s name. A new request, with "if" or "when", is compiled as `what` is.',
      MAX_RULE_TEXT,
    ),
  ),
  name: Schema.optional(Field.text("The rule's name, and nothing else.", MAX_RULE_TEXT)),
  confidence_threshold: Schema.optional(
    Schema.Finite.annotate({ description: "The least confidence that counts." }).check(
      Schema.isBetween({ minimum: 0, maximum: 1 }),
    ),
  ),
  confirm_k: Schema.optional(Field.whole("How many looks must agree.", 1, 20)),
  confirm_n: Schema.optional(Field.whole("Out of how many.", 1, 20)),
  roi: Schema.optional(Schema.NullOr(Field.roi)),
  schedule: Schema.optional(Schema.NullOr(Field.schedule)),
}).annotate({
  description:
    "For edit: the fields to change. A null roi or schedule removes it, as does 0 or an empty value for another term.",
});

const REQUEST = /\b(?:if|when|whenever|(?:tell|alert|warn|notify|remind) me|let me know)\b/i;

/** `watching_for` was only ever a name, so it is compiled only where the old one was, and the new one is a request. */
function newSentenceOf(rule: Rule, { what, watching_for = "" }: typeof Changes.Type): string | undefined {
  const isReworded =
    rule.compiledBy !== "manual" && oneLine(watching_for) !== rule.text && REQUEST.test(watching_for);
  return what || (isReworded ? watching_for : undefined);
}

/** The warnings were about the sentence, and the caller has now said what to ask. */
function withQuestion(rule: Rule, question: string): Rule {
  if (question === rule.question) return rule;
  const followsSentence = rule.text !== rule.question && !rule.stillness;
  const mode =
    (followsSentence ? modeKeepingMeaning(rule, question) : undefined) ??
    (rule.stillness ? "trigger" : rule.mode);
  return { ...rule, question, mode, stillness: undefined, warnings: undefined };
}

export const edited = Effect.fnUntraced(function* (
  before: Rule,
  changes: typeof Changes.Type,
  caller: Caller,
) {
  const source = changes.source === undefined ? before.source : yield* storedSource(caller, changes.source);
  const [sentence, conditions] = [newSentenceOf(before, changes), yield* ConditionTerms];
  const split =
    sentence === undefined || changes.armed_when ? undefined : yield* conditions.split(caller, sentence);
  const question = changes.question === undefined ? undefined : oneLine(changes.question);
  const rule =
    sentence === undefined
      ? withQuestion(before, question ?? before.question)
      : yield* reworded(before, { sentence: split?.rest ?? sentence, source, question });
  const next = yield* withOptions(
    {
      ...rule,
      ...(yield* conditions.check(caller, {
        ...changes,
        armed_when: split?.armedWhen ?? changes.armed_when,
      })),
      source,
      text: oneLine(changes.name || changes.watching_for || sentence || rule.text),
      // Asking for a trigger takes the old hold away, which would otherwise make it a condition again.
      holdSeconds: changes.mode === "trigger" ? 0 : rule.holdSeconds,
      actionPrompt: oneLine(changes.action_prompt ?? rule.actionPrompt),
      actionTools: (yield* checkedGrants(changes.action_tools)) ?? rule.actionTools,
      notify: yield* checkedNotify(caller, changes.notify, rule.notify),
      confirmK: changes.confirm_k ?? rule.confirmK,
      confirmN: changes.confirm_n ?? rule.confirmN,
      confidenceThreshold: changes.confidence_threshold ?? rule.confidenceThreshold,
    },
    { ...optionsOf(changes, rule), roi: changes.roi as Box | null | undefined, schedule: changes.schedule },
  );
  if (next.confirmK > next.confirmN) return yield* badInput("confirm_k must not be greater than confirm_n.");
  return yield* withCheckedConditions(caller, next, before);
});

/** `current`, with the fields in which `after` differs from `before`. */
export function withChanges(current: Rule, before: Rule, after: Rule): Rule {
  const names = Object.keys({ ...before, ...after }) as Array<keyof Rule>;
  const changed = names.filter((name) => !isDeepStrictEqual(before[name], after[name]));
  return { ...current, ...Object.fromEntries(changed.map((name) => [name, after[name]])) };
}
