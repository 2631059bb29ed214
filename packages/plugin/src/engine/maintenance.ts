import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { steadyMs, untilNextMinute } from "../base/clocks.ts";
import { orLog } from "../base/log.ts";
import { Journal } from "../services/journal/journal.ts";
import { maskPhotos } from "../services/masking/stored-pictures.ts";
import { Settings } from "../settings/settings.ts";
import { read, write } from "../store/database.ts";
import { planPruning, prune, sweep } from "../store/retention.ts";

const MINUTES_BETWEEN_PRUNINGS = 10;
const MINUTES_BETWEEN_SWEEPS = 24 * 60;

/** Brings the data folder within its limits, in short steps with other work between. A failure is left for the next time. */
export const pruneData = Effect.fnUntraced(function* (thoroughly: boolean) {
  const [{ values }, nowMs] = [yield* Settings, yield* Clock.currentTimeMillis];
  yield* write((store) => planPruning(store, values, nowMs));
  while (yield* write((store) => prune(store, values, nowMs))) yield* Effect.yieldNow;
  for (const day of thoroughly ? yield* read(({ files }) => files.days()) : []) {
    yield* Effect.yieldNow;
    yield* write((store) => sweep(store, day, nowMs));
  }
}, orLog("The data folder could not be pruned."));

/** Keeps the decision log's states current and the data folder tidy. It never ends. */
export const runMaintenance = Effect.fnUntraced(function* (shouldTidy: () => boolean = () => true) {
  for (let minutes = 0; ; minutes += 1) {
    yield* (yield* Journal).heartbeat;
    // Reading the steady clock also stores any jump of the wall clock, so that the jump survives a crash.
    yield* steadyMs;
    if (minutes % MINUTES_BETWEEN_PRUNINGS === 0 && shouldTidy())
      yield* pruneData(minutes % MINUTES_BETWEEN_SWEEPS === 0);
    yield* untilNextMinute;
  }
});

/** Brings back the photos that a change of masks has withdrawn. It is apart from the rest, since it may take minutes. */
export const keepMaskingPhotos = Effect.forever(
  Effect.andThen(maskPhotos().pipe(orLog("The stored photos could not be masked.")), untilNextMinute),
);
