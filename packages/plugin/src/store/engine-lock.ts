import { mkdirSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { SentinelError } from "../base/errors.ts";
import { tryLock } from "../base/lock.ts";
import { readAddress } from "./engine-address.ts";
import { storageError } from "./errors.ts";

/** How long to wait for the lock. A holder with no address is about to stop, so it is worth a longer wait. */
const waitMs = (home: string): number => (readAddress(home) ? 500 : 5000);

function alreadyRunning(home: string): SentinelError {
  const pid = readAddress(home)?.pid;
  const message = `An engine is already running for ${home}${pid ? `, as process ${pid}` : ""}. Other commands attach to it, and \`sentinel stop\` ends it.`;
  return new SentinelError({ code: "engine", message });
}

/** Makes this process the one engine of a data folder until the scope closes. */
export const holdEngineLock = (home: string): Effect.Effect<unknown, SentinelError, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.try({
      try: () => {
        mkdirSync(home, { recursive: true, mode: 0o700 });
        return tryLock(join(home, "serve.lock"), waitMs(home));
      },
      catch: (error) => storageError(home, error),
    }).pipe(Effect.flatMap((lock) => (lock ? Effect.succeed(lock) : Effect.fail(alreadyRunning(home))))),
    (lock) => Effect.sync(lock.release),
  );
