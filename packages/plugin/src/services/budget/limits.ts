/** The limits that one vision call must fit under. All windows roll. Pure. */
import { DAY_MS, HOUR_MS } from "../../base/clocks.ts";
import type { Spending } from "../../domain/spending.ts";
import type { Resolved } from "../../settings/resolve.ts";
import type { SettingName } from "../../settings/table.ts";

export type Caps = Pick<Resolved, "values" | "stated">;

export interface Limit {
  readonly windowMs: number;
  /** The call is refused when this many are in the window already. */
  readonly calls: number;
  readonly counts: "all" | "rule" | "purpose";
  /** It comes from a default cap, which is there to limit what is paid. Local calls are outside it. */
  readonly paidOnly: boolean;
  /** If set, the limit applies only to a rule that has itself made this many calls in the window, and one within `gapMs`. */
  readonly fairShare?: { readonly calls: number; readonly gapMs: number };
  readonly name: "hour" | "day" | "rule" | "pace" | "share" | "purpose";
}

/** The share of the day's budget that may be spent at once. The rest is spread evenly over the day. */
const BURST_SHARE = 0.2;
const MIN_BURST = 20;
/** The part of each window that is divided equally between the rules, as their fair shares. */
const ASSURED_SHARE = 0.4;
/**
 * Of the calls that may go at once, the part that a rule over its fair share must leave, by its look's priority. So
 * however busy the rules are, calls are left for what stands out more, for confirmations and for the quiet rules.
 */
const LEFT_SHARE = { routine: 0.6, highest: 0.1 };
const PACED_HOURS = Array.from({ length: 23 }, (_, index) => index + 1);

const COMPILES_PER_HOUR = 10;

export const limitsFor = (caps: Caps, spending: Spending): Limit[] =>
  allLimits(caps, spending).filter(
    ({ calls, paidOnly }) => Number.isFinite(calls) && !(paidOnly && spending.local),
  );

function allLimits(
  { values: settings, stated }: Caps,
  { purpose, reserve = 0, urgent, rules = 1, priority = 1 }: Spending,
): Limit[] {
  const isDefault = (cap: SettingName) => !stated.has(cap);
  const { vision_calls_per_hour: perHour, vision_calls_per_day: perDay } = settings;
  const ofItsKind = (calls: number, paidOnly: boolean): Limit => ({
    name: "purpose",
    windowMs: HOUR_MS,
    calls,
    counts: "purpose",
    paidOnly,
  });
  if (purpose === "compile") return [ofItsKind(COMPILES_PER_HOUR, false)];
  // A cap too small to hold the reserve still allows one look.
  const less = (cap: number) => Math.max(Math.min(cap, 1), cap - reserve);
  const hard: Limit[] = [
    {
      name: "hour",
      windowMs: HOUR_MS,
      calls: less(perHour),
      counts: "all",
      paidOnly: isDefault("vision_calls_per_hour"),
    },
    {
      name: "day",
      windowMs: DAY_MS,
      calls: less(perDay),
      counts: "all",
      paidOnly: isDefault("vision_calls_per_day"),
    },
  ];
  const own: Limit = {
    name: "rule",
    windowMs: HOUR_MS,
    calls: less(settings.rule_calls_per_hour),
    counts: "rule",
    paidOnly: isDefault("rule_calls_per_hour"),
  };
  if (purpose === "request") return hard;
  if (purpose === "second-opinion")
    return [...hard, own, ofItsKind(settings.second_opinion_per_hour, isDefault("second_opinion_per_hour"))];
  if (urgent) return [...hard, own];

  const burst = Math.max(perDay * BURST_SHARE, Math.min(perDay, MIN_BURST));
  const paced = PACED_HOURS.map(
    (hours): Limit => ({
      name: "pace",
      windowMs: hours * HOUR_MS,
      calls: Math.floor(burst + ((perDay - burst) * hours) / 24),
      counts: "all",
      paidOnly: isDefault("vision_calls_per_day"),
    }),
  );
  // A rule that spent its share early still gets a look this often.
  const gapMs = (rules / ASSURED_SHARE) * Math.max(HOUR_MS / perHour, DAY_MS / perDay);
  const left = LEFT_SHARE.routine + priority * (LEFT_SHARE.highest - LEFT_SHARE.routine);
  const shared = (rules > 1 ? [...hard, ...paced] : []).map(
    (limit): Limit => ({
      ...limit,
      name: "share",
      calls: Math.ceil(limit.calls - left * Math.min(limit.calls, burst)),
      // A fair share always covers one look and its confirmations.
      fairShare: { calls: Math.max(Math.ceil((limit.calls * ASSURED_SHARE) / rules), reserve + 1), gapMs },
    }),
  );
  return [...hard, own, ...paced, ...shared];
}
