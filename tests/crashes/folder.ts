/** Reads and prepares a data folder from outside the engine. */
import assert from "node:assert/strict";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import { openSqlite } from "../../packages/plugin/src/store/database.ts";
import { newPhotoName } from "../../packages/plugin/src/store/photos.ts";
import { addEvents } from "../support/history.ts";

/** The rule of the events that `plant` adds. */
export const PLANTED = "planted";

export const filesUnder = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return filesUnder(path);
        return entry.isFile() ? [path] : [];
      })
    : [];

/** Adds events with photos, and gives the photos' paths. */
export function plant(home: string, count: number, ageDays: number): string[] {
  const db = openSqlite(join(home, "sentinel.db"));
  const jpeg = Buffer.from("ffd8ffd9", "hex");
  const addPhoto = db.prepare(`
    INSERT INTO photos (path, bytes, at_ms, kind, event_id, rule_id)
    SELECT ?, ?, at_ms, 'event', id, rule_id FROM events ORDER BY id DESC LIMIT 1`);
  const plantOne = (_: unknown, index: number) => {
    const at_ms = Date.now() - ageDays * 86_400_000 + index;
    const name = newPhotoName("event", at_ms, PLANTED);
    addEvents(db, [{ caption: `A cat, number ${index}.`, rule_id: PLANTED, at_ms }]);
    addPhoto.run(name, jpeg.length);
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), jpeg);
    return join(home, name);
  };
  const paths = db.transaction(() => Array.from({ length: count }, plantOne))();
  db.close();
  return paths;
}

/** Reads a copy, since opening the database would do the recovery that is the next engine's to do. */
export function withCopy<A>(home: string, read: (db: Sqlite.Database) => A): A {
  const copy = mkdtempSync(join(tmpdir(), "sentinel-copy-"));
  for (const name of ["sentinel.db", "sentinel.db-wal", "sentinel.db-journal"])
    if (existsSync(join(home, name))) copyFileSync(join(home, name), join(copy, name));
  const db = new Sqlite(join(copy, "sentinel.db"));
  try {
    return read(db);
  } finally {
    db.close();
    rmSync(copy, { recursive: true });
  }
}

type EventRow = { id: number; rule_id: string; source: string; at_ms: number; isSilenced: number };

/** Checks the database and every file that it names, and says what it holds. */
export const audit = (home: string) =>
  withCopy(home, (db) => {
    const column = <A>(query: string) => db.prepare(query).pluck().all() as A[];
    assert.deepEqual(column("PRAGMA integrity_check"), ["ok"]);
    assert.deepEqual(column("PRAGMA foreign_key_check"), []);
    // An index that is being built again can be checked only in itself, and not against the events.
    const isIndexWhole = column("SELECT missing_below FROM word_index")[0] === 0;
    db.exec(
      `INSERT INTO event_words (event_words, rank) VALUES ('integrity-check', ${Number(isIndexWhole)})`,
    );
    const unsent = "SELECT row_id FROM unsent WHERE kind = 'event'";
    // A node deletes a photo once its hub has it.
    const photoless = `
      SELECT id FROM events WHERE id NOT IN (SELECT event_id FROM photos WHERE kind = 'event')
      AND (id IN (${unsent}) OR NOT EXISTS (SELECT 1 FROM hub))`;
    assert.deepEqual(column(photoless), [], "events have no photo");
    const photos = db.prepare<[], { path: string; bytes: number }>("SELECT path, bytes FROM photos").all();
    for (const { path, bytes } of photos) {
      const file = readFileSync(join(home, path));
      const isWhole = path.endsWith(".mp4") ? file.includes("moov") : file.readUInt16BE(bytes - 2) === 0xffd9;
      assert.ok(file.length === bytes && isWhole, `${path} is not whole`);
    }
    const known = new Set(photos.map(({ path }) => path));
    return {
      rules: new Set(column<string>("SELECT id FROM rules")),
      /** Each rule's source, without the rules that are parts of others. */
      sources: db
        .prepare<[], [string, string]>("SELECT id, spec ->> 'source' FROM rules WHERE part_of IS NULL")
        .raw()
        .all(),
      rows: db
        .prepare<[], EventRow>(
          "SELECT id, rule_id, source, at_ms, delivery IS 'silenced' AS isSilenced FROM events ORDER BY id",
        )
        .all(),
      unsent: new Set(column<number>(unsent)),
      isIndexWhole,
      /** The events that a later alert of their rule stands for. */
      merged: new Set(
        column<number>("SELECT event_id FROM deliveries WHERE name = 'hook' AND outcome = 'rate limited'"),
      ),
      /** Each event's rule. */
      events: new Map(db.prepare<[], [number, string]>("SELECT id, rule_id FROM events").raw().all()),
      pending: new Set(
        column<number>(
          "SELECT event_id FROM outbox WHERE sent_ms IS NULL AND event_id AND channel LIKE '%hook'",
        ),
      ),
      clips: photos.filter(({ path }) => path.endsWith(".mp4")).length,
      strays: filesUnder(join(home, "snapshots")).filter((path) => !known.has(relative(home, path))),
    };
  });
