/** Waits for programs, and reads what they use from Linux's /proc. */
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Longer than the slowest retry of a source. */
const PATIENCE_MS = 100_000;
const TICKS_A_SECOND = 100;

export async function until(what: string, isSo: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(100);
  }
}

export async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, "exit");
}

/** Empty when the process has gone meanwhile. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

function statOf(pid: number) {
  const fields = procFile(pid, "stat").split(") ").at(-1)?.split(" ") ?? [];
  const seconds = (at: number) => (Number(fields[at] ?? 0) + Number(fields[at + 1] ?? 0)) / TICKS_A_SECOND;
  return {
    pid,
    isZombie: fields[0] === "Z",
    parent: Number(fields[1]),
    threads: Number(fields[17]),
    startTicks: Number(fields[19]),
    ownSeconds: seconds(11),
    reapedSeconds: seconds(13),
  };
}

const megabytes = (pid: number, field: "Rss" | "Pss") =>
  (Number(new RegExp(`^${field}: +(\\d+)`, "m").exec(procFile(pid, "smaps_rollup"))?.[1] ?? 0) * 1024) / 1e6;

export const isRunning = (pid: number): boolean => procFile(pid, "stat") !== "";

/** A model's worker or the broker, by its command line. */
function helperNameOf(pid: number): string | undefined {
  const line = procFile(pid, "cmdline");
  return /nats-server\0-c/.test(line) ? "broker" : /(\w+)\/worker\.js\0/.exec(line)?.[1];
}

const descriptorsOf = (pid: number): number => {
  try {
    return readdirSync(`/proc/${pid}/fd`).length;
  } catch {
    return 0;
  }
};

function gaugesOf({ pid, threads, ownSeconds }: ReturnType<typeof statOf>) {
  const [residentMb, descriptors] = [megabytes(pid, "Rss"), descriptorsOf(pid)];
  return { pid, seconds: performance.now() / 1000, residentMb, threads, descriptors, cpuSeconds: ownSeconds };
}

export type Gauges = ReturnType<typeof gaugesOf>;

export function usageOf(pid: number) {
  const all = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((name) => statOf(Number(name)));
  const self = statOf(pid);
  const tree = [self];
  for (const member of tree) tree.push(...all.filter(({ parent }) => parent === member.pid));
  // Of two helpers with one name, the younger counts among the children. Perception has one while it embeds a phrase.
  const youngestFirst = tree.toSorted((a, b) => b.startTicks - a.startTicks);
  const helpers = new Map(youngestFirst.map((member) => [helperNameOf(member.pid), member]));
  helpers.delete(undefined);
  const others = tree.filter((member) => ![...helpers.values()].includes(member));
  const sum = (members: typeof tree, of: (member: typeof self) => number) =>
    members.reduce((total, member) => total + of(member), 0);
  return {
    ...gaugesOf(self),
    helpers: Object.fromEntries([...helpers].map(([name, member]) => [name, gaugesOf(member)])) as Record<
      string,
      Gauges
    >,
    /** Without the helpers. A page that processes share is split between them. */
    treeMb: sum(others, (member) => megabytes(member.pid, "Pss")),
    childIds: tree.slice(1).map((child) => child.pid),
    /** Without the helpers, and the watchdog that each has. */
    children: others.length - 1 - helpers.size,
    zombies: sum(tree, ({ isZombie }) => Number(isZombie)),
    treeCpuSeconds: sum(tree, ({ ownSeconds, reapedSeconds }) => ownSeconds + reapedSeconds),
  };
}
