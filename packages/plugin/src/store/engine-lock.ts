import { mkdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { SentinelError, systemCodeOf } from "../base/errors.ts";
import { readAddress } from "./engine-address.ts";
import { storageTrouble } from "./trouble.ts";

/** An engine takes its address away first when it stops, so one without an address is worth waiting for. */
const patienceMs = (home: string): number => (readAddress(home) ? 500 : 5000);

/**
 * Makes this process the one engine of a data folder until the scope closes. Node cannot lock a file,
 * but SQLite can, and the system lets go of that lock however the process ends.
 */
export const holdEngineLock = (home: string): Effect.Effect<unknown, SentinelError, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.try({
      try: () => {
        mkdirSync(home, { recursive: true, mode: 0o700 });
        const path = join(home, "serve.lock");
        // It is never written to, so anything in it is damage, which SQLite would refuse to lock.
        if (statSync(path, { throwIfNoEntry: false })?.size) truncateSync(path);
        const lock = new Sqlite(path, { timeout: patienceMs(home) });
        try {
          lock.pragma("journal_mode = MEMORY");
          lock.prepare("BEGIN IMMEDIATE").run();
          return lock;
        } catch (error) {
          lock.close();
          throw error;
        }
      },
      catch: (error) => {
        if (systemCodeOf(error) !== "SQLITE_BUSY") return storageTrouble(home, error);
        const pid = readAddress(home)?.pid;
        const message = `An engine is already running for ${home}${pid ? `, as process ${pid}` : ""}. Other commands attach to it, and \`sentinel stop\` ends it.`;
        return new SentinelError({ code: "engine", message });
      },
    }),
    (lock) => Effect.sync(() => lock.close()),
  );
