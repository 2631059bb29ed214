/** Brings a feed's signals into the runner's queue, one at a time, so that a recording goes no faster than it is judged. */
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type { Signal } from "../../domain/signal.ts";
import type { Feed } from "../../services/source/feed.ts";

/** A feed counts in microseconds, and a tick that came a little early would be asked for again for ever. */
const ROUNDING_SECONDS = 1e-5;

export interface Signalled {
  readonly type: "signal";
  readonly signal: Signal;
}

/** `prepare` may take a while over a signal. If it is interrupted, the signal is posted as it came. */
export function makeFeedReader(
  feed: Feed,
  prepare: (signal: Signal) => Effect.Effect<Signal>,
  post: (signalled: Signalled) => void,
) {
  const deliver = (signal: Signal) => Effect.sync(() => post({ type: "signal", signal }));
  let reading: { readonly until: number; readonly dueAt: number; isNudged: boolean } | undefined;
  return {
    /** Makes sure that a signal comes, which is a tick if the timeline reaches `until` first. If that has passed, give the present as `dueAt`. */
    request: Effect.fnUntraced(function* (until: number, dueAt = until) {
      if (!reading) {
        reading = { until, dueAt, isNudged: false };
        const next = Effect.flatMap(feed.next(until + ROUNDING_SECONDS), (signal) =>
          Effect.onExit(prepare(signal), (exit) => deliver(Exit.isSuccess(exit) ? exit.value : signal)),
        );
        yield* Effect.forkScoped(next);
      } else if (until < reading.until && !reading.isNudged) {
        reading.isNudged = true;
        feed.nudge();
      }
    }),
    /** When the awaited signal is due at the latest. */
    dueAt: () => reading?.dueAt ?? Number.POSITIVE_INFINITY,
    onSignal(): void {
      reading = undefined;
    },
  };
}
