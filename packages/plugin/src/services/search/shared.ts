import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Semaphore from "effect/Semaphore";
import type { SentinelError } from "../../base/errors.ts";

/** Without this pause, each key pressed in a search box would try a download again. */
const RETRY_MS = 60_000;

/**
 * Callers share one run of `work`, which goes on if they stop waiting. So its failure is logged here, with `failureMessage`.
 * For `RETRY_MS` after a failure, callers get that failure again instead of a new run.
 */
export const shared = Effect.fnUntraced(function* (
  failureMessage: string,
  work: Effect.Effect<unknown, SentinelError>,
) {
  const scope = yield* Effect.scope;
  let run: Fiber.Fiber<unknown, SentinelError> | undefined;
  let failedAtMs = Number.NEGATIVE_INFINITY;
  const noted = Effect.tapError(work, () =>
    Effect.map(Clock.currentTimeMillis, (nowMs) => {
      failedAtMs = nowMs;
    }),
  ).pipe(
    Effect.tapError((error) => Effect.logWarning(failureMessage, Cause.fail(error))),
    Effect.tapDefect((defect) => Effect.logError(failureMessage, Cause.die(defect))),
  );
  const join = Effect.gen(function* () {
    // The distance, since the clock may have been set back.
    const mayRetry = Math.abs(failedAtMs - (yield* Clock.currentTimeMillis)) >= RETRY_MS;
    if (!run || (run.pollUnsafe() && mayRetry))
      run = yield* Effect.forkIn(Effect.interruptible(noted), scope);
    return run;
  });
  return Effect.flatMap(Semaphore.makeUnsafe(1).withPermits(1)(Effect.uninterruptible(join)), Fiber.join);
});
