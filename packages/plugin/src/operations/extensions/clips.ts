/** The set-up check of clips. Each source's runner makes its own clips, so there is nothing to start. */
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { normalizeImage } from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import { attempt, SentinelError } from "../../base/errors.ts";
import { check, ok } from "../../domain/check.ts";
import { type Encoder, encode, findEncoder } from "../../services/clip/encode.ts";
import { FRAMES_PER_SECOND } from "../../services/clip/pictures.ts";
import { findFfmpeg } from "../../services/source/ffmpeg.ts";
import { Settings } from "../../settings/settings.ts";
import { clipSpace } from "../../store/retention.ts";
import type { Extension } from "../extension.ts";

/** A GIF of one pixel. */
const DOT = Buffer.from("R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=", "base64");

const encodeSample = Effect.fnUntraced(function* (encoder: Encoder) {
  const jpeg = yield* Effect.promise(() => normalizeImage(DOT));
  const pictures = { width: 64, height: 64, jpegs: Array.from({ length: FRAMES_PER_SECOND }, () => jpeg) };
  const mp4 = yield* encode(encoder, pictures, join(tmpdir(), `sentinel-${randomUUID()}.mp4`));
  if (mp4.includes("avcC")) return mp4;
  const message = `${encoder.ffmpeg} wrote no H.264 video. Name another in the ffmpeg setting.`;
  return yield* new SentinelError({ code: "engine", message });
});

const finding = Effect.fnUntraced(function* (test: boolean) {
  const settings = yield* Settings;
  const { clip_before_seconds: before, clip_after_seconds: after } = settings.values;
  const encoder = yield* findEncoder(yield* attempt("source", () => findFfmpeg(settings)));
  const tested = test ? ` A test clip came to ${(yield* encodeSample(encoder)).length} bytes.` : "";
  const space = clipSpace(settings.values) / 1e6;
  return ok(`${before} s before and ${after} s after, by ${encoder.name}, in up to ${space} MB.${tested}`);
});

export const extension: Extension = {
  start: Effect.void,
  checks: (test) => Effect.map(check("clips", "Clips", "fail", finding(test)), (row) => [row]),
};
