/** Takes secrets and what was seen in a scene out of text on its way to the log. */
import { maskerOf } from "../../base/text/secrets.ts";
import { withoutPathKeys } from "../../base/text/url-secrets.ts";
import type { Environment } from "../../settings/paths.ts";

const SECRET_NAME = /KEY|TOKEN|SECRET|PASS|AUTH|CREDENTIAL|WEBHOOK/i;
/** A shorter value, such as `1` or `on`, would blank out ordinary words. */
const SHORTEST_SECRET = 4;
const URL_LOGIN = /(?<=:\/\/)[^\s/]*@/g;
const URL_QUERY = /(:\/\/[^\s?]*)\?\S*/g;
/** Messages put the words of users and models in double quotes, which may hold more quotes. */
const QUOTATION = /"(?:.*"|.*)/g;

/** `placeholders` is any text that names secrets as `${NAME}`, whatever they are called. */
export function scrubberOf(env: Environment, placeholders: string): (text: string) => string {
  const secrets = Object.entries(env).flatMap(([name, value = ""]) => {
    const isSecret = SECRET_NAME.test(name) || placeholders.includes(`\${${name}}`);
    return isSecret && value.length >= SHORTEST_SECRET ? [value] : [];
  });
  const mask = maskerOf(secrets);
  return (text) =>
    withoutPathKeys(mask(text).replace(URL_LOGIN, "").replace(URL_QUERY, "$1")).replace(QUOTATION, '"…"');
}
