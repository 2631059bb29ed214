import * as Effect from "effect/Effect";
import type { Frame } from "../../domain/frame.ts";
import { TokenMeter } from "../../services/judge/chat/chat-model.ts";
import type { VisionModel } from "../../services/judge/judge.ts";
import { MODEL_SIDE_PX } from "../../services/source/photo.ts";

/** Anthropic's published rate. Other providers count pictures differently, some by a factor of several. */
const PIXELS_IN_A_TOKEN = 750;
const PROMPT_TOKENS = 200;
const REPLY_TOKENS = 60;

const tokensIn = ({ width, height }: Frame): number =>
  (width * height * Math.min(1, MODEL_SIDE_PX / Math.max(width, height)) ** 2) / PIXELS_IN_A_TOKEN;

/** Stands where a model would in a dry run. It sees nothing, finds nothing amiss, and meters what a call would use. */
export const dryModel = (isAbsence: boolean): VisionModel => ({
  name: "no model (dry run)",
  judge: Effect.fnUntraced(function* ({ frame, before, earlier, roi }) {
    const pictures = 1 + (earlier.length || Number(before !== undefined)) + (roi ? roi[2] * roi[3] : 0);
    yield* (yield* TokenMeter)({
      input: Math.round(PROMPT_TOKENS + pictures * tokensIn(frame)),
      output: REPLY_TOKENS,
    });
    return { match: isAbsence, confidence: 1, reason: "", caption: "" };
  }),
});
