import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";

/** Long enough that a defect which recurs at once costs no CPU and does not flood the log. */
const RESTART_MS = 30_000;

/**
 * Repeats `work` for ever, as the body of a background fiber. Nothing joins such a fiber, so a defect would end it
 * unnoticed. Here a defect is logged as an error with `message`, and `work` starts again after a pause.
 */
export const keepRunning =
  (message: string) =>
  <A, R>(work: Effect.Effect<A, never, R>): Effect.Effect<never, never, R> =>
    work.pipe(
      Effect.catchDefect((defect) =>
        Effect.andThen(Effect.logError(message, Cause.die(defect)), Effect.sleep(RESTART_MS)),
      ),
      Effect.forever,
    );
