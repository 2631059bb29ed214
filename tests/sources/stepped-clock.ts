import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";

/**
 * A clock for one fiber that does real I/O between its sleeps. Time moves only when the test ends a sleep,
 * and the test can wait for the next one to begin.
 */
export class SteppedClock {
  #nowMs = 0;
  #sleep = new Deferred();

  readonly currentTimeMillisUnsafe = () => this.#nowMs;
  readonly currentTimeNanosUnsafe = () => BigInt(Math.round(this.#nowMs * 1e6));
  readonly monotonicTimeNanosUnsafe = this.currentTimeNanosUnsafe;
  readonly currentTimeMillis = Effect.sync(this.currentTimeMillisUnsafe);
  readonly currentTimeNanos = Effect.sync(this.currentTimeNanosUnsafe);
  readonly monotonicTimeNanos = this.currentTimeNanos;

  readonly sleep = (duration: Duration.Duration) =>
    Effect.callback<void>((resume) => {
      this.#sleep.resolve({ seconds: Duration.toSeconds(duration), wake: () => resume(Effect.void) });
    });

  /** Waits until the fiber sleeps, and gives the length of that sleep in seconds. */
  async asleep(): Promise<number> {
    return (await this.#sleep.promise).seconds;
  }

  /** Moves time on while the fiber is at work. */
  pass(seconds: number): void {
    this.#nowMs += seconds * 1000;
  }

  /** Waits until the fiber sleeps, ends that sleep, and gives its length in seconds. */
  async wake(): Promise<number> {
    const { seconds, wake } = await this.#sleep.promise;
    this.#sleep = new Deferred();
    this.pass(seconds);
    wake();
    return seconds;
  }

  /** Ends `count` sleeps in turn, waits for the work after the last, and gives their lengths. */
  async step(count = 1): Promise<number[]> {
    const lengths: number[] = [];
    while (lengths.length < count) lengths.push(await this.wake());
    await this.asleep();
    return lengths;
  }
}

interface Sleep {
  readonly seconds: number;
  wake(): void;
}

class Deferred {
  resolve: (sleep: Sleep) => void = () => {};
  readonly promise = new Promise<Sleep>((resolve) => {
    this.resolve = resolve;
  });
}
