/** Finds what is wrong with a data folder's database before anything can write to it. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import { SentinelError } from "../base/errors.ts";
import { damagedDatabase } from "./errors.ts";
import { PHOTO_FOLDER } from "./files.ts";
import { MIGRATIONS } from "./migrations.ts";
import { isLogDamaged } from "./write-ahead-log.ts";

const unusableDatabase = (message: string) => new SentinelError({ code: "storage", message });

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size;

export const formatOf = (db: Sqlite.Database) => db.pragma("user_version", { simple: true }) as number;

export function refuseUnknownFormat(db: Sqlite.Database): void {
  if (formatOf(db) > MIGRATIONS.length)
    throw unusableDatabase(
      `${db.name} was written by a newer Sentinel (format ${formatOf(db)}; this one reads up to ${MIGRATIONS.length}). Update Sentinel.`,
    );
  // The format is read twice, since another process may be creating the tables right now.
  if (formatOf(db) <= 0 && db.prepare("SELECT 1 FROM sqlite_schema").get() && formatOf(db) <= 0)
    throw unusableDatabase(
      `${db.name} belongs to another program. Set SENTINEL_HOME to a folder of Sentinel's own.`,
    );
}

function refuseDamagedLog(path: string): void {
  const read = () => {
    try {
      return readFileSync(path);
    } catch {
      // There is no log, or opening the database reports why it cannot be read.
      return Buffer.alloc(0);
    }
  };
  const log = read();
  // A log that a running engine is writing can look damaged, so it must also be unchanged on a second read.
  if (isLogDamaged(log) && log.equals(read()))
    throw unusableDatabase(
      `${path}, which holds the database's latest changes, is damaged. Move it away to carry on without them, or restore the folder from a backup.`,
    );
}

/** Throws if the database at `path` must be left as it is. */
export function inspect(path: string): void {
  const [home, log] = [dirname(path), `${path}-wal`];
  const [logBytes, bytes] = [sizeOf(log), sizeOf(path)];
  if (!bytes) {
    // An empty database beside a log or photos is damage. SQLite would treat it as new, and delete the log.
    if (logBytes || (bytes === 0 && existsSync(join(home, PHOTO_FOLDER)))) throw damagedDatabase(home);
    return;
  }
  refuseDamagedLog(log);
  // With a log present, open read-only: a writable connection would merge the log into the database on closing.
  // Otherwise open writable: a read-only one leaves a new log behind, and cannot roll back an interrupted first start.
  const db = new Sqlite(path, { readonly: Boolean(logBytes) });
  try {
    refuseUnknownFormat(db);
    if (db.pragma("quick_check(1)", { simple: true }) !== "ok") throw damagedDatabase(home);
  } finally {
    db.close();
  }
}
