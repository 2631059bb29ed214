import type { Frame } from "../domain/frame.ts";

/**
 * Owns frame handles on behalf of the pure planner, which cannot release anything. The garbage
 * collector would get to them too, but not before a busy scene had piled up hundreds of megabytes.
 */
export class FramePool {
  readonly #held = new Set<Frame>();

  hold(frames: ReadonlyArray<Frame | undefined>): void {
    for (const frame of frames) if (frame) this.#held.add(frame);
  }

  keepOnly(frames: ReadonlyArray<Frame | undefined>): void {
    const wanted = new Set(frames);
    for (const frame of this.#held) {
      if (wanted.has(frame)) continue;
      frame.release();
      this.#held.delete(frame);
    }
  }
}
