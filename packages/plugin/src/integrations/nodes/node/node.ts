/** A node: an engine that also watches for a hub, and keeps in step with it by heartbeats. */

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import { monotonicSeconds } from "../../../base/clocks.ts";
import type { SentinelError } from "../../../base/errors.ts";
import { keepRunning } from "../../../base/keep-running.ts";
import { orLog } from "../../../base/log.ts";
import { ELSEWHERE } from "../../../domain/node.ts";
import { Scheduler } from "../../../engine/stored-rules.ts";
import type { Services } from "../../../operations/operation.ts";
import { Journal } from "../../../services/journal/journal.ts";
import { keyOf } from "../../../services/source/spec.ts";
import { Settings } from "../../../settings/settings.ts";
import { read } from "../../../store/database.ts";
import { digestOf } from "../digest.ts";
import { type PeerLink, REMOVED } from "../link.ts";
import { BEAT, BEAT_SECONDS, type Orders, SILENT_SECONDS, WAKE } from "../protocol.ts";
import { type Crossing, crossingOf, loseTerms, takeTerms } from "../terms.ts";
import { answerWith, call, handle } from "../wire.ts";
import { armAll, assignedRules, dropWithdrawnOffers, followOrders } from "./assigned.ts";
import { Contact } from "./contact.ts";
import { lendHubModel } from "./hub-model.ts";
import { followHubTime } from "./hub-time.ts";
import { type OwnOffer, ownOffers } from "./offers.ts";
import { reportOf } from "./report.ts";
import { REQUESTS } from "./requests.ts";
import { startSending } from "./sender.ts";

/** Changes this close together share a heartbeat. */
const LEAST_GAP_MS = 100;
const RETRY_MS = 5000;
const REFUSALS_THAT_ARE_FINAL = 6;
const FAILURES_WORTH_A_NOTICE = 4;

