/** One connection, from its login to its end, as a stream of updates. */
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { isJsonObject, type JsonObject } from "../../base/text/json.ts";
import { failureOf, type SourceFailure } from "../../services/source/failure.ts";
import { Sources } from "../../services/source/sources.ts";
import { Settings } from "../../settings/settings.ts";
import { type Entity, entityOf } from "./entity.ts";
import { type Registered, registryOf, statesOf } from "./queries.ts";
import { serverOf, unreachable } from "./server.ts";
import { openSocket } from "./socket.ts";

export type Update =
  | { readonly type: "registry"; readonly registry: ReadonlyMap<string, Registered> }
  | { readonly type: "connected"; readonly entities: ReadonlyArray<Entity> }
  | { readonly type: "state"; readonly entity: Entity }
  | { readonly type: "removed"; readonly id: string };

/** Ends only by failing. No state is emitted before `connected`. */
export type Connect = (
  emit: (update: Update) => void,
) => Effect.Effect<never, SourceFailure, Settings | Sources>;

/** A connection that died silently, as when a router restarts, is noticed only when something is sent on it. */
const PING_SECONDS = 30;
const PINGS_BETWEEN_REGISTRIES = 120;

const attempt = <A>(work: (signal: AbortSignal) => Promise<A>) =>
  Effect.tryPromise({ try: work, catch: failureOf });

export const connect: Connect = Effect.fnUntraced(function* (emit) {
  const [settings, { secret }] = [yield* Settings, yield* Sources];
  // Changes that arrive before the first list of states wait here.
  let early: Update[] | undefined = [];
  const onEvent = ({ data }: JsonObject) => {
    if (!isJsonObject(data)) return;
    const entity = entityOf(data.new_state);
    const update: Update = entity
      ? { type: "state", entity }
      : { type: "removed", id: String(data.entity_id) };
    if (early) early.push(update);
    else emit(update);
  };
  const socket = yield* attempt(async (signal) =>
    openSocket(await serverOf(settings, secret), signal, onEvent),
  ).pipe(
    // Hermes may never hand over the token, and rules wait for this attempt to end.
    Effect.timeoutOrElse({
      duration: 2 * settings.values.source_timeout_seconds * 1000,
      orElse: () => Effect.fail(unreachable("no token came")),
    }),
  );
  const readRegistry = Effect.gen(function* () {
    const refusals: unknown[] = [];
    const registry = yield* attempt(() => registryOf(socket, (error) => refusals.push(error)));
    for (const error of refusals)
      yield* Effect.logInfo("Cannot read a registry of Home Assistant's", Cause.fail(error));
    emit({ type: "registry", registry });
  });

  const listen = Effect.gen(function* () {
    yield* readRegistry;
    // Subscribed first, so that nothing falls between the states and their changes.
    yield* attempt(() => socket.ask("subscribe_events", { event_type: "state_changed" }));
    const entities = yield* attempt(() => statesOf(socket));
    emit({ type: "connected", entities });
    const changedMs = new Map(entities.map(({ id, changedMs }) => [id, changedMs ?? 0]));
    for (const update of early ?? [])
      if (update.type !== "state" || (update.entity.changedMs ?? 0) >= (changedMs.get(update.entity.id) ?? 0))
        emit(update);
    early = undefined;
    for (let pings = 1; ; pings += 1) {
      yield* Effect.sleep(PING_SECONDS * 1000);
      yield* attempt(() => socket.ask("ping"));
      if (pings % PINGS_BETWEEN_REGISTRIES === 0) yield* readRegistry;
    }
  });
  const ended = Effect.flatMap(
    Effect.promise(() => socket.ended),
    Effect.fail,
  );
  return yield* Effect.raceFirst(ended, Effect.forever(listen)).pipe(
    Effect.ensuring(Effect.sync(socket.close)),
  );
});
