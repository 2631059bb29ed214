/** `folder:~/snapshots`, or a bare path: a folder into which images are put. */
import { dirname } from "node:path";
import * as Effect from "effect/Effect";
import { badInput } from "../../../base/errors.ts";
import { absolutePath } from "../../../settings/paths.ts";
import { existingPath, realPathOf, refuseGuestsShare } from "../paths.ts";
import type { Scheme } from "../scheme.ts";
import { isOnDisk, traitsOf } from "../spec.ts";
import { folderLink } from "./folder-reader.ts";

export interface FolderSource {
  readonly kind: "folder";
  readonly path: string;
}

export const folderScheme: Scheme<FolderSource> = {
  kind: "folder",
  suggestions: ["folder"],

  parse(text) {
    refuseGuestsShare(text);
    if (text.prefix !== "folder" && text.prefix !== "dir") return undefined;
    if (text.rest === "") throw badInput("Name the folder after folder:, as in folder:~/snapshots.");
    return { kind: "folder", path: absolutePath(text.rest) };
  },

  guess(text) {
    const found = existingPath(text);
    return found?.isFolder ? { kind: "folder", path: absolutePath(found.path) } : undefined;
  },

  label: ({ path }) => `folder:${path}`,
  key: ({ path }) => `folder:${realPathOf(path)}`,
  traits: () => ({ stillImages: true, mayStartEmpty: true }),

  contains: ({ path }, other) =>
    isOnDisk(other) && traitsOf(other).isRecording && dirname(realPathOf(other.path)) === realPathOf(path),

  link: ({ path }, { once }) => Effect.sync(() => folderLink(path, once)),
};
