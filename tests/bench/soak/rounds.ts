/** A round runs from one outage to the next. This sums up its samples as rows of tables. */
import type { Sample } from "../../soak/engine.ts";
import type { Gauges } from "../../soak/processes.ts";
import type { Term } from "./terms.ts";

export interface Watched {
  readonly name: string;
  /** How many it should have. */
  readonly children: number;
  /** Taken while every camera is online. */
  readonly samples: ReadonlyArray<Sample>;
  /** Taken at the end, once the garbage has gone. */
  readonly collected: Sample;
}

export interface Round {
  readonly minute: number;
  readonly outage: string | undefined;
  readonly backSeconds: number;
  /** Those of the plain rules, by camera. */
  readonly alerts: ReadonlyArray<number>;
  readonly terms: ReadonlyArray<Term & { readonly alerts: number }>;
  readonly calls: number;
  readonly engines: ReadonlyArray<Watched>;
}

const tenths = (value: number) => Math.round(value * 10) / 10;
const hundredths = (value: number) => Math.round(value * 100) / 100;
const sum = (values: ReadonlyArray<number>) => values.reduce((total, value) => total + value, 0);

function spreadOf<Each>(samples: ReadonlyArray<Each>, gauge: keyof Each) {
  const sorted = samples.map((each) => Number(each[gauge])).sort((a, b) => a - b);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  return { least, median: sorted[sorted.length >> 1], most, span: most - least };
}

const percentOfCore = <Each extends Gauges>(samples: ReadonlyArray<Each>, gauge: keyof Each) =>
  tenths((100 * spreadOf(samples, gauge).span) / spreadOf(samples, "seconds").span);

const processColumns = (samples: ReadonlyArray<Gauges>) => ({
  "Resident (MB)": Math.round(spreadOf(samples, "residentMb").median),
  "Peak (MB)": Math.round(spreadOf(samples, "residentMb").most),
  Threads: spreadOf(samples, "threads").least,
  Descriptors: spreadOf(samples, "descriptors").least,
  "CPU (%)": percentOfCore(samples, "cpuSeconds"),
});

export const engineColumns = ({ samples, collected }: Watched) => ({
  ...processColumns(samples),
  "Heap (MB)": hundredths(collected.heapMb),
  "Machine code in it (MB)": hundredths(collected.codeMb),
  "With decoders (MB)": Math.round(spreadOf(samples, "treeMb").median),
  Children: spreadOf(samples, "children").median,
  Zombies: spreadOf(samples, "zombies").median,
  Frames: spreadOf(samples, "frames").median,
  "Database (MB)": tenths(spreadOf(samples, "databaseMb").most),
  "WAL (MB)": tenths(spreadOf(samples, "walMb").most),
});

/** The samples of each model worker and broker, by a name such as "hub's broker". */
export function helpersOf({ engines }: Round): Map<string, Gauges[]> {
  const found = new Map<string, Gauges[]>();
  for (const { name, samples } of engines)
    for (const [helper, gauges] of samples.flatMap(({ helpers }) => Object.entries(helpers)))
      found.set(`${name}'s ${helper}`, [...(found.get(`${name}'s ${helper}`) ?? []), gauges]);
  return found;
}

/** The columns of each process, by its name. */
export const processesOf = (round: Round) =>
  new Map<string, Record<string, number>>([
    ...round.engines.map((engine) => [engine.name, engineColumns(engine)] as const),
    ...[...helpersOf(round)].map(([name, samples]) => [name, processColumns(samples)] as const),
  ]);

export function rowsOf(round: Round): object[] {
  const { minute: Minute, terms, engines } = round;
  const alertsOf = (kind: string) =>
    terms.flatMap((term) => (term.kind === kind ? [term.alerts] : [])).join(", ");
  return [
    {
      ...{
        table: "Rounds",
        Minute,
        After: round.outage ?? "start",
        "Back in (s)": tenths(round.backSeconds),
      },
      Alerts: sum([...round.alerts, ...terms.map(({ alerts }) => alerts)]),
      "Fewest of a camera": Math.min(...round.alerts),
      Calls: round.calls,
      "CPU of all (%)": tenths(sum(engines.map(({ samples }) => percentOfCore(samples, "treeCpuSeconds")))),
    },
    {
      ...{ table: "Alerts of rules with terms, on the hub and on the node", Minute },
      ...Object.fromEntries(terms.map(({ kind }) => [kind, alertsOf(kind)])),
    },
    ...[...processesOf(round)].map(([name, columns]) => ({ table: `The ${name}`, Minute, ...columns })),
  ];
}
