/** A rule: one yes/no question about one source, and what makes its answer an alert. */

import { randomBytes } from "node:crypto";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { isInsideFrame, ROI_MESSAGE } from "../../base/box.ts";
import { badInput, type SentinelError } from "../../base/errors.ts";
import { firstIssueOf } from "../../base/schema.ts";
import { oneLine } from "../../base/text/plain.ts";
import { Origin } from "./origin.ts";
import { ANY_CHANGE } from "./question.ts";
import { Schedule } from "./schedule.ts";
import { MAX_QUESTION, MAX_SECONDS, termFields } from "./terms.ts";

export const MAX_RULE_TEXT = 2000;

export const MODES = ["trigger", "condition", "absence"] as const;
/**
 * `trigger` alerts when the answer becomes yes, `condition` when it has been yes for the hold time,
 * and `absence` when it has been no for the hold time.
 */
export type Mode = (typeof MODES)[number];

const seconds = (name: string) => {
  const message = `The ${name} must be from 0 seconds to 7 days.`;
  return Schema.Finite.annotate({ message }).check(
    Schema.isBetween({ minimum: 0, maximum: MAX_SECONDS }, { message }),
  );
};

const text = (name: string, limit: number) =>
  Schema.String.annotate({ message: `The ${name} must be text.` }).check(
    Schema.isMaxLength(limit, { message: `The ${name} is over ${limit} characters. Shorten it.` }),
  );

const Roi = Schema.Tuple([Schema.Finite, Schema.Finite, Schema.Finite, Schema.Finite])
  .annotate({ message: ROI_MESSAGE })
  .check(Schema.makeFilter((box) => isInsideFrame(box) || ROI_MESSAGE));

const Count = Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 20 }));

export const Rule = Schema.Struct({
  id: Schema.String.check(Schema.isPattern(/^[A-Za-z0-9_-]{1,64}$/)),
  /** The user's own words. */
  text: text("sentence", MAX_RULE_TEXT),
  question: text("question", MAX_QUESTION).check(
    Schema.isNonEmpty({ message: 'Say what to watch for, such as "tell me if someone takes my mug".' }),
  ),
  /** As typed, so that it holds placeholders and never secrets. */
  source: Schema.String,
  mode: Schema.Literals(MODES).annotate({ message: "The mode must be trigger, condition or absence." }),
  holdSeconds: seconds("hold"),
  cooldownSeconds: seconds("cooldown"),
  roi: Schema.NullOr(Roi).annotate({ message: ROI_MESSAGE }),
  schedule: Schema.NullOr(Schedule),
  /**
   * Conditions outside the picture that must all hold for the rule to watch. The `ConditionTerms` port checks their
   * form.
   */
  armedWhen: Schema.optional(Schema.String),
  /** Changes outside the picture, such as a doorbell, that trigger a look at once. */
  lookWhen: Schema.optional(Schema.String),
  /** On a node: why its hub has disarmed the rule. */
  disarmedByHub: Schema.optional(Schema.String),
  ...termFields,
  /** For a rule that only watches a condition of another: that rule's id. */
  partOf: Schema.optional(Schema.String),
  /** The parts of the sentence that were dropped or cannot work, each with what to do. */
  warnings: Schema.optional(Schema.Array(Schema.String)),
  motion: Schema.Boolean,
  /** What an agent is to do when the rule alerts. Empty when the alert is all. */
  actionPrompt: text("action prompt", MAX_RULE_TEXT),
  /** The tools that the agent may use for the action, besides reading, when `confine_alert_turns` is on. */
  actionTools: Schema.optional(Schema.Array(Schema.String)),
  /** The notification channels that its alerts go to as well, or `all` or `none`. Absent for the default. */
  notify: Schema.optional(Schema.Array(Schema.String)),
  confirmK: Count,
  confirmN: Count,
  confidenceThreshold: Schema.Finite.check(
    Schema.isBetween(
      { minimum: 0, maximum: 1 },
      { message: "The confidence threshold must be from 0 to 1." },
    ),
  ),
  recipe: Schema.NullOr(Schema.String),
  compiledBy: Schema.Literals(["llm", "fallback", "manual"]),
  enabled: Schema.Boolean,
  origin: Origin,
});
export type Rule = typeof Rule.Type;

export const decodeRule = (input: unknown): Effect.Effect<Rule, SentinelError> =>
  Schema.decodeUnknownEffect(Rule)(input).pipe(
    Effect.mapError((error) => badInput(oneLine(firstIssueOf(error).message, 300))),
  );

export const newRuleId = (): string => `r${randomBytes(4).toString("hex")}`;

/** A trigger alerts at once, whatever hold it carries. */
export const holdOf = (rule: Rule): number => (rule.mode === "trigger" ? 0 : rule.holdSeconds);

export const answerAwaitedBy = ({ mode }: Pick<Rule, "mode">) => (mode === "absence" ? "no" : "yes");

export const modeWithHold = (mode: Mode, holdSeconds: number): Mode =>
  mode === "trigger" && holdSeconds > 0 ? "condition" : mode;

/** The absence of any change is stillness too. */
export const isStillness = ({ stillness, mode, question }: Rule): boolean =>
  stillness === true || (mode === "absence" && question === ANY_CHANGE);

/** Whether verdicts from one version of a rule are still valid for the other. */
export const asksTheSame = (a: Rule, b: Rule): boolean => {
  const matter = ({ question, source, mode, roi, motion, stillness }: Rule) =>
    JSON.stringify([question, source, mode === "absence", roi, motion, stillness === true]);
  return matter(a) === matter(b);
};

/** Its terms count from its last alert, which is known only as its cooldown's end. So that end moves with a new cooldown. */
export const needsLastAlert = ({ remindSeconds, occurrence }: Rule): boolean =>
  remindSeconds !== undefined || occurrence !== undefined;
