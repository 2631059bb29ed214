/** Named credentials that are not plain assignments: in calls, SQL, directives, and pairs of a name and a value. */
import { CODE, QUOTE, quotedEnd } from "./assignments.ts";
import { kindNamed, NAME_END, type NamedKind } from "./names.ts";
import { endOf, type Finder, matchesAt, matchFrom, nextStop } from "./secret.ts";
import { isCertainValue, isSecretValue, JUDGED_CHARS, looksMixed } from "./values.ts";

interface Form {
  /** What stands between the name and the value. */
  readonly joint: string;
  /** What must stand before the name. */
  readonly lead?: string;
  /** Where a value without quotes ends. Without this, the value must have quotes. */
  readonly bare?: "word" | "line";
  /**
   * - `certain`: the form holds nothing but credentials.
   * - `setting`: it sets a value, and is certain if the name is in capitals.
   * - `loose`: code and prose have it too, so the value must look like a credential.
   */
  readonly trust: "certain" | "setting" | "loose";
}

const Q = String.raw`\\{0,7}["']`;
const SPACE = String.raw`[ \t]{1,32}`;
const PAD = String.raw`[ \t]{0,32}`;
/** White space that may hold line breaks, with the line numbers, file names or diff signs that tools put after them. */
const GAP = String.raw`(?:\n[\w./-]{1,80}-\d{1,7}-)?(?:\\{1,4}[nrt]|[\s\d|:+>-]){0,80}`;
const LINE_START = String.raw`(?:^|\n|\\n)[ \t\d|:+-]{0,40}`;
const NEXT_LINE = String.raw`\r?\n(?: {0,8}\d{1,7}[|:\t])?[ \t]{1,40}`;
const NAMED = `(?:name|key)(?:${Q})?${PAD}[:=]${PAD}(?:${Q})?`;
/** A dash before `value` starts the next item of a list. */
const VALUE = `(?<!- )(?:${Q})?(?:parameter)?value(?:${Q})?${PAD}[:=]${PAD}`;
/** A comment, or another field, between a name and its value. */
const ASIDE = String.raw`(?: {1,8}#[^\n]{0,120})?(?:${NEXT_LINE}(?:type|scope|description): [^\n]{1,120})?`;
const SETTERS =
  "define|const|(?:set|put|get)_?env\\w{0,20}|env|environ\\.get|env\\.fetch|set|setdefault|(?:set|get)Property|put";

/** Of several that fit one place, the first is taken. */
const FORMS: readonly Form[] = [
  // define('DB_PASSWORD', '…'), and any other call, pair or list of arguments.
  {
    lead: String.raw`\b(?:${SETTERS}) ?\(\s{0,32}${Q}`,
    joint: `${Q} ?,\\s{0,40}(?:default ?= ?)?`,
    trust: "setting",
  },
  { lead: String.raw`(?:\(\s{0,32}${Q}|${Q}--)`, joint: `${Q} ?,\\s{0,40}`, trust: "loose" },
  // auth=("anna", "…"), and db.auth("anna", "…").
  { joint: String.raw`(?<=auth)(?: ?= ?)?\(${Q}[\w.@-]{1,64}${Q}, ?`, trust: "loose" },
  // setPassword("…"), and password = SecretStr("…").
  { lead: String.raw`(?:\b(?:set|with)[\w]{0,20}|\.)`, joint: String.raw`\(`, trust: "loose" },
  {
    joint: `${PAD}[:=]${PAD}(?:new )?(?:Secret(?:Str|String)?|String|ConvertTo-SecureString)(?:::from|::new)?[( ]`,
    trust: "setting",
  },
  // A default: env.DB_PASSWORD || "…", and ${DB_PASSWORD:-…}.
  { joint: String.raw`(?:${Q}[)\]])? (?:\|\||\?\?|\?:|or) `, trust: "loose" },
  { lead: String.raw`\$\{`, joint: ":[-=]", bare: "word", trust: "setting" },
  // Kubernetes, Terraform and XML.
  { lead: NAMED, joint: `(?:${Q})?,${GAP}${VALUE}(?=${Q})`, trust: "setting" },
  { lead: NAMED, joint: `(?:${Q})?,${GAP}${VALUE}`, bare: "word", trust: "loose" },
  { lead: NAMED, joint: `(?:${Q})?${ASIDE}${GAP}${VALUE}`, bare: "line", trust: "setting" },
  { lead: NAMED, joint: `${Q}>(?:${GAP}<value>)?(?=[^<\\s]{1,200}</)`, bare: "word", trust: "loose" },
  { joint: `</(?:name|key)>${GAP}<(?:value|string)>`, bare: "word", trust: "setting" },
  { lead: `variable ${Q}`, joint: String.raw`${Q} \{[^{}]{0,300}?\bdefault${PAD}=${PAD}`, trust: "setting" },
  { lead: "<", joint: String.raw`><!\[CDATA\[`, bare: "word", trust: "setting" },
  // A value on a line of its own in YAML.
  { joint: `:(?: [|>][-+]?)?${NEXT_LINE}(?=[^\\s:]{1,4096}(?:[\\r\\n]|$))`, bare: "word", trust: "loose" },
  // SQL.
  {
    lead: String.raw`\b(?:with|encrypted|login|superuser|(?:user|role) \S{1,64})\s{1,32}`,
    joint: `${SPACE}(?:[EN](?='))?`,
    trust: "certain",
  },
  { lead: "\\bset ", joint: String.raw` for \S{1,128} ?= ?(?:password\()?`, trust: "certain" },
  // ENV API_TOKEN …, and other words that set a variable.
  { lead: `${LINE_START}(?:ENV|ARG)${SPACE}`, joint: `${SPACE}(?!=)`, bare: "line", trust: "setting" },
  {
    lead: String.raw`(?:#define|\bsetenv|\bsetx|\bset -[gxU]{1,3}|\b(?:config|configure) set|_header|_param)${SPACE}(?:--|//[\w./:-]{1,80})?`,
    joint: `${SPACE}(?!=)`,
    bare: "word",
    trust: "setting",
  },
  // .netrc, and directives such as Redis' requirepass.
  {
    lead: String.raw`\bmachine \S{1,128}\s{1,32}(?:\d{1,7}\|\s{0,32})?login \S{1,128}${GAP}`,
    joint: SPACE,
    bare: "word",
    trust: "certain",
  },
  {
    lead: String.raw`(?: -|\b(?:nmcli [^\n]{1,120}|login \S{1,64}) )`,
    joint: " (?![-=])",
    bare: "word",
    trust: "loose",
  },
  { lead: LINE_START, joint: `${SPACE}(?=${Q})`, trust: "setting" },
  {
    lead: LINE_START,
    joint: String.raw`${SPACE}(?=[^\s=:]\S{0,4096}${PAD}(?:[\r\n]|$))`,
    bare: "word",
    trust: "loose",
  },
  { joint: `${SPACE}(?=${Q})`, trust: "loose" },
];

