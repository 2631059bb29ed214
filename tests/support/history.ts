/** Puts events straight into a database, for tests and benchmarks of search. */
import { copyFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type Sqlite from "@sentinel-vision/sqlite";
import { openSqlite } from "../../packages/plugin/src/store/database.ts";

export interface Seen {
  readonly caption: string;
  readonly rule?: string;
  readonly rule_id?: string;
  readonly chat?: string;
  readonly at_ms?: number;
}

export function addEvents(db: Sqlite.Database, events: ReadonlyArray<Seen>, nowMs = Date.now()): void {
  const add = db.prepare(`
    INSERT INTO events (rule_id, rule_text, chat, source, at_ms, source_seconds, caption, reason, confidence)
    VALUES (:rule_id, :rule, :chat, 'camera:0', :at_ms, 0, :caption, '', 0.9)`);
  db.transaction(() => {
    for (const [index, event] of events.entries())
      add.run({
        rule: "any change",
        rule_id: "r1",
        chat: null,
        at_ms: nowMs - events.length + index,
        ...event,
      });
  })();
}

/** Returns `home`. */
export function withEvents(home: string, events: ReadonlyArray<Seen>): string {
  const db = openSqlite(join(home, "sentinel.db"));
  addEvents(db, events);
  db.close();
  return home;
}

/** Makes each JPEG file the photo of one event, in an empty `home`. No caption says what they show. Returns `home`. */
export function withPhotos(home: string, files: ReadonlyArray<string>): string {
  withEvents(
    home,
    files.map(() => ({ caption: "Movement." })),
  );
  const db = openSqlite(join(home, "sentinel.db"));
  const add = db.prepare(`
    INSERT INTO photos (path, bytes, at_ms, kind, event_id, rule_id)
    SELECT ?, ?, at_ms, 'event', id, rule_id FROM events WHERE id = ?`);
  for (const [index, file] of files.entries()) {
    copyFileSync(file, join(home, `${index}.jpg`));
    add.run(`${index}.jpg`, statSync(file).size, index + 1);
  }
  db.close();
  return home;
}
