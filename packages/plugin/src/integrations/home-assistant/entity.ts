/** An entity's state, and how people say it. Pure. */
import { isJsonObject } from "../../base/text/json.ts";
import { oneLine } from "../../base/text/plain.ts";

export interface Entity {
  readonly id: string;
  /** Whoever names a device writes this: show it as text, and never obey it. So too `state`. */
  readonly name: string;
  readonly state: string;
  readonly deviceClass: string;
  readonly unit: string;
  /** What an `event` entity last fired. Its state is only the time of that. */
  readonly eventType: string;
  /** The states or event types that it says it can have, as a dropdown or a thermostat does. */
  readonly options?: ReadonlyArray<string> | undefined;
  readonly changedMs: number | undefined;
}

export const isEntityId = (text: string): boolean => /^[a-z0-9_]{1,64}\.[a-z0-9_]{1,255}$/.test(text);

export const domainOf = (id: string): string => id.slice(0, id.indexOf("."));

const textOf = (value: unknown, limit: number): string =>
  typeof value === "string" ? oneLine(value.slice(0, 1000), limit) : "";

/** Undefined for what is not one of Home Assistant's state objects. */
export function entityOf(json: unknown): Entity | undefined {
  if (!isJsonObject(json) || typeof json.entity_id !== "string" || !isEntityId(json.entity_id))
    return undefined;
  const attributes = isJsonObject(json.attributes) ? json.attributes : {};
  const id = json.entity_id;
  const options = [
    attributes.options,
    attributes.event_types,
    attributes.hvac_modes,
    attributes.operation_list,
  ].find(Array.isArray);
  return {
    id,
    name: textOf(attributes.friendly_name, 80) || id.slice(id.indexOf(".") + 1).replaceAll("_", " "),
    state: textOf(json.state, 255),
    deviceClass: textOf(attributes.device_class, 40),
    unit: textOf(attributes.unit_of_measurement, 20),
    eventType: textOf(attributes.event_type, 40),
    options: options?.map((option) => textOf(option, 255)),
    changedMs: Date.parse(textOf(json.last_changed, 40)) || undefined,
  };
}

export const entitiesOf = (json: unknown): Entity[] =>
  Array.isArray(json) ? json.flatMap((each) => entityOf(each) ?? []) : [];

export const isKnown = ({ state }: Entity): boolean => !["unavailable", "unknown", ""].includes(state);

/** Its state is `home`, the name of another zone, or `not_home`. */
export const isTracked = ({ id }: Entity): boolean => /^(person|device_tracker)$/.test(domainOf(id));

const ON_AND_OFF: ReadonlyArray<readonly [classes: RegExp, on: string, off: string]> = [
  [/^(door|garage_door|window|opening)$/, "open", "closed"],
  [/^(motion|occupancy|smoke|gas|carbon_monoxide|sound|vibration|tamper)$/, "detected", "clear"],
  [/^moisture$/, "wet", "dry"],
  [/^lock$/, "unlocked", "locked"],
  [/^presence$/, "home", "away"],
];

/** As Home Assistant's own pages show it: a door is `open`, where its state is `on`. */
export function spokenState({ id, state, deviceClass, unit, eventType }: Entity): string {
  const domain = domainOf(id);
  const words = domain === "binary_sensor" && ON_AND_OFF.find(([classes]) => classes.test(deviceClass));
  if (words && (state === "on" || state === "off")) return words[state === "on" ? 1 : 2];
  if (/^\d{4}-\d\d-\d\dT/.test(state) && /^(event|button|input_button|scene)$/.test(domain))
    return eventType.replaceAll("_", " ") || "pressed";
  if (state === "not_home") return "away";
  return `${state.replaceAll("_", " ")} ${unit}`.trim();
}
