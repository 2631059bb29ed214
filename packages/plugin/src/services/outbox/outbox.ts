/** Hands each waiting alert and notice to a carrier until one takes it. A crash may repeat one, and loses none. */

import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as FiberMap from "effect/FiberMap";
import * as Latch from "effect/Latch";
import * as Layer from "effect/Layer";
import * as Schedule from "effect/Schedule";
import type * as Scope from "effect/Scope";
import { backoffSeconds } from "../../base/backoff.ts";
import { SteadyClock } from "../../base/clocks.ts";
import { keepRunning } from "../../base/keep-running.ts";
import { orLog } from "../../base/log.ts";
import { oneLine } from "../../base/text/plain.ts";
import { LOCAL, type Origin, originOfChannel } from "../../domain/rule/origin.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { Settings } from "../../settings/settings.ts";
import { Database } from "../../store/database.ts";
import { dropCovered, saveDelivery } from "../../store/deliveries.ts";
import * as Rows from "../../store/outbox.ts";
import { Delivery } from "./delivery.ts";
import { type Envelope, enqueueAlert, enqueueNotices, takeNext } from "./queue.ts";
import { channelsOf, isChannel, noSuchChannel, recipientsOf } from "./routes.ts";

export type Receipt =
  /** `remark` says what was left out, such as "without the photo". */
  | { readonly delivered: true; readonly remark?: string | undefined }
  | {
      readonly delivered: false;
      /** Gives the cause, then the fix, and holds no secret. */
      readonly reason: string;
      readonly retryAfterSeconds?: number | undefined;
      /** The receiver will never accept this message, so it is not tried again. */
      readonly final?: boolean | undefined;
    };

export interface Carrier {
  send(envelope: Envelope): Effect.Effect<Receipt>;
  /** Its caller asked for every event, so the alert and notice limits do not apply. */
  readonly unlimited?: boolean;
}

interface Channel {
  readonly carriers: Set<Carrier>;
  readonly changed: Latch.Latch;
}

const TIMEOUT_MS = 90_000;
const LONGEST_BACKOFF_SECONDS = 300;
const STORAGE_RETRY_MS = 30_000;
const CARRIER_DEFECT: Receipt = {
  delivered: false,
  reason: "Its carrier failed unexpectedly. See `sentinel logs`.",
};

/**
 * Sends to every carrier of the local channel. On other channels all carriers reach the same person, so it stops at the
 * first success.
 */
const send = Effect.fnUntraced(function* (carriers: Iterable<Carrier>, envelope: Envelope) {
  const attempt = (carrier: Carrier) =>
    Effect.suspend(() => carrier.send(envelope)).pipe(
      // As a failed attempt, the message backs off and lets the others pass.
      Effect.catchDefect((defect) =>
        Effect.as(
          Effect.logError(
            `The carrier of ${envelope.origin.channel} failed unexpectedly.`,
            Cause.die(defect),
          ),
          CARRIER_DEFECT,
        ),
      ),
      Effect.timeoutOrElse({
        duration: TIMEOUT_MS,
        orElse: () => Effect.succeed<Receipt>({ delivered: false, reason: "Its carrier did not answer." }),
      }),
    );
  const receipts: Receipt[] = [];
  if (envelope.origin.channel === LOCAL.channel)
    receipts.push(...(yield* Effect.forEach([...carriers], attempt, { concurrency: "unbounded" })));
  else
    for (const carrier of [...carriers])
      if (!receipts.at(-1)?.delivered) receipts.push(yield* attempt(carrier));
  return receipts.find(({ delivered }) => delivered) ?? receipts[0];
});

