/** `watch` and `scan` as async iterators that stop on an `AbortSignal`. */
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import * as Layer from "effect/Layer";
import * as Queue from "effect/Queue";
import type { SentinelError } from "../../base/errors.ts";
import type { Message } from "../../domain/messages.ts";
import { dryModel } from "../../engine/backtest/dry-model.ts";
import { findRecordings } from "../../engine/backtest/recordings.ts";
import { runScan } from "../../engine/backtest/scan.ts";
import { runWatch } from "../../engine/live-session.ts";
import { pruneData, runMaintenance } from "../../engine/maintenance.ts";
import { checkRequest } from "../../engine/session.ts";
import { compileOffline } from "../../services/compiler/compile.ts";
import { Journal } from "../../services/journal/journal.ts";
import { layerJudge } from "../../services/judge/choose.ts";
import { Judge } from "../../services/judge/judge.ts";
import { Delivery, directDelivery } from "../../services/outbox/delivery.ts";
import { PushedFrames, type PushSource } from "../../services/source/pushed.ts";
import type { PushedSource } from "../../services/source/schemes/push.ts";
import { Sources } from "../../services/source/sources.ts";
import type { SourceSpec } from "../../services/source/spec.ts";
import { homeOf, type Settings } from "../../settings/settings.ts";
import { engineMayRun } from "../../store/engine-address.ts";
import { attach } from "../../transport/socket/attach.ts";
import { layerInputs, layerLive, layerRecording, layerStore } from "../assembly.ts";
import { belongsToEngine, follow } from "./follow.ts";
import { statedSettings } from "./model-options.ts";
import type { CommonOptions, ScanOptions, WatchOptions } from "./options.ts";

type Send = (message: Message) => Effect.Effect<void>;

const layerInputsFor = (options: CommonOptions) =>
  layerInputs({ ...options, settings: statedSettings(options) });

async function* messagesOf(
  options: CommonOptions,
  session: (send: Send) => Effect.Effect<void, SentinelError, Settings | Sources | Delivery>,
): AsyncGenerator<Message, void> {
  const { signal } = options;
  if (signal?.aborted) return;
  const queue = Effect.runSync(Queue.unbounded<Message | undefined>());
  const send: Send = (message) => Effect.asVoid(Queue.offer(queue, message));
  const fiber = Effect.runFork(
    session(send).pipe(
      Effect.provide(layerInputsFor(options)),
      Effect.provideService(Delivery, directDelivery(send)),
    ),
    { signal },
  );
  fiber.addObserver(() => Queue.offerUnsafe(queue, undefined));
  const take = () => Effect.runPromise(Queue.take(queue));
  try {
    for (let message = await take(); message; message = await take()) yield message;
    const exit = await Effect.runPromise(Fiber.await(fiber));
    if (Exit.isFailure(exit) && !Cause.hasInterruptsOnly(exit.cause)) throw Cause.squash(exit.cause);
  } finally {
    await Effect.runPromise(Fiber.interrupt(fiber));
  }
}

/**
 * Watches a source in real time until it ends, `signal` aborts, or the loop is left. The rule is not stored.
 *
 * @example
 * for await (const message of watch("camera:0", "tell me if someone takes my mug")) {
 *   if (message.type === "event") console.log(message.caption, message.photo);
 * }
 */
export async function* watch(
  source: string | PushSource,
  sentence: string,
  options: WatchOptions = {},
): AsyncGenerator<Message, void> {
  if (!(source instanceof PushedFrames)) return yield* watchSource(source, sentence, options);
  // It joins at once, so that a `push` made while the model loads waits for this watch too.
  const queue = source.join();
  try {
    yield* watchSource(source, sentence, options, { queue });
  } finally {
    source.leave(queue);
  }
}

async function* watchSource(
  source: string | PushSource,
  sentence: string,
  options: WatchOptions,
  joined?: Pick<PushedSource, "queue">,
): AsyncGenerator<Message, void> {
  const checked = Effect.gen(function* () {
    const spec: SourceSpec = { ...(yield* (yield* Sources).parse(source, "owner")), ...joined };
    return { spec, request: yield* checkRequest(spec, sentence, options) };
  });
  const { spec, request } = await Effect.runPromise(Effect.provide(checked, layerInputsFor(options)));

  const home = homeOf(options);
  const hasOwnSettings = options.screen || Object.keys(statedSettings(options)).length > 0;
  const attachment = hasOwnSettings ? undefined : await attach(home);
  try {
    if (attachment && (await belongsToEngine(attachment, spec)))
      return yield* follow(attachment, spec, sentence, options);
  } finally {
    await attachment?.peer.close();
  }

  const services = Layer.provideMerge(layerLive, layerJudge(options));
  // Leave pruning to a running engine, whose settings may differ.
  const maintenance = Effect.andThen(
    Effect.forkChild(runMaintenance(() => !engineMayRun(home))),
    Effect.forkChild(Journal.use(({ watchForStalls }) => watchForStalls)),
  );
  const run = (onSummary: Send) =>
    Effect.andThen(maintenance, runWatch(spec, request, options, onSummary)).pipe(Effect.provide(services));
  const { notify = [] } = options;
  const relay = notify.length > 0 ? await import("../../integrations/channels/relay.ts") : undefined;
  yield* messagesOf(options, (send) =>
    Effect.provide(
      relay
        ? relay.notifying(notify, (flush) => run((summary) => Effect.andThen(flush, send(summary))))
        : run(send),
      layerStore,
    ),
  );
}

/** Runs a rule over recordings, or folders of them, as fast as they decode, each on its own clock. */
export const scan = (
  recordings: string | ReadonlyArray<string>,
  sentence: string,
  options: ScanOptions = {},
): AsyncGenerator<Message, void> =>
  messagesOf(
    options.dryRun ? { ...options, settings: { ...options.settings, scan_calls: "unlimited" } } : options,
    Effect.fnUntraced(function* (send) {
      const specs = yield* findRecordings(recordings);
      const request = yield* checkRequest(specs[0], sentence, options);
      const judge = options.dryRun
        ? Judge.layerOf(dryModel((yield* compileOffline(request)).mode === "absence"))
        : layerJudge(options);
      const services = Layer.provideMerge(layerRecording, judge);
      // Prune only before the scan, so that its photos last until its contact sheet is made.
      const maintenance = engineMayRun(homeOf(options)) || options.dryRun ? Effect.void : pruneData(true);
      yield* send(
        yield* Effect.provide(Effect.andThen(maintenance, runScan(specs, request, options)), services),
      );
    }),
  );
