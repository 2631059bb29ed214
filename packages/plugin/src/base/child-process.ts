/** Child processes that end with this process, even when it is killed outright. On Windows, Node sees to that itself. */
import { type ChildProcess, type IOType, type SpawnOptions, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { Socket } from "node:net";

const SHELL = "/bin/sh";
const hasShell = () => process.platform !== "win32" && existsSync(SHELL);
/** The name of the shell that starts a program, and so the prefix of that shell's error messages. */
const LAUNCHER = "sentinel-start";
const ignore = () => undefined;

/**
 * Starts a watchdog for `child`: a shell that reads a pipe from this process. When this process ends, the
 * pipe closes, and the shell kills `child` with any process group that it leads.
 */
export function killOnExit<Child extends ChildProcess>(child: Child): Child {
  if (child.pid === undefined || !hasShell()) return child;
  const script = 'read _; kill -s KILL -- "-$1" "$1"';
  try {
    const watchdog = spawn(SHELL, ["-c", script, "sentinel-watchdog", String(child.pid)], {
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
      env: {},
    }).on("error", ignore);
    watchdog.unref();
    (watchdog.stdin as Socket | undefined)?.unref();
    child.once("exit", () => watchdog.kill("SIGKILL"));
  } catch {
    // The system is out of processes or memory. The child is running already, and its work can go on unguarded.
  }
  return child;
}

/**
 * As `spawn` and then `killOnExit`, but the program starts only once its watchdog is running. Use it for a
 * program that would not end by itself if this process died between those two steps.
 */
export function spawnWithWatchdog(
  program: string,
  args: ReadonlyArray<string>,
  options: SpawnOptions & { readonly stdio: [IOType, IOType, IOType] },
): ChildProcess {
  if (!hasShell()) return spawn(program, args, options);
  // The launcher waits for a line on descriptor 3. The command is its arguments, so the shell never parses it.
  const words = ["-c", 'unset PWD; read _ <&3 && exec "$@" 3<&-', LAUNCHER, program, ...args];
  const child = killOnExit(spawn(SHELL, words, { ...options, stdio: [...options.stdio, "pipe"] }));
  // A failed write means that the launcher has ended, which the child's own events report.
  (child.stdio?.[3] as Socket | undefined)?.on("error", ignore).end("\n").resume();
  return child;
}

/** Whether the program of `spawnWithWatchdog` could not be run at all, given its exit code and standard error. */
export const neverStarted = (code: number | null, stderr: string): boolean =>
  (code === 126 || code === 127) && stderr.startsWith(`${LAUNCHER}:`);
