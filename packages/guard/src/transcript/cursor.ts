/** How far a transcript has been read, kept where only its owner can see it. */
import { createHash } from "node:crypto";
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import Sqlite from "@sentinel-vision/sqlite";
import { decoded, isFields } from "../policy/resolve-call.ts";
import type { Row } from "./database.ts";

export interface Cursor {
  /** The last row that was read. */
  readonly last: Row;
  /** Digests of the latest calls, oldest first, each with its row. */
  readonly seen: ReadonlyArray<readonly [string, number]>;
  /** Where a `cd` left each session. Null is a folder that cannot be told. */
  readonly folders: ReadonlyArray<readonly [string, string | null]>;
}

const LOCK_TRIES = 600;
const LOCK_PAUSE_MS = 50;

export const digestOf = (...parts: string[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);

export function readCursor(path: string): Cursor | "none" | "damaged" {
  let text: string;
  try {
    text = readFileSync(path, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "none";
    throw error;
  }
  // The digest also catches damage that leaves valid JSON, such as a changed digit.
  const stored = decoded(text);
  return isFields(stored) &&
    isFields(stored.cursor) &&
    stored.digest === digestOf(JSON.stringify(stored.cursor))
    ? (stored.cursor as unknown as Cursor)
    : "damaged";
}

function synced(path: string, flags: string, text?: string): void {
  const file = openSync(path, flags, 0o600);
  try {
    if (text !== undefined) writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

export function writeCursor(path: string, cursor: Cursor): void {
  const draft = `${path}.new`;
  rmSync(draft, { force: true });
  synced(draft, "wx", JSON.stringify({ digest: digestOf(JSON.stringify(cursor)), cursor }));
  renameSync(draft, path);
  if (process.platform !== "win32") synced(dirname(path), "r");
}

/** Waits for the cursor's lock, and returns the function that releases it. The system releases it if its holder dies. */
export async function lockCursor(path: string): Promise<() => void> {
  const lockPath = `${path}.lock`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // Only create the file, never reopen it: closing any descriptor of a file drops this process's lock on it.
    closeSync(openSync(lockPath, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  for (let tries = 1; ; tries++) {
    const lock = new Sqlite(lockPath, { timeout: 0 });
    try {
      lock.pragma("journal_mode = MEMORY");
      lock.exec("BEGIN IMMEDIATE");
      return () => void lock.close();
    } catch (error) {
      lock.close();
      if (!(error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY") || tries === LOCK_TRIES)
        throw error;
      await setTimeout(LOCK_PAUSE_MS);
    }
  }
}
