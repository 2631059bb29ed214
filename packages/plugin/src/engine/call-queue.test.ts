import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as TestClock from "effect/testing/TestClock";
import { expect, test } from "vitest";
import { makeCallQueue } from "./call-queue.ts";

/** Each call takes 100 s of the one slot. Gives their names in the order in which they began. */
const orderOf = (calls) =>
  Effect.gen(function* () {
    const [inTurn, begun] = [makeCallQueue(() => 1), []];
    for (const { name, after = 1, isCancelled, ...spending } of [{ name: "first" }, ...calls]) {
      yield* TestClock.adjust(after * 1000);
      const call = Effect.andThen(
        Effect.sync(() => begun.push(name)),
        Effect.sleep(100_000),
      );
      const fiber = yield* Effect.forkChild(inTurn({ purpose: "look", ruleId: name, ...spending }, call), {
        startImmediately: true,
      });
      if (isCancelled) yield* Fiber.interrupt(fiber);
    }
    for (const _ of calls) yield* TestClock.adjust(100_000);
    return begun.slice(1);
  }).pipe(Effect.provide(TestClock.layer()), Effect.runPromise);

test("a confirming look goes first, and then what stands out most", async () => {
  const calls = [
    { name: "routine", priority: 0 },
    { name: "unusual", priority: 0.5 },
    { name: "novel" },
    { name: "also novel" },
    { name: "confirming", urgent: true },
  ];
  expect(await orderOf(calls)).toEqual(["confirming", "novel", "also novel", "unusual", "routine"]);
});

test("a routine look that has waited a minute is not overtaken", async () => {
  const calls = [
    { name: "routine", priority: 0 },
    { name: "novel", after: 61 },
  ];
  expect(await orderOf(calls)).toEqual(["routine", "novel"]);
});

test("a call that is cancelled while it waits takes no slot", async () => {
  expect(await orderOf([{ name: "cancelled", isCancelled: true }, { name: "next" }])).toEqual(["next"]);
});

test("calls that end at once, as those that the budget refuses do, give their slots back", async () => {
  const inTurn = makeCallQueue(() => 1);
  const start = (call) =>
    Effect.forkChild(inTurn({ purpose: "look", ruleId: "a" }, call), { startImmediately: true });
  const later = await Effect.gen(function* () {
    for (const call of [Effect.sleep(1000), Effect.void, Effect.void, Effect.void]) yield* start(call);
    yield* TestClock.adjust(1000);
    return (yield* start(Effect.succeed("judged"))).pollUnsafe();
  }).pipe(Effect.provide(TestClock.layer()), Effect.runPromise);

  expect(later).toMatchObject({ value: "judged" });
});
