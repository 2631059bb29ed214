/** Clears outbox channels that will never get a carrier. Their waiting alerts would keep photos from being pruned. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { orLog } from "../../base/log.ts";
import { processExists } from "../../base/process-exists.ts";
import { channelIn } from "../../domain/rule/origin.ts";
import { Settings } from "../../settings/settings.ts";
import { read, type Store, write } from "../../store/database.ts";
import { saveDelivery } from "../../store/deliveries.ts";
import { emptyChannel, waitingChannels, waitingIn } from "../../store/outbox.ts";
import { isChannel } from "./routes.ts";

export const WATCH_ENDED = "The watch ended before it went out.";

/** Marks a channel's waiting alerts as failed and empties it. Returns their number. */
export function abandon(store: Store, queue: string, why: string, atMs: number): number {
  const alerts = waitingIn(store, queue).filter(({ event_id }) => event_id !== null);
  for (const row of alerts) saveDelivery(store, row, "failed", `${why} ${row.trouble}`.trim(), atMs);
  emptyChannel(store, queue);
  return alerts.length;
}

/**
 * Abandons the channels of watches that were killed. With `isEngine`, also notification channels that are no longer
 * configured.
 */
export const abandonOrphans = Effect.fnUntraced(function* (isEngine: boolean) {
  const [{ values }, nowMs] = [yield* Settings, yield* Clock.currentTimeMillis];
  for (const queue of yield* read(waitingChannels)) {
    const { name, pid } = channelIn(queue) ?? {};
    if (name === undefined || (pid ? processExists(pid) : !isEngine || isChannel(name, values))) continue;
    const why = pid ? WATCH_ENDED : "The channel was taken out of config.yaml.";
    yield* write((store) => abandon(store, queue, why, nowMs));
  }
}, orLog("The alerts of ended watches could not be cleared."));
