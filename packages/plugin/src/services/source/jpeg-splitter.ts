/** Finds whole JPEGs in a run of bytes by their own markers, so that no boundary or length need be trusted. */
import { SourceFailure } from "./failure.ts";

export const MAX_IMAGE_BYTES = 64 << 20;

export const imageTooLarge = () =>
  new SourceFailure("too-large", "The image is over the limit of 64 MB. Scale it down first.");

const OPENING = Buffer.from([0xff, 0xd8, 0xff]);
const START = 0xd8;
const END = 0xd9;

export const isJpeg = (bytes: Buffer): boolean => bytes.subarray(0, 3).equals(OPENING);

/** Whether no length follows the marker, as with stuffing and restart markers. */
const hasNoLength = (marker: number): boolean => marker < 0xc0 || (marker >= 0xd0 && marker <= 0xd7);

export class JpegSplitter {
  #buffer = Buffer.alloc(0);
  #length = 0;
  /** Where the image under way starts, or -1. */
  #start = -1;
  /** Where to read on. A segment's length may put it past what has come. */
  #at = 0;
  /** The last image of the latest chunk that had no end marker before the next began. It may be whole all the same. */
  unended: Buffer | undefined;

  /** What has come of the image under way. */
  get rest(): Buffer | undefined {
    return this.#start < 0 ? undefined : this.#buffer.subarray(this.#start, this.#length);
  }

  /** The images that `chunk` completes. They are valid until the next call. */
  take(chunk: Buffer): Buffer[] {
    const bytes = this.#append(chunk);
    const images: Buffer[] = [];
    this.unended = undefined;
    for (;;) {
      const found = bytes.indexOf(this.#start < 0 ? OPENING : 0xff, this.#at);
      if (found < 0) {
        this.#at = Math.max(this.#at, bytes.length - (this.#start < 0 ? 2 : 0));
        return images;
      }
      this.#at = found;
      const marker = bytes[found + 1];
      if (marker === undefined) return images;
      if (marker === 0xff) this.#at += 1;
      else if (marker === START || marker === END || hasNoLength(marker)) this.#at += 2;
      else if (found + 4 > bytes.length) return images;
      // Skipping a segment whole passes over the thumbnail that may be in it.
      else this.#at += 2 + bytes.readUInt16BE(found + 2);
      if (marker === START && this.#start >= 0) this.unended = bytes.subarray(this.#start, found);
      if (marker === START) this.#start = found;
      if (marker === END) {
        images.push(bytes.subarray(this.#start, this.#at));
        this.#start = -1;
      }
    }
  }

  #append(chunk: Buffer): Buffer {
    const spent = this.#start < 0 ? this.#at : this.#start;
    const kept = this.#length - spent;
    if (kept > MAX_IMAGE_BYTES) throw imageTooLarge();
    const old = this.#buffer;
    if (kept + chunk.length > old.length) this.#buffer = Buffer.allocUnsafe(2 * kept + chunk.length);
    if (spent > 0 || old !== this.#buffer) old.copy(this.#buffer, 0, spent, this.#length);
    this.#length = kept + chunk.copy(this.#buffer, kept);
    this.#at -= spent;
    if (this.#start >= 0) this.#start = 0;
    return this.#buffer.subarray(0, this.#length);
  }
}
