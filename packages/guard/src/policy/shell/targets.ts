/** The files and the machines that a program's arguments name. */
import { each, own } from "../policy.ts";
import { argumentsOf, has, valuesOf } from "./arguments.ts";
import type { Arg } from "./words.ts";
import { findRoots } from "./wrappers.ts";

interface Writer {
  /** The flags that take a value, besides `into`. */
  readonly valued?: string;
  /** The operands that it writes, as the bounds of a slice. */
  readonly operands?: readonly [number, number?];
  /** The flags whose value it writes. */
  readonly into?: string;
}

const WRITERS: Readonly<Record<string, Writer>> = {
  ...each("rm, rmdir, unlink, shred, tee, gzip, gunzip, xz, bzip2", { operands: [0] }),
  mkdir: { valued: "-m", operands: [0] },
  ...each("touch, truncate", { valued: "-d -r -s -t", operands: [0] }),
  mv: { operands: [0], into: "-t --target-directory" },
  ...each("cp, ln, install", { valued: "-m -o -g", operands: [-1], into: "-t --target-directory" }),
  rsync: { valued: "-e --exclude --include", operands: [-1] },
  ...each("chown, chgrp", { operands: [1] }),
  zip: { operands: [0, 1] },
  uniq: { valued: "-f -s -w", operands: [1] },
  sort: { into: "-o --output" },
  curl: { into: "-o --output --output-dir" },
  wget: { into: "-O -P --output-document --directory-prefix" },
};

/** These act on a link itself, and not on what it points at. */
export const SPARES_LINK_TARGETS = ["rm", "unlink", "mv", "ln"];

/** The files that a program writes. Undefined when its arguments do not tell. */
export function filesChanged(program: string, args: readonly Arg[]): readonly Arg[] | undefined {
  switch (program) {
    case "dd":
      return args.flatMap((arg) => (arg === undefined || arg.startsWith("of=") ? [arg?.slice(3)] : []));
    case "chmod":
      return args.filter((arg) => !/^(-[Rfvc]+|--.*)$/.test(arg ?? "")).slice(1);
    case "find":
      return [
        ...(args.includes("-delete") ? findRoots(args) : []),
        ...args.filter((_, at) => /^-f(print|ls)/.test(args[at - 1] ?? "")),
      ];
    case "sed":
    case "perl": {
      const scripts = "-e -f --expression --file";
      const parsed = argumentsOf(args, scripts);
      return has(parsed, "-i --in-place") ? parsed.operands.slice(has(parsed, scripts) ? 0 : 1) : undefined;
    }
    case "awk":
    case "yq": {
      const parsed = argumentsOf(args, program === "awk" ? "-i -v -F" : "");
      return has(parsed, "-i --inplace") ? parsed.operands.slice(1) : undefined;
    }
    case "tar": {
      const dashed = args.map((arg, at) => (at === 0 && arg?.[0] !== "-" ? arg && `-${arg}` : arg));
      const parsed = argumentsOf(dashed, "-f -C --file --directory");
      if (!has(parsed, "-x --extract")) return has(parsed, "-t --list") ? [] : valuesOf(parsed, "-f --file");
      return has(parsed, "-C --directory") ? valuesOf(parsed, "-C --directory") : ["."];
    }
    case "unzip": {
      const folders = valuesOf(argumentsOf(args, "-d"), "-d");
      return folders.length > 0 ? folders : undefined;
    }
  }
  const writer = own(WRITERS, program);
  if (!writer) return undefined;
  const parsed = argumentsOf(args, `${writer.valued ?? ""} ${writer.into ?? ""}`);
  const into = valuesOf(parsed, writer.into ?? "");
  if (!writer.operands || (into.length > 0 && program !== "mv")) return into.filter((file) => file !== "-");
  if (program === "ln" && parsed.operands.length === 1) return ["."];
  return [...into, ...parsed.operands.slice(...writer.operands)];
}

