/** The failures of a network camera, in words that hold no part of its URL. */
import { classifyNetError } from "../../../base/net/error-kind.ts";
import { counted } from "../../../base/text/plain.ts";
import { SourceFailure } from "../failure.ts";

export const silence = (seconds: number) =>
  new SourceFailure(
    "stalled",
    `Nothing came for ${counted(seconds, "second")}. Check that the camera is on and connected.`,
  );

export const hangUp = () =>
  new SourceFailure("unreachable", "The camera closed the connection. Check that it is on and connected.");

export const redirectLoop = () =>
  new SourceFailure("refused", "The camera redirects in circles. Check the URL.");

export const otherProtocol = (sign: string) =>
  new SourceFailure(
    "refused",
    `The camera speaks another protocol (${sign}). Check the URL's scheme and port.`,
  );

export const isHangUp = (error: unknown): boolean => classifyNetError(error).kind === "dropped";

/** OpenSSL's words for a version, a cipher or a key that it finds too weak. Its code for them may be a bare EPROTO. */
const OLD_TLS =
  /unsupported.protocol|protocol.version|handshake.failure|too.small|legacy.(reneg|sigalg)|signature.type/i;

export function failureOfStatus(status: number): SourceFailure {
  if (status === 401 || status === 403)
    return new SourceFailure(
      "login",
      `The camera refused the login (${status}). Check the user name and password.`,
    );
  if (status === 404)
    return new SourceFailure("refused", "The camera has nothing at this path (404). Check the URL.");
  if (status >= 500 || status === 408 || status === 429)
    return new SourceFailure(
      "unreachable",
      `The camera is busy or at fault (${status}). If that lasts, restart it.`,
    );
  return new SourceFailure("refused", `The camera refused the request (${status}). Check the URL.`);
}

export function failureOfSocket(error: unknown): SourceFailure {
  if (error instanceof SourceFailure) return error;
  const { kind, code = "no answer" } = classifyNetError(error);
  if (kind === "certificate")
    return new SourceFailure(
      "refused",
      `The camera's certificate is not trusted (${code}). If it is the camera's own, set verify_tls to false.`,
    );
  if (kind === "protocol" && OLD_TLS.test(String(error)))
    return new SourceFailure(
      "refused",
      "The camera's version of TLS is too old. Update its firmware, or set verify_tls to false, which allows old versions.",
    );
  if (kind === "protocol") return otherProtocol(code);
  if (kind === "dropped") return hangUp();
  return new SourceFailure(
    "unreachable",
    `The camera cannot be reached (${code}). Check its address, and that it is on.`,
  );
}
