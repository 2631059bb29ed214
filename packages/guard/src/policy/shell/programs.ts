/** What one program does with its arguments. */
import { basename, dirname, join } from "node:path";
import { LEADING_FLAGS } from "../commands.ts";
import { isSocketPath, resolvePath } from "../paths.ts";
import { type EffectClass, type Effects, own } from "../policy.ts";
import { type SideEffect, writeTo } from "../side-effects.ts";
import { argumentsOf } from "./arguments.ts";
import {
  fetchesLocally,
  filesChanged,
  foldersWorkedIn,
  namesAnotherMachine,
  runsInlineCode,
  SPARES_LINK_TARGETS,
} from "./targets.ts";
import type { Arg } from "./words.ts";

export const UNREADABLE: SideEffect = {
  effect: "unknown",
  capability: "running a command that cannot be worked out",
};
export const REMOTE: SideEffect = {
  effect: "remote",
  capability: "running a command that reaches another machine",
};
const INLINE_CODE: SideEffect = { effect: "unknown", capability: "running code from the command line" };
const ELEVATED: SideEffect = { effect: "lifecycle", capability: "running a program as another user" };

const BY_EFFECT: Partial<Record<EffectClass, SideEffect>> = {
  interact: { effect: "interact", capability: "running a command that sends input to other programs" },
  lifecycle: { effect: "lifecycle", capability: "running a command that changes processes or the system" },
  remote: REMOTE,
  schedule: { effect: "schedule", capability: "running a command that schedules work" },
};

export const MAX_COMMAND_WORDS = 4;
const NO_FILE = /^\/dev\/(null|zero|stdout|stderr|tty|fd\/\d+)$/;

export function fileSideEffects(file: Arg, cwd: Arg, followsLink = true): SideEffect[] {
  if (NO_FILE.test(file ?? "")) return [];
  if (isSocketPath(file ?? "")) return [REMOTE];
  if (followsLink || !file || /(\/|^~|\.)$/.test(file))
    return [writeTo(resolvePath(file, cwd), "changing a file")];
  const folder = resolvePath(dirname(file), cwd);
  return [writeTo(folder && join(folder, basename(file)), "changing a file")];
}

function listedEffect(program: string, args: readonly Arg[], commands: Effects): EffectClass | undefined {
  const { operands } = argumentsOf(args, own(LEADING_FLAGS, program));
  for (let count = MAX_COMMAND_WORDS - 1; count >= 0; count--) {
    for (const words of [args, operands]) {
      const effect = words.length >= count && own(commands, [program, ...words.slice(0, count)].join(" "));
      if (effect) return effect;
    }
  }
  return undefined;
}

export interface ProgramContext {
  readonly commands: Effects;
  readonly cwd: Arg;
  /** Under `sudo` or the like. */
  readonly elevated: boolean;
  /** True for a wrapper, such as `env`, whose effects are those of the commands that it starts. */
  readonly wraps: boolean;
}

export function programSideEffects(
  program: string,
  args: readonly Arg[],
  context: ProgramContext,
): SideEffect[] {
  const { commands, cwd, elevated, wraps } = context;
  const asksAboutItself = args.length === 1 && (args[0] === "--version" || args[0] === "--help");
  if (asksAboutItself) return [];
  if (namesAnotherMachine(program, args)) return [REMOTE];

  const listed = fetchesLocally(program, args) ? "read" : listedEffect(program, args, commands);
  const files = filesChanged(program, args);
  const sideEffects = (files ?? []).flatMap((file) =>
    fileSideEffects(file, cwd, !SPARES_LINK_TARGETS.includes(program)),
  );
  const stated = listed && BY_EFFECT[listed];
  if (stated) return [stated, ...sideEffects];
  if (listed === "read" || files || wraps) return sideEffects;

  if (!listed && runsInlineCode(program, args)) return [INLINE_CODE];
  const { operands } = argumentsOf(args, own(LEADING_FLAGS, program));
  const hidesSubcommand = operands.length > 0 && operands[0] === undefined;
  if (hidesSubcommand && Object.keys(commands).some((key) => key.startsWith(`${program} `)))
    return [UNREADABLE];
  if (elevated) return [ELEVATED];
  return foldersWorkedIn(program, args)
    .filter((folder) => !NO_FILE.test(folder ?? ""))
    .map((folder) => writeTo(resolvePath(folder, cwd), "running a program"));
}
