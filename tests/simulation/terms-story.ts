/** What a seed decides about a rule's further terms, and how they are asked for. */
import { RELATIONS } from "../../packages/plugin/src/domain/rule/terms.ts";
import type { Chance } from "../bench/engine/chance.ts";
import { THINGS } from "./footage.ts";
import { DAY, HOUR, MINUTE } from "./spans.ts";
import type { Wish } from "./story.ts";

/** A schedule, in seconds: its hours begin at `start` in the day, and again after each `period`. */
export interface Hours {
  readonly start: number;
  readonly length: number;
  readonly period: number;
}

export interface Terms {
  readonly deadline?: "missed" | "still";
  readonly isStillness?: true;
  readonly remind?: number;
  readonly count?: { readonly times: number; readonly within: number | undefined };
  readonly condition?: {
    readonly relation: (typeof RELATIONS)[number];
    readonly thing: string;
    readonly source: string;
  };
  readonly maxAlerts?: number;
  /** How long after it is made the rule begins and ends, by the wall clock. */
  readonly life?: { readonly from: number; readonly to: number };
}

const KINDS = ["missed", "remind", "condition", "still", "count", "stillness", "limit", "life"] as const;

/** Seeds go through the kinds in `turn`, so that a few of them have all. */
export function withTerm(wish: Wish, turn: number, chance: Chance, sources: string[], pace: number): Wish {
  const once = { ...wish, mode: "trigger", hold: 0, cooldown: 0, hours: undefined } as const;
  const period = pace > 1 ? 2 * HOUR : 6 * HOUR;
  const start = MINUTE * Math.floor(chance.between(0, period / MINUTE));
  const staying = chance.pick(THINGS.slice(0, 2));
  switch (KINDS[turn % KINDS.length] as (typeof KINDS)[number]) {
    case "missed":
      return {
        ...once,
        deadline: "missed",
        hours: { start, period, length: chance.pick([10, 60]) * MINUTE },
      };
    case "still":
      return { ...once, thing: staying, deadline: "still", hours: { start, period, length: 5 * MINUTE } };
    case "remind":
      return { ...wish, thing: staying, remind: chance.pick([HOUR, 3 * HOUR]) / pace };
    case "count":
      return {
        ...once,
        count: { times: chance.pick([2, 3]), within: chance.pick([undefined, HOUR, DAY / 2]) },
      };
    case "stillness": {
      // It asks the gate every 5 s, which is too costly to simulate all day.
      const hours = { start, period, length: period / 6 };
      return { ...once, mode: "condition", isStillness: true, hold: chance.pick([2, 10]) * MINUTE, hours };
    }
    case "limit":
      return { ...wish, maxAlerts: chance.pick([1, 3]) };
    case "life":
      return { ...wish, life: { from: HOUR / pace, to: (chance.pick([6, 18]) * HOUR) / pace } };
    case "condition": {
      const thing = wish.thing === "cat" ? "parcel" : "cat";
      return {
        ...wish,
        condition: { relation: chance.pick(RELATIONS), thing, source: chance.pick(sources) },
      };
    }
  }
}

const clockTime = (seconds: number) => new Date(seconds * 1000).toISOString().slice(11, 16);

function scheduleOf({ start, length, period }: Hours) {
  const [first, ...also] = Array.from({ length: DAY / period }, (_, index) => ({
    start: clockTime(start + index * period),
    end: clockTime(start + index * period + length),
  }));
  return { ...first, also };
}

/** The fields of `watch`, but for those that name a question or a source. */
export const fieldsOf = (wish: Wish) => ({
  ...{ mode: wish.mode, hold_seconds: wish.hold, cooldown_seconds: wish.cooldown },
  ...{ schedule: wish.hours && scheduleOf(wish.hours), deadline: wish.deadline },
  ...{ stillness: wish.isStillness, remind_seconds: wish.remind, max_alerts: wish.maxAlerts },
  ...{ count: wish.count?.times, count_within_seconds: wish.count?.within },
  ...(wish.life && { from: `${wish.life.from}s`, until: `${wish.life.to}s` }),
});
