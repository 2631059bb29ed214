/** Compiles labelled sentences with no model, and classes each rule against its label. */
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import { DAY_MS } from "../../packages/plugin/src/base/clocks.ts";
import { isArmed } from "../../packages/plugin/src/domain/rule/armed.ts";
import { holdOf, type Rule } from "../../packages/plugin/src/domain/rule/rule.ts";
import { compileOffline } from "../../packages/plugin/src/services/compiler/compile.ts";
import { Settings } from "../../packages/plugin/src/settings/settings.ts";
import { clauseFaults, missingFrom } from "./clauses.ts";
import type { Label } from "./label.ts";

export const NOW_MS = Date.parse("2027-03-10T14:00Z");
const DAYS_FROM_NOW = ["wed", "thu", "fri", "sat", "sun", "mon", "tue"];
const PLACE = { time_zone: "UTC" };
const STREAMS = ["garage", "porch", "kitchen", "nursery"];
const DEFAULT_COOLDOWN_SECONDS = 300;

export interface Score {
  /** `warned` is wrong with a warning or a refusal, and `silent` is wrong with neither. */
  readonly result: "right" | "warned" | "silent";
  readonly reasons: readonly string[];
}

const sourceOf = (label: Label) => label.source ?? "camera:0";

/** `fri 09:00` is the next such moment. A moment further off is written in full. */
function timeOf(moment: string): number {
  const [day = "", time] = moment.split(" ");
  const ms = Date.parse(time ? `2027-03-${10 + DAYS_FROM_NOW.indexOf(day)}T${time}Z` : `${moment}Z`);
  if (Number.isNaN(ms) || (time && !DAYS_FROM_NOW.includes(day)))
    throw new Error(`${moment} is not a moment.`);
  return ms < NOW_MS ? ms + 7 * DAY_MS : ms;
}

function timeFaults(label: Label, { schedule, fromMs = NOW_MS, untilMs }: Rule): string[] {
  const watchesAt = (ms: number) =>
    isArmed(schedule, ms, PLACE) && fromMs <= ms && ms < (untilMs ?? Infinity);
  const wrongAt = (moments: readonly string[] = [], expected: boolean) =>
    moments.filter((moment) =>
      (moment.includes(" ") ? [moment] : DAYS_FROM_NOW.map((day) => `${day} ${moment}`)).some(
        (each) => watchesAt(timeOf(each)) !== expected,
      ),
    );
  const isIn = (ms: number, [least, most]: readonly [string, string]) =>
    timeOf(least) <= ms && ms <= timeOf(most);
  const startsRight = label.from ? isIn(Math.max(fromMs, NOW_MS), label.from) : fromMs <= NOW_MS;
  const endsRight =
    untilMs === undefined ? !label.until || label.mayLast : label.until && isIn(untilMs, label.until);
  const shown = (ms?: number) => (ms === undefined ? "never" : new Date(ms).toISOString());
  return [
    ...(schedule && !label.on ? ["has a schedule that was not asked for"] : []),
    ...wrongAt(label.on, true).map((moment) => `is not armed at ${moment}`),
    ...wrongAt(label.off, false).map((moment) => `is armed at ${moment}`),
    ...(startsRight ? [] : [`starts ${shown(fromMs)}`]),
    ...(endsRight ? [] : [`ends ${shown(untilMs)}`]),
  ];
}

function termFaults(label: Label, rule: Rule): string[] {
  // Counts and reminders may need a shorter cooldown than the default.
  const usualCooldown =
    label.count || label.remind
      ? Math.min(rule.cooldownSeconds, DEFAULT_COOLDOWN_SECONDS)
      : DEFAULT_COOLDOWN_SECONDS;
  const terms: Array<[name: string, found: unknown, accepted: unknown]> = [
    ["hold", holdOf(rule), label.hold ?? 0],
    ["cooldown", rule.cooldownSeconds, label.cooldown ?? usualCooldown],
    ["deadline", rule.deadline, label.deadline],
    ["stillness", rule.stillness ?? false, label.stillness ?? false],
    ["count", rule.occurrence?.count, label.count],
    ["within", rule.occurrence?.withinSeconds ?? 0, label.within ?? 0],
    ["reminder", rule.remindSeconds, label.remind],
    ["maxAlerts", rule.maxAlerts, label.maxAlerts],
    ["region", rule.roi, null],
    ["armedWhen", rule.armedWhen, undefined],
    ["lookWhen", rule.lookWhen, undefined],
  ];
  return [
    ...terms
      .filter(([, found, accepted]) => ![accepted].flat().includes(found))
      .map(([name, found, accepted]) => `${name} is ${found ?? "unset"}, not ${accepted ?? "unset"}`),
    ...missingFrom(rule.actionPrompt, label.action).map((stem) => `the action lacks ${stem}`),
    ...(rule.actionPrompt && !label.action ? [`has the action "${rule.actionPrompt}"`] : []),
  ];
}

export function scoreRule(label: Label, rule: Rule): Score {
  const [warning] = rule.warnings ?? [];
  if (label.warns === "must")
    return warning ? { result: "right", reasons: [] } : { result: "silent", reasons: ["gives no warning"] };
  const reasons = [
    ...clauseFaults(label, sourceOf(label), rule),
    ...termFaults(label, rule),
    ...timeFaults(label, rule),
    ...(warning && !label.warns ? [`warns needlessly: ${warning}`] : []),
  ];
  if (reasons.length === 0) return { result: "right", reasons };
  return { result: warning ? "warned" : "silent", reasons };
}

const settings = Settings.layer({
  // This folder does not exist, so no config file is read.
  home: join(import.meta.dirname, "home"),
  env: {},
  settings: {
    ...PLACE,
    stream_urls: Object.fromEntries(STREAMS.map((name) => [name, `rtsp://${name}.invalid/`])),
  },
});

export const scoreSentence = (label: Label): Promise<Score> =>
  TestClock.setTime(NOW_MS).pipe(
    Effect.andThen(compileOffline({ sentence: label.text, source: sourceOf(label) })),
    Effect.match({
      onSuccess: (rule) => scoreRule(label, rule),
      onFailure: ({ message }): Score =>
        label.warns === "must"
          ? { result: "right", reasons: [] }
          : { result: "warned", reasons: [`refused: ${message}`] },
    }),
    Effect.provide([settings, TestClock.layer()]),
    Effect.runPromise,
  );
