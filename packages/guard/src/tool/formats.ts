/** Credentials that are known by their own shape, wherever they stand. */
import { endOf, type Finder, matchesAt, matchFrom, nextStop } from "./secret.ts";
import { isCertainValue, isPlaceholder, isWords, JUDGED_CHARS, looksRandom } from "./values.ts";

// Not `{n,}`: V8 keeps a stack entry for each turn of a counted loop, and a long run overflows it.
const atLeast = (count: number, chars: string) => `[${chars}]{${count}}[${chars}]*`;
const alnum = (count: number) => atLeast(count, "A-Za-z0-9");
const urlSafe = (count: number) => atLeast(count, "\\w-");

/** A pattern that can fail after a long run must not be able to start again inside it. */
const FORMATS: readonly (readonly [kind: string, pattern: string])[] = [
  ["Anthropic key", `sk-ant-${urlSafe(20)}`],
  ["OpenRouter key", `sk-or-v1-${alnum(20)}`],
  ["OpenAI key", `sk-(?!ecdsa-|ssh-)${urlSafe(16)}`],
  ["GitHub PAT", `gh[pousr]_${alnum(20)}|github_pat_${atLeast(22, "\\w")}`],
  ["GitLab token", `gl(?:pat|dt|rt|ptt)-${urlSafe(20)}`],
  ["AWS key", "(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])"],
  ["Google key", `AIza[\\w-]{35}(?![\\w-])|GOCSPX-${urlSafe(24)}|ya29\\.${atLeast(20, "\\w.-")}`],
  ["Slack token", `(?:xox[abeprs]|xapp)-\\d${urlSafe(16)}`],
  ["Stripe key", `[sr]k_(?:live|test)_${alnum(16)}|whsec_${atLeast(24, "A-Za-z0-9+/=")}`],
  ["Hugging Face token", `hf_${alnum(30)}`],
  ["npm token", `npm_${alnum(36)}`],
  ["PyPI token", `pypi-AgE${urlSafe(40)}`],
  ["SendGrid key", `SG\\.[\\w-]{22}\\.${urlSafe(40)}`],
  ["Telegram token", `(?:bot)?\\d{8,12}:AA${urlSafe(32)}`],
  ["Discord token", `(?<![_-])[MNO][\\w-]{23,27}\\.[\\w-]{6}\\.${urlSafe(27)}`],
  ["JWT", `(?<![_-])eyJ${urlSafe(8)}\\.${urlSafe(3)}\\.[\\w-]*`],
  ["private key", `AGE-SECRET-KEY-1${alnum(58)}`],
  ["API key", `(?:gsk_|xai-|pplx-|r8_|do[opr]_v1_|shp(?:at|ss|ca)_|lin_api_|ntn_|sbp_)${alnum(30)}`],
  ["API key", `(?:nvapi-|tvly-|tskey-|dckr_pat_|hvs\\.|glsa_)${urlSafe(24)}`],
  [
    "webhook",
    `(?<=hooks\\.slack\\.com/services/)T${atLeast(30, "\\w/")}|(?<=discord(?:app)?\\.com/api/webhooks/)\\d{15,22}/${urlSafe(40)}`,
  ],
];

/** Not inside a word, unless that "word" is an escape or a terminal colour. */
const START = String.raw`(?:(?<![A-Za-z0-9])|(?<=\\[nrt]|\\u[0-9a-fA-F]{4}|%[23][0-9A-F]|\[[\d;]{0,12}[mK]))`;
const TOKEN = new RegExp(`${START}(?:${FORMATS.map(([, pattern]) => `(${pattern})`).join("|")})`, "g");

export const tokens: Finder = (text, secrets) => {
  for (let match = matchFrom(TOKEN, text, 0); match; match = matchFrom(TOKEN, text, endOf(match))) {
    const start = match[0].slice(0, JUDGED_CHARS);
    if (/x{8}|X{8}|EXAMPLE|[-_](?:your|YOUR)[-_]/.test(start)) continue;
    // A name such as sk-learn-model-selection is no key.
    if (/^\w+-.*[-_]/.test(start) && !/\d{3}/.test(start) && isWords(start)) continue;
    const [kind] = FORMATS[match.indexOf(match[0], 1) - 1] as (typeof FORMATS)[number];
    secrets.push({ start: match.index, end: endOf(match), kind });
  }
};

/** For a pattern that ends with the value, as its only group. */
function valuesOf(pattern: RegExp, kind: string, isSecret: (value: string) => boolean): Finder {
  return (text, secrets) => {
    for (let match = matchFrom(pattern, text, 0); match; match = matchFrom(pattern, text, endOf(match))) {
      const value = match[1] as string;
      const end = endOf(match);
      if (isSecret(value.slice(0, JUDGED_CHARS))) secrets.push({ start: end - value.length, end, kind });
    }
  };
}

