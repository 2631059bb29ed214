import { once } from "node:events";
import { unwatchFile, watchFile } from "node:fs";
import { localTime } from "../../../base/text/local-time.ts";
import { describeEntry, LEVELS, type Level, type LogEntry } from "../../../services/log/entry.ts";
import { logFile, readEntries } from "../../../services/log/file.ts";
import { homeOf } from "../../../settings/settings.ts";
import { storageError } from "../../../store/errors.ts";
import type { Flags } from "../flags.ts";
import { interruption } from "../interrupt.ts";
import { Terminal } from "../terminal.ts";

interface LogFlags extends Flags {
  readonly level?: Level;
  readonly source?: string;
  readonly rule?: string;
  readonly limit?: number;
  readonly follow?: boolean;
}

const DEFAULT_LIMIT = 100;
const FOLLOW_MS = 1000;

const matches = (entry: LogEntry, { level = "debug", source, rule }: LogFlags): boolean =>
  LEVELS.indexOf(entry.level) >= LEVELS.indexOf(level) &&
  (source === undefined || (entry.source ?? "").toLowerCase().includes(source.trim().toLowerCase())) &&
  (rule === undefined || entry.rule === rule.trim().toLowerCase());

/** Reads no settings and no database, since either may be what is wrong. Times are the machine's own. */
export async function logsCommand(flags: LogFlags): Promise<void> {
  const [terminal, home] = [new Terminal(flags.json), homeOf({})];
  const read = () => {
    try {
      return readEntries(home).filter((entry) => matches(entry, flags));
    } catch (error) {
      throw storageError(home, error);
    }
  };
  const print = (entries: ReadonlyArray<LogEntry>) => {
    for (const entry of entries)
      terminal.result(entry, describeEntry(entry, localTime(Date.parse(entry.time), "")));
  };
  let shown = read();
  print(shown.slice(-(flags.limit ?? DEFAULT_LIMIT)));
  if (shown.length === 0) terminal.aside(`There are no such lines in ${logFile(home)}.`);
  if (!flags.follow) return;

  const stopped = interruption();
  const onChange = () => {
    const [known, all] = [new Set(shown.map((entry) => JSON.stringify(entry))), read()];
    print(all.filter((entry) => !known.has(JSON.stringify(entry))));
    shown = all;
  };
  watchFile(logFile(home), { interval: FOLLOW_MS }, onChange);
  await once(stopped, "abort");
  unwatchFile(logFile(home));
}
