import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import { keepConnected } from "./connection.ts";
import { SourceFailure } from "./failure.ts";

it("a failure that Rust reports while the source closes does not hold up the closing", async () => {
  const closed = await keepConnected({
    name: "the source",
    logLevel: "Debug",
    connect: Effect.void,
    redact: (failure) => failure,
    onFailure: () => Effect.succeed("after-backoff"),
  }).pipe(Effect.scoped, Effect.runPromise);
  const exit = Effect.runSyncExit(closed.reportFailure(new SourceFailure("stalled", "Nothing came.")));
  expect([exit._tag, closed.isAttempting()]).toEqual(["Success", false]);
});
