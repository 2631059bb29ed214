/** Where Home Assistant is, its token, and what goes wrong on the way, in words that hold neither. */

import * as Redacted from "effect/Redacted";
import { netErrorOf } from "../../base/net/net-error.ts";
import { SourceFailure } from "../../services/source/failure.ts";
import type { SecretLookup } from "../../services/source/net/address.ts";
import type { Environment } from "../../settings/paths.ts";
import type { Configuration } from "../../settings/settings.ts";

export interface Server {
  /** With no slash at its end. */
  readonly url: string;
  readonly token: Redacted.Redacted;
  /** It may name a proxy. */
  readonly env: Environment;
  readonly verifyTls: boolean;
  readonly timeoutSeconds: number;
}

const TOKEN = "HASS_TOKEN";

export const NOT_NAMED =
  "Home Assistant is not set up. Put its address in the home_assistant_url setting, and a token in HASS_TOKEN.";

/** People paste it from the address bar, with a dashboard's path, or leave out `http://`. */
function originOf(typed: string): string {
  const text = /^[a-z]+:\/\//i.test(typed) ? typed.replace(/^ws/i, "http") : `http://${typed}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url.origin;
  throw new SourceFailure(
    "invalid",
    "home_assistant_url is not a web address, or holds a login. Write it as in http://192.168.1.20:8123.",
  );
}

export async function serverOf({ values, env }: Configuration, lookup: SecretLookup): Promise<Server> {
  if (!values.home_assistant_url) throw new SourceFailure("invalid", NOT_NAMED);
  const url = originOf(values.home_assistant_url);
  const token = ((await lookup(TOKEN)) ?? "").trim().replace(/^bearer +/i, "");
  if (!/^[!-~]+$/.test(token))
    throw new SourceFailure(
      "invalid",
      `${TOKEN} ${token ? "holds characters that no token has" : "is not set"}. Put a long-lived access token of Home Assistant's in the environment or the .env file under that name.`,
    );
  return {
    url,
    token: Redacted.make(token),
    env,
    verifyTls: values.verify_tls,
    timeoutSeconds: values.source_timeout_seconds,
  };
}

export const refusedToken = () =>
  new SourceFailure(
    "login",
    `Home Assistant refused the token. Make a long-lived access token on its user's profile page, and put it in ${TOKEN}.`,
  );

export const notHomeAssistant = (seen: string) =>
  new SourceFailure(
    "refused",
    `What is at home_assistant_url does not answer as Home Assistant does (${seen}). Check the scheme, host and port.`,
  );

export const unreachable = (seen: string) =>
  new SourceFailure(
    "unreachable",
    `Home Assistant cannot be reached (${seen}). Check that it is running, and the home_assistant_url setting.`,
  );

export function failureOfStatus(status: number): SourceFailure {
  if (status === 401) return refusedToken();
  if (status === 403)
    return new SourceFailure(
      "login",
      "Home Assistant forbids this machine (403). Take its address out of Home Assistant's ip_bans.yaml.",
    );
  return status >= 500 ? unreachable(`status ${status}`) : notHomeAssistant(`status ${status}`);
}

export function failureOfSocket(error: unknown): SourceFailure {
  const { kind, message } = netErrorOf(error);
  if (kind === "proxy")
    return new SourceFailure("unreachable", `Home Assistant cannot be reached. ${message}`);
  if (kind === "certificate")
    return new SourceFailure(
      "refused",
      `Home Assistant's certificate is not trusted (${message}). Name its authority in NODE_EXTRA_CA_CERTS, or set verify_tls to false.`,
    );
  return kind === "protocol" ? notHomeAssistant(message) : unreachable(message);
}
