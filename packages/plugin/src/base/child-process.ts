/** Children that end with this process, even when it is killed outright. On Windows, Node sees to that itself. */
import { type ChildProcess, type IOType, type SpawnOptions, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { Socket } from "node:net";

const SHELL = "/bin/sh";
const hasShell = () => process.platform !== "win32" && existsSync(SHELL);
const START = "sentinel-start";
const ignore = () => undefined;

/** A shell waits for its input to close, and then kills `child` with any group that it leads. */
export function tether<Child extends ChildProcess>(child: Child): Child {
  if (child.pid === undefined || !hasShell()) return child;
  const script = 'read _; kill -s KILL -- "-$1" "$1"';
  try {
    const keeper = spawn(SHELL, ["-c", script, "sentinel-keeper", String(child.pid)], {
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
      env: {},
    }).on("error", ignore);
    keeper.unref();
    (keeper.stdin as Socket | undefined)?.unref();
    child.once("exit", () => keeper.kill("SIGKILL"));
  } catch {
    // The work matters more than its keeper.
  }
  return child;
}

/** For a program that would not end by itself if this process died just as it began: it waits for its tether. */
export function spawnTethered(
  program: string,
  args: ReadonlyArray<string>,
  options: SpawnOptions & { readonly stdio: [IOType, IOType, IOType] },
): ChildProcess {
  if (!hasShell()) return spawn(program, args, options);
  // The words are the script's arguments, and are never read as part of it.
  const words = ["-c", 'unset PWD; read _ <&3 && exec "$@" 3<&-', START, program, ...args];
  const child = tether(spawn(SHELL, words, { ...options, stdio: [...options.stdio, "pipe"] }));
  (child.stdio?.[3] as Socket | undefined)?.on("error", ignore).end("\n").resume();
  return child;
}

/** Whether the program of `spawnTethered` could not be run at all, given its exit code and standard error. */
export const neverStarted = (code: number | null, stderr: string): boolean =>
  (code === 126 || code === 127) && stderr.startsWith(`${START}:`);
