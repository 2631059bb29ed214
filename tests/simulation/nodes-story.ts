/** What a seed decides about nodes: which cameras they have, and what goes wrong with them and their links. */
import type { Chance } from "../bench/engine/chance.ts";
import { DAY, HOUR, type Span } from "./spans.ts";

/** The machine that has the rules, the models and the carriers. With no nodes, it has the cameras too. */
export const HUB = "hub";

/** A `deaf` node is heard, but hears nothing. */
const LINK_FAULTS = ["cut", "cut", "cut", "deaf", "lossy", "slow", "repeating"] as const;

export interface LinkSpell extends Span {
  readonly kind: (typeof LINK_FAULTS)[number];
  readonly node: string;
}

export type MachineMishap = { readonly at: number; readonly machine: string; readonly seconds: number } & (
  | { readonly kind: "stop" | "kill"; readonly writes: number }
  | { readonly kind: "sleep" | "step" }
);

const LAYOUTS = [
  ["home", HUB],
  ["home", "home"],
  ["home", "shed"],
];

export const hasNodes = (seed: number): boolean => seed % 3 === 0;

/** Heartbeats make an idle hour costly, so a story with nodes has the same mishaps in a shorter time. */
export const PACE_WITH_NODES = 4;
/** Before they are shortened by that pace. */
export const MOST_DAYS_WITH_NODES = 2;
const LONGEST_SECONDS = HOUR / PACE_WITH_NODES;

/** `times` gives moments for trouble, so many a day. */
export function nodesStoryOf(
  seed: number,
  chance: Chance,
  sources: ReadonlyArray<string>,
  times: (perDay: number) => number[],
) {
  const layout = hasNodes(seed) ? chance.pick(LAYOUTS) : [];
  const machineOf = new Map(sources.map((source, index) => [source, layout[index] ?? HUB]));
  const names = [...new Set(layout)].filter((name) => name !== HUB);
  const offSeconds = () => Math.round(chance.pick([-1, 1]) * chance.skewed(2, DAY));
  const nodes = names.map((name) => ({ name, hasModel: chance.happens(0.6), skewSeconds: offSeconds() }));
  const linkSpells = names.flatMap((node) =>
    times(14).map(
      (from): LinkSpell => ({
        node,
        from,
        to: from + chance.skewed(3, LONGEST_SECONDS),
        kind: chance.pick(LINK_FAULTS),
      }),
    ),
  );
  const outage =
    (machine: string) =>
    (at: number): MachineMishap => ({
      ...{
        at,
        machine,
        kind: chance.pick(["stop", "kill", "kill"] as const),
        seconds: chance.skewed(1, LONGEST_SECONDS),
      },
      writes: chance.happens(0.3) ? 0 : Math.floor(chance.between(1, 15)),
    });
  const mishaps = names.flatMap((machine): MachineMishap[] => [
    ...times(5).map(outage(machine)),
    ...times(2).map(outage(HUB)),
    ...times(2).map((at) => ({ at, machine, kind: "step" as const, seconds: offSeconds() })),
  ]);
  return { machineOf, nodes, linkSpells, mishaps };
}
