/** What fails a soak: something that did not stay flat, or did not work in a round. */
import { engineColumns, helpersOf, processesOf, type Round } from "./rounds.ts";

/** How far a process's last round may be above the highest of the run's first half, as a factor and then a sum. */
const ALLOWED = {
  "Resident (MB)": [1.1, 0],
  "Heap (MB)": [1.1, 0],
  "With decoders (MB)": [1.1, 0],
  Frames: [1.25, 0],
  "WAL (MB)": [1, 1],
  Threads: [1, 0],
  // A connection to the model may be kept open.
  Descriptors: [1, 2],
} as const;

/** Each must be one process from first to last, since a new one would hide what the old one had gathered. */
const HELPERS = ["hub's perception", "node's perception", "hub's broker"];

/** Go's runtime adds a thread whenever all that it has are waiting for the disk, and keeps it. */
const BROKER_THREADS = 4;

function growthIn(rounds: ReadonlyArray<Round>): string[] {
  const all = rounds.map(processesOf);
  const firstHalf = all.slice(0, all.length >> 1);

  return [...all[all.length - 1]].flatMap(([name, last]) =>
    Object.entries(ALLOWED).flatMap(([column, [factor, sum]]) => {
      const early = Math.max(...firstHalf.map((each) => each.get(name)?.[column] ?? 0));
      const most = early * factor + (name.endsWith("broker") && column === "Threads" ? BROKER_THREADS : sum);
      return last[column] > most ? [`The ${name}: ${column} grew from ${early} to ${last[column]}.`] : [];
    }),
  );
}

function* failuresIn(round: Round, first: Round): Generator<string> {
  for (const [camera, alerts] of round.alerts.entries())
    if (alerts === 0) yield `camera ${camera} gave no alert`;
  for (const { kind, machine, alerts, least, most } of round.terms)
    if (alerts < least || alerts > most) yield `"${kind}" gave ${alerts} alerts on the ${machine}`;
  for (const engine of round.engines) {
    const { Children, Zombies } = engineColumns(engine);
    if (Children !== engine.children)
      yield `the ${engine.name} had ${Children} children in place of ${engine.children}`;
    if (Zombies > 0) yield `the ${engine.name} did not reap a child`;
  }
  for (const name of helpersOf(round).keys())
    if (!HELPERS.includes(name)) yield `the ${name} ran, with no need`;
  for (const name of HELPERS) {
    const [samples, original] = [helpersOf(round).get(name) ?? [], helpersOf(first).get(name)?.at(-1)];
    if (samples.at(-1)?.cpuSeconds === samples[0]?.cpuSeconds) yield `the ${name} did no work`;
    // Early in the first round, the only worker may be the one that embeds a phrase and exits.
    if (round !== first && samples.some(({ pid }) => pid !== original?.pid))
      yield `the ${name} had started again`;
  }
}

export const faultsOf = (rounds: ReadonlyArray<Round>): string[] => [
  ...growthIn(rounds),
  ...rounds.flatMap((round) =>
    [...failuresIn(round, rounds[0])].map((what) => `By minute ${round.minute}, ${what}.`),
  ),
];
