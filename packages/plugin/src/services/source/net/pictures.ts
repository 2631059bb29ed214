/** Snapshot URLs and MJPEG streams. They are told apart by the reply, since URLs and content types mislead. */
import type { IncomingMessage } from "node:http";
import type * as Native from "@sentinel-vision/native";
import * as Clock from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import { failureOf, isTransient, SourceFailure, tryAsync } from "../failure.ts";
import { imageTooLarge, isJpeg, JpegSplitter, MAX_IMAGE_BYTES } from "../jpeg-splitter.ts";
import { failureOfSocket, hangUp } from "./failures.ts";
import { HttpCamera } from "./http.ts";
import type { NetOptions, SecretUrl } from "./options.ts";

export interface PictureOptions extends NetOptions {
  readonly intervalSeconds: number;
}

/** A little under a fifth of a second, so that a stream at 5 frames a second loses none to jitter. */
const LEAST_FRAME_GAP_MS = 170;
/** A camera that was working may fail this many snapshots in a row before it counts as gone. */
const MAX_FAILED_SNAPSHOTS = 2;
const HEAD_BYTES = 12;

const OTHER_IMAGE = /^(\x89PNG|GIF8|RIFF....WEBP|BM|II\*\0|MM\0\*)/s;

const noImage = () =>
  new SourceFailure(
    "not-image",
    "The camera sent no image, and probably refused the login. Check the user name, password and URL.",
  );

/** The body in chunks, of which the first is long enough to tell what the body is. */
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
  readonly #nowMs: () => number;
  #inlet: Native.Inlet | undefined;
  #last = Buffer.alloc(0);
  #shownAt = Number.NEGATIVE_INFINITY;

  constructor(connect: () => Native.Inlet, nowMs: () => number) {
    this.#nowMs = nowMs;
    this.#connect = connect;
  }

  get hasShown(): boolean {
    return this.#last.length > 0;
  }

  /** Reads one reply to its end, unless it is video. A stream's end is a failure. */
  async read(response: IncomingMessage, signal: AbortSignal): Promise<"snapshot" | "video"> {
    const chunks = chunksOf(response);
    try {
      const { value: head } = await chunks.next();
      const kind = head && kindOf(head, response.headers["content-type"]);
      if (!head || kind === "text") throw noImage();
      if (kind === "video") return kind;
      signal.throwIfAborted();
      // Connecting starts the feed's timeout, so a reply that trickles for ever is given up too.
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

  /** Returns how many there were. With `maybeAlone` the reply may be one snapshot, which must then be readable. */
  async #showJpegs(head: Buffer, rest: AsyncIterator<Buffer, void>, maybeAlone: boolean): Promise<number> {
    const splitter = new JpegSplitter();
    let count = 0;
    for (let chunk: Buffer | undefined = head; chunk; chunk = (await rest.next()).value ?? undefined) {
      for (const image of splitter.take(chunk)) {
        count += 1;
        if (maybeAlone && count === 1) await this.#show(image);
        // A damaged frame is passed over. If all are, the feed's timeout reports it.
        else if (this.#nowMs() - this.#shownAt >= LEAST_FRAME_GAP_MS)
          await this.#show(image).catch(ignoreDamage);
      }
    }
    return count;
  }

  async #show(image: Buffer): Promise<void> {
    const began = this.#nowMs();
    if (image.equals(this.#last)) await this.#inlet?.repeat();
    else await this.#inlet?.image(image);
    [this.#last, this.#shownAt] = [Buffer.from(image), began];
  }
}

function ignoreDamage(error: unknown): void {
  if (failureOf(error).code !== "not-image") throw error;
}

/** Whether a camera that was working may well give its next snapshot. A stall has used up its time already. */
const isBriefFault = (failure: SourceFailure): boolean =>
  failure.code === "not-image" || (isTransient(failure) && failure.code !== "stalled");

/** Takes how long a request took, and waits for the rest of the interval. */
const everyInterval = (seconds: number) =>
  Schedule.forever.pipe(
    Schedule.setInputType<readonly [Duration.Duration, unknown]>(),
    Schedule.addDelay(({ input: [took] }) =>
      Effect.succeed(Math.max(0, seconds * 1000 - Duration.toMillis(took))),
    ),
  );

/** Carries pictures until it fails or is interrupted. It returns only if the URL holds video, with where that is. */
export const readPictures = Effect.fnUntraced(function* (
  url: SecretUrl,
  native: Native.Feed,
  options: PictureOptions,
) {
  const { intervalSeconds, timeoutSeconds } = options;
  const clock = yield* Clock.Clock;
  const camera = new HttpCamera(options);
  const reader = new PictureReader(
    () => native.connectInlet({ patienceSeconds: timeoutSeconds + intervalSeconds }),
    () => Number(clock.monotonicTimeNanosUnsafe()) / 1e6,
  );
  let failures = 0;

  const request = tryAsync(async (signal) => {
    const reply = await camera.get(url, signal);
    const kind = await reader.read(reply.response, signal);
    failures = 0;
    return kind === "video" ? reply.url : undefined;
  }).pipe(
    Effect.catch((failure) => {
      failures += 1;
      return reader.hasShown && isBriefFault(failure) && failures <= MAX_FAILED_SNAPSHOTS
        ? Effect.as(Effect.logDebug(`A snapshot failed (${failure.code})`), undefined)
        : Effect.fail(failure);
    }),
  );
  const [, videoUrl] = yield* Effect.repeat(Effect.timed(request), {
    schedule: everyInterval(intervalSeconds),
    until: ([, found]) => found !== undefined,
  });
  // The schedule has no end of its own.
  return videoUrl as SecretUrl;
});
