/** Judges on this machine, with the embedded model and perception together. */

import { createHash } from "node:crypto";
import { normalizeImage } from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import { type Box, WHOLE_FRAME } from "../../base/box.ts";
import { messageOf } from "../../base/errors.ts";
import { keepNewest } from "../../base/keep-newest.ts";
import { oneLine } from "../../base/text/plain.ts";
import { type Embedding, similarity } from "../../domain/embedding.ts";
import { reword, type Wording } from "../../domain/rule/presence.ts";
import { Perception } from "../perception/perception.ts";
import { modelJpegOf } from "../source/photo.ts";
import * as Evidence from "./embedded/evidence.ts";
import type { EmbeddedModel } from "./embedded/model.ts";
import { subjectViewOf } from "./embedded/subject-view.ts";
import type { Inquiry, VisionModel } from "./judge.ts";
import { JudgeError } from "./judge-error.ts";

/** Each rule shows four examples at most. */
const REMEMBERED_EXAMPLES = 200;

const run = <A>(work: (signal: AbortSignal) => Promise<A>) =>
  Effect.tryPromise({
    try: work,
    catch: (error) => new JudgeError({ kind: "busy", message: messageOf(error) }),
  });

export function embeddedJudge(model: EmbeddedModel): VisionModel {
  const studied = new Map<string, { readonly embedding: Embedding; readonly logOdds: number }>();
  const ask = ({ question }: Wording, frame: Uint8Array) =>
    run((signal) => model.ask({ question, frame }, signal));

  const evidenceOf = Effect.fnUntraced(function* (wording: Wording, { frame, before, roi }: Inquiry) {
    const whole = yield* ask(wording, yield* modelJpegOf(frame, roi));
    if (!Evidence.isInDoubt(wording, whole)) return whole;
    const { place, gain, lead } = yield* subjectViewOf(wording.question, frame, before, roi ?? WHOLE_FRAME);
    const seen =
      place && Evidence.isWorthCloseUp(whole, gain)
        ? Evidence.withCloseUp(wording, whole, yield* ask(wording, yield* modelJpegOf(frame, place)))
        : whole;
    // Rivals can only weaken a yes.
    return seen > 0 ? Evidence.withRivals(seen, yield* lead) : seen;
  });

  const study = Effect.fnUntraced(function* (wording: Wording, jpeg: Uint8Array, view: Box) {
    const key = createHash("sha256").update(jpeg).update(`${view} ${wording.question}`).digest("hex");
    if (studied.has(key)) return studied.get(key);
    const embedding = yield* (yield* Perception).ofImage(jpeg, view);
    if (!embedding) return undefined;
    const cropped = yield* run(() => normalizeImage(Buffer.from(jpeg), { crop: [...view] }));
    studied.set(key, { embedding, logOdds: yield* ask(wording, cropped) });
    keepNewest(studied, REMEMBERED_EXAMPLES);
    return studied.get(key);
  });

  const taughtOf = Effect.fnUntraced(function* (wording: Wording, { examples, frame, roi }: Inquiry) {
    const view = roi ?? WHOLE_FRAME;
    const picture = examples.length > 0 ? yield* (yield* Perception).ofFrame(frame, view) : undefined;
    const taught: Evidence.Taught[] = [];
    for (const { answer, jpeg } of examples) {
      const known = picture && (yield* study(wording, jpeg, view));
      const isPresent = (answer === "yes") !== wording.inverted;
      if (known) taught.push({ ...known, isPresent, similarity: similarity(known.embedding, picture) });
    }
    return taught;
  });

  return {
    name: model.name,
    local: true,
    takeNotice: () => model.takeNotice?.(),
    judge: Effect.fnUntraced(function* (inquiry: Inquiry) {
      const wording = reword(inquiry.question);
      const evidence = Evidence.withExamples(
        yield* evidenceOf(wording, inquiry),
        yield* taughtOf(wording, inquiry),
      );
      const { match, confidence, cannotTell } = Evidence.answerOf(wording, evidence);
      const said = cannotTell ? "cannot tell" : `answered ${match ? "yes" : "no"} to`;
      const reason = `${model.name} ${said}: ${oneLine(inquiry.question)}`;
      return { match, confidence, reason, caption: "", ...(cannotTell ? { cannot_tell: true } : {}) };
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
  };
}
