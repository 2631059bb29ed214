/** The one process that owns a data folder's cameras and rules. */

import * as Cause from "effect/Cause";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as FiberSet from "effect/FiberSet";
import * as Layer from "effect/Layer";
import { VERSION } from "../base/version.ts";
import { Standby } from "../engine/conditions.ts";
import { Scheduler } from "../engine/stored-rules.ts";
import { LoadHomeAssistantCommands } from "../integrations/hermes/home-assistant-commands.ts";
import { Hosts } from "../integrations/hermes/hosts.ts";
import { hermesMethods } from "../integrations/hermes/methods.ts";
import { followSettings } from "../operations/live-settings.ts";
import type { Services } from "../operations/operation.ts";
import { Journal } from "../services/journal/journal.ts";
import { layerLog } from "../services/log/log.ts";
import { abandonOrphans } from "../services/outbox/abandon.ts";
import { Outbox } from "../services/outbox/outbox.ts";
import { type Recipient, recipientsOf } from "../services/outbox/routes.ts";
import { Settings } from "../settings/settings.ts";
import { holdEngineLock } from "../store/engine-lock.ts";
import { untilFolderIsLost } from "../store/folder-watch.ts";
import { Page } from "../transport/http/page.ts";
import { deleteFollowedRules, serveConnection } from "../transport/socket/connection.ts";
import { listen } from "../transport/socket/listener.ts";
import { layerEngine } from "./assembly.ts";

/** Logs the engine's start, and its end when the scope closes or an uncaught error ends the process. */
const logLifetime = Effect.gen(function* () {
  const log = Effect.runSyncWith(yield* Effect.context());
  const onCrash = (error: unknown) => log(Effect.logError("The engine crashed.", Cause.die(error)));
  process.on("uncaughtExceptionMonitor", onCrash);
  yield* Effect.logInfo(`The engine started, as version ${VERSION}.`);
  yield* Effect.addFinalizer((exit) => {
    process.off("uncaughtExceptionMonitor", onCrash);
    return Exit.isFailure(exit) && !Cause.hasInterruptsOnly(exit.cause)
      ? Effect.logError("The engine failed.", exit.cause)
      : Effect.logInfo("The engine stopped.");
  });
});

const LAST_NOTICE_TIMEOUT_MS = 10_000;

/** The notice is not stored, since the outbox has gone with the folder. */
const failOnceFolderIsLost = Effect.fnUntraced(function* (home: string) {
  const error = yield* untilFolderIsLost(home);
  const [outbox, { values }] = [yield* Outbox, yield* Settings];
  const rules = (yield* Scheduler).activeSources().flatMap((source) => source.rules);
  const tell = ({ origin }: Recipient) =>
    outbox.sendAtOnce(origin, `Nothing is being watched. ${error.message}`);
  yield* Effect.forEach(recipientsOf(rules, values).values(), tell, { concurrency: "unbounded" }).pipe(
    Effect.timeoutOption(LAST_NOTICE_TIMEOUT_MS),
  );
  return yield* error;
});

/** Runs until a client asks it to stop. `onListening` is called once clients can attach. */
export const runEngine = Effect.fnUntraced(
  function* (onListening: () => void, hosts = new Hosts()) {
    const { home } = yield* Settings;
    yield* holdEngineLock(home);
    yield* logLifetime;
    const stopped = yield* Deferred.make<void>();
    const serve = Effect.gen(function* () {
      const run = yield* FiberSet.makeRuntime<Services | Page>();
      const stop = Deferred.succeed(stopped, undefined);
      const hermes = yield* hermesMethods(hosts, stop);
      yield* abandonOrphans(true);
      const takeUpEdits = yield* followSettings;
      yield* listen(
        home,
        (socket, token) => void run(serveConnection(socket, token, stop, hermes, takeUpEdits)),
      );
      onListening();
      yield* Effect.forkScoped((yield* Journal).watchForStalls);
      yield* Effect.raceFirst(Deferred.await(stopped), failOnceFolderIsLost(home));
    });
    yield* serve.pipe(
      Effect.scoped,
      Effect.provide(Layer.provideMerge(Page.layer, layerEngine(deleteFollowedRules()))),
      Effect.provideService(Standby, () => hosts.standby()),
      Effect.provideService(
        LoadHomeAssistantCommands,
        Effect.promise(() => import("./hermes-home-assistant/commands.ts")),
      ),
    );
  },
  Effect.scoped,
  (engine) => Effect.provide(engine, layerLog),
);
