/** One connection, from its login to its end, as a stream of news. */
import * as Effect from "effect/Effect";
import { isJsonObject, type JsonObject } from "../../base/text/json.ts";
import { failureOf, type SourceFailure } from "../../services/source/failure.ts";
import { Sources } from "../../services/source/sources.ts";
import { Settings } from "../../settings/settings.ts";
import { type Registered, registryOf, statesOf } from "./census.ts";
import { type Entity, entityOf } from "./entity.ts";
import { serverOf, unreachable } from "./server.ts";
import { openSocket } from "./socket.ts";

export type News =
  | { readonly type: "registry"; readonly registry: ReadonlyMap<string, Registered> }
  | { readonly type: "connected"; readonly entities: ReadonlyArray<Entity> }
  | { readonly type: "state"; readonly entity: Entity }
  | { readonly type: "removed"; readonly id: string };

/** Ends only by failing. `tell` hears no state before `connected`. */
export type Connect = (tell: (news: News) => void) => Effect.Effect<never, SourceFailure, Settings | Sources>;

/** A link that died without a word, as when a router restarts, shows only when it is spoken to. */
const PING_SECONDS = 30;
const PINGS_BETWEEN_REGISTRIES = 120;

const attempt = <A>(work: (signal: AbortSignal) => Promise<A>) =>
  Effect.tryPromise({ try: work, catch: failureOf });

export const connect: Connect = Effect.fnUntraced(function* (tell) {
  const [settings, { secret }] = [yield* Settings, yield* Sources];
  let early: News[] | undefined = [];
  const onEvent = ({ data }: JsonObject) => {
    if (!isJsonObject(data)) return;
    const entity = entityOf(data.new_state);
    const news: News = entity ? { type: "state", entity } : { type: "removed", id: String(data.entity_id) };
    if (early) early.push(news);
    else tell(news);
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
  const readRegistry = attempt(async () => tell({ type: "registry", registry: await registryOf(socket) }));

  const listen = Effect.gen(function* () {
    yield* readRegistry;
    // Subscribed first, so that nothing falls between the states and their changes.
    yield* attempt(() => socket.ask("subscribe_events", { event_type: "state_changed" }));
    const entities = yield* attempt(() => statesOf(socket));
    tell({ type: "connected", entities });
    const changedMs = new Map(entities.map(({ id, changedMs }) => [id, changedMs ?? 0]));
    for (const news of early ?? [])
      if (news.type !== "state" || (news.entity.changedMs ?? 0) >= (changedMs.get(news.entity.id) ?? 0))
        tell(news);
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
