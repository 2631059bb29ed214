import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { Turns } from "./turns.ts";

test("images are dated by their arrival, and those that came together keep their order", () => {
  let now = 0;
  const turns = new Turns({ now: () => now, nudge: () => {} }, false);
  const arrivals = [100, 100, 100, 104].map((came, index) => {
    now = 105 + index;
    Effect.runSync(turns.backdated(now - came, Effect.void));
    return turns.arrivalOf(now);
  });
  expect(arrivals).toEqual([100, 100.01, 100.02, 104].map((t) => expect.closeTo(t, 5)));
  expect(turns.arrivalOf(200)).toBe(200);
});
