import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { layerLogWithoutFile } from "../../services/log/log.ts";

/** Aborts on the first Ctrl-C or request to end. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      // npm passes on a Ctrl-C that the terminal has already delivered.
      if (controller.signal.aborted && performance.now() - firstAt > 500) process.exit(1);
      firstAt ||= performance.now();
      controller.abort();
    });
  }
  return controller.signal;
}

/** Runs a command's effect to its end or to Ctrl-C, and throws its error. */
export async function runUntilInterrupted(effect: Effect.Effect<void, unknown>): Promise<void> {
  const exit = await Effect.runPromiseExit(Effect.provide(effect, layerLogWithoutFile()), {
    signal: interruption(),
  });
  if (Exit.isFailure(exit) && !Cause.hasInterruptsOnly(exit.cause)) throw Cause.squash(exit.cause);
}
