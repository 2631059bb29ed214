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

/** A sleep that a feed's timeline left out. Moments before `at` on that timeline came before it. */
export interface Sleep {
  readonly at: number;
  readonly seconds: number;
}

/** A change may wait for its verdict through this many. */
const MAX_SLEEPS = 100;
const MOMENT_SECONDS = 0.001;

/** Adds a sleep that began after `awakeAt` and was over by `now`. `sleeps` are oldest first. */
export const withSleep = (
  sleeps: ReadonlyArray<Sleep>,
  seconds: number,
  awakeAt: number,
  now: number,
): Sleep[] => [...sleeps, { at: Math.min(awakeAt + MOMENT_SECONDS, now), seconds }].slice(-MAX_SLEEPS);

export const sleptSince = (sleeps: ReadonlyArray<Sleep>, t: number): number =>
  sleeps.reduce((sum, { at, seconds }) => (t < at ? sum + seconds : sum), 0);

/** Puts on the timeline a time that counts back from now through the sleeps. One within a sleep becomes that sleep's moment. */
export const withoutSleeps = (sleeps: ReadonlyArray<Sleep>, time: number): number =>
  sleeps.reduceRight((t, { at, seconds }) => (t < at ? Math.min(at, t + seconds) : t), time);
