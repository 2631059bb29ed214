/** `watch`: one rule on a source, in real time. */
import * as Cause from "effect/Cause";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as FiberHandle from "effect/FiberHandle";
import { monotonicSeconds } from "../base/clocks.ts";
import type { SentinelError } from "../base/errors.ts";
import type { Summary } from "../domain/messages.ts";
import type { RuleRequest } from "../services/compiler/compile.ts";
import { Delivery } from "../services/outbox/delivery.ts";
import { Sources } from "../services/source/sources.ts";
import { type SourceSpec, traitsOf } from "../services/source/spec.ts";
import { retryModel } from "./model-retry.ts";
import { ModelRouter } from "./model-router.ts";
import type { Runner } from "./runner/runner.ts";
import { makeScheduler } from "./scheduler.ts";
import { beginSession, observedDelivery, type SessionOptions, tenths, unstored } from "./session.ts";

/** `onSummary` is called unless it fails, so also when it is interrupted. */
export const runWatch = Effect.fnUntraced(function* (
  spec: SourceSpec,
  request: RuleRequest,
  options: SessionOptions,
  onSummary: (summary: Summary) => Effect.Effect<void>,
) {
  const router = yield* ModelRouter;
  const { speed, canReopen } = traitsOf(spec);
  const limit = (options.durationSeconds ?? Number.POSITIVE_INFINITY) * speed;
  const total = { frames: 0, events: 0, seconds: 0 };
  const delivery = yield* observedDelivery(() => {
    total.events += 1;
  });

  const watch = Effect.gen(function* () {
    const rule = yield* beginSession(spec, request, options);
    yield* Effect.forkScoped(retryModel(() => [rule]));
    const done = yield* Deferred.make<void, SentinelError>();
    const closedTimer = yield* FiberHandle.make();
    let stored = unstored(rule);
    let current: Runner | undefined;

    /** Outside the rule's hours the source is closed, and the duration still runs. */
    const countClosedTime = Effect.gen(function* () {
      const since = yield* monotonicSeconds;
      const count = Effect.map(monotonicSeconds, (now) => {
        total.seconds += now - since;
      });
      yield* Effect.ensuring(Effect.sleep((limit - total.seconds) * 1000), count);
      yield* Deferred.succeed(done, undefined);
    });

    const runOnce = Effect.fnUntraced(function* (runner: Runner) {
      current = runner;
      yield* FiberHandle.clear(closedTimer);
      const feed = yield* (yield* Sources).open(spec, { screen: options.screen, paced: true });
      const offset = total.seconds;
      yield* Effect.addFinalizer(() =>
        Effect.sync(() => {
          total.frames += feed.stats().frames;
          total.seconds += feed.now();
        }),
      );
      return yield* runner.run(spec, feed, { offset, stays: !canReopen, untilSeconds: limit - offset });
    }, Effect.scoped);

    const scheduler = yield* makeScheduler({
      // The rule is not in the database, so its latch is handed from one run to the next.
      rules: Effect.sync(() => {
        stored = stored.map((each) => ({ ...each, ...current?.latchOf(each.rule.id) }));
        return stored;
      }),
      isStored: false,
      onExpired: () => Effect.asVoid(Deferred.succeed(done, undefined)),
      specOf: () => Effect.succeed(spec),
      keepsOpen: !canReopen,
      runSource: Effect.fnUntraced(function* (_spec, runner) {
        const exit = yield* Effect.exit(runOnce(runner));
        if (Exit.isSuccess(exit) && exit.value === "unneeded")
          return yield* Effect.asVoid(FiberHandle.run(closedTimer, countClosedTime));
        yield* Deferred.done(done, Exit.asVoid(exit));
        // Were this to return, the scheduler would open the source again.
        return yield* Effect.never;
      }),
    });
    if (scheduler.activeSources().length === 0) yield* FiberHandle.run(closedTimer, countClosedTime);
    yield* Deferred.await(done);
  });

  yield* watch.pipe(
    Effect.scoped,
    Effect.provideService(Delivery, delivery),
    Effect.onExit((exit) =>
      Exit.isFailure(exit) && !Cause.hasInterruptsOnly(exit.cause)
        ? Effect.void
        : onSummary({
            type: "summary",
            frames: total.frames,
            ...router.spent(),
            events: total.events,
            seconds: tenths(total.seconds),
          }),
    ),
  );
});
