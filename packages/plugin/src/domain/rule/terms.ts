/** The terms of a rule that code decides, on the starts and ends of episodes. No model is asked about them. */
import * as Schema from "effect/Schema";

export const MAX_QUESTION = 500;
export const MAX_SECONDS = 604_800;
export const MAX_CONDITIONS = 4;
/** More frequent reminders would only fill the outbox. */
export const LEAST_REMINDER_SECONDS = 10;

const between = (minimum: number, maximum: number, message: string) =>
  Schema.Finite.annotate({ message }).check(Schema.isBetween({ minimum, maximum }, { message }));

const count = (least: number, name: string) => {
  const message = `The ${name} must be a whole number from ${least} to 1000.`;
  return between(least, 1000, message).check(Schema.isInt({ message }));
};

const Within = between(1, MAX_SECONDS, 'The time after "within" must be from 1 second to 7 days.');

export const DEADLINES = ["missed", "still"] as const;
export const RELATIONS = ["and", "unless", "after"] as const;

/**
 * A second question that the alert depends on. Its answer must be yes at the same time (`and`), must not be (`unless`), or
 * must have become yes first (`after`).
 */
export const Condition = Schema.Struct({
  relation: Schema.Literals(RELATIONS).annotate({
    message: "A condition's relation must be and, unless or after.",
  }),
  question: Schema.String.check(
    Schema.isNonEmpty({ message: "A condition needs a question." }),
    Schema.isMaxLength(MAX_QUESTION, {
      message: `A condition is over ${MAX_QUESTION} characters. Shorten it.`,
    }),
  ),
  /** The default is the rule's own source. */
  source: Schema.optional(Schema.String),
  /** A yes still counts for this long after it has ended. The default is 0, or 5 minutes for `after`. */
  withinSeconds: Schema.optional(Within),
});
export type Condition = typeof Condition.Type;

export const termFields = {
  /**
   * Needs a schedule. `missed` alerts when its hours end, if the answer was never yes in them. `still` alerts when they
   * begin, if the answer is yes then. Both say so when the source could not be seen.
   */
  deadline: Schema.optional(
    Schema.Literals(DEADLINES).annotate({ message: "The deadline must be missed or still." }),
  ),
  /** Alerts when nothing has moved for the hold time. The gate answers, and the question only names the subject. */
  stillness: Schema.optional(Schema.Boolean),
  /** Alerts on the `count`th episode of a day, or of `withinSeconds`. */
  occurrence: Schema.optional(
    Schema.Struct({ count: count(2, "count of occurrences"), withinSeconds: Schema.optional(Within) }),
  ),
  conditions: Schema.optional(
    Schema.Array(Condition).check(
      Schema.isMaxLength(MAX_CONDITIONS, {
        message: `A rule may have ${MAX_CONDITIONS} conditions. Make it two rules.`,
      }),
    ),
  ),
  /** Alerts again at this interval, for as long as the answer stays. */
  remindSeconds: Schema.optional(
    between(
      LEAST_REMINDER_SECONDS,
      MAX_SECONDS,
      `A reminder's interval must be from ${LEAST_REMINDER_SECONDS} seconds to 7 days.`,
    ),
  ),
  /** The rule ends after this many alerts. */
  maxAlerts: Schema.optional(count(1, "number of alerts")),
  /** The rule does not watch before this time, by the wall clock. */
  fromMs: Schema.optional(Schema.Finite),
  /** The rule ends at this time, by the wall clock. */
  untilMs: Schema.optional(Schema.Finite),
};

export type Terms = Schema.Struct.Type<typeof termFields>;

const DEFAULT_AFTER_SECONDS = 300;

export const withinOf = ({ relation, withinSeconds }: Condition): number =>
  withinSeconds ?? (relation === "after" ? DEFAULT_AFTER_SECONDS : 0);
