/**
 * Asks an RTSP camera where its stream is, before ffmpeg does. ffmpeg would carry the login along a
 * redirect to any host, and its older versions check no certificate.
 */
import { on } from "node:events";
import type * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import { type SourceFailure, tryAsync } from "../failure.ts";
import { redirected } from "./address.ts";
import { failureOfSocket, failureOfStatus, redirectLoop, silence } from "./failures.ts";
import { contentLengthOf, type Head, headIn, MAX_HEAD_BYTES } from "./head.ts";
import { signerFor } from "./login.ts";
import { MAX_REDIRECTS, type NetOptions, type SecretUrl } from "./options.ts";
import { connectToCamera } from "./socket.ts";

/** Undefined until its body has come too. */
function replyIn(text: string): Head | undefined {
  const head = headIn(text);
  return head && text.length >= head.length + (contentLengthOf(head) ?? 0) ? head : undefined;
}

/** The last reply, after any login. Undefined when the camera hangs up or is not understood. */
async function describe(
  url: URL,
  { timeoutSeconds, verifyTls }: NetOptions,
  signal: AbortSignal,
): Promise<Head | undefined> {
  const socket = connectToCamera(url, verifyTls);
  const timer = setTimeout(() => socket.destroy(silence(timeoutSeconds)), timeoutSeconds * 1000);
  const uri = `${url.protocol}//${url.host}${url.pathname}${url.search}`;
  const ask = (...headers: string[]) =>
    socket.write(
      [`DESCRIBE ${uri} RTSP/1.0`, ...headers, "Accept: application/sdp", "", ""].join("\r\n"),
      "latin1",
    );
  try {
    let [text, hasSigned] = ["", false];
    ask("CSeq: 1");
    for await (const [chunk] of on(socket.setEncoding("latin1"), "data", { signal, close: ["close"] })) {
      text += chunk;
      if (text.length > MAX_HEAD_BYTES) break;
      const reply = replyIn(text);
      if (!reply) continue;
      const signer = reply.status === 401 && !hasSigned && signerFor(url, reply.all("www-authenticate"));
      if (!signer) return reply;
      [text, hasSigned] = ["", true];
      ask("CSeq: 2", `Authorization: ${signer("DESCRIBE", uri)}`);
    }
    return undefined;
  } catch (error) {
    const failure = failureOfSocket(error);
    if (socket.bytesRead === 0) throw failure;
    return undefined;
  } finally {
    clearTimeout(timer);
    socket.on("error", () => {}).destroy();
  }
}

async function followRedirects(first: URL, options: NetOptions, signal: AbortSignal): Promise<URL> {
  let url = first;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    if (url.protocol === "rtsp:" && !url.username && !url.password) return url;
    const reply = await describe(url, options, signal);
    if (reply?.status === 401) throw failureOfStatus(401);
    const location = reply && reply.status >= 300 && reply.status < 400 && reply.all("location")[0];
    if (!location) return url;
    url = redirected(url, location);
  }
  throw redirectLoop();
}

/** The URL to hand to ffmpeg. A reply that is not understood here is no failure, since ffmpeg may understand it. */
export const locateRtsp = (url: SecretUrl, options: NetOptions): Effect.Effect<SecretUrl, SourceFailure> =>
  tryAsync(async (signal) => Redacted.make(await followRedirects(Redacted.value(url), options, signal)));
