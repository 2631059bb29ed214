/** The one process that owns a data folder's cameras and rules. */
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import * as Layer from "effect/Layer";
import { ModelRouter } from "../engine/model-router.ts";
import { Scheduler, Standby } from "../engine/scheduler.ts";
import { Hosts } from "../integrations/hermes/hosts.ts";
import { hermesMethods } from "../integrations/hermes/methods.ts";
import { startExtensions } from "../operations/extension.ts";
import type { Services } from "../operations/operation.ts";
import { Budget } from "../services/budget/budget.ts";
import { layerSharedClock } from "../services/budget/shared-clock.ts";
import { Journal } from "../services/journal/journal.ts";
import { type JudgeOptions, layerJudge } from "../services/judge/choose.ts";
import { layerLog } from "../services/log/log.ts";
import { abandonOrphans } from "../services/outbox/abandon.ts";
import { Outbox } from "../services/outbox/outbox.ts";
import { Foreground, Meaning } from "../services/search/search.ts";
import { Settings, type SettingsOptions } from "../settings/settings.ts";
import { Database } from "../store/database.ts";
import { holdEngineLock } from "../store/engine-lock.ts";
import { Page } from "../transport/http/page.ts";
import { deleteFollowedRules, serveConnection } from "../transport/socket/connection.ts";
import { listen } from "../transport/socket/listener.ts";
import { layerExtensions } from "./extensions.ts";
import { layerSources } from "./sources.ts";

/** All that operations need above the settings, the database, the sources and the judge, the patrol aside. */
export const layerCore = ModelRouter.layer.pipe(
  Layer.provideMerge(
    Layer.mergeAll(Budget.layer, Journal.layer, Outbox.layer, Meaning.layer, layerExtensions),
  ),
  Layer.provideMerge(layerSharedClock),
);

const layerBase = layerCore.pipe(Layer.provideMerge(Database.layer));

/** The settings, sources and judge that `options` ask for. */
export const layerDefaults = (options: SettingsOptions & JudgeOptions) =>
  Layer.merge(layerSources, layerJudge(options)).pipe(
    Layer.provideMerge(layerLog),
    Layer.provideMerge(Settings.layer(options)),
  );

/** For a process that answers operations from the data folder while no engine runs. It watches nothing. */
export const layerWithoutEngine = (options: SettingsOptions & JudgeOptions) =>
  Layer.merge(Scheduler.layerIdle, layerBase).pipe(
    Layer.provideMerge(layerDefaults(options)),
    Layer.provide(Layer.succeed(Foreground, options)),
  );

/** Runs until a client asks it to stop. `onListening` is called once clients can attach. */
export const runEngine = Effect.fnUntraced(
  function* (onListening: () => void, hosts = new Hosts()) {
    const { home } = yield* Settings;
    yield* holdEngineLock(home);
    const stopped = yield* Deferred.make<void>();
    const services = Scheduler.layer.pipe(
      Layer.provide(Layer.effectDiscard(deleteFollowedRules())),
      Layer.provideMerge(layerBase),
    );
    const serve = Effect.gen(function* () {
      const run = yield* FiberSet.makeRuntime<Services | Page>();
      const stop = Deferred.succeed(stopped, undefined);
      const hermes = yield* hermesMethods(hosts, stop);
      yield* abandonOrphans(true);
      yield* startExtensions;
      yield* listen(home, (socket, token) => void run(serveConnection(socket, token, stop, hermes)));
      onListening();
      yield* Deferred.await(stopped);
    });
    yield* serve.pipe(
      Effect.scoped,
      Effect.provide(Layer.provideMerge(Page.layer, services)),
      Effect.provideService(Standby, () => hosts.standby()),
    );
  },
  Effect.scoped,
  (engine) => Effect.provide(engine, layerLog),
);
