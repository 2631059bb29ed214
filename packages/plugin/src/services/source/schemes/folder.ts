/** `folder:~/snapshots`, or a bare path: a folder into which images are put. */
import { join, sep } from "node:path";
import { badInput } from "../../../base/errors.ts";
import { absolutePath } from "../../../settings/paths.ts";
import { folderLink } from "../folder/link.ts";
import { existingPath, realPathOf, refuseGuestsShare } from "../paths.ts";
import type { Scheme } from "../scheme.ts";
import { isOnDisk } from "../spec.ts";

export interface FolderSource {
  readonly kind: "folder";
  readonly path: string;
}

const isWithin = (path: string, folder: string): boolean =>
  realPathOf(path).startsWith(join(realPathOf(folder), sep));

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

  contains: ({ path }, other) => isOnDisk(other) && isWithin(other.path, path),
  overlaps: ({ path }, other) => isOnDisk(other) && isWithin(path, other.path),

  link: ({ path }, context) => folderLink(path, context),
};
