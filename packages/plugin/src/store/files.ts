/** The photo files of a data folder. Names are relative to it, with forward slashes. */
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

export const PHOTO_FOLDER = "snapshots";

/** Synchronous, like the database, so that nothing can come between a photo and its row. */
export interface Files {
  pathOf(name: string): string;
  /** The file appears whole or not at all, and is on disk before any row can name it. */
  write(name: string, bytes: Uint8Array): void;
  read(name: string): Uint8Array;
  has(name: string): boolean;
  /** Replaces any file that is called `to`. */
  rename(name: string, to: string): void;
  remove(name: string): void;
  /** The names of the days' folders. */
  days(): string[];
  /** A day's files from before `beforeMs` that are unfinished, or that `isKnown` rejects. */
  strays(day: string, beforeMs: number, isKnown: (name: string) => boolean): string[];
}

/** The names that Sentinel gives its files. Any other file is the user's, and is never deleted. */
const OUR_NAME = /^\d{9}_[\w-]+_[0-9a-f]{6}\.\w+(\.tmp)?$/;

const namesIn = (folder: string): string[] =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];

/** Syncs a folder, without which a new file's name may not survive a power cut. */
function flushFolder(path: string): void {
  try {
    const folder = openSync(path, "r");
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch {
    // Windows and some file systems cannot sync a folder. SQLite ignores this failure too.
  }
}

export function filesIn(home: string): Files {
  const pathOf = (name: string) => join(home, name);
  return {
    pathOf,
    write(name, bytes) {
      const path = pathOf(name);
      const unfinished = `${path}.tmp`;
      const firstMade = mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      try {
        writeFileSync(unfinished, bytes, { mode: 0o600, flush: true });
        renameSync(unfinished, path);
      } catch (error) {
        rmSync(unfinished, { force: true });
        throw error;
      }
      flushFolder(dirname(path));
      if (firstMade) flushFolder(dirname(firstMade));
    },
    read: (name) => readFileSync(pathOf(name)),
    has: (name) => existsSync(pathOf(name)),
    rename: (name, to) => renameSync(pathOf(name), pathOf(to)),
    remove(name) {
      rmSync(pathOf(name), { force: true });
      try {
        rmdirSync(dirname(pathOf(name)));
      } catch {
        // The day's folder still has photos.
      }
    },
    days: () => namesIn(pathOf(PHOTO_FOLDER)),
    strays: (day, beforeMs, isKnown) =>
      namesIn(join(home, PHOTO_FOLDER, day))
        .filter((file) => OUR_NAME.test(file))
        .map((file) => `${PHOTO_FOLDER}/${day}/${file}`)
        .filter(
          (name) =>
            (name.endsWith(".tmp") || !isKnown(name)) &&
            (statSync(pathOf(name), { throwIfNoEntry: false })?.mtimeMs ?? beforeMs) < beforeMs,
        ),
  };
}
