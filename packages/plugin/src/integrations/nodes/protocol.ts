/** Every request between a hub and its peers. A later release may add fields and methods, and changes none. */
import * as Schema from "effect/Schema";
import { MINUTE_MS } from "../../base/clocks.ts";
import { MOST_OFFERS } from "../../domain/node.ts";
import { Rule } from "../../domain/rule/rule.ts";
import { Box, Bytes, Fraction, Id, listOf, Moment, Nothing, Offers, SCORES, State, Text } from "./fields.ts";
import { Picture } from "./pictures.ts";
import { Decision } from "./records.ts";
import { Abilities, Job, JobResult } from "./remote-model.ts";
import { method } from "./wire.ts";

export const BEAT_SECONDS = 15;
/** Two heartbeats in a row may be lost before a peer counts as silent. */
export const SILENT_SECONDS = 48;

const MOST_RULES = 5000;
const BRIEF_MS = 10_000;
/** A call may wait its turn behind those of every other node. */
const JUDGING_MS = 15 * MINUTE_MS;
/** Opening a source can take this long. */
const OPENING_MS = MINUTE_MS;

const byId = <S extends Schema.Top>(value: S) => listOf(Schema.Tuple([Id, value]), MOST_RULES);

const Health = Schema.Union([
  Schema.Struct({ state: Schema.Literals(["connecting", "online"]) }),
  Schema.Struct({ state: Schema.Literals(["offline", "frozen", "covered"]), reason: Text }),
]);

const RuleStatus = Schema.Struct({
  state: Schema.Union([State, Schema.Literal("stopped")]),
  detail: Text,
  health: Schema.optional(Health),
  warning: Schema.optional(Text),
  progress: Schema.optional(
    Schema.Struct({
      stage: Schema.Literals(["idle", "candidate", "firing", "cooldown"]),
      awaitsFirstVerdict: Schema.Boolean,
      looks: Schema.Int,
      lastLookMs: Schema.optional(Moment),
      scores: Schema.optional(Schema.Struct(SCORES)),
    }),
  ),
});

const Span = Schema.Struct({ from: Schema.Number, until: Schema.Number });

/** What one machine's rules and another's conditions tell each other. See `TermBoard`. */
const Terms = Schema.Struct({
  reports: byId(
    Schema.Struct({
      episodes: listOf(Span, 10_000),
      unjudged: Schema.optional(listOf(Span, 100)),
      unknownSince: Schema.Number,
      unsettledSince: Schema.Number,
    }),
  ),
  wanted: byId(Schema.Number),
});
export type Terms = typeof Terms.Type;

/** How a node is. It is sent only when it has changed. */
const Report = Schema.Struct({
  version: Text,
  offers: Offers,
  sources: listOf(Schema.Tuple([Text, Health]), MOST_OFFERS),
  statuses: byId(RuleStatus),
  terms: Terms,
  usesHubModel: Schema.Boolean,
  /** Why it cannot alert, although its heartbeats arrive. */
  trouble: Schema.optional(Text),
});
export type Report = typeof Report.Type;

/** What a node is to do. It is sent only when it has changed. */
const Orders = Schema.Struct({
  /** The version of each rule. */
  rules: byId(Schema.Int),
  terms: Terms,
  /** Null if the hub judges nothing. */
  model: Schema.NullOr(Abilities),
});
export type Orders = typeof Orders.Type;

const Beat = Schema.Struct({
  reportDigest: Schema.Int,
  report: Schema.optional(Report),
  ordersDigest: Schema.Int,
  /** How many frames each offer's open source has given. They always change, so they are not in the report. */
  frames: Schema.optional(listOf(Schema.Int, MOST_OFFERS)),
  /** The heartbeat before this one got no answer that the node could read, or this is its first. */
  isUnanswered: Schema.optional(Schema.Boolean),
});
export type Beat = typeof Beat.Type;

