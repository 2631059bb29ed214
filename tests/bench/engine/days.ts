/** The four days. Both gates see every real change, so that only the policies are compared. */
import { type Box, WHOLE_FRAME } from "../../../packages/plugin/src/base/box.ts";
import type { Leg } from "../../../packages/plugin/src/testing/gate-pace.ts";
import { Chance } from "./chance.ts";
import { type Change, cut, DAY, type Day, endOf, HOUR, MINUTE, onFrame, type Span } from "./day.ts";

/** False wakes an hour as measured on the labelled clips. */
const NUISANCE_RATES = { sentinel: 13, reference: 222 } as const;
const DEFAULT_COOLDOWN_SECONDS = 300;
/** The gate would make one movement of two changes closer than this. */
const APART_SECONDS = 2;

/** Collects a day. A change that would overlap an earlier-written one is left out, so events go first. */
class Script extends Chance {
  readonly changes: Change[] = [];
  readonly yes: Span[] = [];
  #scenes = 0;

  /** Returns when it ends. */
  add(at: number, legs: Change["legs"], leaves?: string, wakesOnly?: Change["wakesOnly"]): number {
    const change: Change = { at: onFrame(at), legs, leaves, ...(wakesOnly ? { wakesOnly } : {}) };
    const end = endOf(change);
    const clashes = (other: Change) => other.at < end + APART_SECONDS && at < endOf(other) + APART_SECONDS;
    if (!this.changes.some(clashes)) this.changes.push(change);
    return end;
  }

  newScene(): string {
    return `scene ${this.#scenes++}`;
  }

  /** No two movements are alike in place or size. */
  leg(seconds: number, [x, y, width, height]: Box, strength: number, newcomer = false): Leg {
    const box: Box = [
      x + width * this.between(0, 0.2),
      y + height * this.between(0, 0.2),
      width * this.between(0.6, 0.8),
      height * this.between(0.6, 0.8),
    ];
    return { seconds: onFrame(seconds), box, strength: strength * this.skewed(0.7, 1.4), newcomer };
  }

  somewhere(side: number): Box {
    return [this.between(0, 1 - side), this.between(0, 1 - side), side, side];
  }

  holds(from: number, to: number): void {
    this.yes.push({ from: onFrame(from), to: onFrame(to) });
  }
}

/** "Someone is at the door": ten callers, four of them in view for under three seconds. */
function door(script: Script) {
  const [step, path, street]: [Box, Box, Box] = [
    [0.3, 0.3, 0.4, 0.7],
    [0.4, 0.2, 0.2, 0.4],
    [0, 0.05, 1, 0.25],
  ];
  // By day the light moves on, so the gate often finds the empty porch a new scene.
  const empty = () => (script.happens(0.5) ? script.newScene() : "porch");
  for (const [index, at] of script.spread(10, 7 * HOUR, 22 * HOUR, 30 * MINUTE).entries()) {
    if (index % 5 < 2) {
      script.holds(at, script.add(at, [script.leg(script.between(1.5, 3), step, 0.08)], empty()));
      continue;
    }
    const walk = script.leg(script.between(1, 3), path, 0.03);
    let now = script.add(at, [walk, script.leg(script.between(2, 8), step, 0.15)], script.newScene());
    for (const until = now + script.skewed(5, 90); now < until; )
      now = script.add(
        now + script.between(3, 8),
        [script.leg(script.skewed(1, 6), step, 0.03)],
        script.newScene(),
      );
    script.add(now + 3, [script.leg(2, step, 0.15), walk], empty());
    script.holds(at + walk.seconds, now + 5);
  }
  for (const at of [6 * HOUR, 20 * HOUR])
    script.add(at + script.between(0, HOUR), cut(WHOLE_FRAME, 1), script.newScene());
  for (const at of script.arrivals(1, 6 * HOUR, 23 * HOUR))
    script.add(
      at,
      [script.leg(script.skewed(2, 10), street, 0.01)],
      script.happens(0.5) ? empty() : undefined,
    );
  // Two hours of wind or rain.
  for (const from of script.spread(2, 0, DAY, HOUR))
    for (const gate of ["sentinel", "reference"] as const)
      for (const at of script.arrivals(NUISANCE_RATES[gate], from, from + HOUR))
        script.add(at, cut(script.somewhere(0.1), script.skewed(0.002, 0.01)), script.newScene(), gate);
  return { holdSeconds: 0, cooldownSeconds: DEFAULT_COOLDOWN_SECONDS };
}

