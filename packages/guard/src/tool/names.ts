/** What a name says of its value. Names are read backwards from their end, in place. */
import { matchesAt } from "./secret.ts";

export type NamedKind = "password" | "secret" | "token";

/** What may follow a name and leave its meaning, as in `client-key-data` or `DB_PASSWORD_2`. */
const SUFFIXES = "data|value|base64|b64|hex|prod|production|staging|dev|live";
const NUMBER = String.raw`(?:_?\d{1,2})?`;
/** How every such name ends, in any case. */
export const NAME_END = `(?:pass(?:word|wd|phrase|code)?|pwd?|psk|secret|token|key(?:_base)?|credentials?|auth|salt|dockerconfigjson)(?:[-_]?(?:${SUFFIXES}))?${NUMBER}`;

const anyCase = (pattern: string) =>
  pattern.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
/** A word of its own, as in `db_pass` or `dbPass` but not `bypass`. */
const word = (pattern: string) =>
  String.raw`(?:(?<![A-Za-z\d])|\\[nrt]|[a-z](?=[A-Z]))${anyCase(`(?:${pattern})`)}`;
const ending = (...patterns: string[]) =>
  new RegExp(`(?<=(?:${patterns.join("|")})(?:[-_]?${anyCase(`(?:${SUFFIXES})`)})?${NUMBER})`, "y");

const PASSWORD = ending(
  anyCase("pass(?:word|wd|phrase|code)|(?:require|store|key|ssh|db)pass|masterauth|(?:root|bind|[-_])pw"),
  word("pwd|psk"),
  `(?:[-_.]|[a-z](?=P))${anyCase("pass")}`,
);
const KEY_USES =
  "api|app|secret|access|private|auth|account|client|encryption|signing|master|license|wep|subscription|shared";
const SECRET = ending(anyCase(`secret|secret_key_base|dockerconfigjson|(?:${KEY_USES})[-_. ]?key`));
const TOKEN = ending(anyCase("token"), word("auth|pass|credentials?"), String.raw`[A-Z\d]_(?:KEY|SALT)`);
const HARMLESS = ending(
  // Paging and similar tokens grant no access, and an agent must be able to pass them back.
  anyCase("(?:page|next|continuation|pagination|sync|cursor|idempotency|cancel|cancellation)[-_.]?token"),
  anyCase("(?:public|publishable)_?key(?:token)?"),
  // These are nginx's words for an address.
  "(?:proxy|fastcgi|uwsgi|scgi|grpc|memcached)_pass(?=[ \t]{1,32}[^\\s=:])",
);

/** What a field would hold whose name ends at `end`. */
export function kindNamed(text: string, end = text.length): NamedKind | undefined {
  if (matchesAt(SECRET, text, end)) return "secret";
  const kind = matchesAt(PASSWORD, text, end)
    ? "password"
    : matchesAt(TOKEN, text, end)
      ? "token"
      : undefined;
  return kind && !matchesAt(HARMLESS, text, end) ? kind : undefined;
}