/** Each side names the digest of what it last got, so that the other can leave that out. */
export const BEAT = method(
  "beat",
  BRIEF_MS,
  Beat,
  Schema.Struct({
    nowMs: Moment,
    /** Differs once the hub has started again. */
    run: Schema.Int,
    applied: Schema.Int,
    /** Of the looks that the hub has in hand for this node. */
    tickets: Schema.Array(Schema.Int),
    reportDigest: Schema.Int,
    orders: Schema.optional(Schema.Tuple([Schema.Int, Orders])),
  }),
);

const Assignment = Schema.Struct({
  version: Schema.Int,
  rule: Rule,
  snoozedUntilMs: Schema.optional(Moment),
  examples: Schema.Array(Schema.Struct({ answer: Schema.Literals(["yes", "no"]), jpeg: Bytes, note: Text })),
});
export type Assignment = typeof Assignment.Type;

export const GET_RULE = method("rule", OPENING_MS, Id, Assignment);

const Spending = Schema.Struct({
  purpose: Schema.Literals(["look", "second-opinion"]),
  ruleId: Id,
  reserve: Schema.optionalKey(Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 20 }))),
  urgent: Schema.optionalKey(Schema.Boolean),
  priority: Schema.optionalKey(Fraction),
});

const Delay = Schema.Struct({
  kind: Schema.Literals(["budget", "model"]),
  waitSeconds: Schema.Number,
  message: Text,
  failures: Schema.Int,
  unusable: Schema.Boolean,
  refusesPicture: Schema.Boolean,
  misconfigured: Schema.Boolean,
  yields: Schema.Boolean,
});

export const JUDGE = method(
  "judge",
  JUDGING_MS,
  Schema.Struct({ spending: Spending, job: Job, ticket: Schema.optional(Schema.Int) }),
  Schema.Union([Schema.Struct({ kind: Schema.Literal("answer"), answer: JobResult }), Delay]),
);

/** A local model's caption, which costs nothing. */
export const CAPTION = method(
  "caption",
  OPENING_MS,
  Schema.Struct({ frame: Picture, roi: Schema.NullOr(Box) }),
  Text,
);

export const WORKER_BEAT = method(
  "worker",
  BRIEF_MS,
  Schema.Struct({
    version: Text,
    model: Abilities,
    slots: Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 64 })),
  }),
  Nothing,
);

export const WORK = method(
  "work",
  5 * MINUTE_MS,
  Job,
  Schema.Struct({
    tokens: Schema.Struct({ input: Schema.Int, output: Schema.Int }),
    result: Schema.optional(JobResult),
    failure: Schema.optional(
      Schema.Struct({
        kind: Schema.Literals(["setup", "busy", "unusable", "adapted"]),
        message: Text,
        blame: Schema.optional(Schema.Literals(["picture", "maybe picture"])),
        retryAfterSeconds: Schema.optional(Schema.Finite),
      }),
    ),
  }),
);

/** Has a node send its heartbeat now. */
export const WAKE = method("wake", BRIEF_MS, Nothing, Nothing);

/** Has a node bring its decision log up to now. The reply is its newest record's number. */
export const CATCH_UP = method("catch up", 2000, Nothing, Schema.Int);

export const CHECK = method("check", BRIEF_MS, Schema.Struct({ ruleId: Id, reason: Decision }), Nothing);

export const SCENE = method(
  "scene",
  OPENING_MS,
  Text,
  Schema.Struct({ frame: Picture, recent: listOf(Picture, 4) }),
);

export const LIVE = method(
  "live",
  BRIEF_MS,
  Schema.Struct({ label: Text, input: Schema.Record(Schema.String, Schema.Unknown) }),
  Schema.Struct({
    frame_id: Schema.Int,
    jpeg: Schema.NullOr(Bytes),
    gate: Schema.NullOr(Schema.Struct({ changed: listOf(Box, 10_000), restless: listOf(Box, 10_000) })),
  }),
);
