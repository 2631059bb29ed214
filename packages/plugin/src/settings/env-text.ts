/**
 * Parses and edits a `.env` file. Pure. Node's own parser and `dotenv` both cut an unquoted password at its `#`, and skip the `set` and
 * `$env:` lines of Windows, without a word.
 */
import type { Environment } from "./paths.ts";

const LINE = /^(?:export\s+|set\s+|\$env:)?(\w+)\s*=(.*)$/is;
/** The quotes that may close each opening one, the likeliest first. An editor may have made only one of a pair curly. */
const CLOSERS: Readonly<Record<string, string>> = {
  '"': '"”',
  "'": "'’",
  "`": "`",
  "“": '”"',
  "„": "“”",
  "‘": "’'",
};
/** Names that Sentinel looks up itself, which may be typed in any case. Others belong to placeholders, and stay as typed. */
const OWN_NAME = /^(?:sentinel_|hass_token$)|_api_key$/i;

/** What stands between the opening quote of `text` and `closer`. Undefined if that does not end the value. */
function quotedUpTo(closer: string, text: string): string | undefined {
  const isEscaping = text.startsWith('"');
  const nothingOrComment = /\s*(?:#|$)/y;
  for (let at = 1; at < text.length; at += 1) {
    nothingOrComment.lastIndex = at + 1;
    if (isEscaping && text[at] === "\\" && at + 2 < text.length) at += 1;
    else if (text[at] === closer && nothingOrComment.test(text))
      return isEscaping ? text.slice(1, at).replace(/\\(["\\])/g, "$1") : text.slice(1, at);
  }
  return undefined;
}

function valueIn(typed: string): string {
  const text = typed.trim();
  const [quoted] = [...(CLOSERS[text.charAt(0)] ?? "")].flatMap((closer) => quotedUpTo(closer, text) ?? []);
  // As in a shell, a comment starts only after a space.
  return quoted ?? (typed.split(/\s#/, 1)[0] ?? "").trim();
}

/** The lines that hold something other than `NAME=value` or a comment, with their numbers. */
export const unreadLinesIn = (text: string): Array<[number: number, line: string]> =>
  text
    .split("\n")
    .flatMap((line, index) => (/^\s*(#|$)/.test(line) || LINE.test(line.trim()) ? [] : [[index + 1, line]]));

/** Sets or, with undefined, removes one variable. Other lines stay as they are. */
export function withVariable(text: string, name: string, value: string | undefined): string {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  const setsIt = (line: string) => Object.hasOwn(parseEnvText(line), name);
  const [at, others] = [lines.findIndex(setsIt), lines.filter((line) => !setsIt(line))];
  if (value !== undefined)
    others.splice(at < 0 ? others.length : at, 0, `${name}="${value.replace(/["\\]/g, "\\$&")}"`);
  return others.map((line) => `${line}\n`).join("");
}

/** A line that is not `NAME=value` is skipped. */
export const parseEnvText = (text: string): Environment =>
  Object.fromEntries(
    text.split("\n").flatMap((line) => {
      const [, name, value = ""] = LINE.exec(line.trim()) ?? [];
      return name ? [[OWN_NAME.test(name) ? name.toUpperCase() : name, valueIn(value)]] : [];
    }),
  );
