/** Asks Home Assistant for its entities and their areas. */

import * as Effect from "effect/Effect";
import { messageOf, SentinelError } from "../../base/errors.ts";
import { isJsonObject } from "../../base/text/json.ts";
import { oneLine } from "../../base/text/plain.ts";
import type { SchemeContext } from "../../services/source/scheme.ts";
import { Sources } from "../../services/source/sources.ts";
import { Settings } from "../../settings/settings.ts";
import { entitiesOf } from "./entity.ts";
import { serverOf } from "./server.ts";
import { openSocket, type Socket } from "./socket.ts";

export interface Registered {
  /** Empty for none. */
  readonly area: string;
  /** It is hidden, or is a device's setting or diagnostic. */
  readonly isMinor: boolean;
}

/** By entity id. Rules work without areas, so a registry that cannot be read counts as empty. */
export async function registryOf(
  { ask }: Socket,
  onFailure: (error: unknown) => void = () => undefined,
): Promise<Map<string, Registered>> {
  const [areas = [], devices = [], entities = []] = await Promise.all(
    ["area", "device", "entity"].map(async (name) => {
      const rows = await ask(`config/${name}_registry/list`).catch(onFailure);
      return Array.isArray(rows) ? rows.filter(isJsonObject) : [];
    }),
  );
  const names = new Map(areas.map(({ area_id, name }) => [area_id, oneLine(String(name), 60)]));
  const ownAreas = new Map(devices.map(({ id, area_id }) => [id, area_id]));
  // A child device, such as one outlet of a power strip, is where its parent is unless it says otherwise.
  const areaOfDevice = new Map(
    devices.map(({ id, area_id, parent_device_id }) => [id, area_id ?? ownAreas.get(parent_device_id)]),
  );
  return new Map(
    entities.map(({ entity_id, area_id, device_id, hidden_by, entity_category }) => [
      String(entity_id),
      {
        area: names.get(area_id ?? areaOfDevice.get(device_id)) ?? "",
        isMinor: Boolean(hidden_by || entity_category),
      },
    ]),
  );
}

/** Connects for as long as `work` takes. */
export const withSocketTo = <A>({ settings, secret }: SchemeContext, work: (socket: Socket) => Promise<A>) =>
  Effect.tryPromise({
    try: async (signal) => {
      const socket = await openSocket(await serverOf(settings, secret), signal);
      return work(socket).finally(socket.close);
    },
    catch: (error) => new SentinelError({ code: "source", message: messageOf(error) }),
  });

export const withSocket = Effect.fnUntraced(function* <A>(work: (socket: Socket) => Promise<A>) {
  return yield* withSocketTo({ settings: yield* Settings, secret: (yield* Sources).secret }, work);
});

export const statesOf = async ({ ask }: Socket) => entitiesOf(await ask("get_states"));