const NAME = String.raw`[\w.:/-]{0,80}`;
/** In SQL and .netrc the name is one word. */
const leadOf = ({ lead, trust }: Form) =>
  lead === undefined ? "" : `(?<=${lead}${trust === "certain" ? "password" : NAME})`;
/** One group for each form. The joint is tried first, since reading backwards costs more. */
const JOINT = new RegExp(
  FORMS.map((form) => `(?=${form.joint})${leadOf(form)}(${form.joint})`).join("|"),
  "iy",
);
/** A name, and a first character that some joint begins with. */
const CANDIDATE = new RegExp(String.raw`${NAME_END}(?=[\s"'(,<\\]|><|:[-=\s]|=[SN(])`, "gi");
const IN_CAPITALS = /(?<=[A-Z]{3}(?:_?\d{1,2})?)/y;
const WORD_END = /(?=[;,]?(?:\s|$)|["'`]|\\[nr]|<\/|\]\]>|\}(?![\w!@#%^&*]))/g;
const LINE_END = /(?=[ \t]{0,32}(?:$|[\r\n]|\\[rn])| #| \\|,? ?\}(?:[\s,\]]|$))/g;

function isSecret(kind: NamedKind, value: string, trust: Form["trust"]): boolean {
  // In `"password " + name`, the quote closes a string.
  if (/^[\s,;)\]}]|^[+.].*[+.]$/.test(value) && value.length < 64) return false;
  if (trust === "certain") return isCertainValue(kind, value);
  return isSecretValue(kind, value, true) && (trust === "setting" || looksMixed(value));
}

export const statements: Finder = (text, secrets) => {
  let ends: Record<"word" | "line", (start: number) => number> | undefined;
  for (let name = matchFrom(CANDIDATE, text, 0), from = 0; name; name = matchFrom(CANDIDATE, text, from)) {
    const nameEnd = endOf(name);
    from = nameEnd;
    const kind = kindNamed(text, nameEnd);
    const joint = kind && matchFrom(JOINT, text, nameEnd);
    if (!joint) continue;
    const form = FORMS[joint.indexOf(joint[0], 1) - 1] as Form;
    const isQuoted = matchesAt(QUOTE, text, endOf(joint));
    const start = isQuoted ? QUOTE.lastIndex : endOf(joint);
    ends ??= { word: nextStop(text, WORD_END), line: nextStop(text, LINE_END) };
    const end = isQuoted ? quotedEnd(text, start) : form.bare && ends[form.bare](start);
    if (!end) continue;
    const value = text.slice(start, Math.min(end, start + JUDGED_CHARS));
    const trust = form.trust === "setting" && matchesAt(IN_CAPITALS, text, nameEnd) ? "certain" : form.trust;
    if (
      !isQuoted &&
      value.length < 32 &&
      (trust === "certain" ? /^[\w.]+\(.*\)$|^[!*|>]\S*( |$)/ : CODE).test(value)
    )
      continue;
    if (!isSecret(kind, value, trust)) continue;
    secrets.push({ start, end, kind });
    from = end;
  }
};

const VALUE_THEN_NAME = new RegExp(
  String.raw`value(?<=(?:- |\{${GAP})"?value)"?: ?["']?([^\s"'][^\n"']{0,512}?)["']?,?(?:${NEXT_LINE}| )?"?name"?: ?["']?(?=([\w.-]{1,80}))`,
  "g",
);

/** A pair whose value comes first. */
export const reversedPairs: Finder = (text, secrets) => {
  for (
    let pair = matchFrom(VALUE_THEN_NAME, text, 0);
    pair;
    pair = matchFrom(VALUE_THEN_NAME, text, endOf(pair))
  ) {
    const [value, kind] = [pair[1] as string, kindNamed(pair[2] as string)];
    const start = text.indexOf(value, pair.index + "value:".length);
    if (kind && isSecret(kind, value.slice(0, JUDGED_CHARS), "loose"))
      secrets.push({ start, end: start + value.length, kind });
  }
};
