import { messageOf, SentinelError, systemCodeOf } from "../../base/errors.ts";

/** Why an attempt to read a source stopped. The codes are those of the Rust core. */
export class SourceFailure extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** The secret may well be set, but its keeper cannot be asked yet. */
export class SecretAwaited extends SourceFailure {
  constructor(message: string) {
    super("invalid", message);
  }
}

/** The fault of what the user pointed at. */
const BAD_INPUT = new Set(["not-found", "unreadable", "not-video", "truncated", "too-large", "invalid"]);

/** Failures that pass with nobody's help, as when a camera reboots. */
export const isTransient = ({ code }: SourceFailure): boolean => code === "stalled" || code === "unreachable";

export function failureOf(error: unknown): SourceFailure {
  if (error instanceof SourceFailure) return error;
  const isBadInput = error instanceof SentinelError && error.code === "input";
  return new SourceFailure(isBadInput ? "invalid" : (systemCodeOf(error) ?? "internal"), messageOf(error));
}

export const errorOf = ({ code, message }: SourceFailure): SentinelError =>
  new SentinelError({ code: BAD_INPUT.has(code) ? "input" : "source", message });
