/** What a caller may state about a rule, and how that is laid over what a sentence or an earlier rule says. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Box } from "../../base/box.ts";
import { attempt, badInput } from "../../base/errors.ts";
import { parseComingMoment } from "../../base/text/local-time.ts";
import { oneLine } from "../../base/text/plain.ts";
import type { RecipeChoice } from "../../domain/rule/recipes.ts";
import { decodeRule, isStillness, type Mode, modeWithHold, type Rule } from "../../domain/rule/rule.ts";
import { scheduleOf, type TypedSchedule } from "../../domain/rule/schedule.ts";
import type { Terms } from "../../domain/rule/terms.ts";
import { Settings } from "../../settings/settings.ts";

/** Each overrides the sentence. Null removes what the sentence says. */
export interface RuleOptions {
  /** The yes/no question to ask, word for word. The sentence then gives only the terms, such as the hold and the hours. */
  readonly question?: string | undefined;
  /** A ready-made rule, such as `package-at-door`. The sentence is then only the rule's name. */
  readonly recipe?: RecipeChoice | undefined;
  readonly mode?: Mode | undefined;
  /** How long the answer must last. Above 0, it makes a trigger a condition. */
  readonly holdSeconds?: number | undefined;
  /** The quiet time after an alert. The default is 300. */
  readonly cooldownSeconds?: number | undefined;
  /** The only part of the frame that counts. */
  readonly roi?: Box | null | undefined;
  /** The only hours that count. */
  readonly schedule?: TypedSchedule | null | undefined;
  /** The question is about movement, so the model is shown a few frames in order. Detected by default. */
  readonly motion?: boolean | undefined;
  /** `missed` alerts when the schedule's hours end without a yes, and `still` when they begin with one. */
  readonly deadline?: Terms["deadline"] | null;
  /** Alerts when nothing has moved for the hold time. */
  readonly stillness?: boolean | undefined;
  /** Alerts only at the `count`th time in a day, or within some seconds. */
  readonly occurrence?: Terms["occurrence"] | null;
  /** Further questions that the alert depends on. */
  readonly conditions?: Terms["conditions"] | null;
  /** Alerts again at this interval while the answer stays. */
  readonly remindSeconds?: number | null | undefined;
  /** The rule ends after this many alerts. */
  readonly maxAlerts?: number | null | undefined;
  /** When the rule begins, such as `tomorrow 9am`, `2h` or an ISO 8601 time. */
  readonly from?: string | null | undefined;
  /** When it ends, in the same forms. */
  readonly until?: string | null | undefined;
}

const DEFAULT_STILLNESS_SECONDS = 60;

const either = <A>(stated: A | null | undefined, otherwise: A | undefined): A | undefined =>
  stated === undefined ? otherwise : (stated ?? undefined);

/** Lays the options, other than the question and the recipe, over `rule`, and checks the result. */
export const withOptions = Effect.fnUntraced(function* (rule: Rule, options: RuleOptions) {
  const [{ values }, nowMs] = [yield* Settings, yield* Clock.currentTimeMillis];
  const timeOf = (typed: string | null | undefined) =>
    typeof typed === "string" ? parseComingMoment(typed, nowMs, values.time_zone) : typed;
  const { schedule, fromMs, untilMs } = yield* attempt("input", () => ({
    schedule: options.schedule && scheduleOf(options.schedule),
    fromMs: either(timeOf(options.from), rule.fromMs),
    untilMs: either(timeOf(options.until), rule.untilMs),
  }));
  const stillness = options.stillness ?? (rule.stillness && (options.mode ?? "absence") === "absence");
  const mode = stillness ? "absence" : (options.mode ?? rule.mode);
  const isStill = isStillness({ ...rule, stillness, mode });
  const holdSeconds = options.holdSeconds ?? (rule.holdSeconds || (isStill ? DEFAULT_STILLNESS_SECONDS : 0));
  const remindSeconds = either(options.remindSeconds, rule.remindSeconds);
  const conditions = either(options.conditions, rule.conditions);
  const next = yield* decodeRule({
    ...rule,
    ...{ mode: modeWithHold(mode, holdSeconds), holdSeconds, stillness: stillness || undefined },
    ...{ remindSeconds, fromMs, untilMs },
    // A longer cooldown would put off the reminders.
    cooldownSeconds: Math.min(
      options.cooldownSeconds ?? rule.cooldownSeconds,
      Math.max(0, remindSeconds ?? Number.POSITIVE_INFINITY),
    ),
    roi: either(options.roi, rule.roi) ?? null,
    schedule: either(schedule, rule.schedule) ?? null,
    motion: options.motion ?? rule.motion,
    deadline: either(options.deadline, options.schedule === null ? undefined : rule.deadline),
    occurrence: either(options.occurrence, rule.occurrence),
    conditions: conditions?.length
      ? conditions.map((each) => ({ ...each, question: oneLine(each.question) }))
      : undefined,
    maxAlerts: either(options.maxAlerts, rule.maxAlerts),
  });
  if (next.deadline && !next.schedule)
    return yield* badInput(
      "A deadline needs a schedule, whose hours say when it falls. Give one, such as 06:00-09:00.",
    );
  if (next.deadline === "missed" && (next.conditions || next.occurrence || next.remindSeconds || isStill))
    return yield* badInput(
      "A missed deadline cannot have conditions, a count, reminders or stillness. Make it two rules.",
    );
  if (options.until && (untilMs ?? 0) <= Math.max(nowMs, fromMs ?? nowMs))
    return yield* badInput("The rule would end before it begins. Give a later time for its end.");
  return next;
});
