/** Holds a feed's signals until `next` takes them, and asks Rust for more only while somebody waits. */
import type * as Native from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Queue from "effect/Queue";
import { framesOfWake, type Health, type Signal } from "../../domain/signal.ts";

export interface SignalReader {
  /** When on the feed's timeline `onSignal` must be called next, with a tick if nothing else comes. */
  dueAt(): number;
  /** Turns one native signal into any number of calls of `offer`. */
  onSignal(signal: Native.Signal): Effect.Effect<void>;
}

/** Closes `native` with the scope, and releases the frames of the signals that nobody took. */
export const makeSignalQueue = Effect.fnUntraced(function* (native: Native.Feed) {
  const signals = yield* Queue.unbounded<Signal>();
  const fork = Effect.runForkWith(yield* Effect.context());
  /** The latest read of a native signal. It is a fiber of its own, so an interrupted `next` loses nothing. */
  let reading: Fiber.Fiber<void> | undefined;
  let isWaitingForRust = false;
  let health: Health = { state: "connecting" };

  yield* Effect.addFinalizer(
    Effect.fnUntraced(function* () {
      // Closing answers the read that is under way.
      yield* Effect.promise(() => native.close());
      if (reading) yield* Fiber.await(reading);
      for (const signal of yield* Queue.clear(signals))
        if (signal.type === "wake") for (const frame of framesOfWake(signal)) frame.release();
    }),
  );

  const endWait = () => {
    if (isWaitingForRust) native.nudge();
  };

  function read(reader: SignalReader, until: number): Fiber.Fiber<void> {
    if (reading && !reading.pollUnsafe()) {
      // An interrupted call left this read behind, and its deadline may be later than `until`.
      endWait();
      return reading;
    }
    const deadline = Math.min(until, reader.dueAt());
    const answer = native.next(Number.isFinite(deadline) ? deadline : undefined);
    isWaitingForRust = true;
    reading = fork(
      Effect.flatMap(
        Effect.promise(() => answer),
        (signal) => {
          isWaitingForRust = false;
          return reader.onSignal(signal);
        },
      ),
    );
    return reading;
  }

  const take = (reader: SignalReader, until: number): Effect.Effect<Signal> =>
    Effect.suspend(() => {
      const taken = Queue.takeUnsafe(signals);
      if (!taken) return Effect.andThen(Fiber.join(read(reader, until)), take(reader, until));
      if (taken._tag === "Success" && taken.value.type === "health") health = taken.value.health;
      return taken;
    });

  return {
    /** `Feed.next`. */
    take,
    offer(signal: Signal): void {
      Queue.offerUnsafe(signals, signal);
      endWait();
    },
    /** As of the last signal that was taken. */
    health: () => health,
  };
});
