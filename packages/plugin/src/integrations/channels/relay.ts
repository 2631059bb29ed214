/** Notifications for a `watch` that runs in its own process, through an outbox that lasts as long as it does. */
import { randomBytes } from "node:crypto";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { SteadyClock } from "../../base/clocks.ts";
import { attempt, badInput } from "../../base/errors.ts";
import { orLog } from "../../base/log.ts";
import { counted } from "../../base/text/plain.ts";
import { channelIn, originOfChannel } from "../../domain/rule/origin.ts";
import { abandon, abandonOrphans, WATCH_ENDED } from "../../services/outbox/abandon.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import { Outbox } from "../../services/outbox/outbox.ts";
import { enqueueAlert, enqueueNotice } from "../../services/outbox/queue.ts";
import { channelsNamed, notifyOf } from "../../services/outbox/routes.ts";
import { Settings } from "../../settings/settings.ts";
import { Database } from "../../store/database.ts";
import { retryNow, waitingIn } from "../../store/outbox.ts";
import { channelCarrier } from "./carrier.ts";
import { openChannel } from "./send.ts";

const LONGEST_FLUSH_MS = 30_000;
/** A retry that is further off than this is not waited for. */
const LONGEST_PAUSE_MS = 3000;

/** A channel that cannot work is an error now, while somebody is still looking at the terminal. */
const checkedNames = Effect.fnUntraced(function* (typed: ReadonlyArray<string>) {
  const { values } = yield* Settings;
  const named = (words: ReadonlyArray<string>) => attempt("input", () => notifyOf(words, values));
  const names = channelsNamed((yield* named(typed)) ?? (yield* named(values.default_channels)) ?? [], values);
  for (const name of names)
    yield* Effect.mapError(openChannel(name), ({ message }) => badInput(`Cannot notify ${name}. ${message}`));
  return names;
});

/** Runs `watch` with its alerts and notices also going to channels. `flush` sends what still waits, or says that it could not. */
export const notifying = Effect.fnUntraced(function* <E, R>(
  typed: ReadonlyArray<string>,
  watch: (flush: Effect.Effect<void>) => Effect.Effect<void, E, R>,
) {
  const names = yield* checkedNames(typed);
  const [direct, database, clock] = [yield* Delivery, yield* Database, yield* SteadyClock];
  const outbox = Context.get(yield* Layer.build(Outbox.layer), Outbox);
  const tell = (news: string) => direct.notice([], "channel", news);
  const tag = `${process.pid}.${randomBytes(3).toString("hex")}`;
  const origins = names.map((name) => originOfChannel(name, tag));
  const queues = origins.map(({ channel }) => channel);
  let isEnding = false;
  yield* abandonOrphans(false);
  for (const name of names)
    yield* outbox.carry(originOfChannel(name, tag).channel, {
      ...(yield* channelCarrier(name, tell)),
      // There will be no later time for what the limits have held back.
      get unlimited() {
        return isEnding;
      },
    });

  const flush = Effect.gen(function* () {
    if (isEnding) return;
    isEnding = true;
    const began = yield* clock;
    for (const queue of queues) yield* database.write((store) => retryNow(store, queue, began));
    yield* outbox.recheck;
    for (let now = began; now < began + LONGEST_FLUSH_MS; now = yield* clock) {
      const rows = yield* database.read((store) => queues.flatMap((queue) => waitingIn(store, queue)));
      if (rows.every(({ due_ms }) => due_ms > now + LONGEST_PAUSE_MS)) break;
      yield* Effect.sleep(50);
    }
    const wallMs = yield* Clock.currentTimeMillis;
    for (const queue of queues) {
      const lost = yield* database.write((store) => abandon(store, queue, WATCH_ENDED, wallMs));
      if (lost > 0) yield* tell(`${counted(lost, "alert")} did not reach ${channelIn(queue)?.name}.`);
    }
  }).pipe(orLog("The last alerts of a watch could not be sent."));
  yield* Effect.addFinalizer(() => flush);

  const delivery = Delivery.of({
    enqueue: (store, { id, actionPrompt }, eventId) => {
      for (const origin of origins) enqueueAlert(store, origin, id, actionPrompt, eventId);
    },
    alert: (event) => Effect.andThen(direct.alert(event), outbox.recheck),
    notice: Effect.fnUntraced(function* (rules, topic, message, urgency) {
      yield* direct.notice(rules, topic, message);
      // These come at the start, and are for whoever typed the command.
      if (topic === "settings") return;
      for (const origin of origins)
        yield* database
          .write((store) => enqueueNotice(store, origin, topic, message, urgency))
          .pipe(Effect.catch(() => Effect.forkDetach(outbox.sendAtOnce(origin, message))));
      yield* outbox.recheck;
    }),
  });
  yield* Effect.provideService(watch(flush), Delivery, delivery);
}, Effect.scoped);
