/** All that a seed decides beforehand: the settings, the rules, the footage and the mishaps. */
import type { Mode } from "../../packages/plugin/src/domain/rule/rule.ts";
import { Chance } from "../bench/engine/chance.ts";
import { type Footage, footageOf, THINGS } from "./footage.ts";
import {
  HUB,
  hasNodes,
  type MachineMishap,
  MOST_DAYS_WITH_NODES,
  nodesStoryOf,
  PACE_WITH_NODES,
} from "./nodes-story.ts";
import { DAY, HOUR, holds, MINUTE, type Span } from "./spans.ts";
import { type Hours, type Terms, withTerm } from "./terms-story.ts";

export const OWNER = "owner";
export const PEOPLE = [OWNER, "anna", "ben", "cleo"];
export const SOURCES = ["camera:0", "camera:1"];

export interface Wish extends Terms {
  readonly person: string;
  readonly source: string;
  readonly thing: string;
  readonly mode: Mode;
  readonly hold: number;
  readonly cooldown: number;
  readonly hours: Hours | undefined;
}

export type ModelFault = "busy" | "setup" | "hanging" | "garbled" | "slow" | "doubtful" | "lying";
export type PerceptionFault = "wrong" | "slow" | "hanging" | "busy" | "out";
export type CarrierFault = "refusing" | "unacknowledged" | "slow";

/** It strikes `share` of what `target` is asked to do. */
export interface Spell<Kind> extends Span {
  readonly kind: Kind;
  readonly target: string;
  readonly share: number;
}

export type Mishap = { readonly at: number } & (
  | MachineMishap
  | { readonly kind: "pause" | "resume" | "reword" | "retune" | "replace"; readonly rule: number }
  | { readonly kind: "pry" | "look"; readonly person: string }
);

export type Story = ReturnType<typeof storyOf>;

/** Each story ends with a sleep that renews the budget, and then this long in which nothing goes wrong. */
const CALM_SECONDS = 4 * HOUR;
/** The longest that anything lasts once it has begun. */
const TAIL_SECONDS = 3 * HOUR;

function wishOf(chance: Chance, index: number): Wish {
  const mode = (["trigger", "condition", "absence"] as const)[index] ?? chance.pick(["trigger", "absence"]);
  const start = Math.floor(chance.between(0, 24));
  return {
    person: PEOPLE[index] ?? chance.pick(PEOPLE),
    source: chance.pick(SOURCES),
    thing: chance.pick(mode === "trigger" ? THINGS : THINGS.slice(0, 2)),
    mode,
    hold: mode === "trigger" ? 0 : chance.pick([0, 20, 120, 900]),
    cooldown: chance.pick([0, 0, 60, 300, 1800]),
    hours: chance.happens(0.15)
      ? { start: start * HOUR, length: chance.pick([3, 10, 20]) * HOUR, period: DAY }
      : undefined,
  };
}

