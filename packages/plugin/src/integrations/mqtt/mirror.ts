/** Keeps the broker's retained messages up to date over one connection, sending only those that changed. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { DAY_MS } from "../../base/clocks.ts";
import { orLog } from "../../base/log.ts";
import { read, write } from "../../store/database.ts";
import type { BrokerConnection } from "./connection.ts";
import { type Payload, placeholderOf } from "./payloads.ts";
import type { PhotoSender } from "./photos.ts";
import * as Stored from "./stored.ts";
import { isConfigTopic, type Topics } from "./topics.ts";

/** How long a removed entity is remembered, for a Home Assistant that was offline when it was removed. */
const WITHDRAWN_KEPT_MS = 30 * DAY_MS;
const RETAINED = { retain: true };

/**
 * Failed database writes are logged and do not stop it: on a full disk, publishing that the rules are blind matters
 * more.
 */
export function makeMirror(connection: BrokerConnection, topics: Topics, sendPhoto: PhotoSender) {
  const sent = new Map<string, Payload>();
  const clear = (topic: string) => connection.publish(topic, "", RETAINED);
  const isSent = (topic: string, payload: Payload) =>
    JSON.stringify(sent.get(topic)) === JSON.stringify(payload);

  const send = Effect.fnUntraced(function* (topic: string, payload: Payload) {
    if (typeof payload === "string") yield* connection.publish(topic, payload, RETAINED);
    else yield* sendPhoto(connection, topic, payload.photo);
    sent.set(topic, payload);
  });

  const withdraw = Effect.fnUntraced(function* (stale: ReadonlyArray<string>) {
    for (const topic of stale) {
      yield* clear(topic);
      sent.delete(topic);
    }
    const nowMs = yield* Clock.currentTimeMillis;
    yield* write((store) => {
      Stored.markWithdrawn(store, stale.filter(isConfigTopic), nowMs);
      Stored.dropTopics(
        store,
        stale.filter((topic) => !isConfigTopic(topic)),
      );
    }).pipe(orLog("Withdrawn MQTT topics could not be recorded."));
  });

  return {
    /**
     * Publishes `wanted`, and clears every other topic. A topic in `pulsed` is first set to ON, even if its event is
     * already over.
     */
    show: Effect.fnUntraced(function* (wanted: ReadonlyMap<string, Payload>, pulsed: ReadonlySet<string>) {
      const recorded = new Set(yield* read(Stored.retainedTopics));
      const fresh = [...wanted.keys()].filter((topic) => !recorded.has(topic));
      // Record topics before publishing them, so that a crash cannot leave a retained message that is never cleared.
      if (fresh.length > 0)
        yield* orLog("New MQTT topics could not be recorded.")(
          write((store) => Stored.addTopics(store, fresh)),
        );
      const stale = [...new Set([...recorded, ...sent.keys()])].filter((topic) => !wanted.has(topic));
      if (stale.length > 0) yield* withdraw(stale);
      for (const [topic, payload] of wanted) {
        if (pulsed.has(topic) && !isSent(topic, "ON")) yield* send(topic, "ON");
        if (!isSent(topic, payload)) yield* send(topic, payload);
      }
    }),

    /** Has `show` send everything again but the photos: to Home Assistant, a photo sent again is a new one. */
    forget(): void {
      for (const [topic, payload] of sent) if (typeof payload === "string") sent.delete(topic);
    },

    /**
     * Repeats the removal of entities, for a Home Assistant that missed it. If it `isListening`, they are then
     * forgotten.
     */
    repeatWithdrawals: Effect.fnUntraced(function* (isListening: boolean) {
      const nowMs = yield* Clock.currentTimeMillis;
      yield* orLog("Old MQTT topics could not be forgotten.")(
        write((store) => Stored.dropWithdrawnBefore(store, nowMs - WITHDRAWN_KEPT_MS)),
      );
      const gone = (yield* read(Stored.withdrawnTopics)).filter((topic) => !sent.has(topic));
      for (const topic of gone) {
        yield* connection.publish(topic, placeholderOf(topics, topic));
        yield* clear(topic);
      }
      if (isListening)
        yield* orLog("Withdrawn MQTT topics could not be forgotten.")(
          write((store) => Stored.dropTopics(store, gone)),
        );
    }),
  };
}
