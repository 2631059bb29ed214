/** What goes wrong on the network, in words that hold no part of a URL. */
import { systemCodeOf } from "../../../base/errors.ts";
import { counted } from "../../../base/text/plain.ts";
import { SourceFailure } from "../failure.ts";

export interface NetOptions {
  readonly signal: AbortSignal;
  readonly timeoutSeconds: number;
  readonly verifyTls: boolean;
  /** A token that goes to this origin, and to none that it redirects to. */
  readonly bearer?: { readonly origin: string; readonly token: string };
}

export const MAX_REDIRECTS = 5;

export const silence = (seconds: number) =>
  new SourceFailure(
    "stalled",
    `Nothing came for ${counted(seconds, "second")}. Check that the camera is on and connected.`,
  );

export const hangUp = () =>
  new SourceFailure("unreachable", "The camera closed the connection. Check that it is on and connected.");

export const redirectLoop = () =>
  new SourceFailure("refused", "The camera redirects in circles. Check the URL.");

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
  const code = systemCodeOf(error) ?? "no answer";
  if (/CERT|SIGNATURE|SELF_SIGNED/.test(code))
    return new SourceFailure(
      "refused",
      `The camera's certificate is not trusted (${code}). If it is the camera's own, set verify_tls to false.`,
    );
  if (/^HPE_|EPROTO|ERR_SSL/.test(code))
    return new SourceFailure(
      "refused",
      `The camera speaks another protocol (${code}). Check the URL's scheme and port.`,
    );
  if (code === "ECONNRESET") return hangUp();
  return new SourceFailure(
    "unreachable",
    `The camera cannot be reached (${code}). Check its address, and that it is on.`,
  );
}
