/** Sorts Node's network errors into the few kinds that call for different advice. Pure. */
import { systemCodeOf } from "../errors.ts";

/**
 * - `certificate`: the server's certificate is not trusted, has expired or is for another name.
 * - `protocol`: the other side speaks something else, as when `https://` names a plain port.
 * - `no-host`: the name could not be looked up.
 * - `refused`: nothing listens on the port.
 * - `dropped`: the other side closed the connection too early.
 * - `timeout`: no answer came in time.
 * - `other`: anything else, such as a network that is down.
 */
export type NetErrorKind =
  "certificate" | "protocol" | "no-host" | "refused" | "dropped" | "timeout" | "other";

export interface NetErrorClass {
  readonly kind: NetErrorKind;
  /** Such as `ECONNREFUSED`. Unlike an error's message, it never holds a part of a URL, so it is safe to show. */
  readonly code: string | undefined;
}

/** The first match counts. An `ERR_SSL` code may name a certificate, but it is then the server that wants one of ours. */
const KINDS: ReadonlyArray<readonly [NetErrorKind, RegExp]> = [
  ["protocol", /^(?:EPROTO$|ERR_SSL_|HPE_|WS_ERR_)/],
  ["certificate", /CERT|SIGNATURE|^(?:INVALID_CA|INVALID_PURPOSE|PATH_LENGTH_EXCEEDED|HOSTNAME_MISMATCH)$/],
  ["no-host", /^(?:ENOTFOUND$|EAI_)/],
  ["refused", /^ECONNREFUSED$/],
  ["dropped", /^(?:ECONNRESET|ECONNABORTED|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/],
  ["timeout", /^ETIMEDOUT$/],
];

/** Libraries wrap the system's error, so the code may be on a cause. */
const codeOf = (error: unknown): string | undefined =>
  systemCodeOf(error) ?? (error instanceof Error && error.cause ? codeOf(error.cause) : undefined);

export function classifyNetError(error: unknown): NetErrorClass {
  const code = codeOf(error);
  return { kind: KINDS.find(([, pattern]) => pattern.test(code ?? ""))?.[0] ?? "other", code };
}
