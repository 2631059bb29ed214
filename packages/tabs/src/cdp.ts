/** The small part of the DevTools protocol that the watchdog uses. */
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { type ClientOptions, WebSocket } from "ws";
import { authorityOf, type Endpoint } from "./options.ts";

export const TIMEOUT_MS = 10_000;
/** Chromium's own limit on a message. */
export const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

export interface TargetInfo {
  readonly targetId: string;
  readonly type: string;
  readonly subtype?: string;
  readonly url: string;
  readonly browserContextId?: string;
}

export interface FrameTree {
  readonly frame: { readonly id: string };
  readonly childFrames?: ReadonlyArray<FrameTree>;
}

export interface Message {
  readonly id?: number;
  readonly sessionId?: string;
  readonly method?: string;
  readonly params?: {
    readonly sessionId?: string;
    readonly targetId?: string;
    readonly targetInfo?: TargetInfo;
    readonly name?: string;
    readonly payload?: string;
  };
  readonly result?: { readonly sessionId?: string };
  readonly error?: unknown;
}

/** Unlike `fetch`, this follows no redirect, uses no proxy and refuses no port. */
export async function askJson(
  endpoint: Endpoint,
  path: string,
  { method = "GET", headers = {}, limitMs = TIMEOUT_MS } = {},
): Promise<unknown> {
  const signal = AbortSignal.timeout(limitMs);
  const asking = request({ ...endpoint, path, method, headers, signal, agent: false });
  asking.on("error", () => {}).end();
  return json((await once(asking, "response"))[0]);
}

/** Only the path is taken from the reply, so that it cannot lead to another address. */
export async function browserPathOf(upstream: Endpoint): Promise<string> {
  const version = (await askJson(upstream, "/json/version")) as { webSocketDebuggerUrl: string };
  return new URL(version.webSocketDebuggerUrl).pathname;
}

export const openSocket = (upstream: Endpoint, path: string, options: ClientOptions = {}): WebSocket =>
  new WebSocket(`ws://${authorityOf(upstream)}/${path.replace(/^\//, "")}`, {
    perMessageDeflate: false,
    handshakeTimeout: TIMEOUT_MS,
    maxPayload: MAX_MESSAGE_BYTES,
    ...options,
  }).on("error", () => {});

interface Call {
  readonly sessionId: string | undefined;
  settle(reply?: Message): void;
}

export class Connection {
  readonly socket: WebSocket;
  readonly #calls = new Map<number, Call>();
  #lastId = 0;

  constructor(upstream: Endpoint, path: string, onEvent: (event: Message) => void) {
    // One message a turn, so that a reply is acted on before the events that follow it.
    this.socket = openSocket(upstream, path, { allowSynchronousEvents: false });
    this.socket.on("close", () => {
      for (const call of this.#calls.values()) call.settle();
    });
    this.socket.on("message", (data) => {
      try {
        const message: Message = JSON.parse(String(data));
        if (message.id !== undefined) return this.#calls.get(message.id)?.settle(message);
        if (message.method === "Target.detachedFromTarget")
          for (const call of this.#calls.values())
            if (call.sessionId === message.params?.sessionId) call.settle();
        onEvent(message);
      } catch {
        // An event may have been missed, so disconnect. The next connection reads the state afresh.
        this.socket.terminate();
      }
    });
  }

  /** A failure names the method alone: the browser's own words may hold a URL. */
  send<Result>(method: string, params: object = {}, sessionId?: string): Promise<Result> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const settle = (reply?: Message) => {
        this.#calls.delete(id);
        if (reply?.result) resolve(reply.result as Result);
        else reject(new Error(`${method} failed`));
      };
      this.#calls.set(id, { sessionId, settle });
      this.socket.send(JSON.stringify({ id, method, params, sessionId }), (error) => error && settle());
    });
  }
}