const scheme = (name: string) =>
  new RegExp(String.raw`${name}(?<=${START}${name})[ \t]{1,8}(${atLeast(8, "\\w.~+/-")}=*)`, "gi");

export const bearerTokens = valuesOf(
  scheme("bearer"),
  "bearer token",
  (value) => ((value.length >= 16 && /\d/.test(value)) || looksRandom(value)) && !isPlaceholder(value),
);

export const basicPasswords = valuesOf(scheme("basic"), "password", (value) =>
  /^[ -9;-~]+:[ -~]+$/.test(Buffer.from(value, "base64").toString("latin1")),
);

export const authorizations = valuesOf(
  /authorization[\\"']{0,8}[ \t]{0,8}[:=][ \t]{0,8}[\\"']{0,8}(?:[a-z]{3,10} )?([\w.~+/-]+=*)/gi,
  "token",
  (value) => value.length >= 16 && looksRandom(value) && !isPlaceholder(value),
);

const isPassword = (value: string) =>
  !isPlaceholder(value) && !/^(?:pass(?:word|wd)?|pwd?|secret|token)$/i.test(value);

/** The password runs to the last @, since people leave one unescaped in it. */
export const urlPasswords = valuesOf(
  /:\\?\/\\?\/[^\s:/\\"'`<>?#[]*:([^\s/\\"'`<>]+)(?=@[\w[${])/g,
  "password",
  isPassword,
);

export const curlPasswords = valuesOf(
  / (?:-u|--user)[ =]["']?[\w.@-]{1,64}:(?<=\bcurl [^\n]{0,120})([^\s"'\\]+)/g,
  "password",
  isPassword,
);

/** Programs whose short flag takes a password. */
export const flagPasswords = valuesOf(
  / -(?:p(?<=\b(?:mysql\w{0,5}|mariadb) [^\n|;&]{0,120})|p (?<=\b(?:sshpass|(?:docker|podman) login[^\n|;&]{0,120}) -p )|a (?<=\bredis-cli [^\n|;&]{0,120}))["']?((?<=")[^"\s][^"\n]{0,128}(?=")|(?<=')[^'\s][^'\n]{0,128}(?=')|[^\s"'`\\]+)/g,
  "password",
  (value) => isCertainValue("password", value),
);

const IDENTIFIED = String.raw`identified(?<=\b(?:(?:create|alter) (?:user|role)|grant) [^;]{1,160})(?: with \S{1,40})? by(?: password)? `;
const SQL_VALUE = String.raw`(?<=')(?:[^'\\\n]|''|\\[^'\n]){1,256}|(?<=")[^"\\\n]{1,256}|(?!password |random )\w[\w$#]{0,256}`;

export const sqlPasswords = valuesOf(
  new RegExp(String.raw`${IDENTIFIED}(?:\\{0,7}["'])?(${SQL_VALUE})`, "gi"),
  "password",
  (value) => isCertainValue("password", value),
);

/** A PEM key in Base64, as Kubernetes stores one. */
export const encodedKeys = valuesOf(/(LS0tLS1CRUdJTi[A-Za-z0-9+/]*=*)/g, "private key", (value) =>
  Buffer.from(value, "base64").includes("PRIVATE KEY"),
);

const KEY_BEGIN = /-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_END = /(?<=-----END [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----)|(?=-----BEGIN )/g;
/** The next line of a key, behind a line number or an escaped break. */
const KEY_LINE = /(?:\\[nr]|[\s\d|:>+-]){1,24}[A-Za-z0-9+/]{16}[A-Za-z0-9+/=]*/y;
const KEY_BODY = /^(?:(?!-----)[\s\S]){0,200}?[A-Za-z0-9+/]{16}/;

export const privateKeys: Finder = (text, secrets) => {
  if (!text.includes("PRIVATE KEY")) return;
  const nextEnd = nextStop(text, KEY_END);
  for (let match = matchFrom(KEY_BEGIN, text, 0); match; match = matchFrom(KEY_BEGIN, text, endOf(match))) {
    const body = endOf(match);
    let end = nextEnd(body);
    if (!text.startsWith("-----", end - 5) || end === body) {
      // A key that was cut short ends with its last line.
      for (end = body; matchesAt(KEY_LINE, text, end); ) end = KEY_LINE.lastIndex;
    }
    // Code that only names the header has no key after it.
    if (KEY_BODY.test(text.slice(body, Math.min(end, body + 256)))) {
      secrets.push({ start: match.index, end, kind: "private key" });
    }
  }
};
