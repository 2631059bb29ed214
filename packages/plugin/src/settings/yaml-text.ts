/** YAML and JSON as people type them, at a bounded cost. No message quotes the text, which may hold a password. */
import { createRequire } from "node:module";
import type * as Yaml from "yaml";
import { badInput } from "../base/errors.ts";

/** The parser takes about a kilobyte for each, and a megabyte of text can hold a million. */
const MAX_PARTS = 50_000;
const MAX_DEPTH = 64;
const MAX_ALIASES = 100;
const TAB_WIDTHS = [2, 4, 8];

/** Loaded only when needed, since most runs have no file and would pay for the parser at every start. */
const load = () => createRequire(import.meta.url)("yaml") as typeof Yaml;

/** Its message completes "The file ...". */
class Fault extends Error {}

const misshapen = (cause: string) => new Fault(`${cause}. Write one "name: value" on each line`);
const tooLarge = (what: string) => new Fault(`has ${what}. Make it simpler`);
const lineAt = (text: string, offset = 0): number => text.slice(0, offset).split("\n").length;

const VALUE_START = String.raw`(?=["'“„‘])(?<=^[ \t-]*|(?:[,[{]|["”]:|:[ \t])[ \t]*)`;
const VALUE_END = String.raw`(?=[ \t]*(?:$|[,:#\]}]))`;
/** Straight quotes are matched too, so that curly ones inside them stay. */
const QUOTES = [
  String.raw`"(?:[^"\\\n]|\\.){0,4096}\\?"`,
  String.raw`'(?:[^'\n]|''){0,4096}'`,
  String.raw`[“„][^“„”"\n]{0,4096}[”“"]`,
  String.raw`‘[^‘\n]{0,4096}’`,
];
/** A whole name or value in quotes. */
const QUOTED = new RegExp(`${VALUE_START}(?:${QUOTES.join("|")})${VALUE_END}`, "gm");
/** In double quotes, the `\t` of `C:\temp` would be a tab. */
const WINDOWS_PATH = /^"(?:\w+:)?[a-z]:\\(?!\\)/i;

const requoted = (quoted: string): string =>
  /^["']/.test(quoted) && !WINDOWS_PATH.test(quoted)
    ? quoted
    : `'${quoted.slice(1, -1).replaceAll("'", "''")}'`;

const mended = (text: string): string =>
  text
    .replace(/^```\w* *$/gm, "")
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/^([\w-]+):(?=[^\s:])/gm, "$1: ")
    .replace(QUOTED, requoted);

const withTabsOf = (width: number, text: string): string =>
  text.replace(/^[\t ]+/gm, (indent) =>
    " ".repeat([...indent].reduce((at, blank) => at + (blank === " " ? 1 : width - (at % width)), 0)),
  );

function checkSize(text: string): void {
  let [parts, aliases] = [0, 0];
  for (const token of new (load().Lexer)().lex(text)) {
    if (token.trim() !== "" && ++parts > MAX_PARTS) throw tooLarge("over 50,000 names, values and signs");
    if (token.startsWith("*") && ++aliases > MAX_ALIASES) throw tooLarge(`over ${MAX_ALIASES} aliases`);
  }
}

/** Counts each node as often as aliases repeat it, without building any copy. */
function checkExpansion(document: Yaml.Document): void {
  const { isAlias, isCollection, isPair } = load();
  const targets = new Map<Yaml.Alias, unknown>();
  let parts = 0;
  const walk = (node: unknown, depth: number): void => {
    if (depth > MAX_DEPTH) throw tooLarge(`over ${MAX_DEPTH} levels, or an alias inside itself`);
    if (++parts > MAX_PARTS) throw tooLarge("aliases that stand for over 50,000 names and values");
    if (isAlias(node)) {
      if (!targets.has(node)) targets.set(node, node.resolve(document));
      walk(targets.get(node), depth + 1);
    } else if (isPair(node)) for (const half of [node.key, node.value]) walk(half, depth);
    else if (isCollection(node)) for (const item of node.items) walk(item, depth + 1);
  };
  walk(document.contents, 0);
}

interface Reading {
  readonly value: unknown;
  /** Empty values and values that run over several lines: what a wrong indent makes of a file. */
  readonly oddities: number;
}

function read(text: string, mayRepeat: boolean): Reading {
  const yaml = load();
  checkSize(text);
  // Its own check for repeated names, and its excerpts for errors, each take quadratic time.
  const options = { uniqueKeys: false, prettyErrors: false, merge: true, logLevel: "error" } as const;
  const document = yaml.parseDocument(text, options);
  const [fault] = document.errors;
  if (fault) throw misshapen(`is not valid YAML at line ${lineAt(text, fault.pos[0])}`);
  checkExpansion(document);
  let oddities = 0;
  yaml.visit(document, {
    Map(_, { items }) {
      const names = new Set<string>();
      for (const { key } of mayRepeat ? [] : items) {
        if (!yaml.isScalar(key) || typeof key.value === "symbol") continue;
        if (names.has(String(key.value)))
          throw misshapen(`repeats a name at line ${lineAt(text, key.range?.[0])}`);
        names.add(String(key.value));
      }
    },
    Scalar(_, node) {
      const { value, source, type, range } = node;
      if (value === null || (type === "PLAIN" && text.slice(range?.[0], range?.[1]).includes("\n")))
        oddities += 1;
      // As numbers, 007, 1.10, 9:00 and a long id would come out as something else.
      if (typeof value === "number" && String(value) !== source) node.value = source;
    },
  });
  try {
    return { value: document.toJS({ maxAliasCount: -1 }), oddities };
  } catch {
    throw misshapen("has aliases that cannot be resolved");
  }
}

/** Where tabs and spaces are mixed, a tab is as wide as makes the best sense of the file. */
function readIndented(text: string): unknown {
  const isMixed = /^ *\t/m.test(text) && /^\t* +[^\s#]/m.test(text);
  const faults: unknown[] = [];
  const readings = TAB_WIDTHS.slice(0, isMixed ? undefined : 1).flatMap((width) => {
    try {
      return [read(withTabsOf(width, text), false)];
    } catch (fault) {
      faults.push(fault);
      return [];
    }
  });
  const [best, ...others] = readings.sort((a, b) => a.oddities - b.oddities);
  const isRival = ({ value, oddities }: Reading) =>
    oddities === best?.oddities && JSON.stringify(value) !== JSON.stringify(best.value);
  if (best && !others.some(isRival)) return best.value;
  if (!best && !isMixed) throw faults[0];
  const line = lineAt(text, text.search(/^ *\t/m));
  const more = best ? "" : `, and ${(faults[0] as Error).message.split(". ")[0]}`;
  throw new Fault(`mixes tabs and spaces from line ${line}${more}. Indent it with spaces alone`);
}

/** Throws a `SentinelError` that names `path`. Another program's file is read as it stands, with `verbatim`. */
export function parseYamlText(path: string, text: string, verbatim = false): unknown {
  try {
    return verbatim ? read(text, true).value : readIndented(mended(text));
  } catch (error) {
    throw badInput(`${path} ${(error instanceof Fault ? error : misshapen("is not valid YAML")).message}.`);
  }
}
