/** Keeps the engine on the broker, and tells the owner once when it cannot, and once when it can again. */
import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import { Backoff } from "../../base/backoff.ts";
import { messageOf } from "../../base/errors.ts";
import { oneLine } from "../../base/text/plain.ts";
import { LOCAL } from "../../domain/rule/origin.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import { type Configuration, Settings } from "../../settings/settings.ts";
import { Database } from "../../store/database.ts";
import { currentBroker } from "./broker.ts";
import { BrokerError } from "./broker-error.ts";
import { Claims } from "./claim.ts";
import { ensureIdentity, renewIdentity } from "./ledger.ts";
import { makePhotoSender } from "./photos.ts";
import { runSession } from "./session.ts";
import { publicRules } from "./snapshots.ts";

const troubles = new WeakMap<Configuration, string>();

/** Why the engine that runs on these settings is not publishing, if it is not. */
export const troubleOfEngine = (settings: Configuration): string | undefined => troubles.get(settings);

const seconds = Effect.map(Clock.monotonicTimeNanos, (nanos) => Number(nanos) / 1e9);

export const startPublisher = Effect.gen(function* () {
  const [settings, database, delivery] = [yield* Settings, yield* Database, yield* Delivery];
  const claims = new Claims(yield* Clock.currentTimeMillis);
  const backoff = new Backoff();
  // Now, and not once connected: events count from this moment, whether or not the broker is up.
  let identity = Option.getOrUndefined(yield* Effect.option(database.write(ensureIdentity)));
  const told = { trouble: false, photo: false };
  let isCaughtUp = false;

  const tell = Effect.fnUntraced(function* (topic: string, message: string) {
    const rules = yield* Effect.orElseSucceed(database.read(publicRules), () => []);
    yield* delivery.notice(rules.length > 0 ? rules : [{ origin: LOCAL }], topic, message);
  });

  const onCaughtUp = Effect.gen(function* () {
    isCaughtUp = true;
    troubles.delete(settings);
    backoff.onOnline(yield* seconds);
    if (told.trouble) yield* tell("mqtt", "MQTT works again, and the events that waited have been sent.");
    told.trouble = false;
  });

  const onPhotoRefused = Effect.gen(function* () {
    if (told.photo) return;
    told.photo = true;
    yield* tell(
      "mqtt-photo",
      "The MQTT broker refused a photo, so its event went without. Raise the broker's limit on the size of a message.",
    );
  });

  const sendPhoto = makePhotoSender(onPhotoRefused);

  const connectOnce = Effect.gen(function* () {
    isCaughtUp = false;
    identity ??= yield* database.write(ensureIdentity);
    const broker = yield* currentBroker;
    yield* runSession({ broker, identity, claims, onCaughtUp, sendPhoto });
    identity = yield* database.write(renewIdentity);
    yield* tell(
      "mqtt-id",
      `Another engine had this one's MQTT id, as happens when a data folder is copied. This one is now ${identity.id}.`,
    );
  });

  const onTrouble = Effect.fnUntraced(function* (error: unknown) {
    const trouble = oneLine(messageOf(error), 400);
    const ofBroker = error instanceof BrokerError ? error : undefined;
    backoff.onFailure(yield* seconds, ofBroker?.isLogin ? "login" : "");
    // A drop that the next try mends is not worth a notice.
    if (!isCaughtUp && !ofBroker?.isTransient) {
      troubles.set(settings, trouble);
      if (!told.trouble) yield* tell("mqtt", `Nothing is published over MQTT, and events wait. ${trouble}`);
      told.trouble = true;
    }
    yield* Effect.sleep(Math.max(0, backoff.dueAt - (yield* seconds)) * 1000);
  });

  yield* connectOnce.pipe(
    Effect.catchCause((cause) =>
      Cause.hasInterruptsOnly(cause) ? Effect.interrupt : onTrouble(Cause.squash(cause)),
    ),
    Effect.forever,
    Effect.forkScoped,
  );
});
