/** Frames that the caller brings, from a camera, page or pipeline of their own. */
import type * as Native from "@sentinel-vision/native";
import { badInput, messageOf } from "../../base/errors.ts";
import { oneLine } from "../../base/text/plain.ts";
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

async function hand(inlet: Native.Inlet, frame: Uint8Array | RawPixels): Promise<boolean> {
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
  #rouse = () => {};

  constructor({ name = "frames", stillImages = false }: PushOptions) {
    this.name = oneLine(name, 64);
    this.stillImages = stillImages;
  }

  push(frame: Uint8Array | RawPixels): Promise<boolean> {
    if (this.#isOver) return Promise.resolve(false);
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ frame, resolve, reject }) > MAX_WAITING) this.#waiting.shift()?.resolve(false);
      this.#rouse();
    });
  }

  end(): void {
    this.#isOver = true;
    this.#rouse();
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
      // Waiting costs nothing here, and a pause would lose the frames pushed during it.
      needsNoBackoff: true,
      connect: async ({ native, signal }) => {
        const inlet = native.connectInlet(options);
        while (!signal.aborted) {
          const next = this.#waiting.shift();
          if (next)
            await hand(inlet, next.frame).then(next.resolve, (error) =>
              next.reject(badInput(messageOf(error))),
            );
          else if (this.#isOver) return inlet.end();
          else
            await new Promise<void>((resolve) => {
              this.#rouse = resolve;
            });
        }
      },
    };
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
