/** One logged-in connection to Home Assistant's WebSocket API. */

import type { Duplex } from "node:stream";
import * as Redacted from "effect/Redacted";
import WebSocket, { type ClientOptions } from "ws";
import { connectTo } from "../../base/net/connect.ts";
import { proxyFor } from "../../base/net/proxy.ts";
import { isJsonObject, type JsonObject, parseJson } from "../../base/text/json.ts";
import { counted, oneLine } from "../../base/text/plain.ts";
import { SourceFailure } from "../../services/source/failure.ts";
import {
  failureOfSocket,
  failureOfStatus,
  notHomeAssistant,
  refusedToken,
  type Server,
  unreachable,
} from "./server.ts";

export interface Socket {
  /** Rejects when the command is refused, or the connection ends. A command that gets no answer in time ends the connection. */
  ask(type: string, fields?: JsonObject): Promise<unknown>;
  /** Says why it ended. */
  readonly ended: Promise<SourceFailure>;
  close(): void;
}

/** The states of 10,000 entities take about 6 MB. */
const MAX_MESSAGE_BYTES = 64e6;

/** Node also takes a connection by callback, though the types of `ws` know only the form that returns one. */
const connectionFrom = (connect: () => Promise<Duplex>) =>
  ((_: unknown, done: (error: Error | null, socket?: Duplex) => void) =>
    void connect().then(
      (socket) => done(null, socket),
      done,
    )) as unknown as ClientOptions["createConnection"];

export async function openSocket(
  { url, token, env, verifyTls, timeoutSeconds }: Server,
  signal: AbortSignal,
  onEvent: (event: JsonObject) => void = () => undefined,
): Promise<Socket> {
  signal.throwIfAborted();
  const connecting = new AbortController();
  const connect = async (origin: URL) =>
    connectTo(origin, proxyFor(origin, env), { signal: connecting.signal, verifyTls });
  const ws = new WebSocket(`${url.replace(/^http/, "ws")}/api/websocket`, {
    createConnection: connectionFrom(() => connect(new URL(url))),
    maxPayload: MAX_MESSAGE_BYTES,
    perMessageDeflate: false,
  });
  const waiting = new Map<unknown, (reply: JsonObject | SourceFailure) => void>();
  let failure: SourceFailure | undefined;
  let onEnded: (failure: SourceFailure) => void;
  const ended = new Promise<SourceFailure>((resolve) => {
    onEnded = resolve;
  });

  function end(cause: SourceFailure): void {
    if (failure) return;
    failure = cause;
    ws.terminate();
    connecting.abort();
    for (const settle of waiting.values()) settle(cause);
    onEnded(cause);
  }
  const close = () => end(unreachable("the connection closed"));

  const replyTo = (key: number | "auth") =>
    new Promise<JsonObject>((resolve, reject) => {
      if (failure) return reject(failure);
      const silence = () => end(unreachable(`silent for ${counted(timeoutSeconds, "second")}`));
      const timer = setTimeout(silence, timeoutSeconds * 1000);
      waiting.set(key, (reply) => {
        clearTimeout(timer);
        waiting.delete(key);
        if (reply instanceof SourceFailure) reject(reply);
        else resolve(reply);
      });
    });

  signal.addEventListener("abort", close, { once: true });
  ws.on("close", close);
  ws.on("error", (error) => end(failureOfSocket(error)));
  ws.on("unexpected-response", (_, { statusCode = 0 }) => end(failureOfStatus(statusCode)));
  ws.on("message", (data) => {
    const message = parseJson(String(data));
    if (!isJsonObject(message)) end(notHomeAssistant("not JSON"));
    else if (message.type === "auth_required")
      ws.send(JSON.stringify({ type: "auth", access_token: Redacted.value(token) }));
    else if (message.type === "auth_invalid") end(refusedToken());
    else if (message.type === "event" && isJsonObject(message.event)) onEvent(message.event);
    else waiting.get(message.type === "auth_ok" ? "auth" : message.id)?.(message);
  });
  await replyTo("auth");

  let lastId = 0;
  async function ask(type: string, fields: JsonObject = {}): Promise<unknown> {
    const reply = replyTo(++lastId);
    if (!failure) ws.send(JSON.stringify({ id: lastId, type, ...fields }));
    const { success, result, error } = await reply;
    if (success !== false) return result;
    const code = oneLine(
      String(isJsonObject(error) ? error.code : "no reason").replaceAll(Redacted.value(token), "***"),
      40,
    );
    throw new SourceFailure("refused", `Home Assistant refused ${type} (${code}). Check its log.`);
  }
  return { ask, ended, close };
}
