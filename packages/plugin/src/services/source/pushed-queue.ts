/** The pushed frames that one reader has yet to take. */
import type * as Native from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import { badInput, messageOf } from "../../base/errors.ts";
import { tryAsync, trySync } from "./failure.ts";
import type { Attempt, Link } from "./link.ts";

export const MAX_WAITING = 8;

/** Passes one frame to a feed. It rejects if the frame cannot be read. */
export type SendFrame = (inlet: Native.Inlet) => Promise<boolean>;

interface Waiting {
  readonly send: SendFrame;
  /** Absent for a frame whose `push` has settled already. */
  readonly pusher?: { resolve(isTaken: boolean): void; reject(error: Error): void };
}

export class PushedQueue {
  readonly #waiting: Waiting[];
  #isOver = false;
  /** Open when there may be a frame to take, or the end to pass on. */
  readonly #hasWork = Latch.makeUnsafe();

  constructor(earlier: ReadonlyArray<SendFrame>) {
    this.#waiting = earlier.map((send) => ({ send }));
  }

  /** Gives false if the frame is dropped. */
  add(send: SendFrame): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ send, pusher: { resolve, reject } }) > MAX_WAITING)
        this.#waiting.shift()?.pusher?.resolve(false);
      this.#hasWork.openUnsafe();
    });
  }

  /** Ends the feed after the frames that wait. */
  end(): void {
    this.#isOver = true;
    this.#hasWork.openUnsafe();
  }

  abandon(): void {
    this.end();
    for (const { pusher } of this.#waiting.splice(0)) pusher?.resolve(false);
  }

  link(options: Parameters<Native.Feed["connectInlet"]>[0]): Link {
    return {
      // Retrying costs nothing here, and a pause would lose the frames pushed during it.
      needsNoBackoff: true,
      connect: (attempt) =>
        // The rules must have set their regions before the first frame, or they would miss those that waited.
        attempt.turns.taken.pipe(
          Effect.andThen(trySync(() => attempt.native.connectInlet(options))),
          Effect.flatMap((inlet) => this.#sendAll(inlet, attempt)),
        ),
    };
  }

  /** A frame that cannot be read rejects its own `push`, and is no failure of the source. */
  #sendAll(inlet: Native.Inlet, attempt: Attempt): Effect.Effect<void> {
    return Effect.suspend(() => {
      this.#hasWork.closeUnsafe();
      if (this.#waiting.length === 0 && this.#isOver) return Effect.sync(() => inlet.end());
      const sendOldest = async () => {
        const { send, pusher } = this.#waiting.shift() ?? {};
        const sent = send?.(inlet);
        await (pusher
          ? sent?.then(pusher.resolve, (error) => pusher.reject(badInput(messageOf(error))))
          : sent);
      };
      const step =
        this.#waiting.length === 0
          ? this.#hasWork.await
          : Effect.catch(tryAsync(sendOldest), ({ message }) =>
              attempt.warn(`A frame that was pushed before the watch began is passed over. ${message}`),
            );
      return Effect.andThen(step, this.#sendAll(inlet, attempt));
    });
  }
}
