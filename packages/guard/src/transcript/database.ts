/** Hermes' state.db, as it stood at one moment. Nothing here writes to it. */
import Sqlite from "@sentinel-vision/sqlite";
import type { ToolCall } from "../call.ts";
import { InputError } from "../policy/input-error.ts";
import { decoded, isFields } from "../policy/resolve-call.ts";

export interface Row {
  readonly id: number;
  readonly session: string;
  /** Unix seconds. */
  readonly timestamp: number;
}

export interface Session {
  readonly id: string;
  readonly cwd: string | null;
}

export interface StoredCall {
  readonly id: string;
  /** Undefined when the record cannot be read. */
  readonly call: ToolCall | undefined;
  /** The arguments as stored, or all that could not be read. */
  readonly text: string;
}

const ROW = `id, COALESCE(CAST(session_id AS TEXT), '') AS session, COALESCE(CAST(timestamp AS REAL), 0) AS timestamp`;

const textOf = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value) ?? "");

function callsIn(stored: string): StoredCall[] {
  const list = stored.trim() === "" ? null : decoded(stored);
  if (list === null) return [];
  try {
    return [list].flat().map((entry) => {
      const outer = isFields(entry) ? entry : {};
      const { name, arguments: args } = isFields(outer.function) ? outer.function : outer;
      const id = textOf(outer.id ?? outer.call_id);
      return typeof name === "string"
        ? { id, call: { name, args }, text: textOf(args) }
        : { id, call: undefined, text: textOf(entry ?? stored) };
    });
  } catch {
    // Nested too deeply to be written out again.
    return [{ id: "", call: undefined, text: stored }];
  }
}

export class Transcript {
  readonly #db: Sqlite.Database;
  readonly #session: Sqlite.Statement<[string], Session & { parent: string | null }>;
  readonly #activeRow: Sqlite.Statement<[number, string]>;
  readonly #lineages = new Map<string, Session[]>();

  constructor(path: string) {
    let db: Sqlite.Database | undefined;
    try {
      db = new Sqlite(path, { readonly: true, fileMustExist: true });
      db.exec("BEGIN");
      db.prepare(`SELECT ${ROW}, role, tool_calls FROM messages LIMIT 1`).get();
      const column = db.prepare("SELECT 1 FROM pragma_table_info(?) WHERE name = ?");
      const cwd = column.get("sessions", "cwd") ? "CAST(cwd AS TEXT)" : "NULL";
      const active = column.get("messages", "active") ? "active" : "1";
      this.#session = db.prepare(
        `SELECT id, ${cwd} AS cwd, CAST(parent_session_id AS TEXT) AS parent FROM sessions WHERE id = ?`,
      );
      this.#activeRow = db.prepare(`SELECT 1 FROM messages WHERE id = ? AND session_id = ? AND ${active}`);
      this.#db = db;
    } catch (error) {
      db?.close();
      if (!(error instanceof Sqlite.SqliteError) || error.code.startsWith("SQLITE_BUSY")) throw error;
      throw new InputError(
        `Cannot read ${path} as Hermes' transcript: ${error.message}. Name the state.db in Hermes' home.`,
      );
    }
  }

  close(): void {
    this.#db.close();
  }

  /** The newest row, or the newest up to `id`. */
  last(id = Number.MAX_SAFE_INTEGER): Row | undefined {
    return this.#db
      .prepare<[number], Row>(`SELECT ${ROW} FROM messages WHERE id <= ? ORDER BY id DESC LIMIT 1`)
      .get(id);
  }

  /** The highest id ever given out, even if its row is gone. */
  highestId(): number {
    const counted = this.#db.prepare("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'").get();
    const sequence =
      counted && this.#db.prepare("SELECT seq FROM sqlite_sequence WHERE name = 'messages'").pluck().get();
    return Math.max(Number(sequence ?? 0), this.last()?.id ?? 0);
  }

  *callsAfter(id: number): Generator<[Row, StoredCall]> {
    const rows = this.#db.prepare<[number], Row & { calls: string }>(
      `SELECT ${ROW}, CAST(tool_calls AS TEXT) AS calls FROM messages
       WHERE id > ? AND role = 'assistant' AND tool_calls IS NOT NULL ORDER BY id`,
    );
    for (const row of rows.iterate(id)) for (const call of callsIn(row.calls)) yield [row, call];
  }

  /** Whether the row is still part of that session, and so has not been replaced by a copy. */
  isActive(id: number, session: string): boolean {
    return this.#activeRow.get(id, session) !== undefined;
  }

  hasSession(id: string): boolean {
    return this.#session.get(id) !== undefined;
  }

  /** The session, then those that it continues or works for. */
  lineage(id: string): Session[] {
    const known = this.#lineages.get(id);
    if (known) return known;
    const found = new Map<string, Session>();
    for (let next: string | null | undefined = id; typeof next === "string" && !found.has(next); ) {
      const session = this.#session.get(next);
      found.set(next, { id: next, cwd: session?.cwd ?? null });
      next = session?.parent;
    }
    const lineage = [...found.values()];
    this.#lineages.set(id, lineage);
    return lineage;
  }
}
