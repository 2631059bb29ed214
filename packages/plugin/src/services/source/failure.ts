import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { messageOf, SentinelError, systemCodeOf } from "../../base/errors.ts";

/** The same as in the Rust core, whose `failure.rs` explains each. */
const FAILURE_CODES = [
  "not-found",
  "unreadable",
  "not-video",
  "not-image",
  "truncated",
  "too-large",
  "no-ffmpeg",
  "no-capture",
  "no-display",
  "no-device",
  "busy",
  "permission",
  "stalled",
  "unreachable",
  "login",
  "refused",
  "hardware",
  "decoder",
  "invalid",
  "internal",
] as const;

export type FailureCode = (typeof FAILURE_CODES)[number];

export const failureCodeOf = (code: string | undefined): FailureCode =>
  FAILURE_CODES.find((known) => known === code) ?? "internal";

/** Why an attempt to read a source stopped. The message gives the cause, then the fix. */
export class SourceFailure extends Data.TaggedError("SourceFailure")<{
  readonly code: FailureCode;
  readonly message: string;
}> {
  constructor(code: FailureCode, message: string) {
    super({ code, message });
  }
}

/** The secret may well be set, but the process that holds it has not attached yet. */
export class SecretAwaited extends SourceFailure {
  constructor(message: string) {
    super("invalid", message);
  }
}

/** These are faults of what the user pointed at. */
const BAD_INPUT: ReadonlySet<FailureCode> = new Set([
  "not-found",
  "unreadable",
  "not-video",
  "truncated",
  "too-large",
  "invalid",
]);

/** Whether the failure may pass with nobody's help, as when a camera reboots. */
export const isTransient = ({ code }: SourceFailure): boolean => code === "stalled" || code === "unreachable";

/** Anything that was thrown, as a failure with the original's stack. */
export function failureOf(error: unknown): SourceFailure {
  if (error instanceof SourceFailure) return error;
  const isBadInput = error instanceof SentinelError && error.code === "input";
  const failure = new SourceFailure(
    isBadInput ? "invalid" : failureCodeOf(systemCodeOf(error)),
    messageOf(error),
  );
  if (error instanceof Error && error.stack) failure.stack = error.stack;
  return failure;
}

export const errorOf = ({ code, message }: SourceFailure): SentinelError =>
  new SentinelError({ code: BAD_INPUT.has(code) ? "input" : "source", message });

export const trySync = <A>(work: () => A): Effect.Effect<A, SourceFailure> =>
  Effect.try({ try: work, catch: failureOf });

/** Interruption aborts the signal. */
export const tryAsync = <A>(work: (signal: AbortSignal) => Promise<A>): Effect.Effect<A, SourceFailure> =>
  Effect.tryPromise({ try: work, catch: failureOf });
