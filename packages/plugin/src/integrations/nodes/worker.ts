/** A worker: it judges a hub's looks with this machine's model, and stores nothing. */

import * as Effect from "effect/Effect";
import { SentinelError } from "../../base/errors.ts";
import { VERSION } from "../../base/version.ts";
import { TokenMeter } from "../../services/judge/chat/chat-model.ts";
import { Judge } from "../../services/judge/judge.ts";
import { Perception } from "../../services/perception/perception.ts";
import { Reencode } from "../../services/source/saved-frame.ts";
import type { PeerLink } from "./link.ts";
import { BEAT_SECONDS, WORK, WORKER_BEAT } from "./protocol.ts";
import { abilitiesOf, perform } from "./remote-model.ts";
import { answerWith, call, handle } from "./wire.ts";

const RETRY_MS = 5000;
const FAREWELL_MS = 1000;

/** `tell` gets a line whenever the hub starts or stops answering. */
export const runWorker = Effect.fnUntraced(function* (
  link: PeerLink,
  slots: number,
  tell: (line: string) => void = () => undefined,
) {
  const [judge, reencode, perception] = [yield* Judge, yield* Reencode, yield* Perception];
  const [notice, [model]] = [yield* judge.prepare, judge.models()];
  if (!model)
    return yield* new SentinelError({ code: "model", message: notice ?? "A worker needs a vision model." });

  const work = handle(WORK, (job) => {
    const tokens = { input: 0, output: 0 };
    return perform(model, job, reencode).pipe(
      Effect.map((result) => ({ tokens, result })),
      Effect.catchTag("JudgeError", ({ kind, message, blame, retryAfterSeconds }) =>
        Effect.succeed({
          tokens,
          failure: { kind, message: `On a worker: ${message}`, blame, retryAfterSeconds },
        }),
      ),
      Effect.provideService(Perception, perception),
      Effect.provideService(TokenMeter, (used) => Effect.sync(() => void Object.assign(tokens, used))),
    );
  });
  yield* link.work(slots, answerWith([work]));

  const announce = (free: number) =>
    call(link.askHub, WORKER_BEAT, { version: VERSION, model: abilitiesOf(model), slots: free });
  yield* Effect.addFinalizer(() => Effect.ignore(Effect.timeoutOption(announce(0), FAREWELL_MS)));
  for (let last = ""; ; ) {
    const [line, waitMs] = yield* Effect.match(announce(slots), {
      onSuccess: () => [`Judging for the hub with ${model.name}.`, BEAT_SECONDS * 1000] as const,
      onFailure: ({ message }) => [message, RETRY_MS] as const,
    });
    if (line !== last) tell(line);
    last = line;
    for (const fallback of [model.takeNotice?.(), perception.takeNotice?.()]) if (fallback) tell(fallback);
    yield* Effect.timeoutOption(link.connected, waitMs);
  }
});
