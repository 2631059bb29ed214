/**
 * Sends photos. If the broker refuses one, its topic is cleared, so that nothing else is held up and no older photo is
 * shown in its place.
 */
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { read } from "../../store/database.ts";
import { readPhoto } from "../../store/photos.ts";
import { BrokerError } from "./broker-error.ts";
import type { BrokerConnection } from "./connection.ts";

/**
 * Some brokers disconnect instead of refusing a large message. One disconnection may be chance, so a photo gets two
 * tries.
 */
const TRIES = 2;
const RETAINED = { retain: true };

/** Make one sender for all connections, since it counts the disconnections that each photo has caused. */
export function makePhotoSender(onRefused: Effect.Effect<void>) {
  const failures = new Map<string, { readonly path: string; readonly count: number }>();
  return Effect.fnUntraced(function* (connection: BrokerConnection, topic: string, path: string) {
    const failed = failures.get(topic);
    const count = failed?.path === path ? failed.count : 0;
    const clearPhoto = Effect.andThen(connection.publish(topic, "", RETAINED), onRefused);
    if (count >= TRIES) return yield* clearPhoto;
    const jpeg = yield* read((store) => readPhoto(store, path));
    yield* connection.publish(topic, jpeg ?? "", RETAINED).pipe(
      Effect.andThen(Effect.sync(() => failures.delete(topic))),
      Effect.tapError((error) =>
        Effect.logWarning("The MQTT broker did not take a photo.", Cause.fail(error)),
      ),
      Effect.catch(() => clearPhoto),
      Effect.mapError(({ message }) => {
        failures.set(topic, { path, count: count + 1 });
        return new BrokerError({ message, isTransient: true });
      }),
    );
  });
}

export type PhotoSender = ReturnType<typeof makePhotoSender>;
