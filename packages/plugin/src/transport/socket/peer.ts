/**
 * One end of a connection on which either side may ask the other. Each line is one JSON object:
 * `{id, method, params}`, answered by `{id, result}` or `{id, error: {code, message}}`.
 */
import type { Duplex } from "node:stream";
import { type ErrorCode, messageOf, SentinelError } from "../../base/errors.ts";
import { isJsonObject, type JsonObject, parseJson } from "../../base/text/json.ts";
import { oneLine } from "../../base/text/plain.ts";

export type Handler = (method: string, params: JsonObject) => Promise<unknown>;

const NEWLINE = 0x0a;

const connectionLost = () =>
  new SentinelError({
    code: "engine",
    message: "The connection to the engine was lost. Start it again with `sentinel serve`.",
  });

function errorOf(error: unknown): { code: ErrorCode; message: string } {
  if (error instanceof SentinelError) return { code: error.code, message: error.message };
  return { code: "engine", message: `Unexpected failure: ${oneLine(messageOf(error), 300)}` };
}

const failureIn = ({ code, message }: JsonObject) =>
  new SentinelError({
    code: typeof code === "string" ? (code as ErrorCode) : "engine",
    message: typeof message === "string" ? message : "The other end refused, and gave no reason.",
  });

export class Peer {
  readonly closed: Promise<void>;
  readonly #socket: Duplex;
  readonly #handle: Handler;
  readonly #pending = new Map<unknown, { resolve(result: unknown): void; reject(error: Error): void }>();
  #lastId = 0;

  constructor(socket: Duplex, handle: Handler, maxLineBytes: number) {
    this.#socket = socket;
    this.#handle = handle;
    let pieces: Buffer[] = [];
    let bytes = 0;
    socket.on("data", (chunk: Buffer) => {
      for (let start = 0; start < chunk.length && socket.writable; ) {
        const newline = chunk.indexOf(NEWLINE, start);
        const end = newline < 0 ? chunk.length : newline;
        pieces.push(chunk.subarray(start, end));
        bytes += end - start;
        start = end + 1;
        if (bytes > maxLineBytes) this.#refuseAndClose(`A request may be ${maxLineBytes / 1e6} MB at most.`);
        else if (newline < 0) return;
        else this.#receive(Buffer.concat(pieces).toString("utf8"));
        [pieces, bytes] = [[], 0];
      }
    });
    // A `close` event always follows, and fails the requests that still wait.
    socket.on("error", () => undefined);
    this.closed = new Promise((resolve) =>
      socket.on("close", () => {
        this.#failAll(connectionLost());
        resolve();
      }),
    );
  }

  ask(method: string, params: object = {}): Promise<unknown> {
    if (!this.#socket.writable) return Promise.reject(connectionLost());
    this.#lastId += 1;
    const id = this.#lastId;
    return new Promise((resolve, reject) => {
      this.#send({ id, method, params });
      this.#pending.set(id, { resolve, reject });
    });
  }

  /** Lets what has been written go out first. */
  close(): Promise<void> {
    this.#socket.end(() => this.#socket.destroy());
    return this.closed;
  }

  #send(message: object): void {
    if (this.#socket.writable) this.#socket.write(`${JSON.stringify(message)}\n`);
  }

  #refuseAndClose(message: string): void {
    this.#send({ id: null, error: { code: "input", message } });
    void this.close();
  }

  #failAll(error: Error): void {
    for (const { reject } of this.#pending.values()) reject(error);
    this.#pending.clear();
  }

  #receive(line: string): void {
    const message = parseJson(line);
    if (!isJsonObject(message)) {
      if (line.trim()) this.#refuseAndClose("Each line must be one JSON object.");
      return;
    }
    const { method, params, result, error } = message;
    // The id is echoed in the reply, and a deeply nested one would overflow `JSON.stringify`.
    const id = typeof message.id === "object" ? null : (message.id ?? null);
    if (typeof method === "string") {
      this.#handle(method, isJsonObject(params) ? params : {})
        .then((answer) => this.#send({ id, result: answer ?? null }))
        .catch((failure) => this.#send({ id, error: errorOf(failure) }));
      return;
    }
    const failure = isJsonObject(error) && failureIn(error);
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    if (!failure) pending?.resolve(result);
    else if (id === null) this.#failAll(failure);
    else pending?.reject(failure);
  }
}
