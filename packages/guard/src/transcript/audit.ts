/** One pass of the transcript watchdog. */
import { realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Bounds, type Crossing, evaluateCall } from "../policy/crossings.ts";
import { InputError } from "../policy/input-error.ts";
import { resolvePath } from "../policy/paths.ts";
import { type Cursor, digestOf, lockCursor, readCursor, writeCursor } from "./cursor.ts";
import { type Row, Transcript } from "./database.ts";
import { SeenCalls } from "./seen.ts";

export interface Finding extends Crossing {
  readonly session: string;
  /** The row in Hermes' `messages` table. */
  readonly message: number;
  /** In ISO 8601, if the row has a time. */
  readonly at?: string;
}

export interface AuditReport {
  readonly findings: readonly Finding[];
  /** Why the whole transcript was read again, if it was. Some findings may then be old ones. */
  readonly reread?: "damaged cursor" | "replaced database";
}

export interface AuditOptions extends Bounds {
  /** Hermes' state.db. */
  readonly db: string;
  /** Where cursors are kept: one for each database and session filter. */
  readonly cursorFolder: string;
  /** Only this session, with those that continue it or work for it. */
  readonly session?: string;
  /** Report the history too. Without it, the first pass only marks where the transcript ends. */
  readonly fromStart?: boolean;
  /** Called when there are findings. If it throws or rejects, the next pass finds them again. */
  readonly report: (report: AuditReport) => void | Promise<void>;
}

const START: Cursor = { last: { id: 0, session: "", timestamp: 0 }, seen: [], folders: [] };
/** How far back a first pass looks, to know the copies of old calls and the folder of each session. */
const LEARNT_ROWS = 20_000;
const MAX_FOLDERS = 1000;
const UNREADABLE: Crossing = { effect: "unknown", capability: "making a call whose record cannot be read" };

function existing(typed: string, kind: "file" | "folder", fix: string): string {
  const path = resolvePath(typed, process.cwd());
  let cause = `it is not a ${kind}`;
  try {
    const stats = statSync(path ?? "");
    if (kind === "file" ? stats.isFile() : stats.isDirectory()) return realpathSync(path ?? "");
  } catch (error) {
    cause = (error as NodeJS.ErrnoException).code === "EACCES" ? "permission is denied" : "it does not exist";
  }
  throw new InputError(`Cannot use "${typed}": ${cause}. ${fix}`);
}

function isReplaced(transcript: Transcript, { last }: Cursor): boolean {
  if (transcript.highestId() < last.id) return true;
  const now = transcript.last(last.id);
  if (!now) return false;
  // Hermes deletes old sessions, so the row itself may be gone. The one before it is then no newer.
  return now.id === last.id
    ? now.session !== last.session || now.timestamp !== last.timestamp
    : now.timestamp > last.timestamp;
}

function findingOf(row: Row, crossing: Crossing): Finding {
  const at = new Date(row.timestamp * 1000);
  return {
    ...crossing,
    // A client of Hermes may choose the id, and chat text can carry markup.
    session: row.session.slice(0, 80).replace(/[^\w.-]/g, "_"),
    message: row.id,
    ...(at.getTime() > 0 && { at: at.toISOString() }),
  };
}

function read(transcript: Transcript, from: Cursor, options: AuditOptions): [Finding[], Cursor] {
  const seen = new SeenCalls(transcript, from.seen);
  const folders = new Map(from.folders);
  const findings: Finding[] = [];
  for (const [row, stored] of transcript.callsAfter(from.last.id)) {
    const lineage = transcript.lineage(row.session);
    if (options.session !== undefined && !lineage.some(({ id }) => id === options.session)) continue;
    if (!seen.isNew(row, stored)) continue;
    const moved = lineage.find(({ id }) => folders.has(id));
    const cwd = moved
      ? (folders.get(moved.id) ?? undefined)
      : (lineage.find(({ cwd }) => cwd)?.cwd ?? options.cwd);
    const after = stored.call
      ? evaluateCall(stored.call, { ...options, cwd })
      : { crossings: [UNREADABLE], cwd };
    findings.push(...after.crossings.map((crossing) => findingOf(row, crossing)));
    if (after.cwd === cwd) continue;
    folders.delete(row.session);
    folders.set(row.session, after.cwd ?? null);
  }
  const newest = transcript.last();
  const last = newest && newest.id > from.last.id ? newest : from.last;
  return [findings, { last, seen: seen.toCursor(), folders: [...folders].slice(-MAX_FOLDERS) }];
}

function pass(
  transcript: Transcript,
  stored: ReturnType<typeof readCursor>,
  options: AuditOptions,
): [AuditReport, Cursor] {
  const since = (from: Cursor, reread?: AuditReport["reread"]): [AuditReport, Cursor] => {
    const [findings, cursor] = read(transcript, from, options);
    return [{ findings, ...(reread && { reread }) }, cursor];
  };
  // Checked on the first pass only, since Hermes may delete the session later.
  if (stored === "none" && options.session !== undefined && !transcript.hasSession(options.session)) {
    throw new InputError("The transcript has no session with that id. See `hermes sessions list`.");
  }
  if (options.fromStart) return since(START);
  if (stored === "damaged") return since(START, "damaged cursor");
  if (stored === "none") {
    const last = transcript.last(transcript.highestId() - LEARNT_ROWS) ?? START.last;
    return [{ findings: [] }, since({ ...START, last })[1]];
  }
  return isReplaced(transcript, stored)
    ? since({ ...stored, last: START.last }, "replaced database")
    : since(stored);
}

/** Reports the lines crossed since the last pass. Throws `InputError` for a wrong path or session. */
export async function auditTranscript(typed: AuditOptions): Promise<void> {
  const db = existing(typed.db, "file", "Name the state.db in Hermes' home, as in ~/.hermes/state.db.");
  const options = {
    ...typed,
    workspaces: typed.workspaces.map((each) =>
      existing(each, "folder", "Name a folder that the agent works in."),
    ),
    cwd:
      typed.cwd === undefined
        ? undefined
        : existing(typed.cwd, "folder", "Name the folder that sessions start in."),
  };
  const path = join(options.cursorFolder, `${digestOf(db, options.session ?? "")}.json`);
  const unlock = await lockCursor(path);
  try {
    const stored = readCursor(path);
    const transcript = new Transcript(db);
    let report: AuditReport;
    let cursor: Cursor;
    try {
      [report, cursor] = pass(transcript, stored, options);
    } finally {
      transcript.close();
    }
    if (report.findings.length > 0) await options.report(report);
    if (typeof stored === "string" || cursor.last !== stored.last) writeCursor(path, cursor);
  } finally {
    unlock();
  }
}
