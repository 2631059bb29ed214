/** Making, listing and changing rules. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Box } from "../base/box.ts";
import { badInput, type SentinelError } from "../base/errors.ts";
import { counted, oneLine } from "../base/text/plain.ts";
import { RECIPE_NAMES } from "../domain/rule/recipes.ts";
import { MAX_RULE_TEXT, type Rule } from "../domain/rule/rule.ts";
import { Scheduler } from "../engine/stored-rules.ts";
import { compileRule } from "../services/compiler/compile.ts";
import { Outbox } from "../services/outbox/outbox.ts";
import { channelsOf } from "../services/outbox/routes.ts";
import { Settings } from "../settings/settings.ts";
import { read, type Store, write } from "../store/database.ts";
import { forgetThresholdSteps } from "../store/events.ts";
import { deleteExamples } from "../store/examples.ts";
import { readdress } from "../store/outbox.ts";
import { finishPurges, purgeHistory } from "../store/purges.ts";
import { addRule, countRules, deleteRule, saveRule } from "../store/rules.ts";
import { type Caller, ruleFor, rulesFor } from "./caller.ts";
import { ConditionTerms } from "./condition-terms.ts";
import * as Field from "./fields.ts";
import { checkedGrants } from "./grants.ts";
import { budgetHolds } from "./hindrance.ts";
import { operation, type Services } from "./operation.ts";
import { checkedNotify, storedSource, withCheckedConditions } from "./rule-checks.ts";
import { Changes, edited, withChanges } from "./rule-edit.ts";
import { optionsOf } from "./rule-options.ts";
import { budgetView, deliveryProblem, type RuleView, ruleReport, ruleView, whyIdle } from "./views.ts";

const describeChannels = (rule: Rule, caller: Caller) =>
  Settings.useSync(({ values }) => {
    const names = caller.trust === "chat" ? [] : channelsOf(rule, values);
    return names.length > 0 ? ` It notifies ${names.join(", ")}.` : "";
  });

/** Applies changed rules at once. Returns a sentence to append to the reply if no engine is watching them. */
const refreshRules = Scheduler.use((scheduler) =>
  Effect.map(Effect.andThen(scheduler.refresh, whyIdle), (idle) => (idle ? ` ${idle}` : "")),
);

/** The read-back, and then all that the caller should know. */
const describeRule = Effect.fnUntraced(function* (rule: Rule, view: RuleView, caller: Caller) {
  const looks = rule.lookWhen ? ` It looks at once on ${rule.lookWhen}.` : "";
  const warnings = view.warnings.map((warning) => ` Warning: ${warning}`).join("");
  return `Rule ${rule.id}: ${view.read_back}${looks}${yield* describeChannels(rule, caller)}${warnings}`;
});

export const NEW_RULE = {
  what: Schema.optional(Field.text("What to watch for, in the user's own words.", MAX_RULE_TEXT)),
  recipe: Schema.optional(
    Field.text(`A ready-made rule: ${RECIPE_NAMES.join(", ")}. With it, "what" is only the rule's name.`, 64),
  ),
  ...Field.ruleFields,
  roi: Schema.optional(Field.roi),
  schedule: Schema.optional(Field.schedule),
};

/** Compiles and checks a rule, and stores nothing. */
export const newRuleFrom = Effect.fnUntraced(function* (
  typed: Schema.Struct.Type<typeof NEW_RULE>,
  caller: Caller,
) {
  const { what = "", action_tools, armed_when, look_when, notify } = typed;
  const conditions = yield* ConditionTerms;
  const { rest, armedWhen } = armed_when ? { rest: what } : yield* conditions.split(caller, what);
  const terms = yield* conditions.check(caller, { armed_when: armedWhen ?? armed_when, look_when });
  const channels = yield* checkedNotify(caller, notify);
  const actionTools = yield* checkedGrants(action_tools);
  const compiled = yield* compileRule({
    ...optionsOf(typed),
    ...{ recipe: typed.recipe, schedule: typed.schedule, roi: typed.roi as Box | undefined },
    question: typed.question || undefined,
    sentence: rest,
    source: yield* storedSource(caller, typed.source),
    actionPrompt: typed.action_prompt,
    origin: caller.origin,
  });
  const rule: Rule = {
    ...(yield* withCheckedConditions(caller, compiled)),
    ...terms,
    notify: channels,
    actionTools,
    text: armedWhen ? oneLine(what) : compiled.text,
  };
  return rule;
});

/** Stores the rule that `make` gives, if there is room for it. */
export const startWatching = Effect.fnUntraced(function* (
  make: Effect.Effect<Rule, SentinelError, Services>,
  caller: Caller,
) {
  const { max_rules } = (yield* Settings).values;
  const checkRoom = (store: Store) => {
    if (countRules(store) >= max_rules)
      throw badInput(`There are ${counted(max_rules, "rule")} already. Delete one, or raise max_rules.`);
  };
  yield* read(checkRoom);
  const rule = yield* make;
  const nowMs = yield* Clock.currentTimeMillis;
  yield* write((store) => {
    checkRoom(store);
    addRule(store, rule, nowMs);
  });
  const view = yield* ruleView(rule);
  return { rule: view, message: `${yield* describeRule(rule, view, caller)}${yield* refreshRules}` };
});

