/** Follows a line of shell from command to command, with the folder and the variables that each one sees. */
import { homedir, tmpdir } from "node:os";
import { resolve } from "node:path";
import {
  type Assignment,
  type Command,
  forEachChild,
  type Redirection,
  type SyntaxNode,
  type Word,
} from "unbash";
import { isSocketPath } from "../paths.ts";
import type { Effects } from "../policy.ts";
import type { SideEffect } from "../side-effects.ts";
import { argumentsOf, programOf } from "./arguments.ts";
import { fileSideEffects, programSideEffects, REMOTE, UNREADABLE } from "./programs.ts";
import { type Arg, argOf, MAX_COMMAND_LENGTH, parseShell } from "./words.ts";
import { innerCommands } from "./wrappers.ts";

const MAX_STEPS = 20_000;
const MAX_DEPTH = 100;
const MAX_VALUE_LENGTH = 4096;
const MAX_LOOP_ITEMS = 20;

const ELEVATES = ["sudo", "doas", "su", "pkexec"];
const DECLARES = ["export", "local", "declare", "readonly", "typeset"];
const SHARES_SHELL = ["eval", "command", "builtin"];
const NUMBERS = ["$", "?", "!", "#", "RANDOM"];

interface Scope {
  cwd: Arg;
  readonly pushed: Arg[];
  readonly variables: Map<string, Arg>;
  readonly elevated: boolean;
}

const forked = (scope: Scope): Scope => ({
  ...scope,
  pushed: [...scope.pushed],
  variables: new Map(scope.variables),
});

/** The folder after `cd`, which follows the names and does not resolve links. */
export const folderAfter = (cwd: Arg, to: Arg): Arg =>
  to === undefined || (cwd === undefined && !to.startsWith("/")) ? undefined : resolve(cwd ?? "/", to);

function variable(name: string, scope: Scope): Arg {
  if (NUMBERS.includes(name)) return "0";
  return name === "PWD" ? scope.cwd : scope.variables.get(name);
}

