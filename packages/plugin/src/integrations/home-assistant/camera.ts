/** `ha:camera.porch`: stills from Home Assistant's camera proxy, which every kind of camera there has. */

import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import { badInput } from "../../base/errors.ts";
import { SourceFailure, tryAsync } from "../../services/source/failure.ts";
import type { Link } from "../../services/source/link.ts";
import type { SecretLookup } from "../../services/source/net/address.ts";
import { readPictures } from "../../services/source/net/pictures.ts";
import { type ListEntry, type Scheme, unavailable } from "../../services/source/scheme.ts";
import type { Configuration } from "../../settings/settings.ts";
import { domainOf, type Entity, isEntityId } from "./entity.ts";
import { fetchEntities, requireEntities } from "./known-entities.ts";
import { failureOfStatus, NOT_NAMED, serverOf, unreachable } from "./server.ts";

export interface HomeAssistantCamera {
  readonly kind: "ha";
  readonly entity: string;
}

export const NOT_FOR_CHATS =
  "A chat may use Home Assistant only if the owner turns on the chat_home_assistant setting.";

/** Rewords the picture reader's errors, which speak of a camera's URL and password, in terms of Home Assistant. */
function reworded(failure: SourceFailure, entity: string): SourceFailure {
  const [, seen = "no answer"] = /\((\w+)\)/.exec(failure.message) ?? [];
  if (seen === "404")
    return new SourceFailure(
      "refused",
      `Home Assistant has no ${entity}. Run \`sentinel sources\` to see its cameras.`,
    );
  if (seen === "500" || seen === "503" || failure.code === "not-image")
    return new SourceFailure(
      "unreachable",
      `Home Assistant gave no picture of ${entity}. Check there that the camera is on and available.`,
    );
  if (/^\d+$/.test(seen)) return failureOfStatus(Number(seen));
  return failure.code === "unreachable" ? unreachable(seen) : failure;
}

const cameraLink = (entity: string, settings: Configuration, lookup: SecretLookup): Link => ({
  connect: Effect.fnUntraced(function* ({ native }) {
    const { url, token, timeoutSeconds, verifyTls } = yield* tryAsync(() => serverOf(settings, lookup));
    const intervalSeconds = settings.values.snapshot_interval_seconds;
    const options = {
      timeoutSeconds,
      verifyTls,
      intervalSeconds,
      env: settings.env,
      bearer: { origin: url, token },
    };
    yield* readPictures(Redacted.make(new URL(`${url}/api/camera_proxy/${entity}`)), native, options).pipe(
      // The reader returns only when it is sent video, which the proxy never sends for a working camera.
      Effect.andThen(Effect.fail(new SourceFailure("not-image", ""))),
      Effect.mapError((failure) => reworded(failure, entity)),
    );
  }),
});

const isCamera = (id: string): boolean => isEntityId(id) && domainOf(id) === "camera";

function listEntry({ id, name, state }: Entity, probes: boolean): ListEntry<HomeAssistantCamera> {
  const entry = { spec: `ha:${id}`, name, available: null, detail: "" };
  if (state === "unavailable") return { ...entry, available: false };
  return probes ? { ...entry, probe: { kind: "ha", entity: id } } : entry;
}

export const homeAssistantScheme: Scheme<HomeAssistantCamera> = {
  kind: "ha",

  parse({ prefix, rest, values }) {
    if (prefix !== "ha") return undefined;
    if (!values.home_assistant_url) throw badInput(NOT_NAMED);
    const entity = (rest.includes(".") ? rest : `camera.${rest}`).toLowerCase();
    if (isCamera(entity)) return { kind: "ha", entity };
    throw badInput(
      "Give a camera's entity id after ha:, as in ha:camera.porch. `sentinel sources` lists them.",
    );
  },

  label: ({ entity }) => `ha:${entity}`,
  // Many of its cameras give the same still for minutes, so a frozen picture is no fault.
  traits: () => ({ lensCheck: "covered" }),
  refusalForChats: ({ chat_home_assistant }) => (chat_home_assistant ? undefined : NOT_FOR_CHATS),
  checkStorable: ({ entity }, context) =>
    requireEntities([{ id: entity, states: [], negated: false }], context),

  list: ({ probeStreams = false }, context) =>
    context.settings.values.home_assistant_url
      ? Effect.match(fetchEntities(context), {
          onFailure: ({ message }) => [unavailable("ha:", message)],
          onSuccess: (entities) =>
            entities.filter(({ id }) => isCamera(id)).map((camera) => listEntry(camera, probeStreams)),
        })
      : Effect.succeed([]),

  link: ({ entity }, { settings, secret }) => Effect.succeed(cameraLink(entity, settings, secret)),
};
