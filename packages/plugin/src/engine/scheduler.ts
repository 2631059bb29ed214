/** Keeps the stored rules at work: one open feed for each source that an armed rule needs, and none besides. */
import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import * as Layer from "effect/Layer";
import * as Result from "effect/Result";
import * as Semaphore from "effect/Semaphore";
import { messageOf, type SentinelError } from "../base/errors.ts";
import { oneLine } from "../base/text/plain.ts";
import { destinationOf } from "../domain/rule/origin.ts";
import type { Rule } from "../domain/rule/rule.ts";
import { isArmed } from "../domain/rule/schedule.ts";
import type { Health } from "../domain/signal.ts";
import { EntityStates } from "../integrations/home-assistant/entity-states.ts";
import { Journal } from "../services/journal/journal.ts";
import { Judge } from "../services/judge/judge.ts";
import { Delivery } from "../services/outbox/delivery.ts";
import { Sources } from "../services/source/sources.ts";
import { keyOf, labelOf, type SourceSpec, traitsOf } from "../services/source/spec.ts";
import { Settings } from "../settings/settings.ts";
import { Database } from "../store/database.ts";
import { findRule, listRules, type StoredRule, saveRule } from "../store/rules.ts";
import { doChores, untilNextMinute } from "./maintenance.ts";
import type { ModelRouter } from "./model-router.ts";
import { makeWatcher, type Watcher } from "./source-runner.ts";

/** A source and the armed rules that watch it. */
export interface ActiveSource {
  /** Absent when what the rule names is no source any more. */
  readonly spec: SourceSpec | undefined;
  readonly key: string;
  readonly label: string;
  rules: StoredRule[];
  manned: boolean;
  watcher?: Watcher | undefined;
  /** Why it could not be opened, or stopped. It is tried again each minute. */
  trouble?: string | undefined;
}

export const healthOf = ({ watcher, trouble }: ActiveSource): Health =>
  watcher?.feed.health() ?? (trouble ? { state: "offline", reason: trouble } : { state: "connecting" });

const rulesOf = ({ rules }: ActiveSource): Rule[] => rules.map(({ rule }) => rule);

/** Says why no source may be opened just now, and how to change that. The patrol must be refreshed when it changes. */
export const Standby = Context.Reference<() => string | undefined>("sentinel/engine/Standby", {
  defaultValue: () => () => undefined,
});

type Needs = Settings | Database | Sources | Judge | ModelRouter | Delivery | Journal;

