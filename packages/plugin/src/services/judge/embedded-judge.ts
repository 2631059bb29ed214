import * as Effect from "effect/Effect";
import { type Box, WHOLE_FRAME } from "../../base/box.ts";
import { messageOf } from "../../base/errors.ts";
import { oneLine } from "../../base/text/plain.ts";
import { modelJpegOf } from "../source/photo.ts";
import { closeUpOf } from "./embedded/answer.ts";
import type { EmbeddedModel } from "./embedded/model.ts";
import type { Inquiry, VisionModel } from "./judge.ts";
import { JudgeError } from "./judge-error.ts";

const run = <A>(work: (signal: AbortSignal) => Promise<A>) =>
  Effect.tryPromise({
    try: work,
    catch: (error) => new JudgeError({ kind: "busy", message: messageOf(error) }),
  });

/** Judges with the local model, whose confidence is the probability that it gives its yes or no. */
export const embeddedJudge = (model: EmbeddedModel): VisionModel => ({
  name: model.name,
  local: true,
  judge: Effect.fnUntraced(function* ({ question, frame, roi, changed }: Inquiry) {
    const crop = closeUpOf(changed, roi ?? WHOLE_FRAME);
    const input = {
      question,
      frame: yield* modelJpegOf(frame, roi),
      closeUp: crop && (yield* modelJpegOf(frame, crop)),
    };
    const { yes } = yield* run((signal) => model.ask(input, signal));
    const match = yes >= 0.5;
    const reason = `${model.name} answered ${match ? "yes" : "no"} to: ${oneLine(question)}`;
    return { match, confidence: match ? yes : 1 - yes, reason, caption: "" };
  }),
  describe: Effect.fnUntraced(function* (frame, question) {
    const input = { frame: yield* modelJpegOf(frame), question: question || undefined };
    const answer = oneLine(yield* run((signal) => model.describe(input, signal)), 1500);
    return { answer, caption: question ? "" : oneLine(answer, 300) };
  }),
  caption: Effect.fnUntraced(function* (frame, roi: Box | null) {
    const jpeg = yield* modelJpegOf(frame, roi);
    return oneLine(yield* run((signal) => model.describe({ frame: jpeg }, signal)), 300);
  }),
});
