/** One request to a service, bounded in time and size, and what its status means. */

import { unescape as percentDecoded } from "node:querystring";
import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Redacted from "effect/Redacted";
import * as Stream from "effect/Stream";
import { type HttpHeaders, readText, request } from "../../base/net/http.ts";
import { NetError } from "../../base/net/net-error.ts";
import { retryAfterSeconds } from "../../base/net/retry-after.ts";
import { isJsonObject, type JsonObject, parseJson } from "../../base/text/json.ts";
import { type SendError, type SendErrorKind, sendError } from "./channel.ts";
import type { ChannelSettings, SecretUrl } from "./channel-settings.ts";

const TIMEOUT_MS = 30_000;
const MAX_REPLY_BYTES = 65_536;

export interface Reply {
  readonly ok: boolean;
  readonly status: number;
  readonly text: string;
  /** Empty unless the body is a JSON object. */
  readonly json: JsonObject;
  readonly retryAfterSeconds: number | undefined;
  readonly proxyHint: string;
}

export interface Post {
  readonly headers?: HttpHeaders;
  readonly body: string | Buffer | FormData | URLSearchParams;
}

export const JSON_TYPE = { "content-type": "application/json; charset=utf-8" };

export const basicLogin = (user: string, password: Redacted.Redacted): Redacted.Redacted =>
  Redacted.make(`Basic ${Buffer.from(`${user}:${Redacted.value(password)}`).toString("base64")}`);

export function formOf(fields: Record<string, string>, fileField: string, jpeg: Buffer): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set(fileField, new Blob([new Uint8Array(jpeg)], { type: "image/jpeg" }), "photo.jpg");
  return form;
}

/** A body's bytes and content type, as the web standard encodes each kind. */
async function encode(body: Post["body"]) {
  const encoded = new Response(Buffer.isBuffer(body) ? new Uint8Array(body) : body);
  return { type: encoded.headers.get("content-type"), bytes: Buffer.from(await encoded.arrayBuffer()) };
}

function connectionError({ kind, message }: NetError): SendError {
  if (kind === "proxy") return sendError("transient", message);
  if (kind === "bad-request")
    return sendError("setup", "The request could not be made. Check the address, its port and the token.");
  return kind === "certificate"
    ? sendError(
        "setup",
        `The server's certificate is not trusted (${message}). Name its authority's file in NODE_EXTRA_CA_CERTS.`,
      )
    : sendError("transient", `The server cannot be reached (${message}). Check its address and the network.`);
}

export const post = Effect.fnUntraced(
  function* ({ configuration: { env } }: ChannelSettings, address: SecretUrl, { headers, body }: Post) {
    const url = Redacted.value(address);
    const password = Redacted.make(percentDecoded(url.password));
    const login = url.username && { authorization: basicLogin(percentDecoded(url.username), password) };
    const { type, bytes } = yield* Effect.promise(() => encode(body));
    const timer = yield* Effect.forkScoped(Effect.sleep(TIMEOUT_MS));
    const timeout = Effect.andThen(
      Fiber.join(timer),
      Effect.fail(new NetError({ kind: "timeout", message: "no answer in time" })),
    );
    const response = yield* Effect.raceFirst(
      request({
        url,
        env,
        headers: { ...(type && { "content-type": type }), ...login, ...headers },
        body: bytes,
      }),
      timeout,
    );
    // The status has come, so a body that breaks off is not a failure: a retry would send the message twice.
    const received = response.body.pipe(
      Stream.interruptWhen(timeout),
      Stream.catch((error) =>
        Stream.fromEffectDrain(Effect.logInfo("A channel's reply broke off", Cause.fail(error))),
      ),
    );
    const { text } = yield* readText(received, MAX_REPLY_BYTES);
    const [{ status, proxyHint }, json] = [response, parseJson(text)];
    return {
      ok: status >= 200 && status < 300,
      status,
      text,
      json: isJsonObject(json) ? json : {},
      retryAfterSeconds: retryAfterSeconds(response.header("retry-after"), yield* Clock.currentTimeMillis),
      proxyHint,
    } satisfies Reply;
  },
  Effect.scoped,
  Effect.mapError(connectionError),
);

const UNWRITABLE = [
  "setup",
  "takes no message for this chat",
  "Check its entry, and the right to write there.",
] as const;

function meaningOf(status: number): [SendErrorKind, string, string] {
  if (status === 429) return ["busy", "asks for fewer messages", "Send it fewer, or wait."];
  if (status >= 500 || status === 408)
    return ["transient", "is at fault", "If that lasts, check the service."];
  if (status === 413) return ["size", "finds the message too large", "Raise the server's limit."];
  if ([400, 415, 422].includes(status)) return ["content", "refused the message", "Check what it expects."];
  if (status === 401 || status === 403) return ["setup", "refused access", "Check the token and its rights."];
  if (status < 400) return ["setup", "redirects elsewhere", "Give the address that it redirects to."];
  return ["setup", "takes nothing at this address", "Check the address and the token."];
}

interface ServiceDetails {
  /** The service's own words. */
  readonly said?: unknown;
  readonly waitSeconds?: unknown;
  /** True when a 400 means a closed or wrong chat, and not a bad message. The alert is then kept for a retry. */
  readonly blamesSetup?: boolean;
}

/** For an address that is gone for good, whose service asks not to be called there again. */
export const addressRetired = (service: string, { status }: Reply): SendError =>
  sendError(
    "setup",
    `${service} says that this address is no longer in use (${status}). Give the channel a new one.`,
    Number.POSITIVE_INFINITY,
  );

/** The address of a chat, pasted in place of its webhook's, may answer with success and deliver nothing. */
export const refuseWebPage = ({ text }: Reply): Effect.Effect<void, SendError> =>
  text.trimStart().startsWith("<")
    ? sendError("setup", "The address answered with a web page. Copy the webhook's address again.")
    : Effect.void;

export function statusError(
  service: string,
  reply: Reply,
  { said, waitSeconds, blamesSetup }: ServiceDetails = {},
): SendError {
  if (reply.status === 410) return addressRetired(service, reply);
  const isSetup = reply.status === 400 && blamesSetup;
  const [kind, what, fix] = isSetup ? UNWRITABLE : meaningOf(reply.status);
  // The service's text is quoted whole or not at all, since a secret cut in half would escape masking.
  const words = typeof said === "string" && /^[^<\p{Cc}]{1,200}$/u.test(said) ? `: ${said}` : "";
  const wait = typeof waitSeconds === "number" ? waitSeconds : reply.retryAfterSeconds;
  return sendError(kind, `${service} ${what} (${reply.status}${words}). ${fix}${reply.proxyHint}`, wait);
}
