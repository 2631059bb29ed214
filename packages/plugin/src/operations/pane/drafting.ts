/** A rule while its form is open: what saving would make of it, and how it would judge a picture. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Rule } from "../../domain/rule/rule.ts";
import { compileOffline, Rehearsal } from "../../services/compiler/compile.ts";
import { Judge } from "../../services/judge/judge.ts";
import { jpegOf } from "../../services/source/photo.ts";
import { Sources } from "../../services/source/sources.ts";
import { read } from "../../store/database.ts";
import { type Caller, ruleFor } from "../caller.ts";
import * as Field from "../fields.ts";
import { verdictOn } from "../looking.ts";
import { operation } from "../operation.ts";
import { Changes, edited } from "../rule-edit.ts";
import { NEW_RULE, newRuleFrom, startWatching } from "../rules.ts";
import { addLesson, EXAMPLE } from "../teaching.ts";
import { ruleView } from "../views.ts";
import { heldStill, stillId } from "./stills.ts";

/** Changes to a stored rule or to a new one. They can remove what its sentence says, which the fields of `watch` cannot. */
const DRAFT = {
  rule_id: Schema.optional(Field.ruleId),
  changes: Schema.optional(Changes),
  new_rule: Schema.optional(Schema.Struct(NEW_RULE)),
};

const drafted = Effect.fnUntraced(function* (
  { rule_id, changes = {}, new_rule = {} }: Schema.Struct.Type<typeof DRAFT>,
  caller: Caller,
) {
  const stored = rule_id ? (yield* read((store) => ruleFor(store, caller, rule_id))).rule : undefined;
  return { stored, rule: yield* edited(stored ?? (yield* newRuleFrom(new_rule, caller)), changes, caller) };
});

/** The numbers that a rule has when only its sentence or recipe is given. */
const automaticOf = Effect.fnUntraced(function* ({ text, recipe, question, source }: Rule) {
  const rule = yield* compileOffline({ sentence: text, recipe: recipe ?? undefined, source }).pipe(
    Effect.catch(() => compileOffline({ sentence: "", question, source })),
  );
  return {
    ...{ hold_seconds: rule.holdSeconds, cooldown_seconds: rule.cooldownSeconds },
    ...{ confidence_threshold: rule.confidenceThreshold, confirm_k: rule.confirmK, confirm_n: rule.confirmN },
  };
});

export const preview = operation(
  "Read back a rule that is not saved. No model is called, so it is provisional if one would compile the sentence.",
  DRAFT,
  Effect.fnUntraced(function* (draft, caller) {
    const { stored, rule } = yield* Effect.provideService(drafted(draft, caller), Rehearsal, "offline");
    const isReadOffline = rule.compiledBy === "fallback" && (!stored || draft.changes?.what !== undefined);
    const is_provisional = isReadOffline && (yield* Judge).models().some(({ chat }) => chat);
    return { rule: yield* ruleView(rule), automatic: yield* automaticOf(rule), is_provisional };
  }),
);

export const watch_draft = operation(
  "Start watching for a new rule, with its changes.",
  { changes: DRAFT.changes, new_rule: DRAFT.new_rule },
  (draft, caller) =>
    startWatching(
      Effect.map(drafted(draft, caller), ({ rule }) => rule),
      caller,
    ),
);

const specOf = ({ source }: Rule) => Sources.use((sources) => sources.parse(source, "owner"));

export const trial = operation(
  "Judge a still as a rule that is not saved would. It costs one vision call and raises no alert.",
  { ...DRAFT, still_id: stillId },
  Effect.fnUntraced(function* ({ still_id, ...draft }, caller) {
    const { stored, rule } = yield* Effect.provideService(drafted(draft, caller), Rehearsal, "model");
    const spec = yield* specOf(rule);
    const taught = stored?.question === rule.question ? stored : undefined;
    const judged = yield* verdictOn(yield* heldStill(still_id, spec), spec, rule, taught);
    return { question: rule.question, ...judged.verdict, counts: judged.counts };
  }),
);

export const teach_still = operation(
  "Make a still an example for a rule.",
  { rule_id: Field.ruleId, still_id: stillId, answer: Schema.Literals(["yes", "no"]) },
  Effect.fnUntraced(function* ({ rule_id, still_id, answer }, caller) {
    const { rule } = yield* read((store) => ruleFor(store, caller, rule_id));
    const jpeg = yield* jpegOf((yield* heldStill(still_id, yield* specOf(rule))).frame, EXAMPLE);
    return yield* addLesson(caller, rule_id, { answer, jpeg, note: "" }, { source: rule.source });
  }),
);
