/**
 * Three clocks: the wall clock (Effect's `Clock`) for schedules and stored times, the monotonic clock for
 * feeds and retries, and the steady clock for budgets.
 */
import { uptime } from "node:os";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Never set back. On most systems it stands still while the machine sleeps. */
export const monotonicSeconds = Effect.map(Clock.monotonicTimeNanos, (nanos) => Number(nanos) / 1e9);

/**
 * Milliseconds since the epoch, by a clock that is set once and then only counts: through sleep,
 * like the machine's uptime, and whatever is done to the wall clock.
 */
export const SteadyClock = Context.Reference<Effect.Effect<number>>("sentinel/base/SteadyClock", {
  defaultValue: () => {
    const bootMs = Date.now() - uptime() * 1000;
    return Effect.sync(() => Math.round(bootMs + uptime() * 1000));
  },
});

/** A smaller difference between the wall clock and the steady one is not a step: some systems give their uptime in whole seconds. */
export const MIN_STEP_MS = 3000;

/** The steady clock's present reading. */
export const steadyMs: Effect.Effect<number> = SteadyClock.use((now) => now);

/** Schedules change on the minute. Asking the wall clock each time keeps them right through sleep and clock steps. */
export const untilNextMinute = Effect.flatMap(Clock.currentTimeMillis, (ms) =>
  Effect.sleep(MINUTE_MS - (ms % MINUTE_MS)),
);

/** How far a node's wall clock is put ahead of its machine's, so that it agrees with its hub's. */
export const HubLead = Context.Reference<{ ms: number }>("sentinel/base/HubLead", {
  defaultValue: () => ({ ms: 0 }),
});

/** `clock`, with its wall time moved by whatever `lead` holds. */
export function clockAhead(clock: Clock.Clock, lead: { readonly ms: number }): Clock.Clock {
  const millis = () => clock.currentTimeMillisUnsafe() + lead.ms;
  const nanos = () => clock.currentTimeNanosUnsafe() + BigInt(lead.ms) * 1_000_000n;
  return {
    currentTimeMillisUnsafe: millis,
    currentTimeMillis: Effect.sync(millis),
    currentTimeNanosUnsafe: nanos,
    currentTimeNanos: Effect.sync(nanos),
    monotonicTimeNanosUnsafe: () => clock.monotonicTimeNanosUnsafe(),
    monotonicTimeNanos: clock.monotonicTimeNanos,
    sleep: (duration) => clock.sleep(duration),
  };
}
