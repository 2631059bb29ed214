/** Keeps the engine connected to the broker. Tells the owner once when publishing stops, and once when it resumes. */

import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { type Disconnection, reconnectSchedule } from "../../base/backoff.ts";
import { monotonicSeconds } from "../../base/clocks.ts";
import { messageOf } from "../../base/errors.ts";
import { keepRunning } from "../../base/keep-running.ts";
import { orLogAnd } from "../../base/log.ts";
import { oneLine } from "../../base/text/plain.ts";
import { LOCAL } from "../../domain/rule/origin.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import { type Configuration, Settings } from "../../settings/settings.ts";
import { Database } from "../../store/database.ts";
import { currentBroker } from "./broker.ts";
import { BrokerError } from "./broker-error.ts";
import { Claims } from "./claim.ts";
import { makePhotoSender } from "./photos.ts";
import { runSession } from "./session.ts";
import { publicRules } from "./snapshots.ts";
import { ensureIdentity, renewIdentity } from "./stored.ts";

const failures = new WeakMap<Configuration, string>();

/** Why the engine that runs on these settings is not publishing, if it is not. */
export const publishingFailureOf = (settings: Configuration): string | undefined => failures.get(settings);

export const startPublisher = Effect.gen(function* () {
  const [settings, database, delivery] = [yield* Settings, yield* Database, yield* Delivery];
  const claims = new Claims(yield* Clock.currentTimeMillis);
  // Stored before connecting, so that events from now on are published even if the broker is down at first.
  let identity = yield* database
    .write(ensureIdentity)
    .pipe(orLogAnd("The MQTT id could not be stored", undefined));
  const told = { failure: false, photo: false };
  /** Since when the present session has had no backlog of events. */
  let onlineSince: number | undefined;

  const tell = Effect.fnUntraced(function* (topic: string, message: string) {
    const rules = yield* database
      .read(publicRules)
      .pipe(orLogAnd("The rules could not be read for an MQTT notice", []));
    yield* delivery.notice(rules.length > 0 ? rules : [{ origin: LOCAL }], topic, message);
  });

  const onCaughtUp = Effect.gen(function* () {
    if (onlineSince === undefined) yield* Effect.logInfo("Connected to the MQTT broker");
    onlineSince ??= yield* monotonicSeconds;
    failures.delete(settings);
    if (told.failure) yield* tell("mqtt", "MQTT works again, and the events that waited have been sent.");
    told.failure = false;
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
    onlineSince = undefined;
    identity ??= yield* database.write(ensureIdentity);
    const broker = yield* currentBroker;
    yield* runSession({ broker, identity, claims, onCaughtUp, sendPhoto });
    identity = yield* database.write(renewIdentity);
    yield* tell(
      "mqtt-id",
      `Another engine had this one's MQTT id, as happens when a data folder is copied. This one is now ${identity.id}.`,
    );
  });

  const onFailure = Effect.fnUntraced(function* (cause: Cause.Cause<unknown>) {
    const error = Cause.squash(cause);
    const reason = oneLine(messageOf(error), 400);
    const brokerError = error instanceof BrokerError ? error : undefined;
    // A broker that stays down would otherwise add the same line each minute.
    const isRepeat = failures.get(settings) === reason;
    const log = isRepeat ? Effect.logDebug : Cause.hasDies(cause) ? Effect.logError : Effect.logWarning;
    yield* log("The connection to the MQTT broker failed", cause);
    // A working connection that drops is worth a notice only if the next attempt fails too.
    if (onlineSince === undefined && !brokerError?.isTransient) {
      failures.set(settings, reason);
      if (!told.failure) yield* tell("mqtt", `Nothing is published over MQTT, and events wait. ${reason}`);
      told.failure = true;
    }
    return { onlineSince, loginRefused: brokerError?.isLogin ?? false } satisfies Disconnection;
  });

  // `connectOnce` returns only after it has changed the id, and then there is no need to wait.
  yield* Effect.forever(connectOnce).pipe(
    Effect.catchCause((cause) => (Cause.hasInterruptsOnly(cause) ? Effect.interrupt : onFailure(cause))),
    Effect.repeat(reconnectSchedule),
    keepRunning("Publishing over MQTT failed unexpectedly."),
    Effect.forkScoped,
  );
});
