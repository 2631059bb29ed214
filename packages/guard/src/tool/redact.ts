import { assignments } from "./assignments.ts";
import * as formats from "./formats.ts";
import { decode, documentEnd, skipSpace, stringEnd } from "./json.ts";
import { kindNamed } from "./names.ts";
import { markerFor, matchesAt, matchFrom, type Secret } from "./secret.ts";
import { reversedPairs, statements } from "./statements.ts";
import { isPlaceholder, isSecretValue, JUDGED_CHARS, looksRandom, SHORTEST_VALUE } from "./values.ts";

/** Of two that start at one place, the earlier finder names the kind. */
const FINDERS = [
  formats.privateKeys,
  formats.encodedKeys,
  formats.tokens,
  formats.bearerTokens,
  formats.basicPasswords,
  formats.authorizations,
  formats.urlPasswords,
  formats.curlPasswords,
  formats.flagPasswords,
  formats.sqlPasswords,
  assignments,
  statements,
  reversedPairs,
];
const SHORTEST_TEXT = 8;
/** JSON inside a string of JSON is opened this many times; deeper, it is read as text. */
const DEEPEST = 4;

/** How many of each kind were found. */
type Found = Map<string, number>;

function mark(kind: string, found: Found): string {
  found.set(kind, (found.get(kind) ?? 0) + 1);
  return markerFor(kind);
}

function redactPlain(text: string, found: Found): string {
  const secrets: Secret[] = [];
  for (const find of FINDERS) find(text, secrets);
  if (secrets.length === 0) return text;
  if (secrets.length > 1) secrets.sort((a, b) => a.start - b.start);
  const parts: string[] = [];
  let done = 0;
  for (const { start, end, kind } of secrets) {
    if (start >= done) parts.push(text.slice(done, start), mark(kind, found));
    done = Math.max(done, end);
  }
  parts.push(text.slice(done));
  return parts.join("");
}

function kindOfField(name: string, value: string): string | undefined {
  if (value.length < SHORTEST_VALUE) return undefined;
  const start = value.slice(0, JUDGED_CHARS);
  const kind = kindNamed(name);
  if (kind) return isSecretValue(kind, start, true) ? kind : undefined;
  if (!matchesAt(/(?<=authorization)/iy, name, name.length)) return undefined;
  const token = start.replace(/^[a-z]{3,10} /i, "");
  return looksRandom(token) && !isPlaceholder(token) ? "token" : undefined;
}

const NAME_AFTER = /\s{0,80},\s{0,80}"name": ?"([\w.-]{1,80})"/y;
const DIGITS = /\d+(?=\s*[,}])/y;

/** Rewrites only the values that hold a secret, so the rest stays as it was, byte for byte. */
function redactJson(json: string, found: Found, depth: number): string {
  let output = "";
  let done = 0;
  let field = "";
  let valueAt = -1;
  let pairName = "";
  let isInsideKey = false;
  for (let start = json.indexOf('"'), end = 0; start >= 0; start = json.indexOf('"', end)) {
    end = stringEnd(json, start);
    const text = decode(json, start, end);
    let redacted = redact(text, found, depth + 1);
    const next = skipSpace(json, end);
    const isName = json[next] === ":";
    let kind: string | undefined;
    if (start === valueAt) {
      // As in {"name": "DB_PASSWORD", "value": ...}.
      if (redacted === text)
        kind = kindOfField(pairName && /^(?:parameter)?value$/i.test(field) ? pairName : field, text);
      pairName = /^(?:parameter)?(?:name|key)$/i.test(field) ? text : "";
      if (!kind && redacted === text && field === "value")
        kind = kindOfField(matchFrom(NAME_AFTER, json, end)?.[1] ?? "", text);
    } else if (isInsideKey && !isName && /^[A-Za-z0-9+/]+=*\s*$/.test(text)) kind = "private key";
    // A private key may come as a list of lines.
    isInsideKey =
      kind === "private key" || (text[0] === "-" && /^-----BEGIN .{0,24}PRIVATE KEY-----\s*$/.test(text));

    if (kind) redacted = mark(kind, found);
    if (redacted !== text) {
      output += json.slice(done, start) + (kind ? `"${redacted}"` : JSON.stringify(redacted));
      done = end;
    }
    if (!isName) continue;
    field = text;
    valueAt = skipSpace(json, next + 1);
    if (json[valueAt] === '"' || !matchesAt(DIGITS, json, valueAt)) continue;
    if (kindOfField(field, json.slice(valueAt, DIGITS.lastIndex)) === "password") {
      output += `${json.slice(done, valueAt)}"${mark("password", found)}"`;
      done = DIGITS.lastIndex;
    }
  }
  return done === 0 ? json : output + json.slice(done);
}

const LINE_END = /[ \t\r]*(?:\n|$)/y;

/** The end of the JSON that the text starts with: one document, or one on each line. */
function documentsEnd(text: string): number {
  for (let done = 0; ; ) {
    const end = documentEnd(text, done);
    // In `"password": "..."`, the first string is no document.
    if (end === done || !(end === text.length || text[end] === "\n" || matchesAt(LINE_END, text, end)))
      return done;
    done = end;
  }
}

export function redact(text: string, found: Found, depth = 0): string {
  if (text.length < SHORTEST_TEXT) return text;
  const end = depth < DEEPEST ? documentsEnd(text) : 0;
  if (end === 0) return redactPlain(text, found);
  const json = redactJson(text.slice(0, end), found, depth);
  return end === text.length ? json : json + redactPlain(text.slice(end), found);
}

/** Replaces each credential with a marker such as `[REDACTED_OPENAI_KEY]`. JSON stays valid. */
export function redactSecrets(text: string): string {
  return redact(text, new Map());
}
