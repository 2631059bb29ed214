/** One bound on the frames that all sources hold while their verdicts are awaited. */
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";

/** 123 frames of 1080p as a camera sends them, or about 1,000 as JPEGs. */
const MAX_HELD_BYTES = 384e6;

interface Holder {
  bytes: number;
  /** Asks the holder to report again, since its allowance has shrunk. */
  onPressure(): void;
}

export class FrameMemory {
  readonly #limitBytes: number;
  readonly #holders = new Set<Holder>();

  constructor(limitBytes: number) {
    this.#limitBytes = limitBytes;
  }

  get heldBytes(): number {
    return [...this.#holders].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /**
   * Gives a function that takes the bytes which a source holds, and returns how many it may hold: all that the others
   * leave, and never less than an equal share.
   */
  join(onPressure: () => void) {
    const holder = { bytes: 0, onPressure };
    const enter = Effect.sync(() => {
      this.#holders.add(holder);
      return (bytes: number) => this.#report(holder, bytes);
    });
    return Effect.acquireRelease(enter, () => Effect.sync(() => this.#holders.delete(holder)));
  }

  #report(holder: Holder, bytes: number): number {
    const hasGrown = bytes > holder.bytes;
    holder.bytes = bytes;
    const [share, free] = [this.#limitBytes / this.#holders.size, this.#limitBytes - this.heldBytes];
    if (hasGrown && free < 0)
      for (const other of this.#holders) if (other !== holder && other.bytes > share) other.onPressure();
    return Math.max(share, bytes + free);
  }
}

export const SharedFrameMemory = Context.Reference<FrameMemory>("sentinel/engine/FrameMemory", {
  defaultValue: () => new FrameMemory(MAX_HELD_BYTES),
});
