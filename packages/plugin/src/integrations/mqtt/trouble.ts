/** What goes wrong with a broker, in our own words: the broker's and the library's are never repeated. */
import * as Data from "effect/Data";
import type { Broker } from "./broker.ts";

export class BrokerTrouble extends Data.TaggedError("BrokerTrouble")<{
  /** The cause, then the fix. */
  readonly message: string;
  readonly isLogin?: boolean;
  /** It may have been one photo's fault, and the next try will tell. */
  readonly isPassing?: boolean;
}> {}

/** MQTT's reason codes. The small ones come from brokers that predate version 5. */
const BAD_LOGIN = [4, 5, 134, 135];
const BAD_VERSION = [1, 132];

const codeOf = (error: unknown): unknown =>
  error instanceof Error && "code" in error ? error.code : undefined;

export function troubleOfConnection({ label, loginPlace }: Broker, error?: unknown): BrokerTrouble {
  const code = codeOf(error);
  const trouble = (words: string, isLogin = false) =>
    new BrokerTrouble({ message: `The MQTT broker ${label} ${words}`, isLogin });
  if (typeof code === "number") {
    if (BAD_LOGIN.includes(code)) return trouble(`refused the login. Check ${loginPlace}.`, true);
    if (BAD_VERSION.includes(code)) return trouble("does not speak MQTT 5. Update it.");
    return trouble(
      `refused the connection (reason ${code}). Check the port in mqtt_url, and the broker's log.`,
    );
  }
  if (typeof code !== "string" || /^(ECONNRESET|EPIPE|EPROTO|ERR_SSL)/.test(code))
    return trouble("hung up or did not answer. Check that it runs, and the scheme and port in mqtt_url.");
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID")
    return trouble("has a certificate for another name. Use that name in mqtt_url.");
  if (code === "CERT_HAS_EXPIRED") return trouble("has a certificate that has expired. Renew it.");
  if (/CERT|SIGNATURE|SELF_SIGNED/.test(code))
    return trouble(
      `has a certificate that is not trusted (${code}). Set mqtt_ca_file to the certificate that signed it.`,
    );
  return trouble(`cannot be reached (${code}). Check mqtt_url, and that the broker runs.`);
}

export function troubleOfTopic({ label }: Broker, topic: string, error: unknown): BrokerTrouble {
  const code = codeOf(error);
  const reason = typeof code === "number" ? ` (reason ${code})` : "";
  return new BrokerTrouble({
    message: `The MQTT broker ${label} refused the topic ${topic}${reason}. Check its access rules and its size limit.`,
  });
}
