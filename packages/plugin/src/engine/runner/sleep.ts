import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { SteadyClock } from "../../base/clocks.ts";

/** Longer than any stall of a machine that is merely busy. */
const LEAST_SLEEP_SECONDS = 20;

/**
 * Makes a function that gives the seconds slept since it was last called. On most systems the
 * monotonic clock, on which feeds run, stands still in sleep while the steady clock goes on.
 */
export const makeSleepMeter = Effect.gen(function* () {
  const steady = yield* SteadyClock;
  const lead = Effect.zipWith(
    steady,
    Clock.monotonicTimeNanos,
    (ms, nanos) => ms / 1000 - Number(nanos) / 1e9,
  );
  let last = yield* lead;
  return Effect.map(lead, (now) => {
    const slept = now - last;
    last = now;
    return slept >= LEAST_SLEEP_SECONDS ? slept : 0;
  });
});

/** Where the monotonic clock does go on, sleep shows as a timer that fires far too late. */
export const overslept = (dueAt: number, now: number): boolean => now - dueAt >= LEAST_SLEEP_SECONDS;
