/** Lets a source whose images can wait, as a folder's can, give them no faster than the rules judge them. */
import type * as Native from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";

/** An image's verdicts are in before the next is shown, so only the last few are ever asked about. */
const REMEMBERED_IMAGES = 32;
/** Images that one poll found are dated this far apart, so that the history keeps their order. */
const LEAST_GAP_SECONDS = 0.01;

/** Times are seconds on the feed's timeline. */
export class Turns {
  readonly #native: Pick<Native.Feed, "now" | "nudge">;
  readonly #hasNews = Latch.makeUnsafe();
  #takenUntil: number;
  #judgedUntil: number;
  #shown: Array<{ readonly from: number; until: number; readonly arrival: number }> = [];

  /** Unless `isPaced`, nobody reports, and nothing waits. */
  constructor(native: Pick<Native.Feed, "now" | "nudge">, isPaced: boolean) {
    this.#native = native;
    this.#takenUntil = this.#judgedUntil = isPaced ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
  }

  /** See `Feed.reportProgress`. */
  report(tickAt: number, isJudged: boolean): void {
    this.#takenUntil = Math.max(this.#takenUntil, tickAt);
    if (isJudged) this.#judgedUntil = this.#takenUntil;
    this.#hasNews.openUnsafe();
  }

  /** Waits until the rules have taken every wake so far. Gives the wait for their verdicts on those. */
  readonly taken: Effect.Effect<Effect.Effect<void>> = Effect.suspend(() => {
    const t = this.#native.now();
    // A tick comes only after the wakes that are queued.
    if (this.#takenUntil < t) this.#native.nudge();
    return Effect.as(
      this.#until(() => this.#takenUntil >= t),
      this.#until(() => this.#judgedUntil >= t),
    );
  });

  /** Runs `send`, which passes an image through the gate that has waited so long for its turn. */
  backdated<A, E>(waitedSeconds: number, send: Effect.Effect<A, E>): Effect.Effect<A, E> {
    return Effect.suspend(() => {
      const [from, last] = [this.#native.now(), this.#shown.at(-1)?.arrival ?? Number.NEGATIVE_INFINITY];
      const arrival = Math.min(from, Math.max(from - waitedSeconds, last + LEAST_GAP_SECONDS));
      const span = { from, until: Number.POSITIVE_INFINITY, arrival };
      this.#shown = [...this.#shown, span].slice(-REMEMBERED_IMAGES);
      return Effect.ensuring(
        send,
        Effect.sync(() => {
          span.until = this.#native.now();
        }),
      );
    });
  }

  /** See `Feed.arrivalOf`. */
  arrivalOf(t: number): number {
    return this.#shown.findLast(({ from, until }) => from <= t && t <= until)?.arrival ?? t;
  }

  #until(isReached: () => boolean): Effect.Effect<void> {
    return Effect.suspend(() => {
      if (isReached()) return Effect.void;
      this.#hasNews.closeUnsafe();
      return Effect.andThen(this.#hasNews.await, this.#until(isReached));
    });
  }
}
