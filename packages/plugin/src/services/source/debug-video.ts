/** The video of what the gate sees. */
import { accessSync, constants, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { DebugVideo } from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import { attempt, badInput, messageOf, SentinelError, systemCodeOf } from "../../base/errors.ts";
import { absolutePath } from "../../settings/paths.ts";
import type { Configuration } from "../../settings/settings.ts";
import { findFfmpeg } from "./ffmpeg.ts";
import type { SourceSpec } from "./spec.ts";
import { isOnDisk } from "./spec.ts";

/** Formats that keep each frame's own time. */
const ENDINGS = [".mp4", ".mkv", ".mov"];

const identityOf = (path: string): string | undefined => {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}`;
};

/** Throws now for what would otherwise fail only when the source has been read. */
export function debugVideoPath(typed: string | undefined, source: SourceSpec): string | undefined {
  if (typed === undefined) return undefined;
  const path = absolutePath(typed);
  const refusal = (cause: string) =>
    badInput(`Cannot write ${path}: ${cause}. Choose another --debug-video.`);
  if (!ENDINGS.includes(extname(path).toLowerCase()))
    throw badInput("--debug-video must name a .mp4, .mkv or .mov file.");
  let existing: string | undefined;
  try {
    existing = identityOf(path);
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw refusal(systemCodeOf(error) === "ENOENT" ? "its folder does not exist" : messageOf(error));
  }
  if (existing && statSync(path).isDirectory()) throw refusal("it is a folder");
  if (existing && isOnDisk(source) && existing === identityOf(source.path))
    throw refusal("it is the recording itself");
  return path;
}

/** A finalizer has no error channel, so a video that could not be completed is raised as a defect. */
export const openDebugVideo = (path: string, settings: Configuration) =>
  Effect.acquireRelease(
    attempt("source", () => new DebugVideo(path, findFfmpeg(settings))),
    (video) =>
      Effect.tryPromise({
        try: () => video.finish(),
        catch: (error) => new SentinelError({ code: "storage", message: messageOf(error) }),
      }).pipe(Effect.orDie),
  );