export function storyOf(seed: number, days: number) {
  const chance = new Chance(`simulation ${seed}`);
  const pace = hasNodes(seed) ? PACE_WITH_NODES : 1;
  const end = ((hasNodes(seed) ? Math.min(days, MOST_DAYS_WITH_NODES) : days) * DAY) / pace;
  const calmFrom = end - CALM_SECONDS / pace;
  const until = calmFrom - TAIL_SECONDS / pace - 10 * MINUTE;
  const isThrifty = chance.happens(0.5);
  const settings = {
    vision_calls_per_hour: isThrifty ? chance.pick([12, 25, 60]) : 5000,
    vision_calls_per_day: isThrifty ? chance.pick([100, 200, 500]) : 100_000,
    rule_calls_per_hour: isThrifty ? chance.pick([6, 12, 30]) : 1000,
    second_opinion_per_hour: chance.pick([1, 6]),
    alerts_per_hour: chance.pick([2, 4, 20]),
    notices_per_hour: chance.pick([2, 6]),
    verdict_memory_seconds: chance.happens(0.1) ? 0 : chance.pick([HOUR, DAY, DAY]),
    retention_days: 2,
  };
  const wishes = Array.from({ length: chance.pick([4, 5, 6]) }, (_, index) => wishOf(chance, index));
  for (const [turn, wish] of wishes.splice(-2).entries())
    wishes.push(withTerm(wish, 2 * seed + turn, chance, SOURCES, pace));
  const footage = new Map<string, Footage>(
    SOURCES.map((each) => [each, footageOf(each, chance, until, pace)]),
  );
  const models = ["first", "second"].slice(0, chance.pick([1, 1, 2]));

  // Trouble that strikes an idle engine shows little, so most of it comes close to something in the footage.
  const cues = [...footage.values()].flatMap((each) => each.cues);
  const times = (perDay: number) =>
    chance
      .arrivals((pace * perDay) / 24, MINUTE, until)
      .map((at) => (chance.happens(0.7) ? chance.pick(cues).at + chance.skewed(1, 300) - 2 : at))
      .filter((at) => at < until);
  const spells = <Kind>(perDay: number, kinds: Kind[], targets: string[]): Array<Spell<Kind>> =>
    times(perDay).map((from) => ({
      from,
      to: from + chance.skewed(10, TAIL_SECONDS / pace),
      kind: chance.pick(kinds),
      target: chance.pick(targets),
      share: chance.pick([0.3, 1]),
    }));
  const modelSpells = [
    ...spells<ModelFault>(5, ["busy", "setup", "hanging", "garbled", "slow", "doubtful"], models),
    ...spells<ModelFault>(chance.pick([0, 1, 3]), ["lying"], models),
  ];
  const carrierSpells = spells<CarrierFault>(8, ["refusing", "unacknowledged", "slow"], PEOPLE);

  const anyRule = () => Math.floor(chance.between(0, wishes.length));
  const mishaps: Mishap[] = [
    ...times(3).map((at) => ({
      at,
      machine: HUB,
      kind: chance.pick(["stop", "kill", "kill"] as const),
      seconds: chance.skewed(1, HOUR / pace),
      writes: chance.happens(0.5) ? 0 : Math.floor(chance.between(1, 15)),
    })),
    ...times(1).map((at) => ({
      at,
      machine: HUB,
      kind: "sleep" as const,
      seconds: chance.skewed(30, 10 * HOUR),
    })),
    ...times(1.5).map((at) => ({
      at,
      machine: HUB,
      kind: "step" as const,
      seconds: Math.round(chance.pick([-1, 1]) * chance.skewed(10, DAY)),
    })),
    ...times(2).flatMap((at) => {
      const rule = anyRule();
      const resume = { at: at + chance.skewed(0.1, (2 * HOUR) / pace), kind: "resume" as const, rule };
      return [{ at, kind: "pause" as const, rule }, resume];
    }),
    ...times(2).map((at) => ({
      at,
      kind: chance.pick(["reword", "retune", "retune", "replace"] as const),
      rule: anyRule(),
    })),
    ...times(3).map((at) => ({
      at,
      kind: chance.pick(["pry", "look"] as const),
      person: chance.pick(PEOPLE),
    })),
    { at: calmFrom, machine: HUB, kind: "sleep", seconds: DAY + HOUR },
  ];
  const hasChannel = chance.happens(0.5);
  // Restarts seldom meet a change that waits for a failing model by chance, so some are aimed at one.
  for (const spell of modelSpells) {
    const cue = cues.find(({ at }) => holds(spell, at));
    if (!cue || !chance.happens(0.5)) continue;
    const [at, kind] = [cue.at + chance.skewed(2, 120), chance.pick(["stop", "kill"] as const)];
    if (at < until)
      mishaps.push({ at, machine: HUB, kind, seconds: chance.skewed(1, HOUR / pace), writes: 0 });
  }
  const nodesStory = nodesStoryOf(seed, chance, SOURCES, times);
  mishaps.push(...nodesStory.mishaps);
  const hasPerception = seed % 5 !== 0;
  const perceptionSpells = spells<PerceptionFault>(
    hasPerception ? 12 : 0,
    ["wrong", "wrong", "slow", "hanging", "busy", "out"],
    [...nodesStory.machineOf.values()],
  );
  // An outage seldom lies within a deadline's hours by chance, so one is aimed at the first of them.
  for (const { deadline, hours, source } of wishes)
    if (deadline === "missed" && hours && hours.start < until) {
      const machine = nodesStory.machineOf.get(source) ?? HUB;
      mishaps.push({ at: hours.start + hours.length / 4, machine, kind: "kill", seconds: 90, writes: 0 });
    }
  return {
    ...nodesStory,
    ...{ seed, days, end, calmFrom, isThrifty, hasChannel, hasPerception, settings },
    ...{ wishes, footage, models, modelSpells, carrierSpells, perceptionSpells, mishaps },
  };
}
