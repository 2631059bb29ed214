/** What the engine does for one client. `docs/architecture.md` describes the methods. */
import { randomBytes } from "node:crypto";
import type { Socket } from "node:net";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import * as Schema from "effect/Schema";
import * as Scope from "effect/Scope";
import { badInput, messageOf, type SentinelError } from "../../base/errors.ts";
import { isJsonObject, type JsonObject } from "../../base/text/json.ts";
import { quoted } from "../../base/text/plain.ts";
import { isToken } from "../../base/token.ts";
import { VERSION } from "../../base/version.ts";
import { LOCAL } from "../../domain/rule/origin.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { Scheduler } from "../../engine/scheduler.ts";
import { Caller, OWNER } from "../../operations/caller.ts";
import type { Services } from "../../operations/operation.ts";
import { watch } from "../../operations/rules.ts";
import { callOperation } from "../../operations/table.ts";
import { announceClips } from "../../services/clip/announce.ts";
import { type Carrier, Outbox, type Receipt } from "../../services/outbox/outbox.ts";
import { Settings } from "../../settings/settings.ts";
import { write } from "../../store/database.ts";
import { emptyChannel } from "../../store/outbox.ts";
import { deleteRule, listRules } from "../../store/rules.ts";
import { Page } from "../http/page.ts";
import { respondOnSocket } from "../http/router.ts";
import { Peer } from "./peer.ts";

const MAX_REQUEST_BYTES = 1_000_000;
/** Starts the channel of a rule that lasts only as long as its client's connection. */
const FOLLOWED = "follow:";

export const isFollowed = ({ origin }: Rule): boolean => origin.channel.startsWith(FOLLOWED);

export const deleteFollowedRules = (channelStart = FOLLOWED) =>
  write((store) => {
    for (const { rule } of listRules(store)) {
      if (!rule.origin.channel.startsWith(channelStart)) continue;
      deleteRule(store, rule.id);
      emptyChannel(store, rule.origin.channel);
    }
  });

function receiptOf(answer: unknown): Receipt {
  const {
    delivered,
    trouble,
    retry_after_seconds: wait,
  } = isJsonObject(answer) ? answer : ({} as JsonObject);
  if (delivered === true) return { delivered };
  return {
    delivered: false,
    trouble: typeof trouble === "string" ? trouble : "Its carrier refused it.",
    retryAfterSeconds: typeof wait === "number" ? Math.min(wait, 3600) : undefined,
  };
}

const carrierOn = (peer: Peer): Carrier => ({
  send: (parcel) =>
    Effect.promise(() =>
      peer.ask("deliver", parcel).then(receiptOf, (error) => receiptOf({ trouble: messageOf(error) })),
    ),
});

const callerOf = (given: unknown): Effect.Effect<Caller, SentinelError> =>
  given === undefined
    ? Effect.succeed(OWNER)
    : Effect.mapError(Schema.decodeUnknownEffect(Caller)(given), () =>
        badInput("The caller is not well formed."),
      );

export type Method = (
  params: JsonObject,
  peer: Peer,
) => Effect.Effect<unknown, SentinelError, Services | Page | Scope.Scope>;

const methodsOf = (stop: Effect.Effect<unknown>): Record<string, Method> => ({
  call: ({ operation, input, caller }) =>
    Effect.flatMap(callerOf(caller), (who) =>
      callOperation(typeof operation === "string" ? operation : "", input, who),
    ),
  carry: ({ channel = LOCAL.channel }, peer) =>
    Outbox.use((outbox) => outbox.carry(String(channel), carrierOn(peer))),
  follow: Effect.fnUntraced(function* ({ input }, peer) {
    const channel = `${FOLLOWED}${randomBytes(6).toString("hex")}`;
    yield* Effect.addFinalizer(() =>
      Effect.ignore(
        Effect.andThen(
          deleteFollowedRules(channel),
          Scheduler.use(({ refresh }) => refresh),
        ),
      ),
    );
    yield* (yield* Outbox).carry(channel, { ...carrierOn(peer), unlimited: true });
    // The default channels are for stored rules, and not for a trial or the demo.
    const asked = isJsonObject(input) ? { notify: ["none"], ...input } : input;
    const made = yield* watch.call(asked, { trust: "owner", origin: { ...LOCAL, channel } });
    const announcing = announceClips(made.rule.rule_id, (message) => peer.ask("deliver", { message }));
    if ((yield* Settings).values.clips) yield* Effect.forkScoped(Effect.ignore(announcing));
    return made;
  }),
  rest: respondOnSocket,
  page: ({ port }) => Page.use((page) => page.open(typeof port === "number" ? port : undefined)),
  stop: () => stop,
});

/** Ends when the client goes, and takes with it all that the client began. */
export const serveConnection = Effect.fnUntraced(function* (
  socket: Socket,
  token: string,
  stop: Effect.Effect<unknown>,
  more: Record<string, Method>,
) {
  const scope = yield* Effect.scope;
  const run = yield* FiberSet.makeRuntimePromise<Services | Page>();
  const methods = { ...methodsOf(stop), ...more };
  let greeted = false;
  const peer: Peer = new Peer(
    socket,
    async (name, params) => {
      if (name === "hello") greeted = isToken(params.token, token);
      if (!greeted) throw badInput("Say hello first, with the token in engine.json.");
      if (name === "hello") return { version: VERSION, pid: process.pid };
      const method = Object.hasOwn(methods, name) ? methods[name] : undefined;
      if (!method) throw badInput(`There is no method ${quoted(name)}. The engine is version ${VERSION}.`);
      // A failure would otherwise end the whole set of fibers.
      return run(Effect.exit(Scope.provide(method(params, peer), scope))).then(Effect.runPromise);
    },
    MAX_REQUEST_BYTES,
  );
  if (!socket.destroyed) yield* Effect.promise(() => peer.closed);
}, Effect.scoped);
