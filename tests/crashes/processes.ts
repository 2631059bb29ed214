/** Starts the built command, and finds what it has started in turn. */
import { spawn } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../../packages/plugin/bin/sentinel.js", import.meta.url));

export interface Launch {
  /** A program that sets something up, and then becomes the command. */
  readonly through?: ReadonlyArray<string>;
  readonly env?: Record<string, string>;
}

/** It works in `home`, as will all that it starts. */
export function launch(home: string, args: string[], { through = [], env }: Launch = {}) {
  const [program, ...words] = [...through, process.execPath, BIN, ...args];
  const child = spawn(program, words, {
    cwd: home,
    env: { PATH: process.env.PATH, SENTINEL_HOME: home, SENTINEL_PERCEPTION: "off", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const)
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  const done = new Promise<number | null>((resolve) => child.on("close", resolve));
  const isOver = () => child.exitCode !== null || child.signalCode !== null;
  return {
    child,
    output,
    done,
    isOver,
    /** Rejects if the command ends first. */
    until: (what: string, isTrue: () => unknown, stepMs?: number) =>
      until(
        () => `${what}\n${output.stderr}`,
        () => {
          if (isOver()) throw new Error(`It ended before ${what}:\n${output.stderr}`);
          return isTrue();
        },
        stepMs,
      ),
    async kill(): Promise<void> {
      child.kill("SIGKILL");
      await done;
    },
  };
}

export type Launched = ReturnType<typeof launch>;

export const serve = (home: string, options?: Launch) =>
  launch(home, ["serve", "--json", "--port", "0"], options);

export const running = (engine: Launched) =>
  engine.until("it was running", () => engine.output.stderr.includes("engine is running"));

export async function until(what: () => string, isTrue: () => unknown, stepMs = 25, patienceMs = 90_000) {
  const deadline = performance.now() + patienceMs;
  while (!(await isTrue())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what()}`);
    await sleep(stepMs);
  }
}

/** By working folder, which an orphan keeps when it loses its parent, its group and its environment. */
export const processesIn = (folder: string) =>
  readdirSync("/proc").flatMap((pid) => {
    try {
      if (!/^\d+$/.test(pid) || readlinkSync(`/proc/${pid}/cwd`) !== folder) return [];
      return [
        { pid: Number(pid), words: readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ") },
      ];
    } catch {
      return [];
    }
  });

/** The command lines of what still works in `folder` after ten seconds. It is then ended. */
export async function survivorsIn(folder: string): Promise<string[]> {
  await until(String, () => processesIn(folder).length === 0, 100, 10_000).catch(() => undefined);
  const survivors = processesIn(folder);
  for (const { pid } of survivors) process.kill(pid, "SIGKILL");
  return survivors.map(({ words }) => words);
}
