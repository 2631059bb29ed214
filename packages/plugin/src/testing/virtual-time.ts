/** Three clocks that move only when told to, and can be made to disagree as real ones do. */
import * as Clock from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { SteadyClock } from "../base/clocks.ts";

interface Sleeper {
  readonly dueMs: number;
  wake(): void;
}

export class VirtualTime {
  /** Stands still while the machine sleeps. */
  monotonicMs = 0;
  #sleptMs = 0;
  #steppedMs = 0;
  #clockReads = 0;
  readonly #startMs: number;
  readonly #sleepers = new Set<Sleeper>();

  constructor(start: string) {
    this.#startMs = Date.parse(start);
  }

  get steadyMs(): number {
    return Math.round(this.#startMs + this.monotonicMs + this.#sleptMs);
  }

  get wallMs(): number {
    return this.steadyMs + this.#steppedMs;
  }

  get layer(): Layer.Layer<never> {
    // A process sets its steady clock by the wall clock when it starts.
    const setOffMs = this.#steppedMs;
    const nanos = (ms: number) => BigInt(Math.round(ms * 1e3)) * 1000n;
    const read = <A>(value: () => A) => {
      this.#clockReads += 1;
      return value();
    };
    const clock: Clock.Clock = {
      currentTimeMillisUnsafe: () => read(() => this.wallMs),
      currentTimeMillis: Effect.sync(() => read(() => this.wallMs)),
      currentTimeNanosUnsafe: () => nanos(this.wallMs),
      currentTimeNanos: Effect.sync(() => nanos(this.wallMs)),
      monotonicTimeNanosUnsafe: () => nanos(this.monotonicMs),
      monotonicTimeNanos: Effect.sync(() => read(() => nanos(this.monotonicMs))),
      sleep: (duration) =>
        Effect.callback((resume) => {
          const sleeper = {
            dueMs: this.monotonicMs + Duration.toMillis(duration),
            wake: () => resume(Effect.void),
          };
          read(() => this.#sleepers.add(sleeper));
          return Effect.sync(() => this.#sleepers.delete(sleeper));
        }),
    };
    return Layer.merge(
      Layer.succeed(Clock.Clock, clock),
      Layer.succeed(
        SteadyClock,
        Effect.sync(() => read(() => this.steadyMs + setOffMs)),
      ),
    );
  }

  /** Lets all work finish that needs no time: it is over when a few turns go by with no clock being read. */
  async settle(): Promise<void> {
    for (let calm = 0; calm < 3; calm += 1) {
      const clockReads = this.#clockReads;
      await new Promise(setImmediate);
      if (clockReads !== this.#clockReads) calm = -1;
    }
  }

  async pass(seconds: number): Promise<void> {
    const endMs = this.monotonicMs + seconds * 1000;
    for (;;) {
      await this.settle();
      let next: Sleeper | undefined;
      for (const sleeper of this.#sleepers)
        if (sleeper.dueMs <= endMs && (!next || sleeper.dueMs < next.dueMs)) next = sleeper;
      this.monotonicMs = Math.max(this.monotonicMs, next?.dueMs ?? endMs);
      if (!next) return;
      this.#sleepers.delete(next);
      next.wake();
    }
  }

  suspend(seconds: number): void {
    this.#sleptMs += seconds * 1000;
  }

  stepWallClock(seconds: number): void {
    this.#steppedMs += seconds * 1000;
  }
}