const make = Effect.gen(function* () {
  const { values } = yield* Settings;
  const [database, sources, judge] = [yield* Database, yield* Sources, yield* Judge];
  const [delivery, journal] = [yield* Delivery, yield* Journal];
  const services = yield* Effect.context<Needs>();
  const standby = yield* Standby;
  const fibers = yield* FiberSet.make();
  const oneAtATime = (yield* Semaphore.make(1)).withPermits(1);
  const activeSources = new Map<string, ActiveSource>();
  const house = new EntityStates(values.home_assistant_url !== "");
  const toldOfModel = new Set<string>();
  const countRules = () => [...activeSources.values()].reduce((sum, { rules }) => sum + rules.length, 0);

  const onTrouble = Effect.fnUntraced(function* (post: ActiveSource, message: string) {
    for (const rule of rulesOf(post)) journal.state(rule, "source", message);
    if (!post.trouble)
      yield* delivery.notice(rulesOf(post), `source:${post.label}`, `Cannot watch ${post.label}. ${message}`);
    post.trouble = message;
  });

  /** Left enabled, its rules would play the recording again, and alert again, at every start. */
  const retire = Effect.fnUntraced(function* (post: ActiveSource, how: string) {
    const rules = rulesOf(post);
    yield* database.write((store) => {
      for (const { rule } of rules.flatMap(({ id }) => findRule(store, id) ?? []))
        saveRule(store, { ...rule, enabled: false });
    });
    yield* delivery.notice(
      rules,
      `source:${post.label}`,
      `${post.label} ${how} Its rules are paused; resume one to play it again.`,
    );
  });

  const man = Effect.fnUntraced(function* (post: ActiveSource, spec: SourceSpec) {
    for (const rule of rulesOf(post)) if (!post.trouble) journal.state(rule, "starting");
    const notice = yield* judge.prepare;
    const untold = rulesOf(post).filter(({ origin }) => !toldOfModel.has(destinationOf(origin)));
    if (notice) {
      for (const { origin } of untold) toldOfModel.add(destinationOf(origin));
      yield* delivery.notice(untold, "model", notice);
    }
    const feed = yield* sources.open(spec, { retry: "always" });
    const { speed, isRecording } = traitsOf(spec);
    post.watcher = yield* makeWatcher(feed, { standing: true, countRules, speed });
    post.watcher.assign(post.rules);
    const stop = yield* Effect.result(post.watcher.run);
    if (Result.isSuccess(stop)) {
      if (stop.success !== "unneeded") yield* retire(post, "has finished.");
    } else if (isRecording && feed.stats().frames > 0)
      yield* retire(post, `stopped early. ${stop.failure.message}`);
    else return yield* stop.failure;
  }, Effect.scoped);

  const staff = (post: ActiveSource, spec: SourceSpec): Effect.Effect<void> =>
    man(post, spec).pipe(
      Effect.ensuring(Effect.sync(() => Object.assign(post, { manned: false, watcher: undefined }))),
      // Rules may have come while it was closing.
      Effect.andThen(Effect.ignore(refresh)),
      Effect.catchCause((cause) =>
        Cause.hasInterruptsOnly(cause)
          ? Effect.void
          : onTrouble(post, oneLine(messageOf(Cause.squash(cause)), 400)),
      ),
      Effect.andThen(journal.flush),
      Effect.provideContext(services),
    );

  const postFor = Effect.fnUntraced(function* ({ source }: Rule) {
    const parsed = yield* Effect.result(sources.parse(source, "owner"));
    const spec = Result.getOrUndefined(parsed);
    const key = spec ? keyOf(spec) : source;
    const post = activeSources.get(key) ?? {
      spec,
      key,
      label: spec ? labelOf(spec) : source,
      rules: [],
      manned: false,
    };
    activeSources.set(key, post);
    return { post, fault: Result.isFailure(parsed) ? parsed.failure.message : undefined };
  });

  const reconcile = Effect.gen(function* () {
    const nowMs = yield* Clock.currentTimeMillis;
    const stored = standby() ? [] : yield* database.read(listRules);
    const wanted = new Map<ActiveSource, StoredRule[]>();
    const faults = new Map<ActiveSource, string>();
    const offDuty = new Set<string>();
    for (const each of stored) {
      const { rule } = each;
      const disarmed = house.disarms(rule);
      if (!rule.enabled) journal.state(rule, "paused");
      else if (!isArmed(rule.schedule, nowMs, values.time_zone)) {
        journal.state(rule, "schedule");
        offDuty.add(rule.id);
      } else if (disarmed) {
        journal.state(rule, "disarmed", disarmed);
        offDuty.add(rule.id);
      } else {
        const { post, fault } = yield* postFor(rule);
        wanted.set(post, [...(wanted.get(post) ?? []), each]);
        if (fault) faults.set(post, fault);
      }
    }
    journal.keepOnly(new Set(stored.map(({ rule }) => rule.id)));

    for (const post of activeSources.values()) {
      post.rules = wanted.get(post) ?? [];
      post.watcher?.assign(post.rules, offDuty);
      if (post.trouble && healthOf(post).state === "online") {
        post.trouble = undefined;
        yield* delivery.notice(rulesOf(post), `source:${post.label}`, `${post.label} can be seen again.`);
      }
      if (post.manned) continue;
      if (post.rules.length === 0) activeSources.delete(post.key);
      else if (!post.spec) yield* onTrouble(post, faults.get(post) ?? "");
      else {
        post.manned = true;
        yield* FiberSet.run(fibers, staff(post, post.spec));
      }
    }
    yield* journal.flush;
  });
  const refresh: Effect.Effect<void, SentinelError> = oneAtATime(reconcile);

  yield* refresh;
  yield* FiberSet.run(fibers, Effect.forever(Effect.andThen(untilNextMinute, Effect.ignore(refresh))));
  yield* FiberSet.run(fibers, doChores());
  return Scheduler.of({
    sinceMs: yield* Clock.currentTimeMillis,
    refresh,
    standby,
    house,
    activeSources: () => [...activeSources.values()],
  });
});

export class Scheduler extends Context.Service<
  Scheduler,
  {
    /** When the engine started. Absent in a process that only reads and writes the data folder. */
    readonly sinceMs?: number;
    /** Takes up a change to the stored rules now, rather than within the minute. */
    readonly refresh: Effect.Effect<void, SentinelError>;
    standby?(): string | undefined;
    /** The patrol must be refreshed when an entity that arms a rule changes. */
    readonly house?: EntityStates;
    activeSources(): ReadonlyArray<Readonly<ActiveSource>>;
  }
>()("sentinel/engine/Scheduler") {
  static readonly layer: Layer.Layer<Scheduler, SentinelError, Needs> = Layer.effect(Scheduler, make);

  static readonly layerIdle: Layer.Layer<Scheduler> = Layer.succeed(Scheduler, {
    refresh: Effect.void,
    activeSources: () => [],
  });
}
