/** One request to a service, bounded in time and size, and what its status means. */
import { systemCodeOf } from "../../base/errors.ts";
import { isJsonObject, type JsonObject, parseJson } from "../../base/text/json.ts";
import { USER_AGENT } from "../../base/version.ts";
import { retryAfterSeconds } from "../../services/judge/endpoint/failures.ts";
import { decoded } from "../../services/source/net/address.ts";
import { SendError, type SendErrorKind } from "./channel.ts";

const PATIENCE_MS = 30_000;
const MAX_REPLY_BYTES = 65_536;

export interface Reply {
  readonly ok: boolean;
  readonly status: number;
  readonly text: string;
  /** Empty unless the body is a JSON object. */
  readonly json: JsonObject;
  readonly retryAfterSeconds: number | undefined;
}

export interface Request {
  readonly headers?: Readonly<Record<string, string>>;
  readonly body: string | Buffer | FormData | URLSearchParams;
  readonly signal: AbortSignal;
  readonly nowMs: number;
}

export const JSON_TYPE = { "content-type": "application/json; charset=utf-8" };

export const basicLogin = (user: string, password: string): string =>
  `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;

export function formOf(fields: Record<string, string>, fileField: string, jpeg: Buffer): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set(fileField, new Blob([new Uint8Array(jpeg)], { type: "image/jpeg" }), "photo.jpg");
  return form;
}

/** The status has been given by then, so a body that breaks off must not make the message go out twice. */
async function startOf(response: Response): Promise<string> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of response.body ?? []) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > MAX_REPLY_BYTES) break;
    }
  } catch {}
  return bytes.toString("utf8");
}

/** The error's own message may quote the URL or a header, so only its code is used. */
function unreachable(error: unknown, timedOut: boolean): SendError {
  const cause = error instanceof Error ? error.cause : undefined;
  const code = timedOut ? "no answer in time" : systemCodeOf(cause);
  if (code === undefined)
    return new SendError(
      "setup",
      "The request could not be made. Check the address, its port and the token.",
    );
  return /CERT|SIGNATURE|SELF_SIGNED/.test(code)
    ? new SendError(
        "setup",
        `The server's certificate is not trusted (${code}). Name its authority's file in NODE_EXTRA_CA_CERTS.`,
      )
    : new SendError("passing", `The server cannot be reached (${code}). Check its address and the network.`);
}

/** Redirects are not followed: tokens and photos go only where the user said. */
export async function post(address: URL, { headers, body, signal, nowMs }: Request): Promise<Reply> {
  const url = new URL(address);
  const login = url.username && { authorization: basicLogin(decoded(url.username), decoded(url.password)) };
  [url.username, url.password] = ["", ""];
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "user-agent": USER_AGENT, ...(login || {}), ...headers },
      body: Buffer.isBuffer(body) ? new Uint8Array(body) : body,
      redirect: "manual",
      signal: AbortSignal.any([signal, late.signal]),
    });
    const text = await startOf(response);
    const json = parseJson(text);
    return {
      ok: response.ok,
      status: response.status,
      text,
      json: isJsonObject(json) ? json : {},
      retryAfterSeconds: retryAfterSeconds(response.headers.get("retry-after") ?? undefined, nowMs),
    };
  } catch (error) {
    throw unreachable(error, late.signal.aborted);
  } finally {
    clearTimeout(timer);
  }
}

const UNWRITABLE = [
  "setup",
  "takes no message for this chat",
  "Check its entry, and the right to write there.",
] as const;

function meaningOf(status: number): [SendErrorKind, string, string] {
  if (status === 429) return ["busy", "asks for fewer messages", "Send it fewer, or wait."];
  if (status >= 500 || status === 408) return ["passing", "is at fault", "If that lasts, check the service."];
  if (status === 413) return ["size", "finds the message too large", "Raise the server's limit."];
  if ([400, 415, 422].includes(status)) return ["content", "refused the message", "Check what it expects."];
  if (status === 401 || status === 403) return ["setup", "refused access", "Check the token and its rights."];
  if (status < 400) return ["setup", "redirects elsewhere", "Give the address that it redirects to."];
  return ["setup", "takes nothing at this address", "Check the address and the token."];
}

interface Particulars {
  /** The service's own words. */
  readonly said?: unknown;
  readonly waitSeconds?: unknown;
  /** A 400 is not about this message. Services give one for a closed or wrong chat too, which must lose no alert. */
  readonly blamesSetup?: boolean;
}

/** For an address that is gone for good, whose service asks not to be called there again. */
export const gone = (service: string, { status }: Reply): SendError =>
  new SendError(
    "setup",
    `${service} says that this address is no longer in use (${status}). Give the channel a new one, and restart.`,
    Number.POSITIVE_INFINITY,
  );

/** The address of a chat, pasted in place of its webhook's, may answer with success and deliver nothing. */
export function refuseWebPage({ text }: Reply): void {
  if (text.trimStart().startsWith("<"))
    throw new SendError("setup", "The address answered with a web page. Copy the webhook's address again.");
}

export function refusalOf(
  service: string,
  reply: Reply,
  { said, waitSeconds, blamesSetup }: Particulars = {},
): SendError {
  if (reply.status === 410) return gone(service, reply);
  const isSetup = reply.status === 400 && blamesSetup;
  const [fault, what, fix] = isSetup ? UNWRITABLE : meaningOf(reply.status);
  // Whole or not at all, since half of a secret would not be recognised and masked.
  const words = typeof said === "string" && /^[^<\n]{1,200}$/.test(said) ? `: ${said}` : "";
  const wait = typeof waitSeconds === "number" ? waitSeconds : reply.retryAfterSeconds;
  return new SendError(fault, `${service} ${what} (${reply.status}${words}). ${fix}`, wait);
}
