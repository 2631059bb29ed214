import * as Data from "effect/Data";
import { classifyNetError, type NetErrorKind } from "./error-kind.ts";

/** A request that got no whole answer. It keeps no cause, since a library's message may quote a URL or a header. */
export class NetError extends Data.TaggedError("NetError")<{
  /**
   * Beside the network's own kinds:
   * - `proxy`: the proxy is wrongly named, cannot be reached, or refused. `message` then gives the cause and the fix.
   * - `bad-request`: nothing was sent, as when a header holds a character that HTTP does not allow.
   */
  readonly kind: NetErrorKind | "proxy" | "bad-request";
  /** Such as `ECONNREFUSED`, or `no answer`. It holds no secret. */
  readonly message: string;
}> {}

export function netErrorOf(error: unknown): NetError {
  if (error instanceof NetError) return error;
  const { kind, code = "no answer" } = classifyNetError(error);
  // The HTTP library's own codes would mean nothing to a user.
  if (code === "UND_ERR_INVALID_ARG")
    return new NetError({ kind: "bad-request", message: "invalid request" });
  return new NetError({ kind, message: kind === "dropped" && code.startsWith("UND_") ? "ECONNRESET" : code });
}
