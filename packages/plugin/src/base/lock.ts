/**
 * A lock between processes. Node cannot lock a file but SQLite can, and the system releases that lock however its holder
 * ends. The file is never deleted: a waiter could otherwise lock the deleted file while a newcomer locks a new one.
 */
import { statSync, truncateSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "@sentinel-vision/sqlite";
import { systemCodeOf } from "./errors.ts";

export interface Lock {
  release(): void;
}

const POLL_MS = 250;

/** Undefined when another holder still has it after `waitMs`, for which time the thread is blocked. */
export function tryLock(path: string, waitMs = 0): Lock | undefined {
  // The file is never written to, so anything in it is damage, which SQLite would refuse to lock.
  if (statSync(path, { throwIfNoEntry: false })?.size) truncateSync(path);
  const database = new Sqlite(path, { timeout: waitMs });
  try {
    database.pragma("journal_mode = MEMORY");
    database.prepare("BEGIN IMMEDIATE").run();
    return { release: () => void database.close() };
  } catch (error) {
    database.close();
    if (systemCodeOf(error) === "SQLITE_BUSY") return undefined;
    throw error;
  }
}

/** Waits for the lock without blocking the thread, and holds it while `work` runs. `onWait` is called at most once. */
export async function withLock<A>(
  path: string,
  { signal, onWait }: { readonly signal?: AbortSignal; readonly onWait?: () => void },
  work: () => Promise<A>,
): Promise<A> {
  let lock = tryLock(path);
  if (!lock) onWait?.();
  while (!lock) {
    await sleep(POLL_MS, undefined, { signal });
    lock = tryLock(path);
  }
  try {
    return await work();
  } finally {
    lock.release();
  }
}
