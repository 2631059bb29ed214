/** Tells a credential from a placeholder, a word or code, by its first characters. */
import type { NamedKind } from "./names.ts";

export const JUDGED_CHARS = 128;
export const SHORTEST_VALUE = 4;

const REFERENCE =
  /^(?:\$[{(]|\$[A-Za-z_]+$|\$[A-Z_][A-Z\d_]*$|\$env:|[#%]\{|\{[{%\w]*\}|\{[{%]|\{[\w.[\]'"!:()]+\}$|%\(|%\w+%$|%[sdrv]$|<.*>$|<[\w%-]+$|\[.*\]$|(?:op|vault):\/\/)/;
const STAND_IN =
  /redacted|placeholder|example|change[-_ ]?(?:me|this)|replace[-_ ]?(?:me|with)|(?:^|[-_ <])(?:your|dummy|fake|todo)(?:[-_ ]|$)|^your|[-_ ]here$|x{5}|0{12}|\*{3}|\.{3}|…|•|^(.)\1*$/i;

export const isPlaceholder = (value: string) => REFERENCE.test(value) || STAND_IN.test(value);

const KEYWORD =
  /^(?:true|false|null|none|nil|undefined|unknown|never|void|yes|empty|unset|hidden|masked|required|optional|default|string|str|bytes|text|number|boolean|bool|integer|object|varchar|function|await|yield\*?|prompt|include|omit|same-origin)$/i;
const PATH_OR_URL = /^(?:[~.]{0,2}\/(?:[a-z._-]+|Users|Volumes|Library)(?:\/|$)|[A-Za-z]:\\|\w+:\/\/)/;
const NAMES_A_SECRET = /pass|pwd|psk|secret|token|key|credential/i;

/** An object identifier, an address or a version. */
const DOTTED_NUMBER = /^\d+(?:\.\d+){2,}(?::\d+)?$/;
/** A small number or a byte, as code writes one. */
const CONSTANT = /^(?:0x[\dA-Fa-f]{1,4}|\\x[\dA-Fa-f]{2})$/;
/** Only fields to fill in, such as `%s:%s` or `{user}:{password}`. */
const TEMPLATE = /^(?:%[sdr]|\{[\w.]*\}|[:/@ -])+$/;
/** A word of the codes that forms answer with, such as `invalid_auth`. */
const STATUS =
  /(?:^|[-_. ])(?:invalid|incorrect|wrong|bad|failed|failure|error|missing|required|expired|mismatch|denied|unknown|cannot|not|too|must)(?:[-_. ]|$)/i;
/** A field's or a namespace's name, such as `line1Total` or `org.shop/order-id`. */
const IDENTIFIER = /^[a-z]{1,8}\d?(?:[A-Z][a-z]{2,}\d?)+$|^[a-z]+(?:[./:_-][a-z]+){2,}(?:[A-Z][a-z]{2,})*$/;
/** The name under which a credential is kept, such as `oauth2_jwt_secret`. */
const STORAGE_NAME = /^(?:[a-z]+\d?[_/]){2,}[a-z]+$/;

const isNoSecret = (value: string) =>
  isPlaceholder(value) ||
  KEYWORD.test(value) ||
  PATH_OR_URL.test(value) ||
  DOTTED_NUMBER.test(value) ||
  CONSTANT.test(value) ||
  TEMPLATE.test(value) ||
  (STATUS.test(value) && /^[A-Za-z_. -]+$/.test(value));

const WORD = /[A-Z]?[a-z]{3,}|(?<![A-Za-z\d])[A-Z]{2,}(?![A-Za-z])|[-_. ]/g;
const UNSPEAKABLE = /^(?:[^aeiouy]{4,}$|.{16})/i;

/** Mostly words, as in `sha256Digest` or `MAX_TOKEN`, which random characters seldom are. */
export function isWords(value: string): boolean {
  let readable = 0;
  for (const word of value.match(WORD) ?? []) {
    if (word.length < 4 || !UNSPEAKABLE.test(word)) readable += word.length;
  }
  return readable >= 0.7 * value.length;
}

export const looksRandom = (value: string) =>
  value.length >= 8 &&
  (value.length >= 20 || /\d/.test(value)) &&
  /^[\w+/=.~:|%-]+$/.test(value) &&
  !isWords(value);

/** It has digits or signs among its letters, as words and most names do not, or is long and random. */
export const looksMixed = (value: string) =>
  value.length >= 6 &&
  !/\s/.test(value) &&
  ((/[A-Za-z]/.test(value) && /\d|\w[!@#%^&*]/.test(value)) || looksRandom(value));

function hasSecretShape(kind: NamedKind, value: string, isLiteral: boolean): boolean {
  if (/\s/.test(value)) return kind === "password" && /^\w/.test(value) && !/^[A-Z]|[.:?]$/.test(value);
  if (/^[\d.]+$/.test(value)) return value.length >= (kind === "password" ? 6 : 16);
  if (kind === "password" && (isLiteral || /\d|\w[!@#%^&*]/.test(value))) return true;
  if (kind === "token" && isLiteral && /\d/.test(value) && /^[\w-]+[!@#^&*][\w!@#$%^&*-]*$/.test(value))
    return true;
  if (kind !== "password" && (NAMES_A_SECRET.test(value) ? STORAGE_NAME : IDENTIFIER).test(value))
    return false;
  if (
    kind === "secret" &&
    isLiteral &&
    (/[\d!@#%^&*]/.test(value) || (value.length >= 16 && !isWords(value)))
  )
    return true;
  return looksRandom(value);
}

/** `isLiteral` says that the value cannot be a variable: it is in quotes, or in a line of configuration. */
export function isSecretValue(kind: NamedKind, value: string, isLiteral: boolean): boolean {
  if (value.length < (kind === "password" ? SHORTEST_VALUE : 8) || !hasSecretShape(kind, value, isLiteral))
    return false;
  if (isNoSecret(value)) return false;
  return !NAMES_A_SECRET.test(value) || /\d/.test(value) || !isWords(value);
}

/** For a place that holds only credentials, where a phrase or a word such as `mysecret` is one too. */
export function isCertainValue(kind: NamedKind, value: string): boolean {
  if (kind === "password")
    return (
      value.length >= SHORTEST_VALUE &&
      !isNoSecret(value) &&
      !/^(?:[a-z]+_)?(?:pass(?:word|wd)?|psk)$/i.test(value)
    );
  // WordPress' keys are 64 of any characters, spaces included.
  const isNoise =
    value.length >= 32 &&
    /\d/.test(value) &&
    !isWords(value) &&
    !/^(?:\$[{(]|\{\{|\w+:\/\/|\/\w+\/)/.test(value);
  return (isNoise && /[^\w./:-]/.test(value)) || isSecretValue("secret", value, true);
}
