/** Whether a line of shell does nothing but run commands that begin with granted words. */
import type { SyntaxNode } from "unbash";
import { programOf } from "./arguments.ts";
import { type Arg, argOf, parseShell } from "./words.ts";
import { innerCommands } from "./wrappers.ts";

type Words = readonly Arg[];

const MAX_LENGTH = 8192;
const MAX_DEPTH = 4;

/** These set variables or evaluate their arguments, where `a[$(command)]` runs even from single quotes. */
const EVALUATING =
  `alias, declare, enable, export, getopts, hash, let, local, mapfile, read, readarray, readonly,
  set, shopt, typeset, unset, wait, compgen, complete, fc`.split(/,\s+/);

function evaluates([first = "", ...args]: Words): boolean {
  const program = programOf(first);
  if (["printf", "test", "["].includes(program)) return args.some((arg) => /^-[vR]/.test(arg ?? ""));
  return EVALUATING.includes(program);
}

const QUOTED = /\\.|'[^']*'|"(?:[^"\\$`]|\\.)*"/g;

/** Rejects unquoted special characters before parsing, since the parser accepts some broken syntax, such as a lone `(`. */
const hasPlainCharacters = (line: string): boolean =>
  !/[^\P{Cc}\n\t]/u.test(line) && !/[\\'"$`(){}<>[\]*?#]/.test(line.replace(QUOTED, ""));

/** The words of each command, if the line has only literal words joined by `;`, `&&`, `||`, `|` or line breaks. */
export function plainCommands(line: unknown): Words[] | undefined {
  if (typeof line !== "string" || line.length > MAX_LENGTH || !hasPlainCharacters(line)) return undefined;
  const commands: Words[] = [];
  const isPlain = (node: SyntaxNode): boolean => {
    switch (node.type) {
      case "Script":
      case "AndOr":
        return node.commands.every(isPlain);
      case "Pipeline":
        return node.prefixes.length === 0 && node.commands.every(isPlain);
      case "Statement":
        return !node.background && isPlain(node.command);
      case "Command": {
        if (!node.name || node.prefix.length > 0) return false;
        const words = [node.name, ...node.suffix].map((word) =>
          word.type === "Word" ? argOf(word, () => undefined) : undefined,
        );
        commands.push(words);
        return !words.includes(undefined) && !evaluates(words);
      }
      default:
        return false;
    }
  };
  const script = parseShell(line);
  return script && isPlain(script) && commands.length > 0 ? commands : undefined;
}

const startsWith = (words: Words, prefix: Words): boolean =>
  prefix.length > 0 && prefix.length <= words.length && prefix.every((word, at) => word === words[at]);

function matches(words: Words, prefixes: readonly Words[], depth: number): boolean {
  if (depth > MAX_DEPTH || words.includes(undefined) || evaluates(words)) return false;
  const inner = innerCommands(words);
  return prefixes.some((prefix) => {
    if (!startsWith(words, prefix)) return false;
    if (prefix.length === words.length) return !inner.some((command) => "stdin" in command);
    // What a wrapper starts needs a grant too, unless the wrapper's grant spells it out.
    const spelt = innerCommands(prefix).flatMap((command) =>
      "words" in command ? [command.words] : "script" in command ? (plainCommands(command.script) ?? []) : [],
    );
    const added = words.slice(prefix.length);
    if (inner.length > 0 && spelt.length === 0 && added.some((word) => /^\w+=/.test(word ?? "")))
      return false;
    const known = [...prefixes, ...spelt];
    return inner.every((command) =>
      "words" in command
        ? matches(command.words, known, depth + 1)
        : "script" in command && runsOnly(command.script, known, depth + 1),
    );
  });
}

export const runsOnly = (line: unknown, prefixes: readonly Words[], depth = 0): boolean =>
  plainCommands(line)?.every((words) => matches(words, prefixes, depth)) ?? false;
