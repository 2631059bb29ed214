/** Frames that the caller brings, from a camera, page or pipeline of their own. */
import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { badInput } from "../../base/errors.ts";
import { oneLine } from "../../base/text/plain.ts";
import { MAX_WAITING, PushedQueue, type SendFrame } from "./pushed-queue.ts";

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
   * Adds a frame as of now: an encoded image, or raw pixels, which are copied. The promise settles once every running
   * watch has taken the frame, and at once if there is none. It gives false if a frame was dropped, because no watch is
   * left or more than eight frames wait, and rejects if the frame cannot be read.
   */
  push(frame: Uint8Array | RawPixels): Promise<boolean>;
  /** Ends its watches once the frames pushed so far are dealt with. */
  end(): void;
}

const copyOf = (view: ArrayBufferView) =>
  Buffer.from(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));

function senderOf(frame: Uint8Array | RawPixels): SendFrame {
  if (frame instanceof Uint8Array) {
    const bytes = copyOf(frame);
    return async (inlet) => inlet.image(bytes);
  }
  if (!ArrayBuffer.isView(frame?.data))
    throw badInput("A frame must be an image's bytes, or { data, width, height }.");
  const [bytes, { width, height, format }] = [copyOf(frame.data), frame];
  return async (inlet) => inlet.pixels(bytes, width, height, format ?? "rgba");
}

/** Hands each frame to the queue of every reader. */
export class PushedFrames implements PushSource {
  readonly name: string;
  readonly stillImages: boolean;
  /** Unlike the name, no other source has it. */
  readonly id = randomUUID();
  readonly #queues = new Set<PushedQueue>();
  /** The last few frames, until a watch has begun. */
  #early: SendFrame[] | undefined = [];
  /** The newest still image, which holds until the next. */
  #present: SendFrame | undefined;
  #isOver = false;

  constructor({ name = "frames", stillImages = false }: PushOptions) {
    this.name = oneLine(name, 64);
    this.stillImages = stillImages;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** Whether a reader that joins now would wait for a picture that may never come. */
  get lacksStill(): boolean {
    return this.stillImages && !this.#present;
  }

  async push(frame: Uint8Array | RawPixels): Promise<boolean> {
    if (this.#isOver) return false;
    const [send, early] = [senderOf(frame), this.#early];
    if (this.stillImages) this.#present = send;
    const isCrowded = early !== undefined && early.push(send) > MAX_WAITING;
    if (isCrowded) early.shift();
    if (this.#queues.size > 0)
      return (await Promise.all([...this.#queues].map((queue) => queue.add(send)))).every(Boolean);
    // A loop that only pushes must leave the rest of the program its turn.
    await setImmediate();
    return early !== undefined && !isCrowded && early.includes(send);
  }

  end(): void {
    this.#isOver = true;
    for (const queue of this.#queues) queue.end();
  }

  /** A queue of every frame from now on, until `leave`. With `once` it has only the present picture before those. */
  join(once = false): PushedQueue {
    const present = this.#present ?? this.#early?.at(-1);
    const queue = new PushedQueue((once ? undefined : this.#early) ?? (present ? [present] : []));
    this.#queues.add(queue);
    if (this.#isOver) queue.end();
    return queue;
  }

  /** A watch has begun, so the frames from before it go to no later one. */
  forgetEarly(): void {
    this.#early = undefined;
  }

  leave(queue: PushedQueue): void {
    this.#queues.delete(queue);
    queue.abandon();
  }
}

/**
 * A source for `watch` or `serve` that is fed by calls to `push`. Any number of rules may share it.
 *
 * @example
 * const frames = pushSource();
 * camera.on("jpeg", (bytes) => frames.push(bytes));
 * for await (const message of watch(frames, "tell me if the gate opens")) console.log(message);
 */
export const pushSource = (options: PushOptions = {}): PushSource => new PushedFrames(options);
