import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { LOCAL } from "../domain/rule/origin.ts";
import { Judge, judgeOf } from "../services/judge/judge.ts";
import { Delivery, directDelivery } from "../services/outbox/delivery.ts";
import { HOUR, rigged } from "../testing/test-rig.ts";
import { MODEL_IS_READY, retryModel } from "./model-retry.ts";

test("a model that failed to download is tried again at growing gaps, until it is there", async () => {
  const rig = rigged();
  const [triedAt, said] = [[] as number[], [] as unknown[]];
  const judge = {
    ...judgeOf([], Effect.undefined, false),
    hasFailed: () => triedAt.length < 4,
    retry: Effect.sync(() => void triedAt.push(Math.round(rig.time.monotonicMs / 1000))),
  };
  await rig.call("status");
  rig.fork(
    retryModel(() => [{ origin: LOCAL }]).pipe(
      Effect.provideService(Judge, judge),
      Effect.provideService(
        Delivery,
        directDelivery((message) => Effect.sync(() => void said.push(message))),
      ),
    ),
  );
  await rig.pass(HOUR);
  expect([triedAt, said]).toEqual([[16, 48, 112, 240], [{ type: "notice", message: MODEL_IS_READY }]]);
});