/** Returns at once, and serves until the scope closes. */
export const runNode = Effect.fnUntraced(function* (link: PeerLink) {
  const [scheduler, journal, { values }] = [yield* Scheduler, yield* Journal, yield* Settings];
  const [contact, due] = [new Contact(), Latch.makeUnsafe()];
  const [hubModel, takeApplied] = [yield* lendHubModel(link, contact), yield* startSending(link)];
  let offers: ReadonlyArray<OwnOffer> = [];
  let offeredAs = "";
  let crossing: Crossing = { watched: [], awaited: [] };
  let orders: readonly [digest: number, Orders] | undefined;
  let knownReport = 0;
  let heard = { at: yield* monotonicSeconds, ms: yield* Clock.currentTimeMillis };
  let isAlone = false;
  let trouble: string | undefined;
  let failures = 0;
  let refusals = 0;

  const takeUpRules = Effect.gen(function* () {
    yield* scheduler.refresh;
    crossing = crossingOf(yield* read(assignedRules), (source) => source !== ELSEWHERE);
  });

  const readOffers = Effect.gen(function* () {
    const { node_offers, stream_urls, page_urls } = values;
    const stated = JSON.stringify([node_offers, Object.keys(stream_urls), Object.keys(page_urls)]);
    if (stated === offeredAs) return;
    offers = yield* ownOffers;
    yield* Effect.andThen(dropWithdrawnOffers(offers), takeUpRules);
    offeredAs = stated;
  });

  const beat = Effect.gen(function* () {
    yield* readOffers;
    const report = yield* reportOf(offers, crossing, trouble ?? (yield* hubModel.trouble));
    const [reportDigest, sentAt] = [digestOf(report), yield* monotonicSeconds];
    const isKnown = reportDigest === knownReport;
    // A node that has just started may be deaf too, so it does not count as back until it has had an answer.
    const isUnanswered = contact.trouble() || !orders ? true : undefined;
    const framesBySource = new Map(scheduler.activeSources().map(({ key, frames }) => [key, frames]));
    const request = {
      isUnanswered,
      frames: offers.map(({ spec }) => framesBySource.get(keyOf(spec)) ?? 0),
      reportDigest,
      report: isKnown ? undefined : report,
      ordersDigest: orders?.[0] ?? 0,
    };
    const reply = yield* Effect.tapError(contact.whileInTouch(call(link.askHub, BEAT, request)), (error) => {
      const isNews = error.message !== contact.trouble()?.message;
      contact.onFailure(error);
      return isNews ? Effect.logWarning(`The hub is not answering. ${error.message}`) : Effect.void;
    });
    if (contact.trouble() || !orders) yield* Effect.logInfo("The hub is answering.");
    const now = yield* monotonicSeconds;
    contact.onAnswer(reply.run, reply.tickets, now);
    yield* followHubTime(reply.nowMs, (now - sentAt) * 1000);
    yield* scheduler.board.followClock;
    [heard, isAlone, refusals] = [{ at: now, ms: reply.nowMs }, false, 0];
    [orders, knownReport] = [reply.orders ?? orders, reply.reportDigest];
    if (isUnanswered || (isKnown && knownReport !== reportDigest)) due.openUnsafe();
    const stuck = yield* takeApplied(reply.applied);
    if (!orders) return;
    yield* hubModel.take(orders[1].model);
    if (yield* followOrders(link, orders[1], offers)) {
      yield* takeUpRules;
      due.openUnsafe();
    }
    takeTerms(scheduler.board, crossing, orders[1].terms);
    if (stuck !== trouble) due.openUnsafe();
    [trouble, failures] = [stuck, 0];
  });

  const goOnAlone = Effect.gen(function* () {
    if (isAlone || (yield* monotonicSeconds) - heard.at < SILENT_SECONDS) return;
    loseTerms(scheduler.board, crossing, heard.ms);
    yield* Effect.andThen(armAll, takeUpRules);
    isAlone = true;
  }).pipe(orLog("The hub's rules could not be armed."));

  /** A broker that is reloading may refuse anyone for a moment. The rules are fetched again if the hub relents. */
  const closeIfRemoved = Effect.fnUntraced(function* (isRefused: boolean) {
    refusals = isRefused ? refusals + 1 : 0;
    if (refusals === REFUSALS_THAT_ARE_FINAL) yield* Effect.andThen(dropWithdrawnOffers([]), takeUpRules);
  }, orLog("The hub's rules could not be stopped."));

  const onFailure = ({ message }: SentinelError) => {
    if (contact.trouble()) return Effect.andThen(goOnAlone, closeIfRemoved(message === REMOVED));
    failures += 1;
    if (failures >= FAILURES_WORTH_A_NOTICE) trouble = `It cannot take up its rules. ${message}`;
    return Effect.logWarning(`The hub's orders could not be followed. ${message}`);
  };

  const beatAndWait = Effect.gen(function* () {
    due.closeUnsafe();
    const waitMs = yield* beat.pipe(
      Effect.as(BEAT_SECONDS * 1000),
      Effect.tapError(onFailure),
      Effect.orElseSucceed(() => RETRY_MS),
    );
    const beatAt = yield* monotonicSeconds;
    yield* Effect.timeoutOption(due.await, waitMs);
    const earlyMs = LEAST_GAP_MS - ((yield* monotonicSeconds) - beatAt) * 1000;
    if (earlyMs > 0) yield* Effect.sleep(earlyMs);
  });

  const onTerms = (partId: string) => {
    if (crossing.watched.includes(partId) || crossing.awaited.includes(partId)) due.openUnsafe();
  };
  for (const listen of [
    () => scheduler.board.onChange(onTerms),
    () => journal.onStateChange(() => due.openUnsafe()),
  ])
    yield* Effect.acquireRelease(Effect.sync(listen), (stop) => Effect.sync(stop));
  const onConnected = Effect.sync(() => {
    contact.onBreak();
    due.openUnsafe();
  });
  yield* Effect.forkScoped(Effect.forever(Effect.andThen(link.connected, onConnected)));

  const provide = Effect.provideContext(yield* Effect.context<Services>());
  const answer = answerWith<Services>([...REQUESTS, handle(WAKE, () => Effect.as(due.open, null))]);
  yield* link.answer((body) => provide(answer(body)));
  yield* readOffers.pipe(orLog("The offered sources could not be read."));
  yield* Effect.forkScoped(beatAndWait.pipe(keepRunning("The heartbeat failed unexpectedly.")));
});
