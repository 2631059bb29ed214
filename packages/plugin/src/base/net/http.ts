/** The HTTP client for models, notification channels and downloads. Cameras have a more lenient reader of their own. */
import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import type * as Scope from "effect/Scope";
import * as Stream from "effect/Stream";
import { USER_AGENT } from "../version.ts";
import { clientOn, connectTo, connectToProxy, proxyHeaders, proxyLoginError } from "./connect.ts";
import { type NetError, netErrorOf } from "./net-error.ts";
import { proxyFor, type Variables } from "./proxy.ts";

/** By lower-case name. */
export type HttpHeaders = Readonly<Record<string, string | Redacted.Redacted>>;

export interface HttpRequest {
  readonly url: URL;
  /** The settings' environment, which may name a proxy. */
  readonly env: Variables;
  readonly headers?: HttpHeaders;
  /** With a body the request is a POST, and without one a GET. */
  readonly body?: string | Uint8Array | undefined;
}

export interface HttpResponse {
  readonly status: number;
  header(lowerCaseName: string): string | undefined;
  /** It can be read once, while the request's scope is open. */
  readonly body: Stream.Stream<Uint8Array, NetError>;
  /** A sentence to add to the message for a failing status when that may be a proxy's own. Otherwise empty. */
  readonly proxyHint: string;
}

export const bearer = (token: Redacted.Redacted): Redacted.Redacted =>
  Redacted.make(`Bearer ${Redacted.value(token)}`);

const revealed = (headers: HttpHeaders): Record<string, string> =>
  Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [
      name,
      typeof value === "string" ? value : Redacted.value(value),
    ]),
  );

async function send(
  { url, env, headers = {}, body }: HttpRequest,
  signal: AbortSignal,
): Promise<HttpResponse> {
  const proxy = proxyFor(url, env);
  // Plain HTTP is handed to the proxy to pass on, since most proxies open tunnels only to the port of HTTPS.
  const forwarder = url.protocol === "http:" && proxy?.protocol !== "socks5:" ? proxy : undefined;
  const client = await clientOn(url.origin, () =>
    forwarder ? connectToProxy(forwarder, signal) : connectTo(url, proxy, { signal }),
  );
  const response = await client.request({
    method: body === undefined ? "GET" : "POST",
    path: `${forwarder ? url.origin : ""}${url.pathname}${url.search}`,
    headers: {
      "user-agent": USER_AGENT,
      accept: "*/*",
      ...revealed(headers),
      ...(forwarder && proxyHeaders(forwarder)),
    },
    body,
    signal,
    // One connection for each request: they are far apart, and a kept one may have died meanwhile.
    reset: true,
  });
  // A body that nobody reads fails when the scope closes, which would otherwise end the process.
  response.body.on("error", () => undefined);
  if (forwarder && response.statusCode === 407) throw proxyLoginError(forwarder);
  return {
    status: response.statusCode,
    header: (name) => [response.headers[name]].flat()[0],
    body: Stream.fromAsyncIterable(response.body, netErrorOf),
    proxyHint: forwarder
      ? ` The request went through the proxy in ${forwarder.variable}; to go round it, add the host to NO_PROXY.`
      : "",
  };
}

/**
 * Succeeds once the status and headers have come, whatever the status. Redirects are not followed, so that keys and photos
 * go only where the user said. The caller sets the time limit, and closing the scope ends the connection.
 */
export const request = (asked: HttpRequest): Effect.Effect<HttpResponse, NetError, Scope.Scope> =>
  Effect.flatMap(Effect.abortSignal, (signal) =>
    Effect.tryPromise({ try: () => send(asked, signal), catch: netErrorOf }),
  );

/** Reads a body as UTF-8, and stops as soon as it is over `maxBytes`. */
export const readText = Effect.fnUntraced(function* <E>(
  body: Stream.Stream<Uint8Array, E>,
  maxBytes: number,
) {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  yield* Stream.runForEachWhile(body, (chunk) =>
    Effect.sync(() => {
      chunks.push(chunk);
      bytes += chunk.length;
      return bytes <= maxBytes;
    }),
  );
  return { text: Buffer.concat(chunks).toString("utf8"), isTooLong: bytes > maxBytes };
});
