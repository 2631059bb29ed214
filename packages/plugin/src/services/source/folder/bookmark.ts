/** Where the reading of a folder had got to, kept in the data folder so that a restart misses no image. */
import { createHash } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { systemCodeOf } from "../../../base/errors.ts";
import { orLog, orLogAnd } from "../../../base/log.ts";
import { tryAsync } from "../failure.ts";
import type { FolderFile } from "./file.ts";

/** A file may be found this long after a later one, since times are coarse and folders are listed in turn. */
const SLACK_MS = 3000;

const Bookmark = Schema.Struct({
  /** Every image from before this has been dealt with. It is a time of the folder's own clock. */
  sinceMs: Schema.Finite,
  /** The later ones that have been too. */
  done: Schema.Array(Schema.String),
});
export type Bookmark = typeof Bookmark.Type;

/** It leaves out the inode, which a share may number afresh when it is mounted. */
export const markOf = ({ name, size, mtimeMs }: FolderFile): string => `${size} ${mtimeMs} ${name}`;

export function bookmarkOf(done: ReadonlyArray<FolderFile>, waiting: ReadonlyArray<FolderFile>): Bookmark {
  const latestMs = done.reduce((latest, { ctimeMs }) => Math.max(latest, ctimeMs), 0);
  const sinceMs = waiting.reduce((first, { ctimeMs }) => Math.min(first, ctimeMs), latestMs) - SLACK_MS;
  return { sinceMs, done: done.filter(({ ctimeMs }) => ctimeMs >= sinceMs).map(markOf) };
}

const unless = (code: string) => (error: unknown) =>
  systemCodeOf(error) === code ? undefined : Promise.reject(error);

export function bookmarkFile(home: string, folder: string) {
  const path = join(
    home,
    "folders",
    `${createHash("sha256").update(folder).digest("hex").slice(0, 16)}.json`,
  );
  return {
    read: tryAsync(async () => {
      const text = await readFile(path, "utf8").catch(unless("ENOENT"));
      return text === undefined ? undefined : Schema.decodeUnknownSync(Bookmark)(JSON.parse(text));
    }).pipe(orLogAnd("The folder's bookmark cannot be read, so it starts at its newest image.", undefined)),

    write: (bookmark: Bookmark) =>
      tryAsync(async () => {
        await mkdir(dirname(path), { mode: 0o700 }).catch(unless("EEXIST"));
        await writeFile(`${path}.tmp`, JSON.stringify(bookmark), { mode: 0o600, flush: true });
        await rename(`${path}.tmp`, path);
      }).pipe(
        orLog("The folder's bookmark cannot be saved, so a restart may judge images again."),
        Effect.uninterruptible,
      ),

    remove: tryAsync(() => rm(path, { force: true })).pipe(orLog("The folder's bookmark cannot be removed.")),
  };
}
