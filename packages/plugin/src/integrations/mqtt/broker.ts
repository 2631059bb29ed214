/** Which broker the settings name, and how to log in to it. */

import { readFileSync, statSync } from "node:fs";
import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import { attempt, badInput, systemCodeOf } from "../../base/errors.ts";
import { orLogAnd } from "../../base/log.ts";
import { Sources } from "../../services/source/sources.ts";
import { absolutePath, hermesProfileOf } from "../../settings/paths.ts";
import { type Configuration, Settings } from "../../settings/settings.ts";

export interface Broker {
  /** Holds no secret. */
  readonly label: string;
  /** Where the user puts the login, in words. */
  readonly loginPlace: string;
  readonly protocol: "mqtt" | "mqtts";
  readonly host: string;
  readonly port: number;
  readonly username?: string;
  readonly password?: Redacted.Redacted;
  readonly ca?: string;
}

const LOGIN_NAMES = ["SENTINEL_MQTT_USERNAME", "SENTINEL_MQTT_PASSWORD"];

const PORTS = { mqtt: 1883, mqtts: 8883 };
const SCHEMES = new Map<string, Broker["protocol"]>([
  ["mqtt:", "mqtt"],
  ["tcp:", "mqtt"],
  ["mqtts:", "mqtts"],
  ["ssl:", "mqtts"],
  ["tls:", "mqtts"],
]);
const MAX_CA_BYTES = 1_000_000;

function readCaFile(typed: string): string {
  const path = absolutePath(typed);
  let pem: string;
  try {
    const stats = statSync(path);
    pem = stats.isFile() && stats.size <= MAX_CA_BYTES ? readFileSync(path, "utf8") : "";
  } catch (error) {
    throw badInput(`Cannot read ${path} (${systemCodeOf(error)}). Correct mqtt_ca_file.`);
  }
  const start = pem.indexOf("-----BEGIN CERTIFICATE-----");
  if (start < 0)
    throw badInput(`${path} holds no certificate. Set mqtt_ca_file to a PEM file of at most 1 MB.`);
  return pem.slice(start);
}

/** Throws a `SentinelError`, which never repeats the URL: a wrong one may hold a password. */
export function brokerOf({ values, env, home }: Pick<Configuration, "values" | "env" | "home">): Broker {
  const file =
    hermesProfileOf(home) === undefined
      ? "the environment or .env file"
      : "the .env file of the Hermes profile, which only a running Hermes reads";
  const loginPlace = `${LOGIN_NAMES.join(" and ")} in ${file}`;
  const { mqtt_url, mqtt_ca_file } = values;
  if (mqtt_url.includes("@")) throw badInput(`mqtt_url must hold no login. Set ${loginPlace}.`);
  const typed = mqtt_url.includes("://") ? mqtt_url : `mqtt://${mqtt_url}`;
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  const protocol = SCHEMES.get(url?.protocol ?? "");
  if (!url?.hostname || !protocol || url.port === "0" || url.pathname.length > 1 || url.search || url.hash)
    throw badInput("mqtt_url is not a broker's address. Write it as mqtt://HOST:1883 or mqtts://HOST:8883.");
  // Whoever names a certificate believes that the password and the photos travel encrypted.
  if (mqtt_ca_file && protocol === "mqtt")
    throw badInput("mqtt_ca_file is set, but mqtt_url is not encrypted. Start mqtt_url with mqtts://.");
  const { SENTINEL_MQTT_USERNAME: username, SENTINEL_MQTT_PASSWORD: password } = env;
  if (password && !username) throw badInput(`The MQTT password has no user name. Set both ${loginPlace}.`);
  const port = Number(url.port || PORTS[protocol]);
  return {
    label: `${protocol}://${url.hostname}:${port}`,
    loginPlace,
    protocol,
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port,
    ...(username ? { username } : {}),
    ...(password ? { password: Redacted.make(password) } : {}),
    ...(mqtt_ca_file ? { ca: readCaFile(mqtt_ca_file) } : {}),
  };
}

/** Looks the login up for each connection, since a host may supply it late. A failed look-up is not fatal: a broker may need no login. */
export const currentBroker = Effect.gen(function* () {
  const [settings, { secret }] = [yield* Settings, yield* Sources];
  const env: Record<string, string | undefined> = {};
  for (const name of LOGIN_NAMES)
    env[name] = yield* Effect.tryPromise(async () => secret(name)).pipe(
      orLogAnd(`Cannot look up ${name}`, settings.env[name]),
    );
  return yield* attempt("input", () => brokerOf({ ...settings, env }));
});
