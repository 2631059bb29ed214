/** Makes a running engine follow edits to `config.yaml` and `.env`. */
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Result from "effect/Result";
import * as Semaphore from "effect/Semaphore";
import type { SentinelError } from "../base/errors.ts";
import { orLog } from "../base/log.ts";
import { isFromHub } from "../domain/node.ts";
import { LOCAL } from "../domain/rule/origin.ts";
import type { ActiveSource } from "../engine/scheduler.ts";
import { Scheduler } from "../engine/stored-rules.ts";
import { chooseModels } from "../services/judge/choose.ts";
import { Judge } from "../services/judge/judge.ts";
import { Delivery } from "../services/outbox/delivery.ts";
import { Outbox } from "../services/outbox/outbox.ts";
import { masksOf } from "../services/source/masks.ts";
import { Sources } from "../services/source/sources.ts";
import { traitsOf } from "../services/source/spec.ts";
import { adopt, type Changed, editsOf } from "../settings/reload.ts";
import { type Configuration, Settings } from "../settings/settings.ts";
import type { SettingName } from "../settings/table.ts";
import { write } from "../store/database.ts";
import { startExtensions } from "./extension.ts";
import type { Services } from "./operation.ts";
import { applyMasks } from "./pane/masking.ts";

const CHECK_EVERY_MS = 3000;

/** What a source reads only as it opens. */
const OPENING: ReadonlyArray<SettingName> = [
  ...(["sensitivity", "ffmpeg", "keyframes_only", "hardware_decoding", "verify_tls"] as const),
  ...(["snapshot_interval_seconds", "source_timeout_seconds", "frozen_seconds", "substream_urls"] as const),
  ...(["clips", "clip_before_seconds", "clip_after_seconds", "home_assistant_url"] as const),
  ...(["page_refresh_seconds", "browser", "browser_profile"] as const),
];

/** Differs once the source's name points elsewhere, or its masks no longer let it be open. */
const addressOf = Effect.fnUntraced(function* ({ rules: [rule] }: ActiveSource) {
  const [{ parse, schemes }, settings] = [yield* Sources, yield* Settings];
  const spec = rule && Result.getOrUndefined(yield* Effect.result(parse(rule.source, "owner")));
  if (!spec || Result.isFailure(Result.try(() => masksOf(schemes, spec, settings)))) return undefined;
  return JSON.stringify({ ...spec, scheme: undefined });
});

const modelsOf = (settings: Configuration) =>
  Effect.map(Effect.result(chooseModels(settings)), (models) => {
    const { model_timeout_seconds, rules_model, hub_url } = settings.values;
    const chosen = Result.getOrUndefined(models);
    const usesHub = chosen?.first.kind === "unstated" && hub_url !== "";
    return JSON.stringify([chosen, model_timeout_seconds, rules_model, usesHub]);
  });

const tell = Effect.fnUntraced(function* (warnings: ReadonlyArray<string>) {
  if (warnings.length === 0) return;
  // A node's settings are not its hub's to know.
  const rules = (yield* Scheduler)
    .activeSources()
    .flatMap((source) => source.rules.filter((rule) => !isFromHub(rule)));
  yield* Effect.logWarning(warnings.join(" "));
  yield* (yield* Delivery).notice(
    rules.length > 0 ? rules : [{ origin: LOCAL }],
    "settings",
    warnings.join(" "),
  );
});

const keepEarlier = Effect.fnUntraced(function* (what: string, { message }: SentinelError) {
  const [settings, warning] = [yield* Settings, `${what} ${message}`];
  Object.assign(settings, {
    warnings: [warning, ...settings.warnings.filter((each) => !each.startsWith(what))],
  });
  yield* tell([warning]);
});

/** Opened again, such a recording would play from its start, and alert again. */
const playsOnce = ({ spec }: ActiveSource) => spec && traitsOf(spec).isRecording && !traitsOf(spec).loops;

const reopen = (sources: ReadonlyArray<ActiveSource>) =>
  Scheduler.use((scheduler) => scheduler.reopen(sources.map(({ key }) => key)));

const takeUp = Effect.fnUntraced(function* <R>(
  next: Configuration,
  updateExtensions: (changed: Changed) => Effect.Effect<void, never, R>,
) {
  const [settings, scheduler, { rechoose = Effect.void }] = [yield* Settings, yield* Scheduler, yield* Judge];
  const sources = scheduler.activeSources();
  const before = yield* Effect.forEach(sources, addressOf);
  const isNewModel = (yield* modelsOf(settings)) !== (yield* modelsOf(next));
  const newWarnings = next.warnings.filter((warning) => !settings.warnings.includes(warning));
  const changed = adopt(settings, next);
  if (changed.length > 0) yield* Effect.logInfo(`The settings have changed: ${changed.join(", ")}.`);
  // First, since a source that must now stay shut would be masked whole, and its rules would judge black frames.
  const after = yield* Effect.forEach(sources, addressOf);
  const moved = sources.filter((_, at) => before[at] !== after[at]);
  const kept = sources.filter((source) => !moved.includes(source));
  yield* reopen(moved);
  if (changed.some((name) => /^(privacy_masks|(sub)?stream_urls|page_urls)$/.test(name))) yield* applyMasks;
  if (isNewModel)
    yield* Effect.catch(rechoose, (error) => keepEarlier("The earlier model is still in use.", error));
  yield* updateExtensions(changed);

  const affectsAll = isNewModel || OPENING.some((name) => changed.includes(name));
  const mayBeMended = ({ health }: ActiveSource) => changed.length > 0 && health.state === "offline";
  yield* reopen(kept.filter((source) => mayBeMended(source) || (affectsAll && !playsOnce(source))));
  yield* tell(newWarnings);
  yield* (yield* Outbox).recheck;
});

/** For each engine's settings: how to take up an edit at once, and how many it has taken up. */
const followers = new WeakMap<Configuration, { readonly takeUpNow: Effect.Effect<void>; revision: number }>();

/** Does nothing in a process with no engine. */
export const takeUpEdits = Settings.use((settings) => followers.get(settings)?.takeUpNow ?? Effect.void);

export const settingsRevision = Settings.useSync((settings) => followers.get(settings)?.revision ?? 0);

/** Has each pane read the settings and their checks again. The empty write ends its wait. */
export const announceSettings = Settings.use((settings) => {
  const follower = followers.get(settings);
  if (follower) follower.revision += 1;
  return write(() => undefined);
});

/** Starts the extensions, and keeps the engine in step with the files. The effect that it returns takes up an edit at once. */
export const followSettings = Effect.gen(function* () {
  const edit = editsOf(yield* Settings);
  const [updateExtensions, scope] = [yield* startExtensions, yield* Effect.scope];
  const check = edit.pipe(
    Effect.catch((error) =>
      Effect.as(keepEarlier("The earlier settings are still in use.", error), undefined),
    ),
    Effect.flatMap((next) =>
      next ? Effect.andThen(takeUp(next, updateExtensions), announceSettings) : Effect.void,
    ),
    orLog("The changed settings could not all be applied."),
    (yield* Semaphore.make(1)).withPermits(1),
    Effect.provideContext(yield* Effect.context<Services | Delivery>()),
  );
  yield* Effect.forkScoped(Effect.forever(Effect.delay(check, CHECK_EVERY_MS)));
  // On a fiber of the engine's, so that a client who leaves does not stop it half way.
  const takeUpNow = Effect.flatMap(Effect.forkIn(check, scope), Fiber.join);
  followers.set(yield* Settings, { takeUpNow, revision: 0 });
  return takeUpNow;
});
