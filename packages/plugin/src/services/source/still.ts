import * as Effect from "effect/Effect";
import { WHOLE_FRAME } from "../../base/box.ts";
import { badInput } from "../../base/errors.ts";
import { framesOfWake } from "../../domain/signal.ts";
import { Sources } from "./sources.ts";
import type { SourceSpec } from "./spec.ts";
import { traitsOf } from "./spec.ts";

/**
 * One masked, upright frame of a source, valid until the scope closes. A webcam is given time to find
 * its exposure; anything else yields its first frame. It opens the source itself, so take `latest()`
 * from a feed that is open already.
 */
export const takeStill = Effect.fnUntraced(function* (spec: SourceSpec) {
  return yield* Effect.acquireRelease(firstFrame(spec), (frame) => Effect.sync(() => frame.release()), {
    interruptible: true,
  });
});

const firstFrame = Effect.fnUntraced(function* (spec: SourceSpec) {
  const feed = yield* (yield* Sources).open(spec, { flatOut: true, once: true });
  const warmsUp = traitsOf(spec).warmsUp;
  if (warmsUp) feed.watch([{ id: 0, box: WHOLE_FRAME }]);
  for (;;) {
    const signal = yield* feed.next();
    if (signal.type === "failed") return yield* signal.error;
    if (signal.type === "ended")
      return yield* badInput(`${feed.label} holds no picture. Choose another source.`);
    if (signal.type === "wake") for (const frame of framesOfWake(signal)) frame.release();
    const frame = signal.type === (warmsUp ? "wake" : "health") ? feed.latest() : undefined;
    if (frame) return frame;
  }
}, Effect.scoped);
