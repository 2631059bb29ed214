/** Looks at the paths that are given as sources. */
import { realpathSync, type Stats, statSync } from "node:fs";
import { badInput } from "../../base/errors.ts";
import { absolutePath } from "../../settings/paths.ts";
import type { SourceText } from "./scheme.ts";

const NETWORK_SHARE =
  /^(?:(?:folder|dir|file) *: *)?(?:\\[\\/]|\/\\)|^(?:(?:folder|dir) *: *)?\/\/|^file *: *\/\/(?!\/[^\\/]|localhost\/[^\\/])/i;

/** Call it before any look at the disk: on Windows, merely looking for `\\host\share` logs in to that host. */
export function refuseGuestsShare({ typed, asker, isDefault }: SourceText): void {
  if (asker === "guest" && !isDefault && NETWORK_SHARE.test(typed))
    throw badInput("A network share cannot be given here. Mount it, then use its local path.");
}

/** Undefined when there is nothing at the path, or it cannot be reached. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(absolutePath(path));
  } catch {
    return undefined;
  }
}

/** The file or folder that the text names, if there is one. Its name may really hold quotes or end in a space. */
export function existingPath({ typed, raw }: SourceText): { path: string; isFolder: boolean } | undefined {
  for (const path of [typed, raw]) {
    const stats = statOf(path);
    if (stats) return { path, isFolder: stats.isDirectory() };
  }
  return undefined;
}

/** With links followed. A path that leads nowhere stays as it is. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