/** "My mug is gone": seven hours of work with sips from the mug, which is taken four times. */
function desk(script: Script) {
  const [body, hands, reach, aisle]: [Box, Box, Box, Box] = [
    [0.2, 0.1, 0.5, 0.9],
    [0.3, 0.6, 0.3, 0.3],
    [0.3, 0.4, 0.7, 0.5],
    [0.65, 0, 0.35, 0.9],
  ];
  const act = (at: number, ...legs: [Leg, ...Leg[]]) => script.add(at, legs, script.newScene());
  const typing = (seconds: number) => script.leg(seconds, hands, 0.01);
  const sittings = script
    .spread(6, 8 * HOUR, 17 * HOUR, 75 * MINUTE)
    .map((from) => ({ from, to: from + 70 * MINUTE }));
  for (const [index, { from, to }] of sittings.entries()) {
    act(from, script.leg(5, body, 0.2));
    act(to, script.leg(4, body, 0.2));
    if (index % 2 === 1) continue;
    // A colleague takes it, or, with nothing to tell it from a sip, its owner puts it out of view.
    const fetch = (): [Leg, Leg] => [
      typing(script.between(2, 20)),
      index === 2 ? script.leg(3, reach, 0.04) : script.leg(3, aisle, 0.1, true),
    ];
    const taken = act(from + script.between(5, 35) * MINUTE, ...fetch()) - 1;
    script.holds(taken, act(taken + script.skewed(3, 30) * MINUTE, ...fetch()) - 1);
  }
  const taken = act(script.between(19, 21) * HOUR, script.leg(4, aisle, 0.1)) - 1;
  script.holds(taken, act(taken + script.skewed(10, 60) * MINUTE, script.leg(4, aisle, 0.1)) - 1);

  for (const { from, to } of sittings) {
    for (let now = from + 8; now < to - MINUTE; ) {
      const kind = script.between(0, 1);
      const seconds = script.skewed(1, 30);
      const leg =
        kind < 0.03
          ? script.leg(6, reach, 0.04)
          : kind < 0.3
            ? script.leg(seconds, body, 0.04)
            : typing(seconds);
      now = act(now, leg) + (script.happens(0.02) ? script.between(60, 240) : script.skewed(2.5, 30));
    }
  }
  for (const at of script.arrivals(1, 8 * HOUR, 19 * HOUR))
    act(at, script.leg(script.between(2, 5), aisle, 0.08));
  return { holdSeconds: 0, cooldownSeconds: DEFAULT_COOLDOWN_SECONDS };
}

/** The print-failure recipe. To the gate, the failure is only more of the same movement. */
function printer(script: Script) {
  const bed: Box = [0.2, 0.2, 0.6, 0.6];
  const print = (from: number, to: number) => {
    const stroke = () => script.leg(10, bed, 0.03);
    const strokes = Array.from({ length: Math.floor((to - from) / 10) - 1 }, stroke);
    return script.add(from, [stroke(), ...strokes], script.newScene());
  };
  const failed = script.between(2, 21) * HOUR;
  const stopped = print(10 * MINUTE, failed + script.between(1, 2) * HOUR);
  const cleared = script.add(stopped + 20, [script.leg(40, WHOLE_FRAME, 0.2)], script.newScene());
  script.holds(failed, cleared - 10);
  print(cleared + 5 * MINUTE, DAY - MINUTE);
  return { holdSeconds: 60, cooldownSeconds: 1800 };
}

/** "The status has been failing for a minute": five outages, five blips, and figures that change. */
function dashboard(script: Script) {
  const [status, figures, clock]: [Box, Box, Box] = [
    [0.7, 0.3, 0.2, 0.1],
    [0.05, 0.2, 0.6, 0.6],
    [0.93, 0, 0.05, 0.03],
  ];
  // Both gates sleep through a clock, but Sentinel's only from its second tick on.
  script.add(MINUTE, cut(clock, 0.0003), script.newScene(), "sentinel");
  for (const [index, from] of script.spread(10, HOUR, DAY, 45 * MINUTE).entries())
    script.holds(from, from + (index % 2 ? script.between(5, 40) : script.skewed(2, 30) * MINUTE));
  const updates = script.spread(8, HOUR, DAY);
  const page = (at: number) =>
    `page ${updates.filter((update) => update <= at).length} ${script.yes.some(({ from, to }) => at >= from && at < to)}`;
  for (const at of script.yes.flatMap(({ from, to }) => [from, to]))
    script.add(at, cut(status, 0.02), page(at));
  for (const at of updates) script.add(at, cut(figures, 0.03), page(at));
  return { holdSeconds: 60, cooldownSeconds: DEFAULT_COOLDOWN_SECONDS };
}

const WRITERS = { door, desk, printer, dashboard };

export type DayName = keyof typeof WRITERS;
export const DAY_NAMES = Object.keys(WRITERS) as DayName[];

export function dayOf(name: DayName, number: number): Day {
  const seed = `${name} ${number}`;
  const script = new Script(`script ${seed}`);
  const rule = WRITERS[name](script);
  return { seed, ...rule, yes: script.yes, changes: script.changes.toSorted((a, b) => a.at - b.at) };
}
