/** One connection to a broker, for as long as a scope. It never reconnects by itself, and queues nothing. */

import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import mqtt from "mqtt";
import type { Broker } from "./broker.ts";
import { type BrokerError, connectionError, topicError } from "./broker-error.ts";

export interface ConnectionOptions {
  readonly clientId: string;
  /** Retained when the connection ends, however it ends. */
  readonly will?: { readonly topic: string; readonly payload: string };
  /** `isOld` marks a retained message from before the subscription. */
  onMessage(topic: string, payload: string, isOld: boolean): void;
}

/** The broker gives up on a silent engine after one and a half of these. */
const KEEPALIVE_SECONDS = 30;
const CONNECT_MS = 10_000;
const DISCONNECT_MS = 2000;
/** Every subscribed topic carries a few words at most. */
const MAX_PAYLOAD_BYTES = 200;

function disconnect(client: mqtt.MqttClient, will: ConnectionOptions["will"]): Promise<void> {
  return new Promise((resolve) => {
    const cut = () => {
      clearTimeout(timer);
      client.end(true);
      client.stream.destroy();
      resolve();
    };
    const timer = setTimeout(cut, DISCONNECT_MS);
    if (!client.connected) return cut();
    client.once("close", cut);
    // The broker discards the will on a clean disconnect, so it is published first.
    if (will) client.publish(will.topic, will.payload, { qos: 1, retain: true }, () => client.end());
    else client.end();
  });
}

export const openConnection = Effect.fnUntraced(function* (broker: Broker, options: ConnectionOptions) {
  const { clientId, will, onMessage } = options;
  const { label: _, loginPlace: __, password, ...address } = broker;
  const opened = yield* Deferred.make<void>();
  const ended = yield* Deferred.make<never, BrokerError>();
  const end = (error?: unknown) =>
    void Deferred.doneUnsafe(ended, Effect.fail(connectionError(broker, error)));
  const connect = () =>
    mqtt
      .connect({
        ...address,
        clientId,
        // Before version 5, a broker acknowledges even the messages that it throws away.
        protocolVersion: 5,
        // A kept session would replay commands that were sent hours ago.
        clean: true,
        keepalive: KEEPALIVE_SECONDS,
        connectTimeout: CONNECT_MS,
        reconnectPeriod: 0,
        rejectUnauthorized: true,
        // With DEBUG set, the library prints whole packets through its log, and every string that it writes.
        log: () => undefined,
        ...(password ? { password: Buffer.from(Redacted.value(password)) } : {}),
        ...(will ? { will: { ...will, qos: 1, retain: true } } : {}),
      })
      .on("connect", () => Deferred.doneUnsafe(opened, Effect.void))
      .on("error", end)
      .on("close", () => end())
      .on("message", (topic, payload, { retain }) => {
        if (payload.length <= MAX_PAYLOAD_BYTES) onMessage(topic, payload.toString().trim(), retain);
      });
  const client = yield* Effect.acquireRelease(
    Effect.try({ try: connect, catch: (error) => connectionError(broker, error) }),
    (open) => Effect.promise(() => disconnect(open, will)),
  );

  const whileOpen = <A, E, R>(work: Effect.Effect<A, E, R>) => Effect.raceFirst(Deferred.await(ended), work);
  const acknowledged = (topic: string, send: () => Promise<unknown>) =>
    whileOpen(
      Effect.tryPromise({
        try: send,
        catch: (error) =>
          client.stream.destroyed ? connectionError(broker) : topicError(broker, topic, error),
      }),
    );
  yield* whileOpen(Deferred.await(opened));
  return {
    /** Fails as soon as the connection is lost. */
    whileOpen,
    subscribe: (topic: string) => acknowledged(topic, () => client.subscribeAsync(topic, { qos: 1 })),
    /** Succeeds once the broker has taken it. */
    publish: (topic: string, payload: string | Uint8Array, { retain = false } = {}) =>
      acknowledged(topic, () => client.publishAsync(topic, Buffer.from(payload), { qos: 1, retain })),
  };
});

export type BrokerConnection = Effect.Success<ReturnType<typeof openConnection>>;
