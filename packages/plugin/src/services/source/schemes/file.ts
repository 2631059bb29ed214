/** `file:clip.mp4?loop=true&speed=2`, or a bare path: a recording. */
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import * as Effect from "effect/Effect";
import { attempt, badInput } from "../../../base/errors.ts";
import { quoted } from "../../../base/text/plain.ts";
import { absolutePath } from "../../../settings/paths.ts";
import type { Configuration } from "../../../settings/settings.ts";
import { tryAsync } from "../failure.ts";
import { findFfmpeg } from "../ffmpeg.ts";
import { findLibheif, heifFormatOf, withoutHeif } from "../heif.ts";
import { imageTooLarge, MAX_IMAGE_BYTES } from "../jpeg-splitter.ts";
import { type Link, nativeLink } from "../link.ts";
import { existingPath, realPathOf, refuseGuestsShare, statOf } from "../paths.ts";
import type { Scheme, SourceSpec } from "../scheme.ts";
import { specOf } from "../spec.ts";

export interface FileSource {
  readonly kind: "file";
  readonly path: string;
  readonly loop: boolean;
  readonly speed: number;
}

const MAX_SPEED = 1000;

function parsePath(typed: string): FileSource {
  // A name may really hold a question mark.
  const [, name = typed, query = ""] = statOf(typed) ? [] : (/^(.*)\?(\w+=[^?/]*)$/.exec(typed) ?? []);
  let loop = false;
  let speed = 1;
  for (const [key, value] of new URLSearchParams(query.toLowerCase())) {
    if (key === "loop" && /^(true|yes|on|1|false|no|off|0)$/.test(value))
      loop = /^(true|yes|on|1)$/.test(value);
    else if (key === "speed" && Number(value) > 0 && Number(value) <= MAX_SPEED) speed = Number(value);
    else
      throw badInput(
        `A file takes ?loop=true and ?speed=N (up to ${MAX_SPEED}), not ${quoted(/^(loop|speed)$/.test(key) ? `${key}=${value}` : key)}.`,
      );
  }
  if (name.trim() === "") throw badInput("Name the file after file:, as in file:clip.mp4.");
  return { kind: "file", path: absolutePath(name), loop, speed };
}

function parseFileUrl(typed: string): FileSource {
  try {
    const url = new URL(typed);
    return parsePath(fileURLToPath(url) + url.search);
  } catch {
    // People also write `file://clip.mp4`, which is no valid file URL.
    return parsePath(typed.slice("file://".length));
  }
}

function spelling({ path, loop, speed }: FileSource): string {
  const options = [...(loop ? ["loop=true"] : []), ...(speed === 1 ? [] : [`speed=${speed}`])];
  return `file:${path}${options.length > 0 ? "?" : ""}${options.join("&")}`;
}

const firstBytesOf = (path: string, count: number) => buffer(createReadStream(path, { end: count - 1 }));

/** Undefined also for a file that cannot be read, which the feed then reports. */
const heifFormatAt = async (path: string) =>
  statOf(path)?.isFile() ? firstBytesOf(path, 32).then(heifFormatOf, () => undefined) : undefined;

const heifLink = (path: string, loop: boolean, settings: Configuration): Link => ({
  connect: ({ native }) =>
    tryAsync(async (signal) => {
      const image = await firstBytesOf(path, MAX_IMAGE_BYTES + 1);
      if (image.length > MAX_IMAGE_BYTES) throw imageTooLarge();
      native.connect({ kind: "image", bytes: await withoutHeif(image, settings, signal), loop });
    }),
});

export const fileScheme: Scheme<FileSource> = {
  kind: "file",
  suggestions: ["file"],

  parse(text) {
    refuseGuestsShare(text);
    if (text.prefix !== "file") return undefined;
    return text.rest.startsWith("//") ? parseFileUrl(`file:${text.rest}`) : parsePath(text.rest);
  },

  guess(text) {
    const found = existingPath(text);
    if (found) return found.isFolder ? undefined : parsePath(found.path);
    const { typed, prefix } = text;
    const mayHoldSecret = /:.*@|(pass|pwd|token)\w*=/i.test(typed);
    return prefix === undefined && /[\\/.]/.test(typed) && !mayHoldSecret ? parsePath(typed) : undefined;
  },

  label: ({ path }) => `file:${path}`,
  spelling,
  key: (file) => spelling({ ...file, path: realPathOf(file.path) }),
  traits: ({ speed, loop }) => ({ isRecording: true, loops: loop, canReopen: false, speed }),
  views: ({ path }) => [realPathOf(path)],

  link: Effect.fnUntraced(function* ({ kind, path, loop: loops }, { settings, flatOut }) {
    const loop = loops && !flatOut;
    const format = yield* Effect.promise(() => heifFormatAt(path));
    // ffmpeg reads a plain AVIF image too, but not one that is tiled or turned.
    if (format === "HEIC" || (format && findLibheif(settings))) return heifLink(path, loop, settings);
    const ffmpeg = yield* attempt("source", () => findFfmpeg(settings));
    return nativeLink(({ keyframes, hardware }) => ({ kind, path, ffmpeg, loop, keyframes, hardware }));
  }),
};

/** The recording at an absolute path, played once at its own speed. */
export const fileSpec = (path: string): SourceSpec =>
  specOf(fileScheme, { kind: "file", path, loop: false, speed: 1 });
