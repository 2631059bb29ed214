/** What a name says of its value. Names are read backwards from their end, in place. */
import { matchesAt } from "./secret.ts";

export type NamedKind = "password" | "secret" | "token";

const NUMBER = String.raw`(?:_?\d{1,2})?`;
/** How every such name ends, in any case. */
export const NAME_END = `(?:pass(?:word|wd|phrase)?|pwd|secret|token|key(?:_base)?|credentials?|auth)${NUMBER}`;

const anyCase = (pattern: string) =>
  pattern.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
/** A word of its own, as in `db_pass` or `dbPass` but not `bypass`. */
const word = (pattern: string) =>
  String.raw`(?:(?<![A-Za-z\d])|\\[nrt]|[a-z](?=[A-Z]))${anyCase(`(?:${pattern})`)}`;
const ending = (...patterns: string[]) => new RegExp(`(?<=(?:${patterns.join("|")})${NUMBER})`, "y");

const PASSWORD = ending(
  anyCase("pass(?:word|wd|phrase)"),
  word("pwd"),
  `(?:[-_.]|[a-z](?=P))${anyCase("pass")}`,
);
const KEY_USES =
  "api|app|secret|access|private|auth|account|client|encryption|signing|master|license|subscription";
const SECRET = ending(anyCase(`secret|secret_key_base|(?:${KEY_USES})[-_. ]?key`));
const TOKEN = ending(anyCase("token"), word("auth|pass|credentials?"), String.raw`[A-Z\d]_KEY`);
/** Paging and similar tokens, which grant no access, and which an agent must be able to pass back. */
const CURSOR = ending(
  anyCase("(?:page|next|continuation|pagination|sync|cursor|idempotency|cancel|cancellation)[-_.]?token"),
);

/** What a field would hold whose name ends at `end`. */
export function kindNamed(text: string, end = text.length): NamedKind | undefined {
  if (matchesAt(PASSWORD, text, end)) return "password";
  if (matchesAt(SECRET, text, end)) return "secret";
  return matchesAt(TOKEN, text, end) && !matchesAt(CURSOR, text, end) ? "token" : undefined;
}
