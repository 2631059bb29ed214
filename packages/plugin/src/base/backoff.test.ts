import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import { VirtualTime } from "../testing/virtual-time.ts";
import { backoffSeconds, reconnectSchedule, sourceReconnectSchedule } from "./backoff.ts";
import { monotonicSeconds } from "./clocks.ts";

it("delays double up to the limit, however many failures there were", () => {
  expect([1, 2, 3, 9, 10, 5000].map((failures) => backoffSeconds(failures, 300))).toEqual([
    1, 2, 4, 256, 300, 300,
  ]);
});

/** The wait after each attempt. A number is a connection that lasts so many seconds. */
async function waitsAfter(
  attempts: ReadonlyArray<number | "unreachable" | "login">,
  schedule = reconnectSchedule,
): Promise<number[]> {
  const time = new VirtualTime("2026-03-02T12:00:00Z");
  const waits: number[] = [];
  let endedAt: number | undefined;
  const attempt = Effect.gen(function* () {
    const startedAt = yield* monotonicSeconds;
    if (endedAt !== undefined) waits.push(startedAt - endedAt);
    const outcome = attempts[waits.length];
    if (outcome === undefined) return yield* Effect.interrupt;
    if (typeof outcome === "number") yield* Effect.sleep(outcome * 1000);
    endedAt = yield* monotonicSeconds;
    time.stepWallClock(3600);
    const onlineSince = typeof outcome === "number" ? startedAt : undefined;
    return { onlineSince, loginRefused: outcome === "login" };
  });
  Effect.runFork(Effect.provide(Effect.repeat(attempt, schedule), time.layer));
  await time.pass(3600);
  return waits;
}

it("reconnecting slows down to once a minute, and speeds up only after a stable minute", async () => {
  expect(await waitsAfter([1, "unreachable", 1, 1, 1, 1, 59, 1, 60, 1])).toEqual([
    1, 2, 4, 8, 16, 32, 60, 60, 1, 2,
  ]);
});

it("a refused login waits the full minute at once", async () => {
  expect(await waitsAfter(["login", "unreachable"])).toEqual([60, 2]);
});

it("a source that was working is tried again promptly, however often it drops", async () => {
  const drop = [18, "unreachable", "unreachable", "unreachable"] as const;
  const waits = [0.25, 0.25, 0.5, 0.5];
  expect(await waitsAfter([...drop, ...drop, ...drop, 18, "login"], sourceReconnectSchedule)).toEqual([
    ...waits,
    ...waits,
    ...waits,
    0.25,
    60,
  ]);
});
