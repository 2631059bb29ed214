/**
 * One HTTP connection to a camera. Node's client refuses a whole reply for one odd header, even when told to be lenient,
 * and throws away what it has received of a reply that ends early.
 */
import { on } from "node:events";
import type { Socket } from "node:net";
import { SourceFailure } from "../failure.ts";
import { failureOfSocket, hangUp, isHangUp, otherProtocol, silence } from "./failures.ts";
import { contentLengthOf, type Head, headIn, MAX_HEAD_BYTES } from "./head.ts";
import type { NetOptions } from "./options.ts";
import { connectToCamera } from "./socket.ts";

/** The socket is paused while this many chunks are unread. */
const MAX_WAITING_CHUNKS = 16;
/** The rest of a reply is awaited for this long, to keep its connection. */
const REST_TIMEOUT_MS = 250;
const EMPTY = Buffer.alloc(0);

export interface Reply extends Head {
  /** The length that it announces for its body, if that is one thing and not a stream. */
  readonly bodyLength: number | undefined;
  /** It can be read once. It ends when the camera hangs up, and fails when the camera falls silent. */
  readonly body: AsyncIterable<Buffer>;
  /** Whether the body has been read to the end that the reply announced. */
  isWhole(): boolean;
  /** Passes over the rest, and closes the connection unless it can take another request. */
  finish(): Promise<void>;
}

export class HttpConnection {
  readonly #socket: Socket;
  readonly #chunks: AsyncIterator<Buffer[]>;
  /** Received, and not yet used. */
  #unread: Buffer = EMPTY;
  #isBusy = false;

  constructor(url: URL, { timeoutSeconds, verifyTls }: NetOptions) {
    const socket = connectToCamera(url, verifyTls);
    this.#socket = socket;
    this.#chunks = on(socket, "data", { close: ["close"], highWaterMark: MAX_WAITING_CHUNKS });
    socket.setTimeout(timeoutSeconds * 1000, () => socket.destroy(silence(timeoutSeconds)));
    // An error reaches the next read through the chunks. One that comes after them must not end the process.
    socket.on("error", () => {});
  }

  /** Whether it can take a request. */
  get isIdle(): boolean {
    return !this.#isBusy && this.#socket.writable;
  }

  close(): void {
    this.#socket.destroy();
  }

  async get(path: string, headers: Readonly<Record<string, string>>): Promise<Reply> {
    const lines = [`GET ${path} HTTP/1.1`, ...Object.entries(headers).map((field) => field.join(": "))];
    if (lines.some((line) => /[^ -~\x80-\xff]/.test(line)))
      throw new SourceFailure("invalid", "The login holds a character that cannot be sent. Check it.");
    this.#isBusy = true;
    this.#socket.write([...lines, "", ""].join("\r\n"), "latin1");
    let head = await this.#head();
    while (head.status < 200) head = await this.#head();
    return this.#replyOf(head);
  }

  #replyOf(head: Head): Reply {
    const has = (name: string, pattern: RegExp) => head.all(name).some((value) => pattern.test(value));
    const isChunked = has("transfer-encoding", /chunked/i);
    // Streams announce lengths such as 0, or that of their first picture.
    const declared = isChunked || has("content-type", /^multipart\//i) ? undefined : contentLengthOf(head);
    const bodyLength = head.status === 204 ? 0 : declared;
    const staysOpen =
      (isChunked || bodyLength !== undefined) &&
      (head.protocol === "HTTP/1.1" ? !has("connection", /close/i) : has("connection", /keep-alive/i));
    const pieces = isChunked ? this.#dechunked() : this.#bytes(bodyLength ?? Number.POSITIVE_INFINITY);
    let isWhole = false;
    const next = async () => {
      const piece = await pieces.next();
      isWhole ||= piece.value === true;
      return piece;
    };
    const finish = async () => {
      const timer = setTimeout(() => this.close(), REST_TIMEOUT_MS);
      try {
        while (staysOpen && !(await next()).done);
      } catch {
        // The connection is closed below, and the next request opens another.
      }
      clearTimeout(timer);
      if (staysOpen && isWhole) this.#isBusy = false;
      else this.close();
    };
    const body = { [Symbol.asyncIterator]: () => ({ next }) };
    return { ...head, bodyLength, body, isWhole: () => isWhole, finish };
  }

  /** Returns false once the camera has hung up. */
  async #receive(): Promise<boolean> {
    try {
      const [chunk] = (await this.#chunks.next()).value ?? [];
      if (chunk) this.#unread = this.#unread.length > 0 ? Buffer.concat([this.#unread, chunk]) : chunk;
      return chunk !== undefined;
    } catch (error) {
      if (isHangUp(error)) return false;
      throw failureOfSocket(error);
    }
  }

  #take(count: number): Buffer {
    const taken = this.#unread.subarray(0, count);
    this.#unread = this.#unread.subarray(taken.length);
    return taken;
  }

  async #head(): Promise<Head> {
    for (;;) {
      const text = this.#unread.toString("latin1", 0, MAX_HEAD_BYTES);
      const opening = text.replace(/^[\r\n]+/, "").slice(0, 4);
      const head = headIn(text);
      const isHttp = opening.length < 4 || /^(HTTP|ICY )/i.test(opening);
      if (!isHttp || head?.status === 0 || (!head && text.length === MAX_HEAD_BYTES))
        throw otherProtocol("not HTTP");
      if (head) {
        this.#take(head.length);
        return head;
      }
      if (!(await this.#receive())) throw hangUp();
    }
  }

  /** Undefined if the camera hangs up first, or the line has no end. */
  async #line(): Promise<string | undefined> {
    while (!this.#unread.includes("\n"))
      if (this.#unread.length > MAX_HEAD_BYTES || !(await this.#receive())) return undefined;
    return this.#take(this.#unread.indexOf("\n") + 1)
      .toString("latin1")
      .trim();
  }

  /** Returns whether all of them came. */
  async *#bytes(count: number): AsyncGenerator<Buffer, boolean> {
    for (let left = count; left > 0; ) {
      if (this.#unread.length === 0 && !(await this.#receive())) return false;
      const piece = this.#take(left);
      left -= piece.length;
      yield piece;
    }
    return true;
  }

  /** Returns whether the last chunk came. */
  async *#dechunked(): AsyncGenerator<Buffer, boolean> {
    for (;;) {
      // The line break that ends the chunk before makes an empty line.
      const size = Number.parseInt((await this.#line()) || (await this.#line()) || "", 16);
      // The blank line after the last chunk is passed over with the next head.
      if (!(size > 0)) return size === 0;
      if (!(yield* this.#bytes(size))) return false;
    }
  }
}
