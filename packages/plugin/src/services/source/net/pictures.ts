/** Snapshot URLs and MJPEG streams. Which of the two a URL is, its reply shows better than its name. */
import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type * as Native from "@sentinel-vision/native";
import { failureOf, isTransient, SourceFailure } from "../failure.ts";
import { imageTooLarge, isJpeg, JpegSplitter, MAX_IMAGE_BYTES } from "../jpeg-splitter.ts";
import { HttpCamera } from "./http.ts";
import { failureOfSocket, hangUp, type NetOptions } from "./trouble.ts";

export interface PictureOptions extends NetOptions {
  readonly intervalSeconds: number;
}

/** A little under a fifth of a second, so that a stream at 5 frames a second loses none to jitter. */
const STEP_MS = 170;
/** A camera that was working may fail this many snapshots in a row before it counts as gone. */
const FORGIVEN = 2;
const HEAD_BYTES = 12;

const OTHER_IMAGE = /^(\x89PNG|GIF8|RIFF....WEBP|BM|II\*\0|MM\0\*)/s;

const noImage = () =>
  new SourceFailure(
    "not-image",
    "The camera sent no image, and probably refused the login. Check the user name, password and URL.",
  );

async function* chunksOf(response: IncomingMessage): AsyncGenerator<Buffer, void> {
  let head: Buffer | undefined = Buffer.alloc(0);
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      if (!head) yield chunk;
      else {
        head = Buffer.concat([head, chunk]);
        if (head.length < HEAD_BYTES) continue;
        yield head;
        head = undefined;
      }
    }
  } catch (error) {
    throw failureOfSocket(error);
  }
}

function kindOf(head: Buffer, type = ""): "mjpeg" | "jpeg" | "image" | "text" | "video" {
  const text = head.toString("latin1", 0, 64);
  if (/^multipart\//i.test(type) || /^\s*--/.test(text)) return "mjpeg";
  if (isJpeg(head)) return "jpeg";
  if (OTHER_IMAGE.test(text)) return "image";
  if (text.includes("#EXTM3U")) return "video";
  return /^(\xef\xbb\xbf)?[\s -~]{12}/.test(text) || /html|json|xml/i.test(type) ? "text" : "video";
}

class PictureReader {
  readonly #connect: () => Native.Inlet;
  #inlet: Native.Inlet | undefined;
  #last = Buffer.alloc(0);
  #shownAt = Number.NEGATIVE_INFINITY;

  constructor(connect: () => Native.Inlet) {
    this.#connect = connect;
  }

  get hasShown(): boolean {
    return this.#last.length > 0;
  }

  /** Reads one reply to its end, unless it is video. A stream's end is a failure. */
  async read(response: IncomingMessage): Promise<"snapshot" | "video"> {
    const chunks = chunksOf(response);
    try {
      const { value: head } = await chunks.next();
      const kind = head && kindOf(head, response.headers["content-type"]);
      if (!head || kind === "text") throw noImage();
      if (kind === "video") return kind;
      // From here on the feed's watchdog runs, so a reply that trickles for ever is given up too.
      this.#inlet ??= this.#connect();
      if (kind === "image") await this.#showWhole(head, chunks);
      else if ((await this.#showJpegs(head, chunks, kind === "jpeg")) !== 1 || kind === "mjpeg")
        throw hangUp();
      return "snapshot";
    } finally {
      response.destroy();
    }
  }

  async #showWhole(head: Buffer, rest: AsyncIterable<Buffer>): Promise<void> {
    const chunks = [head];
    let length = head.length;
    for await (const chunk of rest) {
      length += chunk.length;
      if (length > MAX_IMAGE_BYTES) throw imageTooLarge();
      chunks.push(chunk);
    }
    await this.#show(Buffer.concat(chunks));
  }

  /** Returns how many there were. */
  async #showJpegs(head: Buffer, rest: AsyncIterator<Buffer, void>, maybeAlone: boolean): Promise<number> {
    const splitter = new JpegSplitter();
    let count = 0;
    for (let chunk: Buffer | undefined = head; chunk; chunk = (await rest.next()).value ?? undefined) {
      for (const image of splitter.take(chunk)) {
        count += 1;
        if (maybeAlone && count === 1) await this.#show(image);
        // A damaged frame is passed over. If all are, the watchdog says so.
        else if (performance.now() - this.#shownAt >= STEP_MS) await this.#show(image).catch(ignoreDamage);
      }
    }
    return count;
  }

  async #show(image: Buffer): Promise<void> {
    const began = performance.now();
    if (image.equals(this.#last)) await this.#inlet?.repeat();
    else await this.#inlet?.image(image);
    [this.#last, this.#shownAt] = [Buffer.from(image), began];
  }
}

function ignoreDamage(error: unknown): void {
  if (failureOf(error).code !== "not-image") throw error;
}

/** Carries pictures until it fails or is aborted. It returns only if the URL holds video, with where that is. */
export async function readPictures(url: URL, native: Native.Feed, options: PictureOptions): Promise<URL> {
  const { signal, intervalSeconds, timeoutSeconds } = options;
  const camera = new HttpCamera(options);
  const reader = new PictureReader(() => {
    signal.throwIfAborted();
    return native.connectInlet({ patienceSeconds: timeoutSeconds + intervalSeconds });
  });
  for (let failures = 0; ; ) {
    const began = performance.now();
    try {
      const reply = await camera.get(url);
      if ((await reader.read(reply.response)) === "video") return reply.url;
      failures = 0;
    } catch (error) {
      const failure = failureOf(error);
      const isHiccup = failure.code === "not-image" || (isTransient(failure) && failure.code !== "stalled");
      if (!reader.hasShown || !isHiccup || ++failures > FORGIVEN) throw failure;
    }
    await sleep(Math.max(0, began + intervalSeconds * 1000 - performance.now()), undefined, { signal });
  }
}
