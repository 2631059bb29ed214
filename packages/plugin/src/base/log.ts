/**
 * How code writes to the log. Use `Effect.logDebug` to `Effect.logError`, and pass a failure's `Cause` with the message so
 * that its stack is kept. A message must hold no caption or rule text. `services/log` writes the lines out.
 */
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";

/** For work whose failure must not stop its caller: logs `message` with the cause, and goes on. */
export const orLog =
  (message: string) =>
  <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<void, never, R> =>
    Effect.ignore(work, { log: "Warn", message });

/** Names the rule on each line that `work` logs. */
export const aboutRule = (id: string) => Effect.annotateLogs("rule", id);

/** As `orLog`, for work that has a value to fall back on. */
export const orLogAnd =
  <B>(message: string, fallback: B) =>
  <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A | B, never, R> =>
    Effect.catch(work, (error) => Effect.as(Effect.logWarning(message, Cause.fail(error)), fallback));
