/** How long to wait before trying again. */
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import { monotonicSeconds } from "./clocks.ts";

/** One second after the first failure, and twice as long after each further one, up to `longestSeconds`. */
export const backoffSeconds = (failures: number, longestSeconds: number): number =>
  Math.min(longestSeconds, 2 ** (failures - 1));

const LONGEST_RECONNECT_SECONDS = 60;
/** A connection that lasted this long had recovered, so the delays start again from the shortest. */
const STABLE_SECONDS = 60;

/** How an attempt to stay connected ended. */
export interface Disconnection {
  /** When it began to work, by `monotonicSeconds`. Undefined if it never did. */
  readonly onlineSince: number | undefined;
  readonly loginRefused: boolean;
  /** The other side is there and said no, perhaps to the login, so asking again at once would not help. */
  readonly wasAnswered?: boolean;
}

/** After a connection that lasted `stableSeconds`, the delays begin with `firstDelays`, and then start from the shortest. */
const reconnecting = (
  stableSeconds: number,
  firstDelays: ReadonlyArray<number>,
): Schedule.Schedule<number, Disconnection> =>
  Schedule.fromStep(
    Effect.sync(() => {
      let failures = 0;
      let prompt: number[] = [];
      return Effect.fnUntraced(function* (
        _: number,
        { onlineSince, loginRefused, wasAnswered }: Disconnection,
      ) {
        if (onlineSince !== undefined && (yield* monotonicSeconds) - onlineSince >= stableSeconds)
          [failures, prompt] = [0, [...firstDelays]];
        if (loginRefused || wasAnswered) prompt = [];
        const delay = prompt.shift() ?? backoffSeconds(++failures, LONGEST_RECONNECT_SECONDS);
        // Cameras and servers lock an account after a few wrong logins in quick succession.
        const seconds = loginRefused ? LONGEST_RECONNECT_SECONDS : delay;
        yield* Effect.logDebug(`Reconnecting in ${seconds} s`);
        return [seconds, Duration.seconds(seconds)] as [number, Duration.Duration];
      });
    }),
  );

/** The delays between the attempts to keep a connection up. It never ends. */
export const reconnectSchedule = reconnecting(STABLE_SECONDS, []);

/** The same for a source, where each second away is a second unseen. */
export const sourceReconnectSchedule = reconnecting(1, [0.25, 0.25, 0.5, 0.5, 0.5, 1, 1, 1]);