/** The value of the few command substitutions that are common in file names. Undefined for any other. */
function printedBy(text: string, scope: Scope): Arg {
  if (text === "$(pwd)") return scope.cwd;
  if (/^\$\(mktemp( -d)?\)$/.test(text)) return resolve(tmpdir(), "tmp.0");
  return /^\$\(date [+\w%'"-]+\)$/.test(text) ? "0" : undefined;
}

/** A wildcard stays as it is, since what it matches lies in the same folder. */
function evaluate(word: Word, scope: Scope): Arg {
  const value = argOf(word, (part) => {
    switch (part.type) {
      case "Glob":
      case "ExtendedGlob":
        return part.text;
      case "AnsiCQuoted":
        return part.value;
      case "BraceExpansion":
        return /[$`~]|[{,/](\.\.|\/)/.test(part.text) ? undefined : part.text;
      case "ArithmeticExpansion":
        return "0";
      case "ProcessSubstitution":
        return "/dev/fd/63";
      case "CommandExpansion":
        return printedBy(part.text, scope);
      default: {
        const found = variable(part.text.replace(/^\$\{?|\}$/g, ""), scope);
        // Unquoted, it would be split into several words.
        return word.parts?.includes(part) && /\s/.test(found ?? "") ? undefined : found;
      }
    }
  });
  return value !== undefined && value.length > MAX_COMMAND_LENGTH ? undefined : value;
}

function assign({ name, value, append, index }: Assignment, scope: Scope): void {
  const text = value.type === "Word" && !append && !index ? evaluate(value, scope) : undefined;
  scope.variables.set(name, text !== undefined && text.length <= MAX_VALUE_LENGTH ? text : undefined);
}

function changeFolder(program: string, args: readonly Arg[], scope: Scope): void {
  const { operands } = argumentsOf(args);
  const from = scope.cwd;
  if (program === "popd") scope.cwd = scope.pushed.pop();
  else if (operands.length === 0) scope.cwd = scope.variables.get("HOME");
  else scope.cwd = folderAfter(from, operands[0] === "-" ? scope.variables.get("OLDPWD") : operands[0]);
  if (program === "pushd") scope.pushed.push(from);
  scope.variables.set("OLDPWD", from);
}

function inputOf(redirects: readonly Redirection[], scope: Scope): Arg {
  const input = redirects.findLast(({ operator }) => operator.startsWith("<"));
  if (input?.type === "HereDoc") return input.body.text;
  return input?.type === "HereString" && input.target ? evaluate(input.target, scope) : undefined;
}

class Walk {
  readonly sideEffects: SideEffect[] = [];
  readonly #commands: Effects;
  #steps = 0;
  #depth = 0;

  constructor(commands: Effects) {
    this.#commands = commands;
  }

  script(text: unknown, scope: Scope): void {
    this.#steps += typeof text === "string" ? text.length / 100 : 0;
    const script = parseShell(text);
    if (script) this.#visit(script, scope);
    else this.sideEffects.push(UNREADABLE);
  }

  #bounded(cost: number, work: () => void): void {
    this.#steps += cost;
    if (this.#steps > MAX_STEPS || ++this.#depth > MAX_DEPTH) throw new RangeError("Too much to follow");
    work();
    this.#depth--;
  }

  #children(node: SyntaxNode, scope: Scope): void {
    forEachChild(node, (child) => this.#visit(child, scope));
  }

  /** Visits a branch that may not run. Any folder or variable that it changes is unknown afterwards. */
  #perhaps(scope: Scope, work: (branch: Scope) => void): void {
    const branch = forked(scope);
    work(branch);
    if (branch.cwd !== scope.cwd) scope.cwd = undefined;
    for (const [name, value] of branch.variables)
      if (value !== scope.variables.get(name)) scope.variables.set(name, undefined);
  }

  #visit(node: SyntaxNode, scope: Scope): void {
    this.#bounded(1 + scope.variables.size / 100, () => {
      switch (node.type) {
        case "Command":
          return this.#command(node, scope);
        case "Redirect":
          this.#redirect(node.operator, node.target && evaluate(node.target, scope), scope);
          return this.#children(node, scope);
        case "Redirected":
          for (const redirect of node.redirects) this.#visit(redirect, scope);
          return this.#visit(node.command, scope);
        case "Script":
          if (node.errors?.length) this.sideEffects.push(UNREADABLE);
          return this.#children(node, scope);
        case "Statement":
          return this.#children(node, node.background ? forked(scope) : scope);
        case "Pipeline":
          for (const each of node.commands)
            this.#visit(each, node.commands.length > 1 ? forked(scope) : scope);
          return;
        case "AndOr":
          return node.commands.forEach((each, at) => {
            if (node.operators[at - 1] === "||") this.#perhaps(scope, (branch) => this.#visit(each, branch));
            else this.#visit(each, scope);
          });
        case "For":
          return this.#loop(node.name.value, node.wordlist, node.body, scope);
        case "If":
        case "Case":
        case "While":
        case "ArithmeticFor":
        case "Function":
          return forEachChild(node, (child) => this.#perhaps(scope, (branch) => this.#visit(child, branch)));
        case "Subshell":
        case "Coproc":
        case "CommandExpansion":
        case "ProcessSubstitution":
          return this.#children(node, forked(scope));
        default:
          return this.#children(node, scope);
      }
    });
  }

  #loop(name: string, list: readonly Word[] | undefined, body: SyntaxNode, scope: Scope): void {
    for (const word of list ?? []) this.#visit(word, scope);
    const items =
      list?.length && list.length <= MAX_LOOP_ITEMS ? list.map((word) => evaluate(word, scope)) : [undefined];
    for (const item of items) {
      scope.variables.set(name, item);
      this.#visit(body, scope);
    }
  }

  #redirect(operator: string, target: Arg, scope: Scope): void {
    if (operator === "<" || operator === "<&") {
      if (isSocketPath(target ?? "")) this.sideEffects.push(REMOTE);
    } else if (operator !== ">&" || !/^(\d+-?|-)$/.test(target ?? "")) {
      this.sideEffects.push(...fileSideEffects(target, scope.cwd));
    }
  }

  #command(node: Command, scope: Scope): void {
    this.#children(node, scope);
    const assignments = node.name ? node.args : node.prefix;
    const words = [...(node.name ? [node.name] : []), ...node.args].map((word) =>
      word.type === "Word" ? evaluate(word, scope) : word.text,
    );
    if (node.name) this.#run(words, inputOf(node.redirects, scope), scope);
    if (node.name && !DECLARES.includes(words[0] ?? "")) return;
    for (const each of assignments) if (each.type === "Assignment") assign(each, scope);
  }

  #run(words: readonly Arg[], input: Arg, scope: Scope): void {
    const [first, ...args] = words;
    const program = programOf(first ?? "*");
    if (program !== "[" && /[*?[{]/.test(program)) this.sideEffects.push(UNREADABLE);
    else if (["cd", "pushd", "popd"].includes(program)) changeFolder(program, args, scope);
    else this.#program(program, args, input, scope);
  }

  #program(program: string, args: readonly Arg[], input: Arg, scope: Scope): void {
    if (program === "read" || program === "unset")
      for (const name of args) scope.variables.delete(name ?? "");

    const inner = innerCommands([program, ...args]);
    const { cwd, elevated } = scope;
    this.sideEffects.push(
      ...programSideEffects(program, args, {
        commands: this.#commands,
        cwd,
        elevated,
        wraps: inner.length > 0,
      }),
    );
    for (const command of inner) {
      const within = SHARES_SHELL.includes(program)
        ? scope
        : { ...forked(scope), elevated: elevated || ELEVATES.includes(program) };
      this.#bounded(1 + args.length / 10, () => {
        if (!("words" in command)) return this.script("script" in command ? command.script : input, within);
        for (const folder of command.folder ?? []) within.cwd = folderAfter(within.cwd, folder);
        this.#run(command.words, input, within);
      });
    }
  }
}

/** What the line does, and the folder that it leaves the shell in. */
export function shellSideEffects(
  line: unknown,
  cwd: Arg,
  commands: Effects,
): { sideEffects: SideEffect[]; cwd: Arg } {
  const walk = new Walk(commands);
  const scope: Scope = { cwd, pushed: [], variables: new Map([["HOME", homedir()]]), elevated: false };
  try {
    walk.script(line, scope);
    return { sideEffects: walk.sideEffects, cwd: scope.cwd };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { sideEffects: [...walk.sideEffects, UNREADABLE], cwd: undefined };
  }
}
