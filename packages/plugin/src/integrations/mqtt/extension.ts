/** Publishes over MQTT, with Home Assistant's discovery. `docs/reference/mqtt.md` lists the topics. */
import { randomBytes } from "node:crypto";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import { check, findingOf, ok } from "../../domain/check.ts";
import type { Extension } from "../../operations/extension.ts";
import { Settings } from "../../settings/settings.ts";
import { write } from "../../store/database.ts";
import { currentBroker } from "./broker.ts";
import { openConnection } from "./connection.ts";
import { publishingFailureOf, startPublisher } from "./publisher.ts";
import { ensureIdentity } from "./stored.ts";
import { topicsOf } from "./topics.ts";

const ECHO_MS = 5000;

const checkBroker = Effect.fnUntraced(function* (test: boolean) {
  const settings = yield* Settings;
  const broker = yield* currentBroker;
  const topics = topicsOf(settings.values, (yield* write(ensureIdentity)).id);
  const echo = yield* Deferred.make<void>();
  const connection = yield* openConnection(broker, {
    // A client id of its own, since the broker disconnects the engine if another client uses the engine's.
    clientId: `${topics.node}_${randomBytes(3).toString("hex")}`,
    onMessage: (_topic, _payload, isOld) => void (isOld || Deferred.doneUnsafe(echo, Effect.void)),
  });
  const echoed = Effect.gen(function* () {
    yield* connection.subscribe(topics.test);
    yield* connection.publish(topics.test, "This is a test.");
    yield* Deferred.await(echo);
    return true;
  }).pipe(Effect.timeoutOrElse({ duration: ECHO_MS, orElse: () => Effect.succeed(false) }));
  if (test && !(yield* echoed))
    return findingOf(
      "fail",
      `The test message on ${topics.test} never came back. Check the broker's access rules.`,
    );
  const failure = publishingFailureOf(settings);
  if (failure) return findingOf("warn", `The login works now, but the engine's last try failed. ${failure}`);
  return ok(`${broker.label}, under ${topics.base}${test ? "; a test message came back" : ""}`);
}, Effect.scoped);

export const extension: Extension = {
  restartsOn: /^(mqtt_|env$)/,
  start: startPublisher,
  checks: (test) =>
    Effect.map(check("mqtt", "MQTT", "fail", checkBroker(test)), (row) => [{ ...row, sendsTo: "mqtt" }]),
};
