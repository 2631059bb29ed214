/** Stays connected to Home Assistant, and turns its state changes into arming, looks and history. */

import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import { reconnectSchedule } from "../../base/backoff.ts";
import { monotonicSeconds } from "../../base/clocks.ts";
import { keepRunning } from "../../base/keep-running.ts";
import { orLog } from "../../base/log.ts";
import { Announcer } from "../../domain/announcer.ts";
import { LOCAL } from "../../domain/rule/origin.ts";
import { Scheduler } from "../../engine/stored-rules.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import { SourceFailure } from "../../services/source/failure.ts";
import { Settings } from "../../settings/settings.ts";
import { read, write } from "../../store/database.ts";
import { listRules } from "../../store/rules.ts";
import type { Connect, Update } from "./connection.ts";
import { spokenState } from "./entity.ts";
import { type Change, SharedEntityStates, usesEntities } from "./entity-states.ts";
import { addStateEvent, type DatedChange, HistoryFilter, keepsHistory } from "./history.ts";
import type { Registered } from "./queries.ts";
import { holds, termsOf } from "./terms.ts";

type Item = Update | { readonly type: "lost"; readonly reason: string };

const NEVER = Number.POSITIVE_INFINITY;
/**
 * The last states stay valid this long after a disconnection, so that a brief one does not open a camera on people at
 * home.
 */
const GRACE_SECONDS = 10;
/** A change older than this, found on reconnecting, triggers no look. */
const STALE_MS = 60_000;

/** A defect in one connection counts as losing it, so that rules are armed and the user is told. */
const asConnectionFailure = (defect: unknown) =>
  Effect.andThen(
    Effect.logError("The connection to Home Assistant failed unexpectedly.", Cause.die(defect)),
    Effect.fail(new SourceFailure("unreachable", "The connection failed unexpectedly. See `sentinel logs`.")),
  );

const reconnect = Effect.fnUntraced(function* (connect: Connect, tell: (item: Item) => void) {
  const [scheduler, clock] = [yield* Scheduler, yield* Clock.Clock];
  // Under Hermes the token comes from a process that has yet to attach.
  while (scheduler.whyIdle()) yield* Effect.sleep(1000);
  let lastReason: string | undefined;
  const connectOnce = Effect.gen(function* () {
    let onlineSince: number | undefined;
    const failure = yield* Effect.flip(
      connect((update) => {
        if (update.type === "connected") onlineSince ??= Number(clock.monotonicTimeNanosUnsafe()) / 1e9;
        tell(update);
      }).pipe(Effect.catchDefect(asConnectionFailure)),
    );
    tell({ type: "lost", reason: failure.message });
    // A server that stays down would otherwise add the same line each minute.
    const isRepeat = onlineSince === undefined && failure.message === lastReason;
    lastReason = failure.message;
    yield* (isRepeat ? Effect.logDebug : Effect.logWarning)(
      "The connection to Home Assistant failed",
      Cause.fail(failure),
    );
    return { onlineSince, loginRefused: failure.code === "login" };
  });
  yield* Effect.repeat(connectOnce, reconnectSchedule);
});

const followUpdates = Effect.fnUntraced(function* (connect: Connect) {
  const [scheduler, delivery, { values }] = [yield* Scheduler, yield* Delivery, yield* Settings];
  const states = yield* SharedEntityStates;
  const items = yield* Queue.unbounded<Item>();
  yield* reconnect(connect, (item) => void Queue.offerUnsafe(items, item)).pipe(
    keepRunning("Reconnecting to Home Assistant failed unexpectedly."),
    Effect.forkScoped,
  );
  const announcer = new Announcer("Home Assistant");
  const history = new HistoryFilter(values);
  let registry: ReadonlyMap<string, Registered> = new Map();
  let forgetAt = NEVER;

  const announce = Effect.fnUntraced(function* (notice: string) {
    const rules = (yield* read(listRules))
      .map(({ rule }) => rule)
      .filter((rule) => rule.enabled && usesEntities(rule));
    const owner = keepsHistory(values) ? [{ origin: LOCAL }] : [];
    const isDown = notice.startsWith("Cannot");
    const armed = isDown && rules.some(({ armedWhen }) => armedWhen) ? " Rules stay armed meanwhile." : "";
    yield* delivery.notice([...rules, ...owner], "home-assistant", notice + armed);
  });

  const keep = Effect.fnUntraced(function* (changes: ReadonlyArray<DatedChange>) {
    if (changes.length === 0) return;
    yield* write((store) => {
      for (const change of changes)
        addStateEvent(store, change, registry.get(change.entity.id)?.area ?? "", change.atMs);
    }).pipe(orLog("Changes of entities could not be stored."));
  });
  // Stopping ends every cooldown, so that the history is left at the last states.
  yield* Effect.addFinalizer(() => keep(history.take(NEVER)));

  function requestChecks({ entity }: Change): void {
    const reason = { kind: "summons", entity: entity.id, to: spokenState(entity) } as const;
    for (const { id, lookWhen } of scheduler.activeSources().flatMap(({ rules }) => rules)) {
      if (!lookWhen?.includes(entity.id)) continue;
      if (termsOf(lookWhen).some((term) => term.id === entity.id && holds(term, entity)))
        scheduler.requestCheck(id, reason);
    }
  }

  for (;;) {
    const dueAt = Math.min(forgetAt, announcer.dueAt, history.dueAt);
    const batch: ReadonlyArray<Item> = yield* dueAt === NEVER
      ? Queue.takeAll(items)
      : Effect.timeoutOrElse(Queue.takeAll(items), {
          duration: Math.max(1, Math.ceil((dueAt - (yield* monotonicSeconds)) * 1000)),
          orElse: () => Effect.succeed([]),
        });
    const [now, nowMs] = [yield* monotonicSeconds, yield* Clock.currentTimeMillis];
    const changes: DatedChange[] = [];
    let rearm = false;
    for (const item of batch) {
      if (item.type === "registry") registry = item.registry;
      else if (item.type === "connected") {
        for (const change of states.onConnect(item.entities))
          changes.push({ ...change, atMs: Math.min(nowMs, change.entity.changedMs ?? nowMs) });
        announcer.note(now, { state: "online" });
        [forgetAt, rearm] = [NEVER, true];
      } else if (item.type === "lost") {
        announcer.note(now, { state: "offline", reason: item.reason });
        forgetAt = Math.min(forgetAt, states.entities ? now + GRACE_SECONDS : now);
      } else if (item.type === "removed") {
        states.onRemoved(item.id);
        rearm ||= states.armsBy(item.id);
      } else if (item.type === "state") {
        const change = states.onState(item.entity);
        if (change) changes.push({ ...change, atMs: nowMs });
        rearm ||= states.armsBy(item.entity.id);
      }
    }
    if (now >= forgetAt) {
      states.onLost();
      [forgetAt, rearm] = [NEVER, true];
    }

    if (rearm) yield* scheduler.refresh.pipe(orLog("The rules could not be armed or disarmed."));
    for (const change of changes) if (nowMs - change.atMs < STALE_MS) requestChecks(change);
    yield* keep(history.take(now, changes));
    const notice = announcer.take(now);
    if (notice) yield* announce(notice).pipe(orLog("A notice about Home Assistant could not be sent."));
  }
}, Effect.scoped);

/** Runs until it is interrupted. */
export const listen = (connect: Connect) =>
  followUpdates(connect).pipe(keepRunning("Following Home Assistant failed unexpectedly."));
