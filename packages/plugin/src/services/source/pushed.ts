/** Frames that the caller brings, from a camera, page or pipeline of their own. */
import type * as Native from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import { badInput, messageOf } from "../../base/errors.ts";
import { oneLine } from "../../base/text/plain.ts";
import { trySync } from "./failure.ts";
import type { Link } from "./link.ts";

export interface RawPixels {
  /** Rows from the top, with no padding. */
  readonly data: Uint8Array | Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
  /** The default is `rgba`, as in a canvas's `ImageData`. */
  readonly format?: "rgba" | "bgra" | "rgb" | "bgr" | "grey" | "yuyv" | "nv12" | undefined;
}

export interface PushOptions {
  /** Names the source in alerts, as `push:NAME`. */
  readonly name?: string | undefined;
  /** Each frame stands alone and holds until the next, however long that takes. */
  readonly stillImages?: boolean | undefined;
}

export interface PushSource {
  /**
   * Adds a frame as of now: an encoded image, or raw pixels. Leave the bytes alone until the promise
   * settles, which takes a running watch. It gives false if the frame was dropped, because the watch is
   * over or eight newer frames wait, and rejects if the frame cannot be read.
   */
  push(frame: Uint8Array | RawPixels): Promise<boolean>;
  /** Ends the watch once the frames pushed so far are dealt with. */
  end(): void;
}

const MAX_WAITING = 8;

interface Waiting {
  readonly frame: Uint8Array | RawPixels;
  resolve(isTaken: boolean): void;
  reject(error: Error): void;
}

const bufferOf = (view: Uint8Array | Uint8ClampedArray) =>
  Buffer.from(view.buffer, view.byteOffset, view.byteLength);

async function sendFrame(inlet: Native.Inlet, frame: Uint8Array | RawPixels): Promise<boolean> {
  if (frame instanceof Uint8Array) return inlet.image(bufferOf(frame));
  if (!ArrayBuffer.isView(frame?.data))
    throw new Error("A frame must be an image's bytes, or { data, width, height }.");
  return inlet.pixels(bufferOf(frame.data), frame.width, frame.height, frame.format ?? "rgba");
}

export class PushedFrames implements PushSource {
  readonly name: string;
  readonly stillImages: boolean;
  readonly #waiting: Waiting[] = [];
  #isOver = false;
  #isTaken = false;
  /** Open when there may be a frame to take, or the end to pass on. */
  readonly #hasWork = Latch.makeUnsafe();

  constructor({ name = "frames", stillImages = false }: PushOptions) {
    this.name = oneLine(name, 64);
    this.stillImages = stillImages;
  }

  push(frame: Uint8Array | RawPixels): Promise<boolean> {
    if (this.#isOver) return Promise.resolve(false);
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ frame, resolve, reject }) > MAX_WAITING) this.#waiting.shift()?.resolve(false);
      this.#hasWork.openUnsafe();
    });
  }

  end(): void {
    this.#isOver = true;
    this.#hasWork.openUnsafe();
  }

  /** Drops the frames that still wait, and all later ones. */
  abandon(): void {
    this.end();
    for (const { resolve } of this.#waiting.splice(0)) resolve(false);
  }

  link(timeoutSeconds: number): Link {
    if (this.#isTaken) throw badInput("A pushed source serves one watch. Make another with pushSource().");
    this.#isTaken = true;
    const options = this.stillImages ? { repeats: true } : { patienceSeconds: timeoutSeconds };
    return {
      // Retrying costs nothing here, and a pause would lose the frames pushed during it.
      needsNoBackoff: true,
      connect: ({ native }) =>
        Effect.flatMap(
          trySync(() => native.connectInlet(options)),
          (inlet) => this.#sendAll(inlet),
        ),
    };
  }

  /** A frame that cannot be read rejects its own `push`, and is no failure of the source. */
  #sendAll(inlet: Native.Inlet): Effect.Effect<void> {
    return Effect.suspend(() => {
      this.#hasWork.closeUnsafe();
      if (this.#waiting.length === 0 && this.#isOver) return Effect.sync(() => inlet.end());
      const sendOldest = async () => {
        const next = this.#waiting.shift();
        if (next)
          await sendFrame(inlet, next.frame).then(next.resolve, (error) =>
            next.reject(badInput(messageOf(error))),
          );
      };
      const step = this.#waiting.length > 0 ? Effect.promise(sendOldest) : this.#hasWork.await;
      return Effect.andThen(step, this.#sendAll(inlet));
    });
  }
}

/**
 * A source for `watch` that is fed by calls to `push`.
 *
 * @example
 * const frames = pushSource();
 * camera.on("jpeg", (bytes) => frames.push(bytes));
 * for await (const message of watch(frames, "tell me if the gate opens")) console.log(message);
 */
export const pushSource = (options: PushOptions = {}): PushSource => new PushedFrames(options);
