/** The kinds of field that operations share. */
import * as Schema from "effect/Schema";
import { ROI_MESSAGE } from "../base/box.ts";
import { MODES } from "../domain/rule/rule.ts";
import { TypedSchedule } from "../domain/rule/schedule.ts";
import { DEADLINES, MAX_CONDITIONS, MAX_SECONDS, RELATIONS } from "../domain/rule/terms.ts";
import { EVENT_KINDS } from "../store/events.ts";

export const text = (description: string, limit: number) =>
  Schema.String.annotate({ description }).check(
    Schema.isMaxLength(limit, { message: `It is over ${limit} characters. Shorten it.` }),
  );
export const flag = (description: string) => Schema.optional(Schema.Boolean.annotate({ description }));
export const whole = (description: string, minimum: number, maximum = Number.MAX_SAFE_INTEGER) =>
  Schema.Int.annotate({ description }).check(Schema.isBetween({ minimum, maximum }));
const seconds = (description: string) =>
  Schema.optional(
    Schema.Finite.annotate({ description }).check(Schema.isBetween({ minimum: 0, maximum: MAX_SECONDS })),
  );

export const ruleId = text("A rule's id.", 64);
export const eventKind = Schema.optional(
  Schema.Literals(EVENT_KINDS).annotate({
    description: "Only what cameras saw, or only the state changes of Home Assistant's entities.",
  }),
);
export const eventId = whole("An event's id.", 1);
export const note = Schema.optional(text("A remark, shown to the vision model with the picture.", 500));
export const source = Schema.optional(
  text(
    "camera:0, screen, window:TITLE, stream:NAME, page:NAME, ha:camera.NAME, file:PATH or folder:PATH. Omit for the default source.",
    4096,
  ),
);
export const moment = (description: string) =>
  Schema.optional(text(`${description}: ISO 8601, 14:03, today, yesterday, or an age such as 2h.`, 64));

export const roi = Schema.Array(Schema.Finite)
  .annotate({
    description: "The only part of the picture that counts: [x, y, width, height], in fractions of it.",
  })
  .check(Schema.isMinLength(4, { message: ROI_MESSAGE }), Schema.isMaxLength(4, { message: ROI_MESSAGE }));
export const schedule = TypedSchedule.annotate({ description: "The only hours in which the rule watches." });

/** What can be given for a new rule and changed on an old one alike. */
export const ruleFields = {
  question: Schema.optional(text("The exact yes/no question to ask of each picture.", 500)),
  mode: Schema.optional(
    Schema.Literals(MODES).annotate({
      description:
        "trigger alerts on a yes; condition on a yes, and absence on a no, that lasts for hold_seconds.",
    }),
  ),
  source,
  hold_seconds: seconds("How long it must last before an alert. Above 0, a trigger becomes a condition."),
  cooldown_seconds: seconds("The quiet time after an alert. The default is 300."),
  motion: flag("The question is about movement, and needs several frames. Detected by default."),
  deadline: Schema.optional(
    Schema.Literals([...DEADLINES, "none"]).annotate({
      description:
        "With a schedule: missed alerts when its hours end without a yes, and still when they begin with one.",
    }),
  ),
  stillness: flag("Alert when nothing has moved for hold_seconds."),
  count: Schema.optional(whole("Alert only at this occurrence in a day. 0 for each one.", 0, 1000)),
  count_within_seconds: seconds("With count: count within this time instead of a day."),
  conditions: Schema.optional(
    Schema.Array(
      Schema.Struct({
        relation: Schema.Literals(RELATIONS),
        question: text("A yes/no question.", 500),
        source,
        within_seconds: seconds("A yes counts for this long after it has ended."),
      }),
    )
      .annotate({
        description:
          "Further questions, whose answer must be yes too (and), must not be (unless), or must come first (after).",
      })
      .check(Schema.isMaxLength(MAX_CONDITIONS)),
  ),
  remind_seconds: seconds("Alert again at this interval while it lasts. 0 for never."),
  max_alerts: Schema.optional(whole("Pause the rule after this many alerts. 0 for never.", 0, 1000)),
  from: Schema.optional(
    text("When the rule begins: 2h, 17:00, tomorrow 9am or ISO 8601. Empty for now.", 64),
  ),
  until: Schema.optional(text("When the rule ends, in the same forms. Empty for never.", 64)),
  armed_when: Schema.optional(
    text(
      'Watch only while these Home Assistant states all hold: "zone.home=0" (nobody is home), or "person.ann!=home, sun.sun=below_horizon". Empty for always.',
      500,
    ),
  ),
  look_when: Schema.optional(
    text(
      'Also look at once when one of these Home Assistant entities changes: "binary_sensor.doorbell=on, event.gate". Empty for none.',
      500,
    ),
  ),
  notify: Schema.optional(
    Schema.Array(Schema.String.check(Schema.isMaxLength(256)))
      .annotate({
        description:
          'Only if asked for: the owner\'s notification channels that alerts also go to, by name, or ["all"], ["none"] or ["default"].',
      })
      .check(Schema.isMaxLength(32)),
  ),
  action_prompt: Schema.optional(
    text("What the agent should do when the rule alerts. Empty for an alert alone.", 2000),
  ),
  action_tools: Schema.optional(
    Schema.Array(Schema.String.check(Schema.isMaxLength(500)))
      .annotate({
        description:
          'With action_prompt: the least that the action needs besides reading, each as TOOL or TOOL:DETAIL, such as "ha_call_service:light.turn_on", "terminal:notify-send" or "write_file:/home/me/notes". Other tools may be refused then.',
      })
      .check(Schema.isMaxLength(20)),
  ),
};
