/** How clients find the engine of a data folder: a file that only its owner can read. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as Schema from "effect/Schema";
import { processExists } from "../base/process-exists.ts";

const EngineAddress = Schema.Struct({
  // To `process.kill`, zero and below mean process groups.
  pid: Schema.Int.check(Schema.isGreaterThan(0)),
  /** A Unix socket's path, or a named pipe's on Windows. */
  socket: Schema.String,
  /** Proves that a client could read the file. */
  token: Schema.String,
});
export type EngineAddress = typeof EngineAddress.Type;

export const addressFile = (home: string): string => join(home, "engine.json");

/** A killed engine leaves its address behind, so only connecting tells whether one runs. */
export function readAddress(home: string): EngineAddress | undefined {
  try {
    return Schema.decodeSync(Schema.fromJsonString(EngineAddress))(readFileSync(addressFile(home), "utf8"));
  } catch {
    // The file is missing or damaged, so no engine can be reached. The next engine writes it anew.
    return undefined;
  }
}

/** Whether the process in the address exists. Quicker than connecting, but the id may since have gone to another program. */
export function engineMayRun(home: string): boolean {
  const pid = readAddress(home)?.pid;
  return pid !== undefined && processExists(pid);
}
