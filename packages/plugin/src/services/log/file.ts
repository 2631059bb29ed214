/** The log on disk: JSON lines in two files of a bounded size, so that it still works when the database does not. */
import { appendFileSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { systemCodeOf } from "../../base/errors.ts";
import { LogEntry } from "./entry.ts";

/** A full file replaces the older one, so the log takes at most twice this. */
export const MAX_FILE_BYTES = 2_000_000;

export const logFile = (home: string): string => join(home, "sentinel.log");
const olderFile = (home: string): string => `${logFile(home)}.1`;

/** Synchronous, so that the last line before a crash is there. Several processes may append at once. */
export function appendEntry(home: string, entry: LogEntry): void {
  // The line break comes first, so that a line which a full disk cut short does not spoil the next.
  const line = `\n${JSON.stringify(entry)}`;
  const bytes = statSync(logFile(home), { throwIfNoEntry: false })?.size ?? 0;
  if (bytes + Buffer.byteLength(line) > MAX_FILE_BYTES) renameSync(logFile(home), olderFile(home));
  appendFileSync(logFile(home), line, { mode: 0o600 });
}

const decode = Schema.decodeUnknownOption(Schema.fromJsonString(LogEntry));

function linesIn(path: string): string[] {
  try {
    return readFileSync(path, "utf8").split("\n");
  } catch (error) {
    if (systemCodeOf(error) === "ENOENT") return [];
    throw error;
  }
}

/** Oldest first. A line that was cut short is left out. */
export const readEntries = (home: string): LogEntry[] =>
  [olderFile(home), logFile(home)].flatMap(linesIn).flatMap((line) => Option.toArray(decode(line)));
