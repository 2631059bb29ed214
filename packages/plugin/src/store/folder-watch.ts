/** Notices when a data folder is moved, deleted or replaced under a running engine. */
import { statSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { SentinelError } from "../base/errors.ts";

const CHECK_EVERY_MS = 3000;
/** Without the last two, other commands cannot find the engine, and a second one could start. */
const NEEDED = ["sentinel.db", "serve.lock", "engine.json"];

function identityOf(path: string): bigint | "missing" | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino ?? "missing";
  } catch {
    // A disk that fails for a moment has not lost the file.
    return undefined;
  }
}

/** Ends with the error once one of the engine's files is no longer the one that it opened. */
export const untilFolderIsLost = Effect.fnUntraced(function* (home: string) {
  const opened = NEEDED.map((name) => ({ name, identity: identityOf(join(home, name)) }));
  for (;;) {
    yield* Effect.sleep(CHECK_EVERY_MS);
    const lost = opened.find(
      ({ name, identity }) => ![identity, undefined].includes(identityOf(join(home, name))),
    );
    if (!lost) continue;
    const message = `The engine has stopped, since ${lost.name} in ${home} was moved, deleted or replaced. Start it again, with SENTINEL_HOME set to the folder's new place if it has one.`;
    return new SentinelError({ code: "storage", message });
  }
});
