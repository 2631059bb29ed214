/** `scan`: one rule over recordings, each on its own clock, as fast as they decode. */
import { basename } from "node:path";
import * as Effect from "effect/Effect";
import { badInput } from "../../base/errors.ts";
import { counted, oneLine } from "../../base/text/plain.ts";
import type { Summary } from "../../domain/messages.ts";
import { isStillness, type Rule } from "../../domain/rule/rule.ts";
import type { RuleRequest } from "../../services/compiler/compile.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import { Sources } from "../../services/source/sources.ts";
import { labelOf, type SourceSpec } from "../../services/source/spec.ts";
import { Settings } from "../../settings/settings.ts";
import { TermBoard } from "../board.ts";
import { ModelRouter } from "../model-router.ts";
import { policyOf } from "../policy.ts";
import { makeRunner } from "../runner/runner.ts";
import { beginSession, observedDelivery, type SessionOptions, tenths, unstored } from "../session.ts";
import { MAX_CELLS, writeSheet } from "./sheet.ts";

export interface BacktestOptions extends SessionOptions {
  /** Calls no model and finds no event: it only projects the cost. */
  readonly dryRun?: boolean | undefined;
  /** Where to save the contact sheet, as a JPEG. By default it goes into the data folder. */
  readonly sheet?: string | undefined;
}

const DAY_SECONDS = 86_400;

/** A live source has one start-up look, where each recording had its own. */
const project = Effect.fnUntraced(function* (rule: Rule, recordings: number, seconds: number) {
  const { calls, tokens } = (yield* ModelRouter).spent();
  const { startLook, recheckSeconds } = policyOf((yield* Settings).values, true);
  const perDay =
    seconds > 0 ? (Math.max(0, calls - (startLook ? recordings : 0)) * DAY_SECONDS) / seconds : 0;
  const calls_per_day = Math.round(
    Math.max(perDay, rule.mode === "trigger" || isStillness(rule) ? 0 : DAY_SECONDS / recheckSeconds),
  );
  return { calls_per_day, tokens_per_day: calls > 0 ? Math.round((calls_per_day * tokens) / calls) : 0 };
});

export const runScan = Effect.fnUntraced(function* (
  specs: readonly [SourceSpec, ...SourceSpec[]],
  request: RuleRequest,
  options: BacktestOptions,
) {
  const several = specs.length > 1;
  const photos: string[] = [];
  const delivery = yield* observedDelivery(({ photo }) => photos.push(photo ?? ""));
  const compiled = yield* beginSession(
    specs[0],
    request,
    options,
    several ? counted(specs.length, "recording") : undefined,
  );
  if (compiled.deadline === "missed")
    return yield* badInput(
      "A recording has no time of day, so a deadline cannot be tried on it. Scan for the thing itself.",
    );
  const rule = { ...compiled, schedule: null, deadline: undefined, fromMs: undefined, untilMs: undefined };
  const alertsLeft = () => rule.maxAlerts && rule.maxAlerts - photos.length;
  const notify = (message: string) => delivery.notice([rule], "scan", message);
  if (compiled.schedule || compiled.fromMs || compiled.untilMs)
    yield* notify("A recording has no time of day, so the schedule is ignored.");
  const total = { frames: 0, seconds: 0, recordings: 0, complete: true };

  const scanOne = Effect.fnUntraced(function* (spec: SourceSpec, index: number) {
    const feed = yield* (yield* Sources).open(spec, { flatOut: true, screen: options.screen });
    const label = several ? `${index + 1}/${specs.length} ${oneLine(basename(feed.label), 30)}` : "Scanning";
    const runner = yield* makeRunner(() => 1, new TermBoard());
    runner.send({
      type: "assign",
      rules: unstored({ ...rule, maxAlerts: alertsLeft() }),
      leaving: new Set(),
    });
    yield* Effect.addFinalizer(() =>
      Effect.sync(() => {
        total.frames += feed.stats().frames;
        total.seconds += feed.now();
        total.recordings += Math.sign(feed.stats().frames);
      }),
    );
    return yield* runner.run(spec, feed, {
      untilSeconds: options.durationSeconds,
      onPosition: (done) =>
        options.onProgress?.({ label, unit: "seconds", done, total: feed.stats().durationSeconds }),
    });
  }, Effect.scoped);

  for (const [index, spec] of specs.entries()) {
    const stop = yield* scanOne(spec, index).pipe(
      Effect.provideService(Delivery, delivery),
      // Among many recordings, one that a power cut left unfinished must not cost the rest.
      Effect.catchIf(
        ({ code }) => several && code === "input",
        ({ message }) => Effect.as(notify(message), "unreadable" as const),
      ),
    );
    total.complete &&= stop === "ended";
    if (alertsLeft() === 0) break;
    if (stop !== "cut-short") continue;
    if (several)
      yield* notify(
        `That was in ${labelOf(spec)}, and leaves ${counted(specs.length - index - 1, "recording")} unscanned.`,
      );
    break;
  }

  if (photos.length > MAX_CELLS) yield* notify(`The contact sheet shows the first ${MAX_CELLS} events.`);
  const summary: Summary = {
    type: "summary",
    frames: total.frames,
    ...(options.dryRun ? { calls: 0, tokens: 0 } : (yield* ModelRouter).spent()),
    events: photos.length,
    seconds: tenths(total.seconds),
    complete: total.complete,
    projection: yield* project(rule, total.recordings, total.seconds),
    sheet: photos.length > 0 ? yield* writeSheet(photos, rule.id, options.sheet) : null,
  };
  return summary;
});
