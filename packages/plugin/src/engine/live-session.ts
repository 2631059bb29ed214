/** `watch`: one rule on a source, in real time. */
import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { monotonicSeconds } from "../base/clocks.ts";
import type { Summary } from "../domain/messages.ts";
import { isArmed } from "../domain/rule/schedule.ts";
import type { RuleRequest } from "../services/compiler/compile.ts";
import { Journal } from "../services/journal/journal.ts";
import { Delivery } from "../services/outbox/delivery.ts";
import { Sources } from "../services/source/sources.ts";
import type { SourceSpec } from "../services/source/spec.ts";
import { traitsOf } from "../services/source/spec.ts";
import { Settings } from "../settings/settings.ts";
import { untilNextMinute } from "./maintenance.ts";
import { ModelRouter } from "./model-router.ts";
import { beginSession, observedDelivery, type SessionOptions, tenths, unstored } from "./session.ts";
import { makeWatcher } from "./source-runner.ts";

/** `onSummary` is called unless it fails, so also when it is interrupted. */
export const runWatch = Effect.fnUntraced(function* (
  spec: SourceSpec,
  request: RuleRequest,
  options: SessionOptions,
  onSummary: (summary: Summary) => Effect.Effect<void>,
) {
  const [looks, journal, { values }] = [yield* ModelRouter, yield* Journal, yield* Settings];
  const { speed, canReopen } = traitsOf(spec);
  const limit = (options.durationSeconds ?? Number.POSITIVE_INFINITY) * speed;
  // These would start again from the beginning, or not at all, if they were closed outside the schedule.
  const stays = !canReopen;
  const total = { frames: 0, events: 0, seconds: 0 };
  const delivery = yield* observedDelivery(() => {
    total.events += 1;
  });

  const watch = Effect.gen(function* () {
    const rule = yield* beginSession(spec, request, options);
    const armed = Effect.map(Clock.currentTimeMillis, (ms) => isArmed(rule.schedule, ms, values.time_zone));
    let stored = unstored(rule);

    const shift = Effect.gen(function* () {
      const feed = yield* (yield* Sources).open(spec, { screen: options.screen });
      const offset = total.seconds;
      const watcher = yield* makeWatcher(feed, { speed, offset, stays, untilSeconds: limit - offset });
      const keepSchedule = Effect.map(armed, (isOn) => {
        stored = { ...stored, ...watcher.latchOf(rule.id) };
        watcher.assign(isOn ? [stored] : [], new Set([rule.id]));
        if (!isOn) journal.state(rule, "schedule");
      });
      yield* keepSchedule;
      if (rule.schedule)
        yield* Effect.forkScoped(Effect.forever(Effect.andThen(untilNextMinute, keepSchedule)));
      yield* Effect.addFinalizer(() =>
        Effect.sync(() => {
          stored = { ...stored, ...watcher.latchOf(rule.id) };
          total.frames += feed.stats().frames;
          total.seconds += feed.now();
        }),
      );
      return yield* watcher.run;
    }).pipe(Effect.scoped);

    while (total.seconds < limit) {
      if (stays || (yield* armed)) {
        if ((yield* shift) !== "unneeded") return;
        continue;
      }
      journal.state(rule, "schedule");
      const since = yield* monotonicSeconds;
      yield* Effect.timeoutOption(untilNextMinute, (limit - total.seconds) * 1000);
      total.seconds += (yield* monotonicSeconds) - since;
    }
  });

  yield* watch.pipe(
    Effect.provideService(Delivery, delivery),
    Effect.onExit((exit) =>
      Exit.isFailure(exit) && !Cause.hasInterruptsOnly(exit.cause)
        ? Effect.void
        : onSummary({
            type: "summary",
            frames: total.frames,
            ...looks.spent(),
            events: total.events,
            seconds: tenths(total.seconds),
          }),
    ),
  );
});
