/** The retry loop of one connection: a source's own, or its main stream's. */
import * as Cause from "effect/Cause";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import { type Disconnection, sourceReconnectSchedule } from "../../base/backoff.ts";
import { monotonicSeconds } from "../../base/clocks.ts";
import { counted } from "../../base/text/plain.ts";
import { failureOf, isTransient, type SourceFailure } from "./failure.ts";

/** When to try again after a failure. */
export type NextTry = "at-once" | "after-backoff" | "never";

export interface ConnectionOptions {
  /** What the log calls it. */
  readonly name: string;
  /** `Debug` is for a source that is read only once: its caller hears of a failure, and success is routine. */
  readonly logLevel: "Debug" | "Info";
  /** One attempt. See `Connect`. */
  readonly connect: Effect.Effect<void, SourceFailure>;
  /** Takes secrets out of a failure, before anything else sees it. */
  redact(failure: SourceFailure): SourceFailure;
  onFailure(failure: SourceFailure): Effect.Effect<NextTry>;
}

/** Rust reads the frames, so only its signals tell how an attempt went. They are passed on through this. */
interface Connection {
  /** False between two attempts, and after the last. */
  isAttempting(): boolean;
  readonly reportOnline: Effect.Effect<void>;
  /** Returns once `onFailure` has run, and any attempt that is due at once has started. */
  reportFailure(failure: SourceFailure): Effect.Effect<void>;
  /** Replaces the present attempt, if there is one, with a new one. */
  restart(): void;
}

/** Starts the first attempt before it returns, and keeps trying until the scope closes. */
export const keepConnected = Effect.fnUntraced(function* (options: ConnectionOptions) {
  const { name } = options;
  /** Ends the present attempt: by success to restart it, or by its failure. */
  let attemptEnd = yield* Deferred.make<void, SourceFailure>();
  /** Open unless the loop has yet to act on a reported failure, or to start its first attempt. */
  const caughtUp = yield* Latch.make();
  let onlineSince: number | undefined;
  /** Since it last worked. */
  let outage: { failures: number; lastMessage: string } | undefined;

  const attempt = Effect.gen(function* () {
    const end = yield* Deferred.make<void, SourceFailure>();
    attemptEnd = end;
    yield* Effect.logDebug(`Connecting to ${name}`);
    yield* options.connect.pipe(
      Effect.catchCause((cause) => Deferred.fail(end, failureOf(Cause.squash(cause)))),
      Effect.forkScoped({ startImmediately: true }),
    );
    yield* caughtUp.open;
    yield* Deferred.await(end);
  }).pipe(Effect.scoped, Effect.mapError(options.redact));

  const afterFailure = Effect.fnUntraced(function* (failure: SourceFailure) {
    // A camera that is off for a week would otherwise fill the log with one line.
    const isRepeat = failure.message === outage?.lastMessage;
    const log = isRepeat || options.logLevel === "Debug" ? Effect.logDebug : Effect.logWarning;
    yield* log(`Reading ${name} failed (${failure.code})`, Cause.fail(failure));
    outage = { failures: (outage?.failures ?? 0) + 1, lastMessage: failure.message };
    const nextTry = yield* options.onFailure(failure);
    if (nextTry === "at-once") return;
    const disconnection: Disconnection = {
      onlineSince,
      loginRefused: failure.code === "login",
      wasAnswered: !isTransient(failure),
    };
    onlineSince = undefined;
    yield* caughtUp.open;
    return yield* nextTry === "never" ? Effect.interrupt : Effect.fail(disconnection);
  });

  yield* attempt.pipe(
    Effect.catch(afterFailure),
    Effect.forever,
    Effect.retry(sourceReconnectSchedule),
    // Once the loop is over, no report may wait for it.
    Effect.ensuring(
      Effect.andThen(
        Effect.suspend(() => Deferred.interrupt(attemptEnd)),
        caughtUp.open,
      ),
    ),
    Effect.forkScoped({ startImmediately: true }),
  );
  yield* caughtUp.await;

  const connection: Connection = {
    isAttempting: () => !Deferred.isDoneUnsafe(attemptEnd),
    reportOnline: Effect.gen(function* () {
      onlineSince ??= yield* monotonicSeconds;
      const failures = outage?.failures;
      outage = undefined;
      yield* failures
        ? Effect.logInfo(`Connected to ${name} after ${counted(failures, "failure")}`)
        : Effect.logWithLevel(options.logLevel)(`Connected to ${name}`);
    }),
    reportFailure: (failure) =>
      Effect.suspend(() => {
        // The attempt has failed already, and this is the same fault as Rust saw it.
        if (!connection.isAttempting()) return Effect.void;
        caughtUp.closeUnsafe();
        Deferred.doneUnsafe(attemptEnd, Effect.fail(failure));
        return caughtUp.await;
      }),
    restart: () => void Deferred.doneUnsafe(attemptEnd, Effect.void),
  };
  return connection;
});
