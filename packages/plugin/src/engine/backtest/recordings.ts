/** The recordings that a scan was pointed at. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { attempt, badInput } from "../../base/errors.ts";
import { VIDEO_NAME } from "../../base/video-name.ts";
import { fileSpec } from "../../services/source/schemes/file.ts";
import { Sources } from "../../services/source/sources.ts";
import { isOnDisk, labelOf, type SourceSpec, traitsOf } from "../../services/source/spec.ts";

const MAX_RECORDINGS = 100_000;
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Recorders file by day and hour, so folders within are read too. Hidden files and linked folders are not. */
function videosIn(folder: string, found: string[] = []): string[] {
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => inOrder(a.name, b.name))) {
    if (entry.name.startsWith(".")) continue;
    if (entry.isDirectory()) videosIn(join(folder, entry.name), found);
    else if (VIDEO_NAME.test(entry.name)) found.push(join(folder, entry.name));
    if (found.length > MAX_RECORDINGS)
      throw badInput(`There are over ${MAX_RECORDINGS} recordings. Scan a part of them.`);
  }
  return found;
}

export const findRecordings = Effect.fnUntraced(function* (typed: string | ReadonlyArray<string>) {
  const specs: SourceSpec[] = [];
  for (const each of [typed].flat()) {
    if (!each) return yield* badInput("Name a video file, or a folder of them.");
    const spec = yield* (yield* Sources).parse(each, "owner");
    if (traitsOf(spec).isRecording) specs.push(spec);
    else if (isOnDisk(spec)) {
      const paths = yield* attempt("input", () => videosIn(spec.path));
      if (paths.length === 0)
        return yield* badInput(`${spec.path} holds no video files. For a folder of photos, use watch.`);
      for (const path of paths) specs.push(fileSpec(path));
    } else return yield* badInput(`${labelOf(spec)} is live, and scan reads recordings. Use watch.`);
  }
  const [first, ...others] = specs;
  return first ? ([first, ...others] as const) : yield* badInput("Name a video file, or a folder of them.");
});
