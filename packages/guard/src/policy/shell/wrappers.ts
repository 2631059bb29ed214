/** The commands that a command starts in its turn. */
import { each, own } from "../policy.ts";
import { argumentsOf, has, programOf, valuesOf } from "./arguments.ts";
import type { Arg } from "./words.ts";

export type Inner =
  | { readonly words: readonly Arg[]; readonly folder?: readonly Arg[] }
  | { readonly script: Arg }
  | { readonly stdin: true };

interface Wrapper {
  /** The flags that take a value. */
  readonly valued?: string;
  /** How many operands come before the command. */
  readonly skip?: number;
  /** The flags that name a folder to run in, and a line of shell to run. */
  readonly folder?: string;
  readonly script?: string;
}

const WRAPPERS: Readonly<Record<string, Wrapper>> = {
  ...each("nohup, setsid, builtin, command, busybox, unbuffer, caffeinate, chronic, pkexec", {}),
  ...each("sudo, doas", {
    valued: "-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir",
    folder: "-D --chdir",
  }),
  env: {
    valued: "-u -C -S -a --unset --chdir --split-string --argv0",
    folder: "-C --chdir",
    script: "-S --split-string",
  },
  exec: { valued: "-a" },
  time: { valued: "-f -o --format --output" },
  ...each("nice, ionice", { valued: "-n -c --adjustment --class" }),
  stdbuf: { valued: "-i -o -e" },
  strace: { valued: "-e -o -p -s" },
  timeout: { valued: "-s -k --signal --kill-after", skip: 1 },
  ...each("taskset, chrt, chroot", { skip: 1 }),
  flock: { valued: "-w -E --timeout", skip: 1 },
  "xvfb-run": { valued: "-n -s -e -f --server-args" },
  ...each("npx, bunx, uvx", { valued: "-p -c --package --call --from --with", script: "-c --call" }),
  ...each(
    "npm exec, pnpm exec, pnpm dlx, yarn exec, yarn dlx, bundle exec, poetry run, pipenv run, pipx run",
    {},
  ),
  "uv run": { valued: "--with --python -p --project --directory --group --extra", folder: "--directory" },
  ...each("conda run, micromamba run", { valued: "-n -p --name --prefix" }),
};

const SHELLS = ["sh", "bash", "dash", "zsh", "ksh", "ash"];
const XARGS_VALUED = "-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars";
const FIND_RUNS = ["-exec", "-execdir", "-ok", "-okdir"];

const lineOf = (words: readonly Arg[]): Arg => (words.includes(undefined) ? undefined : words.join(" "));

/** The folders that `find` starts from. */
export function findRoots(args: readonly Arg[]): Arg[] {
  const rest = args.filter((arg) => !/^-[HLP]$/.test(arg ?? ""));
  const end = rest.findIndex((arg) => /^[-(!]/.test(arg ?? ""));
  const roots = end < 0 ? rest : rest.slice(0, end);
  return roots.length > 0 ? roots : ["."];
}

function foundCommands(args: readonly Arg[]): Inner[] {
  const commands: Arg[][] = [];
  let open: Arg[] | undefined;
  for (const arg of args) {
    if (open && (arg === ";" || (arg === "+" && open.at(-1) === "{}"))) open = undefined;
    else if (open) open.push(arg);
    else if (FIND_RUNS.includes(arg ?? "")) {
      open = [];
      commands.push(open);
    }
  }
  // `{}` is replaced by each root folder, since whatever `find` finds is under one of them.
  const roots = findRoots(args);
  return commands.flatMap((words) =>
    (roots.length > 8 ? [undefined] : roots).map((root) => ({
      words: words.map((word) => (word?.includes("{}") ? root && word.split("{}").join(root) : word)),
    })),
  );
}

export function innerCommands([first, ...args]: readonly Arg[]): Inner[] {
  const program = programOf(first ?? "");
  if (SHELLS.includes(program)) {
    const parsed = argumentsOf(args, "-o -O --rcfile --init-file", true);
    if (has(parsed, "-c")) return [{ script: parsed.operands[0] }];
    if (has(parsed, "-n --version --help")) return [];
    const piped = has(parsed, "-s") || parsed.operands.length === 0 || parsed.operands[0] === "-";
    return [piped ? { stdin: true } : { words: parsed.operands }];
  }
  switch (program) {
    case "eval":
      return [{ script: lineOf(args) }];
    case "trap":
      return argumentsOf(args, "", true)
        .operands.slice(0, 1)
        .map((script) => ({ script }));
    case "source":
    case ".":
      return [{ words: args }];
    case "watch":
      return [{ script: lineOf(argumentsOf(args, "-n --interval", true).operands) }];
    case "su":
    case "script":
      return valuesOf(argumentsOf(args, "-c --command"), "-c --command").map((script) => ({ script }));
    case "find":
      return foundCommands(args);
    case "python":
      return args[0] === "-m" ? [{ words: args.slice(1) }] : [];
    case "xargs":
    case "parallel": {
      const parsed = argumentsOf(args, program === "xargs" ? XARGS_VALUED : "-j -n -I --jobs", true);
      const [mark] = valuesOf(parsed, "-I");
      const words = parsed.operands.map((word) => (mark && word?.includes(mark) ? undefined : word));
      return words.length === 0 ? [] : [{ words: mark ? words : [...words, undefined] }];
    }
  }

  const withSubcommand = own(WRAPPERS, `${program} ${args[0]}`);
  const wrapper = withSubcommand ?? own(WRAPPERS, program);
  if (!wrapper) return [];
  const parsed = argumentsOf(withSubcommand ? args.slice(1) : args, wrapper.valued, true);
  if (program === "command" && has(parsed, "-v -V")) return [];
  const rest = parsed.operands.slice(wrapper.skip ?? 0);
  if (program === "flock" && (rest[0] === "-c" || rest[0] === "--command")) return [{ script: rest[1] }];
  const start = rest.findIndex((word) => !/^(\w+=|-$)/.test(word ?? ""));
  const words = start < 0 ? [] : rest.slice(start);
  const scripts = valuesOf(parsed, wrapper.script ?? "");
  if (scripts.length > 0) return [{ script: lineOf([...scripts, ...words]) }];
  return words.length === 0 ? [] : [{ words, folder: valuesOf(parsed, wrapper.folder ?? "") }];
}