const make = Effect.gen(function* () {
  const { values } = yield* Settings;
  const database = yield* Database;
  const clock = yield* SteadyClock;
  const channels = new Map<string, Channel>();
  const sendLoops = yield* FiberMap.make<string>();
  const scope = yield* Effect.scope;
  const recheck = Effect.sync(() => {
    for (const { changed } of channels.values()) changed.openUnsafe();
  });

  const saveReceipt = Effect.fnUntraced(function* (row: Rows.OutboxRow, receipt: Receipt) {
    const [now, wallMs] = [yield* clock, yield* Clock.currentTimeMillis];
    yield* database.write((store) => {
      if (receipt.delivered) Rows.restore(store, row);
      if (receipt.delivered || receipt.final) Rows.markSent(store, row.id, now);
      if (receipt.delivered) return saveDelivery(store, row, "delivered", receipt.remark ?? "", wallMs);
      const reason = oneLine(receipt.reason, 500);
      saveDelivery(store, row, receipt.final ? "failed" : "held", reason, wallMs);
      if (receipt.final) return;
      // `attempts` leaves out this one, and the first wait is two seconds.
      const backoff = backoffSeconds(row.attempts + 2, LONGEST_BACKOFF_SECONDS);
      const waitSeconds = Math.max(backoff, receipt.retryAfterSeconds ?? 0);
      Rows.markFailed(store, row, reason, now + Math.round(waitSeconds * 1000));
    });
  });

  const sendNext = Effect.fnUntraced(function* (name: string, { carriers, changed }: Channel) {
    changed.closeUnsafe();
    if (carriers.size === 0) return yield* changed.await;
    const now = yield* clock;
    const limits = [...carriers].some(({ unlimited }) => unlimited) ? undefined : values;
    const next = yield* database.write((store) => takeNext(store, name, limits, now));
    if ("dueMs" in next) return yield* Effect.asVoid(Effect.timeoutOption(changed.await, next.dueMs - now));
    const receipt = yield* send(carriers, next.envelope);
    if (!receipt) return;
    const what = next.row.event_id === null ? "A notice" : `The alert of event ${next.row.event_id}`;
    yield* receipt.delivered
      ? Effect.logInfo(`${what} was delivered to ${name}.`)
      : Effect.logWarning(`${what} was not delivered to ${name}. ${receipt.reason}`);
    // On a full disk, giving up here would send the same alert again and again.
    yield* saveReceipt(next.row, receipt).pipe(
      Effect.tapError((error) => Effect.logWarning("A delivery could not be recorded.", Cause.fail(error))),
      Effect.retry(Schedule.spaced(STORAGE_RETRY_MS)),
    );
  });

  const carry = Effect.fnUntraced(function* (name: string, carrier: Carrier) {
    const channel = channels.get(name) ?? { carriers: new Set(), changed: Latch.makeUnsafe() };
    channels.set(name, channel);
    yield* Effect.acquireRelease(
      Effect.sync(() => channel.carriers.add(carrier)),
      () =>
        Effect.suspend(() => {
          channel.carriers.delete(carrier);
          if (channel.carriers.size > 0) return Effect.void;
          if (name === LOCAL.channel)
            return orLog("Alerts that a channel had covered could not be cleared.")(
              database.write((store) => dropCovered(store, name)),
            );
          if (!carrier.unlimited) return Effect.void;
          channels.delete(name);
          return FiberMap.remove(sendLoops, name);
        }),
    );
    const now = yield* clock;
    yield* orLog("Waiting alerts could not be brought forward.")(
      database.write((store) => Rows.retryNow(store, name, now)),
    );
    const sendLoop = sendNext(name, channel).pipe(
      Effect.catch((error) =>
        Effect.andThen(
          Effect.logWarning(`The outbox of ${name} could not be read.`, Cause.fail(error)),
          Effect.sleep(STORAGE_RETRY_MS),
        ),
      ),
      keepRunning(`The outbox of ${name} failed unexpectedly.`),
    );
    yield* FiberMap.run(sendLoops, name, sendLoop, { onlyIfMissing: true });
    channel.changed.openUnsafe();
  });

  const sendAtOnce = (origin: Origin, message: string) =>
    Effect.suspend(() =>
      send(channels.get(origin.channel)?.carriers ?? [], {
        id: 0,
        origin,
        message: { type: "notice", message },
      }),
    );

  const sendUnstored = Effect.fnUntraced(function* (origin: Origin, message: string) {
    const receipt = yield* sendAtOnce(origin, message);
    if (!receipt?.delivered)
      yield* Effect.logWarning(
        `A notice for ${origin.channel} is lost. ${receipt?.reason ?? "Nothing is attached to send it."}`,
      );
  });

  const isCarried = (name: string) => (channels.get(name)?.carriers.size ?? 0) > 0;

  const notifiedOf = (rule: Pick<Rule, "origin" | "notify">): Origin[] =>
    channelsOf(rule, values).flatMap((name) => (isChannel(name, values) ? [originOfChannel(name)] : []));

  const delivery: Delivery["Service"] = Delivery.of({
    enqueue: (store, rule, eventId) => {
      const notified = notifiedOf(rule);
      // An alert that goes to a channel does not also wait for a local listener that is not there.
      const skipsLocal =
        notified.length > 0 && rule.origin.channel === LOCAL.channel && !isCarried(LOCAL.channel);
      for (const origin of skipsLocal ? notified : [rule.origin, ...notified])
        enqueueAlert(store, origin, rule.id, rule.actionPrompt, eventId);
      for (const name of channelsOf(rule, values).filter((each) => !isChannel(each, values))) {
        const { channel } = originOfChannel(name);
        saveDelivery(store, { event_id: eventId, channel }, "failed", noSuchChannel(name, values));
      }
    },
    alert: () => recheck,
    clearEarlier: (topic, message) =>
      Effect.suspend((): Effect.Effect<void> => delivery.notice([], topic, message, "clear")),
    notice: (rules, topic, message, urgency) => {
      const origins = [...recipientsOf(rules, values).values()].map(({ origin }) => origin);
      return database
        .write((store) => enqueueNotices(store, origins, topic, message, urgency))
        .pipe(
          Effect.andThen(recheck),
          Effect.tapError((error) =>
            Effect.logWarning("A notice could not be stored, and is sent at once.", Cause.fail(error)),
          ),
          // Send it without storing it: the notice may be the one that says that storage has failed.
          Effect.catch(() =>
            Effect.forEach(origins, (origin) => Effect.forkIn(sendUnstored(origin, message), scope), {
              discard: true,
            }),
          ),
        );
    },
  });
  return Context.make(Outbox, { carry, isCarried, recheck, sendAtOnce }).pipe(
    Context.add(Delivery, delivery),
  );
});

export class Outbox extends Context.Service<
  Outbox,
  {
    /** Sends a channel's alerts and notices through `carrier` until the scope closes, starting with those that waited. */
    carry(channel: string, carrier: Carrier): Effect.Effect<void, never, Scope.Scope>;
    isCarried(channel: string): boolean;
    /** Makes each channel read the outbox again. Call it after changing its rows directly. */
    readonly recheck: Effect.Effect<void>;
    /**
     * Tries once to send a notice, without storing it or applying the rate limits. Undefined when the channel has no
     * carrier.
     */
    sendAtOnce(origin: Origin, message: string): Effect.Effect<Receipt | undefined>;
  }
>()("sentinel/deliver/Outbox") {
  static readonly layer: Layer.Layer<Outbox | Delivery, never, Settings | Database> =
    Layer.effectContext(make);
}