const FOLDER_FLAGS = "--directory --prefix --cwd --git-dir --work-tree";
const OUTPUT_FLAGS = "-o --output --out --outDir --outdir --out-dir --outfile --target-dir";

/** Where a build tool or the like does its work. */
export function foldersWorkedIn(program: string, args: readonly Arg[]): readonly Arg[] {
  const folderFlags = ["git", "make", "ninja", "pnpm", "go"].includes(program)
    ? `-C ${FOLDER_FLAGS}`
    : FOLDER_FLAGS;
  const git = program === "git";
  const parsed = argumentsOf(args, `${folderFlags} ${git ? "-c -b -m --branch --depth" : OUTPUT_FLAGS}`);
  const [subcommand, ...rest] = parsed.operands;
  const installs =
    ["npm", "pnpm", "yarn", "bun", "pip"].includes(program) || (git && subcommand === "config");
  if (installs && has(parsed, "-g --global --user --system"))
    return has(parsed, "--get --list -l") ? [] : ["~"];
  if (git && subcommand === "clone" && rest.length > 1) return rest.slice(1);
  if (git && subcommand === "init" && rest.length > 0) return rest;
  if (git && subcommand === "worktree" && rest[0] === "add") return rest.slice(1, 2);
  if (has(parsed, "--write --fix --in-place")) return [".", ...parsed.operands];
  const folders = valuesOf(parsed, folderFlags);
  return [...(folders.length > 0 ? folders : ["."]), ...(git ? [] : valuesOf(parsed, OUTPUT_FLAGS))];
}

const LOOPBACK = /^(https?:\/\/)?(localhost|127\.0\.0\.1|\[::1\])(:\d+)?([/?]|$)/;
const CURL_VALUED =
  "-X -H -d -o -w -m -u -F -A --request --header --data --data-raw --json --output --max-time";

/** Whether it is a request to loopback, which counts as local work. */
export function fetchesLocally(program: string, args: readonly Arg[]): boolean {
  if (program !== "curl" && program !== "wget") return false;
  const parsed = argumentsOf(args, program === "curl" ? CURL_VALUED : "-O -P -T");
  const elsewhere =
    program === "curl" ? "-x -K --proxy --url --config --connect-to --resolve" : "-i --input-file";
  if (has(parsed, elsewhere)) return false;
  return parsed.operands.length > 0 && parsed.operands.every((url) => LOOPBACK.test(url ?? ""));
}

const DATABASE_CLIENTS = ["psql", "pg_dump", "pg_restore", "mysql", "mariadb", "mongosh", "redis-cli"];

/** For programs that work on this machine unless they are given another. */
export function namesAnotherMachine(program: string, args: readonly Arg[]): boolean {
  if (program === "rsync") return argumentsOf(args).operands.some((place) => /^[^/]+:/.test(place ?? "?:"));
  if (!DATABASE_CLIENTS.includes(program)) return false;
  const urlHosts = args.flatMap((arg) => /^[\w+]+:\/\/(?:[^/@]*@)?([^/]+)/.exec(arg ?? "")?.[1] ?? []);
  const hosts = [...valuesOf(argumentsOf(args, "-h --host"), "-h --host"), ...urlHosts];
  return hosts.some((host) => !host?.startsWith("/") && !LOOPBACK.test(host ?? ""));
}

const CODE_FLAGS: Readonly<Record<string, string>> = {
  python: "-c",
  ...each("node, bun", "-e -p --eval --print"),
  ...each("perl, ruby, lua, Rscript", "-e -E"),
  php: "-r",
  ...each("pwsh, powershell, fish", "-c -Command"),
};

/** Code in another language, given in the command or on standard input. */
export function runsInlineCode(program: string, args: readonly Arg[]): boolean {
  const flags = own(CODE_FLAGS, program);
  if (!flags) return false;
  const parsed = argumentsOf(args, flags, true);
  return has(parsed, flags) || parsed.operands[0] === "-" || args.length === 0;
}
