import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { Delivery, directDelivery } from "../../services/outbox/delivery.ts";
import { countDoubt } from "./doubts.ts";

/** `looks` has a "?" for each answer of "I can't tell". They are `gapSeconds` apart. */
function noticesAfter(looks: string, gapSeconds = 60): string[] {
  const [run, notices] = [{ plan: { rule: { id: "r", text: "the gate is open" } } }, []];
  const delivery = directDelivery(({ message }) => Effect.sync(() => notices.push(message)));
  for (const [index, look] of [...looks].entries())
    countDoubt(run, { cannot_tell: look === "?" }, index * gapSeconds).pipe(
      Effect.provideService(Delivery, delivery),
      Effect.runSync,
    );
  return notices;
}

test("a judge that keeps being unable to tell is reported, with what to do", () => {
  expect(noticesAfter("n???")).toEqual([
    expect.stringMatching(/^"the gate is open": .*may miss events.*teach/),
  ]);
});

test("doubts between sure answers are not", () => {
  expect(noticesAfter("??n??y??")).toEqual([]);
});

test("the notice comes again only after a week", () => {
  expect(noticesAfter("?".repeat(9), 24 * 3600)).toHaveLength(1);
  expect(noticesAfter("?".repeat(10), 24 * 3600)).toHaveLength(2);
});
