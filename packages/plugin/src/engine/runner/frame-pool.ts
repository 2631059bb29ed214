/**
 * Owns one source's frames on behalf of the pure planner, which cannot release anything. The garbage collector would
 * release them too, but not before a busy scene had piled up hundreds of megabytes.
 */
import { randomBytes } from "node:crypto";
import type { Appearance, Frame, PhotoOptions, SavedImage } from "../../domain/frame.ts";

/** Makes a photo from a saved JPEG, under the masks that the source has now. */
type PhotoOfSaved = (jpeg: Uint8Array, options: PhotoOptions & { png?: boolean }) => Promise<Uint8Array>;

interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Absent once only the JPEG is kept. */
  raw: Frame | undefined;
  readonly rawBytes: number;
  image: SavedImage | undefined;
}

/** For a frame that does not say its size: RGBA, the largest layout. */
const BYTES_PER_PIXEL = 4;

export class FramePool {
  readonly #photoOfSaved: PhotoOfSaved;
  readonly #imagePrefix = randomBytes(6).toString("hex");
  /** The pool's own handles. Unlike a feed's, they stay valid when the raw pixels are let go. */
  readonly #held = new Map<Frame, Pixels>();
  #restoredCount = 0;

  constructor(photoOfSaved: PhotoOfSaved) {
    this.#photoOfSaved = photoOfSaved;
  }

  get frames(): Frame[] {
    return [...this.#held.keys()];
  }

  /** Takes over a feed's handle, and returns the one to use in its place. */
  readonly hold = (raw: Frame): Frame => {
    // Each property of a feed's handle is a call into the addon, so none is read twice.
    const { id } = raw;
    const known = this.frames.find((frame) => frame.id === id);
    if (known) {
      raw.release();
      return known;
    }
    const { width, height, bytes: rawBytes = width * height * BYTES_PER_PIXEL } = raw;
    return this.#add(id, raw.t, { width, height, raw, rawBytes, image: undefined }, raw.text);
  };

  /** Restored frames get negative ids, which no feed gives. */
  restore(image: SavedImage, t: number): Frame {
    const known = this.frames.find((frame) => this.imageOf(frame)?.id === image.id);
    if (known) return known;
    this.#restoredCount += 1;
    return this.#add(-this.#restoredCount, t, {
      width: image.width,
      height: image.height,
      raw: undefined,
      rawBytes: 0,
      image,
    });
  }

  #add(id: number, t: number, pixels: Pixels, text?: Frame["text"]): Frame {
    const photo = async (format: "jpeg" | "png", options: PhotoOptions = {}) => {
      if (pixels.raw) return pixels.raw[format](options);
      if (!pixels.image) throw new Error("This frame was released.");
      return this.#photoOfSaved(pixels.image.jpeg, { ...options, png: format === "png" });
    };
    // Every rule of a source asks for it, and most have the same region.
    const appearances = new Map<string, Appearance | undefined>();
    const appearance: Frame["appearance"] = (box) => {
      if (!pixels.raw) return undefined;
      if (!appearances.has(`${box}`)) appearances.set(`${box}`, pixels.raw.appearance?.(box));
      return appearances.get(`${box}`);
    };
    const frame: Frame = {
      ...{ id, t, width: pixels.width, height: pixels.height, text },
      jpeg: (options) => photo("jpeg", options),
      png: (options) => photo("png", options),
      tensor: (options) => pixels.raw?.tensor?.(options),
      appearance,
      // Only the pool releases it.
      release: () => undefined,
    };
    this.#held.set(frame, pixels);
    return frame;
  }

  /** Undefined until the frame has been encoded. */
  readonly imageOf = (frame: Frame): SavedImage | undefined => this.#held.get(frame)?.image;

  setJpeg(frame: Frame, jpeg: Uint8Array): void {
    const pixels = this.#held.get(frame);
    if (pixels)
      pixels.image ??= {
        id: `${this.#imagePrefix}-${frame.id}`,
        width: frame.width,
        height: frame.height,
        jpeg,
      };
  }

  isRaw(frame: Frame): boolean {
    return this.#held.get(frame)?.raw !== undefined;
  }

  /** Lets go of the raw pixels of a frame that has been encoded. */
  compact(frame: Frame): void {
    const pixels = this.#held.get(frame);
    if (!pixels?.image) return;
    pixels.raw?.release();
    pixels.raw = undefined;
  }

  bytesOf(frames: Iterable<Frame>): number {
    return [...frames].reduce((sum, frame) => {
      const { raw, rawBytes = 0, image } = this.#held.get(frame) ?? {};
      return sum + (raw ? rawBytes : 0) + (image?.jpeg.length ?? 0);
    }, 0);
  }

  keepOnly(frames: ReadonlyArray<Frame>): void {
    const wanted = new Set(frames);
    for (const [frame, pixels] of this.#held) {
      if (wanted.has(frame)) continue;
      pixels.raw?.release();
      pixels.raw = undefined;
      this.#held.delete(frame);
    }
  }
}
