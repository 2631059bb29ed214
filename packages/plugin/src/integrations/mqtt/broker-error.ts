/** What goes wrong with a broker, in our own words: the broker's and the library's are never repeated. */

import * as Data from "effect/Data";
import { classifyNetError } from "../../base/net/error-kind.ts";
import type { Broker } from "./broker.ts";

export class BrokerError extends Data.TaggedError("BrokerError")<{
  /** The cause, then the fix. */
  readonly message: string;
  readonly isLogin?: boolean;
  /** One photo may have caused it, so the user is told only if the next attempt fails too. */
  readonly isTransient?: boolean;
}> {}

/** MQTT's reason codes. The small ones come from brokers that predate version 5. */
const BAD_LOGIN = [4, 5, 134, 135];
const BAD_VERSION = [1, 132];

const codeOf = (error: unknown): unknown =>
  error instanceof Error && "code" in error ? error.code : undefined;

export function connectionError({ label, loginPlace }: Broker, error?: unknown): BrokerError {
  const code = codeOf(error);
  const failure = (words: string, isLogin = false) =>
    new BrokerError({ message: `The MQTT broker ${label} ${words}`, isLogin });
  if (typeof code === "number") {
    if (BAD_LOGIN.includes(code)) return failure(`refused the login. Check ${loginPlace}.`, true);
    if (BAD_VERSION.includes(code)) return failure("does not speak MQTT 5. Update it.");
    return failure(
      `refused the connection (reason ${code}). Check the port in mqtt_url, and the broker's log.`,
    );
  }
  const { kind } = classifyNetError(error);
  if (code === undefined || kind === "dropped" || kind === "protocol")
    return failure("hung up or did not answer. Check that it runs, and the scheme and port in mqtt_url.");
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID")
    return failure("has a certificate for another name. Use that name in mqtt_url.");
  if (code === "CERT_HAS_EXPIRED") return failure("has a certificate that has expired. Renew it.");
  if (kind === "certificate")
    return failure(
      `has a certificate that is not trusted (${code}). Set mqtt_ca_file to the certificate that signed it.`,
    );
  return failure(`cannot be reached (${code}). Check mqtt_url, and that the broker runs.`);
}

export function topicError({ label }: Broker, topic: string, error: unknown): BrokerError {
  const code = codeOf(error);
  const reason = typeof code === "number" ? ` (reason ${code})` : "";
  return new BrokerError({
    message: `The MQTT broker ${label} refused the topic ${topic}${reason}. Check its access rules and its size limit.`,
  });
}
