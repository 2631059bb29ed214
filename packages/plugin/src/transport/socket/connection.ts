/** What the engine does for one client. `docs/reference/socket.md` describes the methods. */

import { randomBytes } from "node:crypto";
import type { Socket } from "node:net";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import * as SchemaGetter from "effect/SchemaGetter";
import * as Scope from "effect/Scope";
import { badInput, messageOf, type SentinelError } from "../../base/errors.ts";
import { orLog } from "../../base/log.ts";
import { firstIssueOf, lenient } from "../../base/schema.ts";
import { isJsonObject, type JsonObject } from "../../base/text/json.ts";
import { quoted } from "../../base/text/plain.ts";
import { isToken } from "../../base/token.ts";
import { VERSION } from "../../base/version.ts";
import { LOCAL } from "../../domain/rule/origin.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { Scheduler } from "../../engine/stored-rules.ts";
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
import { logFailures } from "../request-log.ts";
import { Peer } from "./peer.ts";

const MAX_REQUEST_BYTES = 1_000_000;
/** The prefix of the channel of a rule that lasts only as long as its client's connection. */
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

/** A client's answer to `deliver`. */
const Answer = Schema.Struct({
  delivered: lenient(Schema.Boolean),
  trouble: lenient(Schema.String),
  retry_after_seconds: lenient(Schema.Number),
});
const MAX_RETRY_AFTER_SECONDS = 3600;

function receiptOf(answer: unknown): Receipt {
  const {
    delivered,
    trouble = "Its carrier refused it.",
    retry_after_seconds: wait,
  } = Option.getOrElse(Schema.decodeUnknownOption(Answer)(answer), (): typeof Answer.Type => ({}));
  if (delivered) return { delivered };
  return {
    delivered: false,
    reason: trouble,
    retryAfterSeconds: wait && Math.min(wait, MAX_RETRY_AFTER_SECONDS),
  };
}

const carrierOn = (peer: Peer): Carrier => ({
  send: (envelope) =>
    Effect.promise(() =>
      peer.ask("deliver", envelope).then(receiptOf, (error) => receiptOf({ trouble: messageOf(error) })),
    ),
});

export type Method = (
  params: JsonObject,
  peer: Peer,
) => Effect.Effect<unknown, SentinelError, Services | Page | Scope.Scope>;

/** A method whose parameters are decoded first. Those that it does not know are ignored. */
const method =
  <Params>(params: Schema.Decoder<Params>, run: (params: Params, peer: Peer) => ReturnType<Method>): Method =>
  (given, peer) =>
    Schema.decodeUnknownEffect(params)(given).pipe(
      Effect.mapError((error) =>
        badInput(`The ${firstIssueOf(error).field.split(".")[0]} is not well formed.`),
      ),
      Effect.flatMap((decoded) => run(decoded, peer)),
    );

/** An operation checks its own input. */
const input = Schema.optionalKey(Schema.Unknown);
const anyAsText = Schema.Unknown.pipe(
  Schema.decodeTo(Schema.String, { decode: SchemaGetter.String(), encode: SchemaGetter.passthrough() }),
);

const CallParams = Schema.Struct({
  operation: lenient(Schema.String),
  input,
  caller: Schema.optionalKey(Caller),
});
const CarryParams = Schema.Struct({ channel: Schema.optionalKey(anyAsText) });
const FollowParams = Schema.Struct({ input });
const PageParams = Schema.Struct({ port: lenient(Schema.Number) });

/** Makes a rule that lasts as long as the connection, and sends its alerts there. */
const follow = Effect.fnUntraced(function* ({ input }: typeof FollowParams.Type, peer: Peer) {
  const channel = `${FOLLOWED}${randomBytes(6).toString("hex")}`;
  yield* Effect.addFinalizer(() =>
    deleteFollowedRules(channel).pipe(
      Effect.andThen(Scheduler.use(({ refresh }) => refresh)),
      orLog("Cannot delete the rule of a client that has left"),
    ),
  );
  yield* (yield* Outbox).carry(channel, { ...carrierOn(peer), unlimited: true });
  // The default channels are for stored rules, and not for a trial or the demo.
  const asked = isJsonObject(input) ? { notify: ["none"], ...input } : input;
  const made = yield* watch.call(asked, { trust: "owner", origin: { ...LOCAL, channel } });
  const announcing = announceClips(made.rule.rule_id, (message) => peer.ask("deliver", { message }));
  if ((yield* Settings).values.clips)
    yield* Effect.forkScoped(announcing.pipe(orLog("Cannot tell a client of its rule's clips")));
  return made;
});

const methodsOf = (stop: Effect.Effect<unknown>): Record<string, Method> => ({
  call: method(CallParams, ({ operation = "", input, caller = OWNER }) =>
    callOperation(operation, input, caller),
  ),
  carry: method(CarryParams, ({ channel = LOCAL.channel }, peer) =>
    Outbox.use((outbox) => outbox.carry(channel, carrierOn(peer))),
  ),
  follow: method(FollowParams, follow),
  rest: respondOnSocket,
  page: method(PageParams, ({ port }) => Page.use((page) => page.open(port))),
  stop: () => stop,
});

/** Ends when the client disconnects, and stops everything that the client began. */
export const serveConnection = Effect.fnUntraced(function* (
  socket: Socket,
  token: string,
  stop: Effect.Effect<unknown>,
  more: Record<string, Method>,
  beforeRequest: Effect.Effect<void> = Effect.void,
) {
  const scope = yield* Effect.scope;
  const run = yield* FiberSet.makeRuntimePromise<Services | Page>();
  const methods = { ...methodsOf(stop), ...more };
  let greeted = false;
  const handle = Effect.fnUntraced(function* (name: string, params: JsonObject) {
    if (name === "hello") greeted = isToken(params.token, token);
    if (!greeted) {
      yield* Effect.logInfo("A client without the engine's token was refused");
      return yield* badInput("Say hello first, with the token in engine.json.");
    }
    if (name === "hello") return { version: VERSION, pid: process.pid };
    const known = Object.hasOwn(methods, name) ? methods[name] : undefined;
    if (!known) {
      yield* Effect.logInfo("A client asked for a method that this version does not have");
      return yield* badInput(`There is no method ${quoted(name)}. The engine is version ${VERSION}.`);
    }
    yield* beforeRequest;
    const { operation } = params;
    const request =
      typeof operation === "string" && /^\w{1,40}$/.test(operation) ? `${name} ${operation}` : name;
    return yield* Effect.suspend(() => known(params, peer)).pipe(Scope.provide(scope), logFailures(request));
  });
  const peer: Peer = new Peer(socket, (name, params) => run(handle(name, params)), MAX_REQUEST_BYTES);
  if (!socket.destroyed) yield* Effect.promise(() => peer.closed);
}, Effect.scoped);
