/** Making, listing and changing rules. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Box } from "../base/box.ts";
import { attempt, badInput } from "../base/errors.ts";
import { formatDuration } from "../base/text/duration.ts";
import { counted, oneLine } from "../base/text/plain.ts";
import { RECIPE_NAMES } from "../domain/rule/recipes.ts";
import { decodeRule, MAX_RULE_TEXT, modeWithHold, type Rule } from "../domain/rule/rule.ts";
import { describeSchedule, scheduleOf } from "../domain/rule/schedule.ts";
import { Scheduler } from "../engine/stored-rules.ts";
import { compileRule } from "../services/compiler/compile.ts";
import { Outbox } from "../services/outbox/outbox.ts";
import { channelsOf, notifyOf } from "../services/outbox/routes.ts";
import { spellingOf } from "../services/source/spec.ts";
import { checkStorable } from "../services/source/storable.ts";
import { Settings } from "../settings/settings.ts";
import { read, type Store, write } from "../store/database.ts";
import { purgeHistory } from "../store/events.ts";
import { deleteExamples } from "../store/examples.ts";
import { readdress } from "../store/outbox.ts";
import { addRule, countRules, deleteRule, saveLatch, saveRule, UNLATCHED } from "../store/rules.ts";
import { type Caller, ruleFor, rulesFor, sourceFor } from "./caller.ts";
import { ConditionTerms } from "./condition-terms.ts";
import * as Field from "./fields.ts";
import { checkedGrants } from "./grants.ts";
import { operation } from "./operation.ts";
import { budgetView, deliveryProblem, ruleReport, ruleView, whyIdle } from "./views.ts";

const { optional } = Schema;

/** Checks a source, and returns the text that a stored rule keeps of it. */
const storedSource = Effect.fnUntraced(function* (caller: Caller, typed: string | undefined) {
  const spec = yield* sourceFor(caller, typed);
  yield* checkStorable(spec);
  return spellingOf(spec);
});

