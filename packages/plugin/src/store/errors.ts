import { existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, SentinelError, systemCodeOf } from "../base/errors.ts";
import { oneLine } from "../base/text/plain.ts";

/** Less than SQLite needs for its side files and a first change. */
const MIN_FREE_BYTES = 256 * 1024;

const full = (home: string) => `The disk that holds ${home} is full. Free some space.`;

const damaged = (home: string) =>
  `The database in ${home} is damaged. Move sentinel.db and any sentinel.db-wal away, then restore a backup or start afresh.`;

const ADVICE: ReadonlyArray<readonly [codes: RegExp, advice: (home: string) => string]> = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, full],
  [
    /^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM)/,
    (home) =>
      `Cannot write to ${home}. Fix its permissions, or set SENTINEL_HOME to a folder that you can write to.`,
  ],
  [
    /^(EEXIST|ENOTDIR|ENOENT)/,
    (home) => `Cannot use ${home} as a folder. Set SENTINEL_HOME to another place.`,
  ],
  [/^SQLITE_(CORRUPT|NOTADB)/, damaged],
  [
    /^SQLITE_(BUSY|LOCKED)/,
    (home) => `Another program has locked the database in ${home}. Close it and try again.`,
  ],
  [
    /^(EIO|SQLITE_IOERR)/,
    (home) => `The disk that holds ${home} failed to read or write. Check the disk, and any quota on it.`,
  ],
];

function isFull(path: string): boolean {
  try {
    const { bavail, bsize, blocks, ffree, files } = statfsSync(existsSync(path) ? path : dirname(path));
    return (blocks > 0 && bavail * bsize < MIN_FREE_BYTES) || (files > 0 && ffree === 0);
  } catch {
    return false;
  }
}

export const fullDiskProblem = (home: string): string | undefined => (isFull(home) ? full(home) : undefined);

export const damagedDatabase = (home: string): SentinelError =>
  new SentinelError({ code: "storage", message: damaged(home) });

/** Says what a failure of the disk or of SQLite means for the user. */
export function storageError(home: string, error: unknown): SentinelError {
  if (error instanceof SentinelError) return error;
  const code = systemCodeOf(error) ?? "";
  // SQLite reports SQLITE_FULL only when a page does not fit. Otherwise a full disk shows as an I/O or open error.
  const hidesFullDisk = /^SQLITE_(IOERR|CANTOPEN)/.test(code) && isFull(home);
  const advice = hidesFullDisk ? full : ADVICE.find(([codes]) => codes.test(code))?.[1];
  const message = advice?.(home) ?? `Cannot use the data in ${home}: ${oneLine(messageOf(error), 200)}.`;
  return new SentinelError({ code: "storage", message });
}
