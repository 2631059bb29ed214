import * as Effect from "effect/Effect";
import { backoffSeconds } from "../base/backoff.ts";
import { Judge } from "../services/judge/judge.ts";
import { Delivery } from "../services/outbox/delivery.ts";
import type { Recipient } from "../services/outbox/routes.ts";

export const MODEL_TOPIC = "model";
export const MODEL_IS_READY = "The embedded model is ready, and judges changes from now on.";

const LONGEST_WAIT_SECONDS = 1800;
/** Makes the first wait about 16 s. */
const FAILURES_AT_FIRST = 5;

/** Tries again and again to get an embedded model that failed to download or load, and says when it has. */
export const retryModel = Effect.fnUntraced(function* (recipients: () => ReadonlyArray<Recipient>) {
  const judge = yield* Judge;
  if (!judge.hasFailed()) return;
  for (let failures = FAILURES_AT_FIRST; judge.hasFailed(); failures += 1) {
    yield* Effect.sleep(backoffSeconds(failures, LONGEST_WAIT_SECONDS) * 1000);
    yield* judge.retry;
  }
  yield* (yield* Delivery).notice(recipients(), MODEL_TOPIC, MODEL_IS_READY, "clear");
});
