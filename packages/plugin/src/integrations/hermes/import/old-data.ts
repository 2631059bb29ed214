/** Reads the data folder of the Python plugin that Sentinel replaces, and writes nothing there. */
import { copyFileSync, existsSync, mkdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join, sep } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import { isJsonObject, type JsonObject, parseJson } from "../../../base/text/json.ts";

const NEWEST_FORMAT = 2;

export interface OldEvent {
  readonly id: number;
  readonly rule_id: string;
  readonly ts: string;
  readonly caption: string;
  readonly reason: string;
  readonly confidence: number | null;
  readonly source: string;
  readonly snapshot_path: string | null;
  readonly feedback: string | null;
  /** Like the two below, absent in format 1. */
  readonly delivery?: string | null;
  readonly delivery_detail?: string;
  readonly delivery_ts?: string | null;
}

export interface OldData {
  readonly rules: Array<{ id: string; spec_json: string; enabled: number; created_at: string }>;
  readonly events: OldEvent[];
  readonly examples: Array<{ rule_id: string; kind: string; path: string; note: string }>;
  readonly usage: Array<{ bucket: string; rule_id: string; vision_calls: number }>;
  readonly routes: JsonObject;
}

export const hasOldData = (folder: string): boolean => existsSync(join(folder, "sentinel.db"));

/** Undefined when it is gone, or is not in the folder. */
export function readOldFile(folder: string, name: string | null): Buffer | undefined {
  try {
    const path = realpathSync(join(folder, name ?? ""));
    return path.startsWith(realpathSync(folder) + sep) ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** Works on a copy in `scratch`, since SQLite writes beside a database even to read it. */
export function readOldData(folder: string, scratch: string): OldData {
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { mode: 0o700 });
  let db: Sqlite.Database | undefined;
  try {
    for (const name of ["sentinel.db", "sentinel.db-wal", "sentinel.db-journal"])
      if (existsSync(join(folder, name))) copyFileSync(join(folder, name), join(scratch, name));
    const opened = new Sqlite(join(scratch, "sentinel.db"));
    db = opened;
    const all = <Row>(query: string) => opened.prepare<[], Row>(query).all();
    const format =
      all<{ format: number }>("SELECT max(version) AS format FROM schema_migrations")[0]?.format ?? 0;
    if (format > NEWEST_FORMAT)
      throw new Error(`it has format ${format}, and Sentinel reads up to ${NEWEST_FORMAT}`);
    const routes = parseJson(readOldFile(folder, "routes.json")?.toString() ?? "{}");
    return {
      rules: all("SELECT * FROM rules ORDER BY created_at, id"),
      events: all("SELECT * FROM events ORDER BY id"),
      examples: all("SELECT * FROM examples ORDER BY id"),
      usage: all("SELECT * FROM usage"),
      routes: isJsonObject(routes) ? routes : {},
    };
  } finally {
    db?.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
