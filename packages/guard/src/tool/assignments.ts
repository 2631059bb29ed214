/** Credentials that are known by the name they are given: in .env, YAML, code, queries, headers and flags. */
import { kindNamed, NAME_END, type NamedKind } from "./names.ts";
import { endOf, type Finder, matchesAt, matchFrom, nextStop, type Secret } from "./secret.ts";
import { isCertainValue, isSecretValue, JUDGED_CHARS, looksRandom, SHORTEST_VALUE } from "./values.ts";

/** What may come between a name and its operator: a quote, `**` or `]`, but not the `]` of a redaction marker. */
const CLOSE = String.raw`(?:\\{0,7}["']|\*\*)?(?:\](?<!\[REDACTED_\w{1,24}\]))?`;
/** A type between a name and its `=`. */
const TYPED = String.raw`(?:: ?(?:&(?:'static )?|(?:Final|Optional)\[)?(?:str|string|bytes)[\]?]?(?: \| None)?|(?<= )(?:As )?string|\[\d{0,4}\])`;
const OPERATORS = [
  String.raw`${CLOSE}[ \t]{0,32}(?:${TYPED} ?=(?!=)|:=|(?:\?|\?\?|\|\|)=|<-(?= )|=>|=(?![=~])|:\*\*(?= )|:(?!:)(?!(?<=\$\{\w{1,64}:)[-=?+]))[ \t\xa0]{0,32}`,
  String.raw`>(?<=<[\w.:-]{1,64}>)`,
  " is:? ",
  String.raw` (?<=--[\w-]{1,64} )`,
];
const ASSIGNMENT = new RegExp(String.raw`${NAME_END}(${OPERATORS.join("|")})(?=\S)`, "gi");
export const QUOTE = /[bruN@]?(?:"""(?=\w)|'{3}(?=\w)|\\{0,7}["'`])/y;
const BLANK = /(?=[\s"'`]|\\[nrt"'\\]|<\/)/g;
const PUNCTUATION = /(?=[\s"'`,;)}\\]|&[\w%[\]-]{1,32}=|<\/)/g;
const TOKEN_END = /(?=[\s"'`,;)}\\\]>#&]|<\/)/g;
const LINE_END = /(?<![,;)}])[ \t]{0,32}(?:$|[\r\n]|\\[rn]| #)/y;
/** A name in capitals, or a flag. */
const ENV_NAME = /(?<=[A-Z]{3}(?:_?\d{1,2})?|--[\w-]{1,64})/y;
/** A name in a query or a connection string. */
const LISTED_NAME = /(?<=[?&;][\w.%[\]-]{1,64})/y;
/** A call, an index, a member, a generic type or an operator. */
export const CODE =
  /^(?:[-!&*@$]{0,2}[A-Za-z_$][\w$]*(?:[([<]|[?!]?\.[A-Za-z_#$]|->|::|\|\||&&)|[-!&*@][-!&*@$]?[A-Za-z_$][\w$]*!?$|[([{<>|/\\])/;
/** As in `Uint8Array`, whose digit would make it a password, or a last parameter's `bytes):`. */
const TYPE = /^[A-Z]\w*(?:Array|Buffer|Bytes|Digest|Hash|Key|Str|String|Types?)$|^[A-Za-z]+\)+:?$/;
/** A table of messages by field, as in `errors[CONF_PASSWORD]`. */
const IN_MESSAGES = /(?<=(?:errors?|messages?|labels?|hints?)(?:\.|\[["']?| = \{["']?)\w{1,40})/iy;
/** A Wi-Fi key is often a phrase. */
const WIFI_KEY = /(?<=psk|wpa_passphrase)/iy;
const ENV_CODE = /^[A-Za-z_][\w.]*(?:\([\w.]*\)?|\[\w*\]?|\.[A-Za-z_]+)[,;]?$/;

/** Where the value closes: at a quote that is escaped no more deeply than the one that opened it. */
export function quotedEnd(text: string, start: number): number {
  const quote = text[start - 1];
  let depth = 0;
  while (text[start - 2 - depth] === "\\") depth += 1;
  let slashes = 0;
  for (let at = start; at < text.length; at += 1) {
    const char = text[at];
    if (char === "\n") return at;
    if (char === quote && slashes % (2 * depth + 2) <= depth) return at - Math.min(slashes, depth);
    slashes = char === "\\" ? slashes + 1 : 0;
  }
  return text.length;
}

const isProse = (operator: string) => operator === " is " || operator === " is: ";
const mixesLettersAndDigits = (value: string) => /\d/.test(value) && /[A-Za-z]/.test(value);

function quoted(
  text: string,
  kind: NamedKind,
  operator: string,
  nameEnd: number,
  start: number,
): Secret | undefined {
  const end = quotedEnd(text, start);
  const value = text.slice(start, Math.min(end, start + JUDGED_CHARS));
  const isPhrase = operator === "=" && matchesAt(WIFI_KEY, text, nameEnd);
  if (!(isPhrase ? isCertainValue(kind, value) : isSecretValue(kind, value, true))) return undefined;
  if ((isProse(operator) || matchesAt(IN_MESSAGES, text, nameEnd)) && !mixesLettersAndDigits(value))
    return undefined;
  // In `"password: " + name`, the quote closes a prompt.
  return /^[\s,;)\]}]|^[+.].*[+.]$|\$\{/.test(value) ? undefined : { start, end, kind };
}

/** Reads values without quotes, from the first to the last. */
function bareReader(text: string) {
  const nextBlank = nextStop(text, BLANK);
  const nextPunctuation = nextStop(text, PUNCTUATION);
  const nextTokenEnd = nextStop(text, TOKEN_END);
  return (kind: NamedKind, operator: string, start: number, limit: number): Secret | undefined => {
    const blank = nextBlank(start);
    if (blank - start < SHORTEST_VALUE) return undefined;
    const nameEnd = start - operator.length;
    const isEquals = operator === "=";
    const isEnv = isEquals && matchesAt(ENV_NAME, text, nameEnd);
    const isListed = isEquals && matchesAt(LISTED_NAME, text, nameEnd);
    const endsLine = matchesAt(LINE_END, text, blank);
    let end: number;
    if (kind === "token") end = nextTokenEnd(start);
    // In a line of configuration, punctuation is part of a password.
    else if (!isListed && (isEnv || (endsLine && (!isEquals || kind === "password")))) {
      end = blank - Number(text[blank - 1] === "," || text[blank - 1] === ";");
    } else end = nextPunctuation(start);

    const value = text.slice(start, Math.min(end, limit));
    // In `password: Secret`, a capital marks a type.
    const isYaml = endsLine && operator.startsWith(": ") && !/^[A-Z][A-Za-z]*$|^[a-z]*[A-Z_]\D*$/.test(value);
    const isProperty = endsLine && isEquals && /^[a-z]{6,}$/.test(value);
    if (!isSecretValue(kind, value, isEnv || isListed || isYaml || isProperty)) return undefined;
    if (isProse(operator) && !mixesLettersAndDigits(value)) return undefined;
    if (!isEquals && TYPE.test(value)) return undefined;
    const isDottedToken = value.length >= 32 && /\d/.test(value) && looksRandom(value);
    return !isDottedToken && (isEnv || isListed ? ENV_CODE : CODE).test(value)
      ? undefined
      : { start, end, kind };
  };
}

export const assignments: Finder = (text, secrets) => {
  let bare: ReturnType<typeof bareReader> | undefined;
  for (let next = matchFrom(ASSIGNMENT, text, 0); next; ) {
    const operator = next[1] as string;
    const start = endOf(next);
    next = matchFrom(ASSIGNMENT, text, start);
    // A bare value is judged only up to the next assignment, so that no stretch of text is judged twice.
    const limit = Math.min(
      start + JUDGED_CHARS,
      next ? endOf(next) - (next[1] as string).length : text.length,
    );
    const kind = limit - start >= SHORTEST_VALUE && kindNamed(text, start - operator.length);
    if (!kind) continue;
    bare ??= bareReader(text);
    const secret = matchesAt(QUOTE, text, start)
      ? quoted(text, kind, operator, start - operator.length, QUOTE.lastIndex)
      : bare(kind, operator, start, limit);
    if (!secret) continue;
    secrets.push(secret);
    if (next && next.index < secret.end) next = matchFrom(ASSIGNMENT, text, secret.end);
  }
};
