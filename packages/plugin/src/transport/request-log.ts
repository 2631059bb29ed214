/** How a failed request reaches the log, whether it came over the socket or over HTTP. */
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import type { SentinelError } from "../base/errors.ts";

function logError(request: string, error: SentinelError): Effect.Effect<void> {
  // The message of a caller's mistake may quote a rule's text, so only the caller gets it.
  if (error.code === "input" || error.code === "not-found")
    return Effect.logDebug(`The request ${request} was refused (${error.code})`);
  // The page asks again and again for a picture from a source that is down, which logs its own failure.
  const log = error.code === "source" ? Effect.logDebug : Effect.logWarning;
  return log(`The request ${request} failed`, Cause.fail(error));
}

/** `request` names the method or the route, and holds nothing else that the caller wrote. */
export const logFailures =
  (request: string) =>
  <A, R>(work: Effect.Effect<A, SentinelError, R>): Effect.Effect<A, SentinelError, R> =>
    work.pipe(
      Effect.tapError((error) => logError(request, error)),
      Effect.tapDefect((defect) =>
        Effect.logError(`The request ${request} failed unexpectedly`, Cause.die(defect)),
      ),
    );
