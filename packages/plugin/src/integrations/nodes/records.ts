/** What a node has stored, as it is sent to its hub. */
import * as Schema from "effect/Schema";
import { Bytes, Fraction, Id, listOf, Moment, SCORES, State, Text } from "./fields.ts";

const JUDGED = { match: Schema.Boolean, confidence: Fraction, reason: Text };

export const Decision = Schema.Union([
  Schema.Struct({ kind: Schema.Literal("state"), state: State, detail: Text }),
  Schema.Struct({ kind: Schema.Literal("change") }),
  Schema.Struct({
    kind: Schema.Literal("look"),
    cause: Text,
    outcome: Schema.Literals(["no", "unsure", "unconfirmed", "holding", "confirmed", "silenced", "latched"]),
    waited_s: Schema.Finite,
    ...JUDGED,
    ...SCORES,
  }),
  Schema.Struct({
    kind: Schema.Literal("passed"),
    reason: Schema.Literals(["pace", "episode", "cooldown", "delay"]),
    ...SCORES,
  }),
  Schema.Struct({ kind: Schema.Literal("remembered"), ...JUDGED }),
  Schema.Struct({ kind: Schema.Literal("summons"), entity: Text, to: Text }),
  Schema.Struct({ kind: Schema.Literal("dropped"), refusal: Schema.optionalKey(Text) }),
  Schema.Struct({ kind: Schema.Literal("alert"), event_id: Schema.Int }),
]);

/** Each `id` and `eventId` is the row's on the node. */
export const NodeRecord = Schema.Union([
  Schema.Struct({
    kind: Schema.Literal("event"),
    id: Schema.Int,
    ruleId: Id,
    question: Text,
    /** The rule's words and source at the time, which the hub may have changed since. */
    text: Schema.optional(Text),
    label: Schema.optional(Text),
    atMs: Moment,
    t: Schema.Finite,
    caption: Text,
    reason: Text,
    confidence: Schema.NullOr(Fraction),
    silenced: Schema.Boolean,
    withheld: Text,
    jpeg: Schema.optional(Bytes),
    plainJpeg: Schema.optional(Bytes),
    beforeJpeg: Schema.optional(Bytes),
  }),
  /** A silenced event has made way for an alert. */
  Schema.Struct({ kind: Schema.Literal("drop"), eventId: Schema.Int }),
  Schema.Struct({
    kind: Schema.Literal("photo"),
    eventId: Schema.Int,
    shows: Schema.Literals(["after", "clip"]),
    bytes: Bytes,
  }),
  Schema.Struct({
    kind: Schema.Literal("fact"),
    ruleId: Id,
    turn: Schema.Literals(["start", "end"]),
    question: Text,
    atMs: Moment,
    confirmedMs: Moment,
  }),
  /** A `change` rewrites a decision that was sent before. */
  Schema.Struct({
    kind: Schema.Literals(["decision", "change"]),
    id: Schema.Int,
    ruleId: Id,
    decision: Decision,
    fromMs: Moment,
    untilMs: Moment,
    jpeg: Schema.optional(Bytes),
  }),
  Schema.Struct({ kind: Schema.Literal("pause"), ruleId: Id }),
  Schema.Struct({
    kind: Schema.Literal("notice"),
    /** Names the rules whose alerts go to one place. `ruleId` is one of them. */
    group: Text,
    ruleId: Id,
    subject: Text,
    message: Text,
    urgency: Schema.optional(Schema.Literals(["urgent", "blind", "clear"])),
  }),
]);
export type NodeRecord = typeof NodeRecord.Type;

export const MOST_RECORDS = 200;

/** Records are checked one by one, so that a kind from a later release costs only itself. */
export const Batch = Schema.Struct({
  /** The number of the record before these, or 0 if the hub has confirmed all before them. */
  after: Schema.Int,
  /** Null stands for a record whose row has been pruned. */
  records: listOf(Schema.Tuple([Schema.Int, Schema.Unknown]), MOST_RECORDS),
});
export type Batch = typeof Batch.Type;
