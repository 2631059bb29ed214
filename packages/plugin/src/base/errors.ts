import * as Data from "effect/Data";
import * as Effect from "effect/Effect";

/** `input` and `not-found` are the caller's mistakes. The others name the part that failed. */
export type ErrorCode = "input" | "not-found" | "source" | "model" | "storage" | "engine";

/** Every failure that Sentinel reports. The message is one line: the cause, then the fix. */
export class SentinelError extends Data.TaggedError("SentinelError")<{
  readonly code: ErrorCode;
  readonly message: string;
}> {}

export const badInput = (message: string): SentinelError => new SentinelError({ code: "input", message });

export const notFound = (message: string): SentinelError => new SentinelError({ code: "not-found", message });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The `code` of a Node or SQLite error. */
export const systemCodeOf = (error: unknown): string | undefined =>
  error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;

/** Runs code that throws. A `SentinelError` passes as it is, and anything else gets `code`. */
export const attempt = <A>(code: ErrorCode, work: () => A): Effect.Effect<A, SentinelError> =>
  Effect.try({
    try: work,
    catch: (error) =>
      error instanceof SentinelError ? error : new SentinelError({ code, message: messageOf(error) }),
  });
