/** Orders the calls that wait for a slow model, so that a busy camera's routine looks do not hold up another's event. */
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import { monotonicSeconds } from "../base/clocks.ts";
import type { Spending } from "../domain/spending.ts";

/** A call of the highest priority goes ahead of routine ones that came up to this long before it, so none waits for ever. */
const HEAD_START_SECONDS = 60;

/** A confirming look gets twice that, since an alert is waiting for it. */
const headStartOf = ({ urgent, priority = 1 }: Spending): number =>
  HEAD_START_SECONDS * (urgent ? 2 : priority);

interface Turn {
  readonly order: number;
  readonly begun: Latch.Latch;
}

/** `slots` gives how many calls may run at once. */
export function makeCallQueue(slots: () => number) {
  const [waiting, running] = [new Set<Turn>(), new Set<Turn>()];

  /** Opening a latch runs its call at once, which may end and change both sets. So each turn is chosen afresh. */
  function beginNext(): void {
    while (waiting.size > 0 && running.size < slots()) {
      const turn = [...waiting].reduce((first, each) => (each.order < first.order ? each : first));
      waiting.delete(turn);
      running.add(turn);
      turn.begun.openUnsafe();
    }
  }

  return <A, E, R>(spending: Spending, call: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
    Effect.acquireUseRelease(
      Effect.map(monotonicSeconds, (now) => {
        const turn = { order: now - headStartOf(spending), begun: Latch.makeUnsafe() };
        waiting.add(turn);
        beginNext();
        return turn;
      }),
      (turn) => Effect.andThen(turn.begun.await, call),
      (turn) =>
        Effect.sync(() => {
          waiting.delete(turn);
          running.delete(turn);
          beginNext();
        }),
    );
}
