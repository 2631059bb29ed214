/** How clients find the engine of a data folder: a file that only its owner can read. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { systemCodeOf } from "../base/errors.ts";
import { isJsonObject, parseJson } from "../base/text/json.ts";

export interface EngineAddress {
  readonly pid: number;
  /** A Unix socket's path, or a named pipe's on Windows. */
  readonly socket: string;
  /** Proves that a client could read the file. */
  readonly token: string;
}

export const addressFile = (home: string): string => join(home, "engine.json");

/** A killed engine leaves its address behind, so only connecting tells whether one runs. */
export function readAddress(home: string): EngineAddress | undefined {
  try {
    const found = parseJson(readFileSync(addressFile(home), "utf8"));
    return isJsonObject(found) && typeof found.socket === "string"
      ? (found as unknown as EngineAddress)
      : undefined;
  } catch {
    return undefined;
  }
}

/** A quick guess, for when connecting is too much. It errs toward yes. */
export function engineMayRun(home: string): boolean {
  const pid = readAddress(home)?.pid;
  try {
    return pid !== undefined && process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) !== "ESRCH";
  }
}