export const watch = operation(
  "Start watching a camera, screen, stream or recording for something described in plain English, and alert with a photo when it happens. The rule is kept until it is deleted.",
  NEW_RULE,
  (typed, caller) => startWatching(newRuleFrom(typed, caller), caller),
);

export const rules = operation(
  "List the rules, each with its state, its last event and the vision calls that it has used.",
  { rule_id: Schema.optional(Field.ruleId) },
  Effect.fnUntraced(function* ({ rule_id }, caller) {
    const stored = yield* read((store) =>
      rule_id ? [ruleFor(store, caller, rule_id)] : rulesFor(store, caller),
    );
    const [delivery_blocked, holds] = [yield* deliveryProblem(caller), yield* budgetHolds];
    return {
      rules: yield* Effect.forEach(stored, (each) => ruleReport(each, caller, holds)),
      count: stored.length,
      budget: (yield* budgetView).text,
      ...(delivery_blocked ? { delivery_blocked } : {}),
    };
  }),
);

export const update = operation(
  "Pause, resume, delete or edit a rule.",
  {
    rule_id: Field.ruleId,
    action: Schema.Literals(["pause", "resume", "delete", "edit"]),
    purge_events: Field.flag("For delete: also delete the rule's events and photos."),
    changes: Schema.optional(Changes),
  },
  Effect.fnUntraced(function* ({ rule_id, action, purge_events, changes = {} }, caller) {
    const result = (message: string, rule?: RuleView): { rule?: RuleView; message: string } =>
      rule ? { rule, message } : { message };
    if (action === "delete") {
      const [id, purged] = yield* write((store) => {
        const { rule } = ruleFor(store, caller, rule_id);
        deleteRule(store, rule.id);
        return [rule.id, purge_events ? purgeHistory(store, rule.id) : undefined] as const;
      });
      yield* refreshRules;
      if (purge_events) yield* finishPurges;
      return result(
        `Deleted rule ${id}${purged === undefined ? ". Its events are kept." : ` and ${counted(purged, "event")}.`}`,
      );
    }
    if (action === "edit" && Object.values(changes).every((value) => value === undefined))
      return yield* badInput(`Say what to change: ${Object.keys(Changes.fields).join(", ")}.`);

    const { rule } = yield* read((store) => ruleFor(store, caller, rule_id));
    const hasEnded = (rule.untilMs ?? Number.POSITIVE_INFINITY) <= (yield* Clock.currentTimeMillis);
    const wanted =
      action === "edit"
        ? yield* edited(rule, changes, caller)
        : {
            ...rule,
            enabled: action === "resume",
            untilMs: action === "resume" && hasEnded ? undefined : rule.untilMs,
          };
    const next = yield* write((store) => {
      // Checking and compiling are slow, and the rule may have changed meanwhile.
      const { rule: current } = ruleFor(store, caller, rule.id);
      const merged = withChanges(current, rule, wanted);
      if (JSON.stringify(merged) !== JSON.stringify(current)) saveRule(store, merged);
      if (changes.confidence_threshold !== undefined) forgetThresholdSteps(store, rule.id);
      return merged;
    });
    const [hint, view] = [yield* refreshRules, yield* ruleView(next)];
    return result(
      action === "pause"
        ? `Paused rule ${rule.id}.`
        : `${yield* describeRule(next, view, caller)}${next.enabled ? hint : " It is paused."}`,
      view,
    );
  }),
);

export const here = operation(
  "Send a rule's alerts, those that wait included, to the caller from now on.",
  { rule_id: Field.ruleId },
  Effect.fnUntraced(function* ({ rule_id }, caller) {
    const rule = yield* write((store) => {
      const { rule: found } = ruleFor(store, caller, rule_id);
      saveRule(store, { ...found, origin: caller.origin });
      readdress(store, found.id, found.origin, caller.origin);
      return found;
    });
    yield* Effect.andThen(refreshRules, (yield* Outbox).recheck);
    return { rule: yield* ruleView(rule), message: `The alerts of rule ${rule.id} now come here.` };
  }),
);

export const forget = operation(
  "Delete the example pictures of a rule, as after rewording its question.",
  { rule_id: Field.ruleId },
  Effect.fnUntraced(function* ({ rule_id }, caller) {
    const { id } = yield* write((store) => {
      const { rule } = ruleFor(store, caller, rule_id);
      deleteExamples(store, rule.id);
      saveRule(store, rule);
      return rule;
    });
    yield* refreshRules;
    return { rule_id: id, message: `Rule ${id} has no examples now.` };
  }),
);
