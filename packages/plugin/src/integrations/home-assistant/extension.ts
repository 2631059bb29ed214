import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { orLogAnd } from "../../base/log.ts";
import { isJsonObject } from "../../base/text/json.ts";
import { didYouMean } from "../../base/text/nearest.ts";
import { counted, quoted } from "../../base/text/plain.ts";
import { check, ok, warning } from "../../domain/check.ts";
import type { Extension } from "../../operations/extension.ts";
import { framesOf } from "../../operations/looking.ts";
import { specOf } from "../../services/source/spec.ts";
import { Settings } from "../../settings/settings.ts";
import { read } from "../../store/database.ts";
import { listRules } from "../../store/rules.ts";
import { homeAssistantScheme } from "./camera.ts";
import { connect } from "./connection.ts";
import { domainOf, type Entity } from "./entity.ts";
import { listen } from "./listener.ts";
import { faultOfTerm } from "./possible-states.ts";
import { statesOf, withSocket } from "./queries.ts";
import { termsOf } from "./terms.ts";

/** The first name in a rule or a setting that Home Assistant does not know. */
const unknownName = Effect.fnUntraced(function* (ids: string[]) {
  const { values } = yield* Settings;
  const uses = [
    ...(yield* read(listRules)).map(({ rule }) => ({
      place: `rule ${rule.id}`,
      names: [
        ...[...termsOf(rule.armedWhen), ...termsOf(rule.lookWhen)].map(({ id }) => id),
        ...(rule.source.startsWith("ha:") ? [rule.source.slice(3)] : []),
      ],
      known: ids,
    })),
    { place: "watch_entities", names: values.watch_entities, known: ids },
    { place: "ignore_entities", names: values.ignore_entities, known: ids },
    { place: "watch_domains", names: values.watch_domains, known: [...new Set(ids.map(domainOf))] },
  ];
  for (const { place, names, known } of uses) {
    const name = names.find((each) => !known.includes(each.toLowerCase()));
    if (name)
      return warning(
        `It has no ${quoted(name)}, which ${place} names.`,
        `Correct that.${didYouMean(name, known)}`,
      );
  }
  return undefined;
});

/** The first state in a rule that its entity cannot have. */
const impossibleState = Effect.fnUntraced(function* (entities: Entity[]) {
  const byId = new Map(entities.map((entity) => [entity.id, entity]));
  for (const { rule } of yield* read(listRules))
    for (const term of [...termsOf(rule.armedWhen), ...termsOf(rule.lookWhen)]) {
      const fault = faultOfTerm(term, byId);
      if (fault) return warning(fault, `Correct that in rule ${rule.id}.`);
    }
  return undefined;
});

/** Fetches one picture as a test, preferring a camera that a rule watches. */
const testPicture = Effect.fnUntraced(function* (cameras: Entity[]) {
  const watched = (yield* read(listRules)).map(({ rule }) => rule.source);
  const camera = cameras.find(({ id }) => watched.includes(`ha:${id}`)) ?? cameras[0];
  if (!camera) return "";
  const { frame } = yield* framesOf(specOf(homeAssistantScheme, { kind: "ha", entity: camera.id }));
  return ` Got a ${frame.width}x${frame.height} picture of ${camera.id}.`;
}, Effect.scoped);

const finding = Effect.fnUntraced(function* (test: boolean) {
  const [entities, asked] = yield* withSocket((socket) =>
    Promise.all([statesOf(socket), socket.ask("auth/current_user").then(Exit.succeed, Exit.fail)]),
  );
  const user = yield* orLogAnd("Home Assistant did not say whose token it is.", undefined)(asked);
  const cameras = entities.filter(({ id }) => domainOf(id) === "camera");
  const picture = test ? yield* testPicture(cameras) : "";
  const detail = `Read ${counted(entities.length, "state")}, of which ${counted(cameras.length, "camera")}.${picture}`;
  const unknown = (yield* unknownName(entities.map(({ id }) => id))) ?? (yield* impossibleState(entities));
  if (unknown) return unknown;
  return isJsonObject(user) && user.is_admin === true
    ? warning(
        `${detail} The token is an administrator's, which Sentinel does not need.`,
        "Make a user who is no administrator, and put a token of theirs in HASS_TOKEN.",
      )
    : ok(detail);
});

export const extension: Extension = {
  restartsOn: /^(home_assistant_url|watch_\w+|ignore_entities|cooldown_seconds|env)$/,
  start: Effect.asVoid(Effect.forkScoped(listen(connect))),
  checks: (test) =>
    Effect.map(check("home-assistant", "Home Assistant", "fail", finding(test)), (row) => [row]),
};
