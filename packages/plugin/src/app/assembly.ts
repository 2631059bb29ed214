import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { ModelRouter } from "../engine/model-router.ts";
import { Scheduler } from "../engine/stored-rules.ts";
import { layerEntityConditions } from "../integrations/home-assistant/ports.ts";
import { Budget } from "../services/budget/budget.ts";
import { layerSharedClock } from "../services/budget/shared-clock.ts";
import { Journal } from "../services/journal/journal.ts";
import { type JudgeOptions, layerJudge } from "../services/judge/choose.ts";
import { layerLog } from "../services/log/log.ts";
import { maskPhotos, withdrawUnmaskedPhotos } from "../services/masking/stored-pictures.ts";
import { Outbox } from "../services/outbox/outbox.ts";
import { layerPerception } from "../services/perception/local.ts";
import { layerReader } from "../services/reading/reader.ts";
import { Foreground } from "../services/search/foreground.ts";
import { PhotoIndex } from "../services/search/photo-index.ts";
import { Meaning } from "../services/search/search.ts";
import { Settings, type SettingsOptions } from "../settings/settings.ts";
import { Database } from "../store/database.ts";
import { layerExtensions } from "./extensions.ts";
import { layerSources } from "./sources.ts";

/** The settings, log and sources, which every command and entry point needs. */
export const layerInputs = (options: SettingsOptions) =>
  layerSources.pipe(Layer.provideMerge(layerLog), Layer.provideMerge(Settings.layer(options)));

/** The settings, sources and judge that `options` ask for. */
export const layerDefaults = (options: SettingsOptions & JudgeOptions) =>
  Layer.provideMerge(layerJudge(options), layerInputs(options));

/** Judging in real time: calls count against the budget, and decisions are recorded. */
export const layerLive = Layer.provideMerge(
  ModelRouter.layer,
  Layer.mergeAll(Budget.layer, Journal.layer, layerPerception, layerReader),
);

/** Judging a recording, which has a cap of its own and records no decisions. */
export const layerRecording = ModelRouter.layer.pipe(
  Layer.provideMerge(
    Layer.mergeAll(Budget.layerRecording, Journal.layerSilent, Database.layer, layerPerception, layerReader),
  ),
);

/** The database, with the steady clock that all processes on a data folder share. */
export const layerStore = Layer.provideMerge(layerSharedClock, Database.layer);

/** All that operations need besides the scheduler, given the settings, the store, the sources and a judge. */
export const layerCore = PhotoIndex.layer.pipe(
  Layer.provideMerge(layerLive),
  Layer.provideMerge(Layer.mergeAll(Outbox.layer, Meaning.layer, layerExtensions, layerEntityConditions)),
);

/** For a process that answers operations from the data folder while no engine runs. It watches nothing. */
export const layerWithoutEngine = (options: SettingsOptions & JudgeOptions) =>
  Layer.mergeAll(
    Scheduler.layerIdle,
    layerCore,
    Layer.effectDiscard(Effect.andThen(withdrawUnmaskedPhotos, maskPhotos())),
  ).pipe(
    Layer.provideMerge(layerStore),
    Layer.provideMerge(layerDefaults(options)),
    Layer.provide(Layer.succeed(Foreground, options)),
  );

/** The running engine. `beforeStart` may change the stored rules before any is watched. */
export const layerEngine = <E, R>(beforeStart: Effect.Effect<unknown, E, R>) =>
  Scheduler.layer.pipe(
    Layer.provide(Layer.effectDiscard(beforeStart)),
    Layer.provideMerge(layerCore),
    Layer.provideMerge(layerStore),
  );
