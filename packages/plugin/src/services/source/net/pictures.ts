/** Snapshot URLs and MJPEG streams. They are told apart by the reply, since URLs and content types mislead. */

import type * as Native from "@sentinel-vision/native";
import { withEndMarker } from "@sentinel-vision/native";
import * as Clock from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import type { Configuration } from "../../../settings/settings.ts";
import { failureOf, isTransient, SourceFailure, tryAsync } from "../failure.ts";
import { heifFormatOf, withoutHeif } from "../heif.ts";
import { imageTooLarge, JpegSplitter, MAX_IMAGE_BYTES } from "../jpeg-splitter.ts";
import { bodyOf } from "./body.ts";
import { hangUp } from "./failures.ts";
import { HttpCamera } from "./http.ts";
import type { Reply } from "./http-connection.ts";
import type { NetOptions, SecretUrl } from "./options.ts";

export interface PictureOptions extends NetOptions, Pick<Configuration, "env"> {
  readonly intervalSeconds: number;
}

/** A little under a fifth of a second, so that a stream at 5 frames a second loses none to jitter. */
const LEAST_FRAME_GAP_MS = 170;
/** A camera that was working may fail this many snapshots in a row before it counts as gone. */
const MAX_FAILED_SNAPSHOTS = 2;

/** A script that serves it may have printed a blank line first. */
const JPEG = /^(\xef\xbb\xbf)?\s*\xff\xd8\xff/;
const OTHER_IMAGE = /^(\x89PNG|GIF8|RIFF....WEBP|BM|II\*\0|MM\0\*)/s;

const noImage = () =>
  new SourceFailure(
    "not-image",
    "The camera sent no image, and probably refused the login. Check the user name, password and URL.",
  );

function kindOf(opening: Buffer, type = ""): "mjpeg" | "jpeg" | "image" | "text" | "video" {
  const text = opening.toString("latin1", 0, 64);
  if (/^multipart\//i.test(type) || /^\s*--/.test(text)) return "mjpeg";
  if (JPEG.test(text)) return "jpeg";
  if (OTHER_IMAGE.test(text) || heifFormatOf(opening)) return "image";
  if (text.includes("#EXTM3U")) return "video";
  return /^(\xef\xbb\xbf)?[\s -~]{12}/.test(text) || /html|json|xml/i.test(type) ? "text" : "video";
}

class PictureReader {
  readonly #connect: () => Native.Inlet;
  readonly #nowMs: () => number;
  readonly #options: PictureOptions;
  #inlet: Native.Inlet | undefined;
  #last = Buffer.alloc(0);
  #shownAt = Number.NEGATIVE_INFINITY;
  /** How many pictures it has shown. */
  shown = 0;

  constructor(connect: () => Native.Inlet, nowMs: () => number, options: PictureOptions) {
    this.#nowMs = nowMs;
    this.#connect = connect;
    this.#options = options;
  }

  /** Reads one reply to its end, unless it is video. A stream's end is a failure. */
  async read(reply: Reply, signal: AbortSignal): Promise<"snapshot" | "video"> {
    const { opening, chunks } = await bodyOf(reply);
    if (opening.length === 0) throw reply.bodyLength && !reply.isWhole() ? hangUp() : noImage();
    const kind = kindOf(opening, reply.all("content-type")[0]);
    if (kind === "text") throw noImage();
    if (kind === "video") return kind;
    signal.throwIfAborted();
    // Connecting starts the feed's timeout, so a reply that trickles for ever is given up too.
    this.#inlet ??= this.#connect();
    // The announced length may be wrong, or take in more after the picture, so its end is not awaited.
    const isAlone = kind === "jpeg" && (reply.bodyLength ?? Number.POSITIVE_INFINITY) <= MAX_IMAGE_BYTES;
    if (kind === "image") await this.#showWhole(chunks, signal);
    else if ((await this.#showJpegs(chunks, kind === "jpeg", isAlone)) !== 1) throw hangUp();
    return "snapshot";
  }

  async #showWhole(body: AsyncIterable<Buffer>, signal: AbortSignal): Promise<void> {
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of body) {
      length += chunk.length;
      if (length > MAX_IMAGE_BYTES) throw imageTooLarge();
      chunks.push(chunk);
    }
    await this.#show(await withoutHeif(Buffer.concat(chunks), this.#options, signal));
  }

  /** Returns how many there were. With `maybeAlone` the reply may be one snapshot, which must then be readable. */
  async #showJpegs(body: AsyncIterable<Buffer>, maybeAlone: boolean, isAlone: boolean): Promise<number> {
    const splitter = new JpegSplitter();
    const isDue = () => this.#nowMs() - this.#shownAt >= LEAST_FRAME_GAP_MS;
    let count = 0;
    // A damaged frame is passed over. If all are, the feed's timeout reports it.
    const showUnended = (image: Buffer) =>
      withEndMarker(image)
        .then((ended) => this.#show(ended))
        .then(() => {
          count += 1;
        }, ignoreDamage);
    for await (const chunk of body) {
      const images = splitter.take(chunk);
      if (images.length === 0 && splitter.unended && isDue()) await showUnended(splitter.unended);
      for (const image of images) {
        count += 1;
        if (maybeAlone && count === 1) await this.#show(image);
        else if (count === 1 || isDue()) await this.#show(image).catch(ignoreDamage);
        if (isAlone) return 1;
      }
    }
    if (splitter.rest) await showUnended(splitter.rest);
    return count;
  }

  async #show(image: Buffer): Promise<void> {
    const began = this.#nowMs();
    if (image.equals(this.#last)) await this.#inlet?.repeat();
    else await this.#inlet?.image(image);
    [this.#last, this.#shownAt] = [Buffer.from(image), began];
    this.shown += 1;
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
    options,
  );
  let [failures, shownAtFailure] = [0, 0];

  const request = tryAsync(async (signal) => {
    const { reply, url: found } = await camera.get(url);
    try {
      return (await reader.read(reply, signal)) === "video" ? found : undefined;
    } finally {
      await reply.finish();
    }
  }).pipe(
    Effect.catch((failure) => {
      failures = reader.shown > shownAtFailure ? 1 : failures + 1;
      shownAtFailure = reader.shown;
      return reader.shown > 0 && isBriefFault(failure) && failures <= MAX_FAILED_SNAPSHOTS
        ? Effect.as(Effect.logDebug(`A snapshot failed (${failure.code})`), undefined)
        : Effect.fail(failure);
    }),
  );
  const [, videoUrl] = yield* Effect.repeat(Effect.timed(request), {
    schedule: everyInterval(intervalSeconds),
    until: ([, found]) => found !== undefined,
  }).pipe(Effect.ensuring(Effect.sync(() => camera.close())));
  // The schedule has no end of its own.
  return videoUrl as SecretUrl;
});
