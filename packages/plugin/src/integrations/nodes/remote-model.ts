/** A vision model on another machine: the job that is sent there, and how that machine carries it out. */

import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { badInput, type SentinelError } from "../../base/errors.ts";
import type { Frame } from "../../domain/frame.ts";
import { excerptOf } from "../../services/judge/chat/chat-judge.ts";
import type { Inquiry, VisionModel } from "../../services/judge/judge.ts";
import { JudgeError } from "../../services/judge/judge-error.ts";
import { EARLIER_PHOTO, MODEL_PHOTO } from "../../services/source/photo.ts";
import type { Reencode } from "../../services/source/saved-frame.ts";
import { Box, Bytes, Fraction, Id, listOf, Text } from "./fields.ts";
import { frameOf, Picture, pictureOf } from "./pictures.ts";

/** What the other machine needs to know of a model. */
export const Abilities = Schema.Struct({
  name: Text,
  isLocal: Schema.Boolean,
  judgesTogether: Schema.Boolean,
  verifies: Schema.Boolean,
  captions: Schema.Boolean,
});
export type Abilities = typeof Abilities.Type;

export const abilitiesOf = ({ name, local, judgeTogether, verify, caption }: VisionModel): Abilities => ({
  name,
  isLocal: local === true,
  judgesTogether: judgeTogether !== undefined,
  verifies: verify !== undefined,
  captions: caption !== undefined,
});

const Question = Schema.Struct({ ruleId: Id, question: Text, roi: Schema.NullOr(Box), changed: Box });

export const Job = Schema.Union([
  Schema.Struct({
    kind: Schema.Literals(["judge", "verify"]),
    /** Several questions share the pictures. */
    questions: Schema.NonEmptyArray(Question).check(Schema.isMaxLength(8)),
    frame: Picture,
    before: Schema.optional(Picture),
    earlier: listOf(Picture, 4),
    examples: listOf(Schema.Struct({ answer: Schema.Literals(["yes", "no"]), jpeg: Bytes, note: Text }), 4),
    closeUp: Schema.Boolean,
    text: Schema.optional(listOf(Schema.String, 10_000)),
  }),
  Schema.Struct({ kind: Schema.Literal("caption"), frame: Picture, roi: Schema.NullOr(Box) }),
  Schema.Struct({ kind: Schema.Literal("describe"), frame: Picture, question: Text }),
]);
export type Job = typeof Job.Type;

const Verdict = Schema.Struct({
  match: Schema.Boolean,
  confidence: Fraction,
  cannot_tell: Schema.optionalKey(Schema.Boolean),
  reason: Text,
  caption: Text,
});

export const JobResult = Schema.Struct({
  /** Null for a question that was left unanswered. */
  verdicts: Schema.optional(Schema.Array(Schema.NullOr(Verdict))),
  answer: Schema.optional(Text),
  caption: Schema.optional(Text),
});
export type JobResult = typeof JobResult.Type;

/** For the embedded judge, which chooses its own close-ups. */
const DETAILED = { maxSide: 1920, quality: 88, gated: true };

const jobOf = Effect.fnUntraced(function* (
  kind: "judge" | "verify",
  [first, ...others]: readonly [Inquiry, ...Inquiry[]],
  isLocal: boolean,
) {
  const { frame, before, earlier, examples, closeUp, text } = first;
  const whole = isLocal && Math.max(frame.width, frame.height) > MODEL_PHOTO.maxSide ? DETAILED : MODEL_PHOTO;
  const excerpt = isLocal || others.length > 0 ? undefined : excerptOf(first, closeUp || kind === "verify");
  const questionOf = ({ ruleId, question, roi, changed }: Inquiry) => ({ ruleId, question, roi, changed });
  const job: Job = {
    ...{ kind, examples, closeUp, text },
    questions: [questionOf(first), ...others.map(questionOf)],
    frame: yield* pictureOf(frame, whole, excerpt?.photo),
    before: before && before.id !== frame.id ? yield* pictureOf(before, whole) : undefined,
    earlier: yield* Effect.forEach(earlier, (each) => pictureOf(each, EARLIER_PHOTO)),
  };
  return job;
});

export function remoteModel(
  { name, isLocal, judgesTogether, verifies, captions }: Abilities,
  send: (job: Job) => Effect.Effect<JobResult, JudgeError | SentinelError>,
): VisionModel {
  const verdictsOn = (kind: "judge" | "verify", inquiries: readonly [Inquiry, ...Inquiry[]]) =>
    Effect.map(Effect.flatMap(jobOf(kind, inquiries, isLocal), send), ({ verdicts = [] }) =>
      verdicts.map((verdict) => verdict ?? undefined),
    );
  const verdictOn = (kind: "judge" | "verify") =>
    Effect.fnUntraced(function* (inquiry: Inquiry) {
      const [verdict] = yield* verdictsOn(kind, [inquiry]);
      return verdict ?? (yield* new JudgeError({ kind: "unusable", message: `${name} gave no verdict.` }));
    });
  const about = (frame: Frame, job: (picture: Picture) => Job) =>
    Effect.flatMap(pictureOf(frame, DETAILED), (picture) => send(job(picture)));
  const model: Required<Pick<VisionModel, "judgeTogether" | "caption" | "describe">> = {
    judgeTogether: (inquiries) => verdictsOn("judge", inquiries),
    caption: (frame, roi) =>
      Effect.map(
        about(frame, (picture) => ({ kind: "caption", frame: picture, roi })),
        ({ caption = "" }) => caption,
      ),
    describe: (frame, question) =>
      Effect.map(
        about(frame, (picture) => ({ kind: "describe", frame: picture, question })),
        ({ answer = "", caption = "" }) => ({ answer, caption }),
      ),
  };
  return {
    name,
    judge: verdictOn("judge"),
    describe: model.describe,
    ...(isLocal && { local: true }),
    ...(verifies && { verify: verdictOn("verify") }),
    ...(judgesTogether && { judgeTogether: model.judgeTogether }),
    ...(captions && { caption: model.caption }),
  };
}

/** Makes at most one call. A model that cannot share a call answers the first question alone. */
export const perform = Effect.fnUntraced(function* (
  model: VisionModel,
  job: Job,
  reencode: Reencode,
): Effect.fn.Return<JobResult, JudgeError | SentinelError> {
  const frame = frameOf(reencode, job.frame);
  if (job.kind === "caption") return { caption: model.caption ? yield* model.caption(frame, job.roi) : "" };
  if (job.kind === "describe")
    return yield* model.describe?.(frame, job.question) ?? badInput(`${model.name} answers only yes or no.`);
  const { examples, closeUp, text, before, earlier } = job;
  const inquiryOf = (question: typeof Question.Type): Inquiry => ({
    ...{ ...question, frame, examples, closeUp, text: text ?? [] },
    before: before && frameOf(reencode, before),
    earlier: earlier.map((each) => frameOf(reencode, each)),
  });
  const [first, ...others] = job.questions;
  if (others.length > 0 && model.judgeTogether) {
    const verdicts = yield* model.judgeTogether([inquiryOf(first), ...others.map(inquiryOf)]);
    return { verdicts: verdicts.map((verdict) => verdict ?? null) };
  }
  const ask = (job.kind === "verify" && model.verify) || model.judge;
  return { verdicts: [yield* ask(inquiryOf(first))] };
});