/** Checks `notify`. An empty list keeps the old value, since models send one for a field that they mean to leave out. */
const checkedNotify = Effect.fnUntraced(function* (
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

const describeChannels = (rule: Rule, caller: Caller) =>
  Settings.useSync(({ values }) => {
    const names = caller.trust === "chat" ? [] : channelsOf(rule, values);
    return names.length > 0 ? ` It notifies ${names.join(", ")}.` : "";
  });

/** Applies changed rules at once. Returns a sentence to append to the reply if no engine is watching them. */
const refreshRules = Scheduler.use((scheduler) =>
  Effect.map(Effect.andThen(scheduler.refresh, whyIdle), (idle) => (idle ? ` ${idle}` : "")),
);

const describeTerms = ({ armedWhen, lookWhen }: Rule): string =>
  (armedWhen ? ` It is armed only when ${armedWhen}.` : "") +
  (lookWhen ? ` It looks at once on ${lookWhen}.` : "");

function describeRule(rule: Rule): string {
  const { source, question, mode, holdSeconds, schedule } = rule;
  const held = mode !== "trigger" && holdSeconds > 0 ? ` for ${formatDuration(holdSeconds)}` : "";
  const hours = schedule ? ` (${describeSchedule(schedule)})` : "";
  return `asks of ${source}${hours}: "${question}" A ${mode === "absence" ? "no" : "yes"}${held} is an alert.${describeTerms(rule)}`;
}

export const watch = operation(
  "Start watching a camera, screen, stream or recording for something described in plain English, and alert with a photo when it happens. The rule is kept until it is deleted.",
  {
    what: optional(Field.text("What to watch for, in the user's own words.", MAX_RULE_TEXT)),
    recipe: optional(
      Field.text(
        `A ready-made rule: ${RECIPE_NAMES.join(", ")}. With it, "what" is only the rule's name.`,
        64,
      ),
    ),
    ...Field.ruleFields,
    roi: optional(Field.roi),
    schedule: optional(Field.schedule),
  },
  Effect.fnUntraced(function* (
    {
      what = "",
      hold_seconds,
      cooldown_seconds,
      action_prompt,
      action_tools,
      roi,
      source,
      armed_when,
      look_when,
      notify,
      ...same
    },
    caller,
  ) {
    const { values } = yield* Settings;
    const { max_rules } = values;
    const checkRoom = (store: Store) => {
      if (countRules(store) >= max_rules)
        throw badInput(`There are ${counted(max_rules, "rule")} already. Delete one, or raise max_rules.`);
    };
    yield* read(checkRoom);
    const conditions = yield* ConditionTerms;
    const { rest, armedWhen } = armed_when ? { rest: what } : yield* conditions.split(caller, what);
    const terms = yield* conditions.check(caller, { armed_when: armedWhen ?? armed_when, look_when });
    const channels = yield* checkedNotify(caller, notify);
    const actionTools = yield* checkedGrants(action_tools);
    const compiled = yield* compileRule({
      ...same,
      question: same.question || undefined,
      sentence: rest,
      source: yield* storedSource(caller, source),
      holdSeconds: hold_seconds,
      cooldownSeconds: cooldown_seconds,
      actionPrompt: action_prompt,
      roi: roi as Box | undefined,
      origin: caller.origin,
    });
    const rule = {
      ...compiled,
      ...terms,
      notify: channels,
      actionTools,
      text: armedWhen ? oneLine(what) : compiled.text,
    };
    const nowMs = yield* Clock.currentTimeMillis;
    yield* write((store) => {
      checkRoom(store);
      addRule(store, rule, nowMs);
    });
    return {
      rule: ruleView(rule),
      message: `Rule ${rule.id} ${describeRule(rule)}${yield* describeChannels(rule, caller)}${yield* refreshRules}`,
    };
  }),
);

export const rules = operation(
  "List the rules, each with its state, its last event and the vision calls that it has used.",
  { rule_id: optional(Field.ruleId) },
  Effect.fnUntraced(function* ({ rule_id }, caller) {
    const stored = yield* read((store) =>
      rule_id ? [ruleFor(store, caller, rule_id)] : rulesFor(store, caller),
    );
    const delivery_blocked = yield* deliveryProblem(caller);
    return {
      rules: yield* Effect.forEach(stored, (each) => ruleReport(each, caller)),
      count: stored.length,
      budget: (yield* budgetView).text,
      ...(delivery_blocked ? { delivery_blocked } : {}),
    };
  }),
);

const Changes = Schema.Struct({
  ...Field.ruleFields,
  watching_for: optional(Field.text("The rule's name.", MAX_RULE_TEXT)),
  confidence_threshold: optional(
    Schema.Finite.annotate({ description: "The least confidence that counts." }).check(
      Schema.isBetween({ minimum: 0, maximum: 1 }),
    ),
  ),
  confirm_k: optional(Field.whole("How many looks must agree.", 1, 20)),
  confirm_n: optional(Field.whole("Out of how many.", 1, 20)),
  roi: optional(Schema.NullOr(Field.roi)),
  schedule: optional(Schema.NullOr(Field.schedule)),
}).annotate({ description: "For edit: the fields to change. A null roi or schedule removes it." });

const edited = Effect.fnUntraced(function* (
  rule: Rule,
  changes: typeof Changes.Type,
  source: string | undefined,
  caller: Caller,
) {
  const { schedule, hold_seconds, mode } = changes;
  // Asking for a trigger takes the old hold away, which would otherwise make it a condition again.
  const holdSeconds = hold_seconds ?? (mode === "trigger" ? 0 : rule.holdSeconds);
  const next = yield* decodeRule({
    ...rule,
    text: oneLine(changes.watching_for || rule.text),
    question: oneLine(changes.question ?? rule.question),
    source: source ?? rule.source,
    mode: modeWithHold(mode ?? rule.mode, holdSeconds),
    holdSeconds,
    cooldownSeconds: changes.cooldown_seconds ?? rule.cooldownSeconds,
    roi: changes.roi === undefined ? rule.roi : changes.roi,
    schedule:
      schedule === undefined
        ? rule.schedule
        : schedule && (yield* attempt("input", () => scheduleOf(schedule))),
    motion: changes.motion ?? rule.motion,
    actionPrompt: oneLine(changes.action_prompt ?? rule.actionPrompt),
    actionTools: (yield* checkedGrants(changes.action_tools)) ?? rule.actionTools,
    notify: yield* checkedNotify(caller, changes.notify, rule.notify),
    confirmK: changes.confirm_k ?? rule.confirmK,
    confirmN: changes.confirm_n ?? rule.confirmN,
    confidenceThreshold: changes.confidence_threshold ?? rule.confidenceThreshold,
  });
  return next.confirmK <= next.confirmN
    ? next
    : yield* badInput("confirm_k must not be greater than confirm_n.");
});

export const update = operation(
  "Pause, resume, delete or edit a rule.",
  {
    rule_id: Field.ruleId,
    action: Schema.Literals(["pause", "resume", "delete", "edit"]),
    purge_events: Field.flag("For delete: also delete the rule's events and photos."),
    changes: optional(Changes),
  },
  Effect.fnUntraced(function* ({ rule_id, action, purge_events, changes = {} }, caller) {
    const result = (message: string, rule?: Rule): { rule?: ReturnType<typeof ruleView>; message: string } =>
      rule ? { rule: ruleView(rule), message } : { message };
    if (action === "delete") {
      const [id, purged] = yield* write((store) => {
        const { rule } = ruleFor(store, caller, rule_id);
        deleteRule(store, rule.id);
        return [rule.id, purge_events ? purgeHistory(store, rule.id) : undefined] as const;
      });
      yield* refreshRules;
      return result(
        `Deleted rule ${id}${purged === undefined ? ". Its events are kept." : ` and ${counted(purged, "event")}.`}`,
      );
    }
    if (action === "edit" && Object.values(changes).every((value) => value === undefined))
      return yield* badInput(`Say what to change: ${Object.keys(Changes.fields).join(", ")}.`);

    // Check the source first and read the rule afterwards: the check is slow, and the rule may change meanwhile.
    const source = changes.source === undefined ? undefined : yield* storedSource(caller, changes.source);
    const terms = action === "edit" ? yield* (yield* ConditionTerms).check(caller, changes) : {};
    const { rule } = yield* read((store) => ruleFor(store, caller, rule_id));
    const next =
      action === "edit"
        ? yield* edited({ ...rule, ...terms }, changes, source, caller)
        : { ...rule, enabled: action === "resume" };
    yield* write((store) => {
      if (JSON.stringify(next) !== JSON.stringify(rule)) saveRule(store, next);
      // A resumed recording plays from its start, so its latch and cooldown are cleared.
      if (action === "resume" && !rule.enabled && rule.source.startsWith("file:"))
        saveLatch(store, rule.id, UNLATCHED);
    });
    const hint = yield* refreshRules;
    return result(
      action === "pause"
        ? `Paused rule ${rule.id}.`
        : `Rule ${rule.id} now ${describeRule(next)}${yield* describeChannels(next, caller)}${next.enabled ? hint : " It is paused."}`,
      next,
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
    return { rule: ruleView(rule), message: `The alerts of rule ${rule.id} now come here.` };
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
