import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { SteadyClock } from "../../base/clocks.ts";
import type { SentinelError } from "../../base/errors.ts";
import { orLog } from "../../base/log.ts";
import { counted } from "../../base/text/plain.ts";
import type { Spending } from "../../domain/spending.ts";
import { Settings } from "../../settings/settings.ts";
import type { SettingValues } from "../../settings/table.ts";
import { addCall, callTimes, clampFutureCalls, saveCallTokens } from "../../store/calls.ts";
import { Database, type Store } from "../../store/database.ts";
import type { Meter } from "../judge/chat/chat-model.ts";
import { type Caps, type Limit, limitsFor } from "./limits.ts";

export interface BudgetDenied {
  readonly granted: false;
  /** Infinite when waiting will not help. */
  readonly waitSeconds: number;
  /** The cause, then the fix. */
  readonly message: string;
  /** True if the limit blocks every rule, not only the one that asked. */
  readonly general: boolean;
  /** True if only the look's priority is too low, so that the rule may still ask for one that stands out more. */
  readonly yields?: boolean;
}

export type Charge = { readonly granted: true; readonly meter: Meter } | BudgetDenied;

const YIELDING =
  "The rules are busier than the budget allows, so the changes that stand out most are judged first, and others may be passed over. Raise vision_calls_per_hour and vision_calls_per_day to allow more.";

function explain({ name, calls }: Limit, settings: SettingValues): string {
  const raise = (setting: string) => `Raise ${setting} to allow more.`;
  const perDay = counted(settings.vision_calls_per_day, "vision call");
  switch (name) {
    case "hour":
      return `The budget of ${counted(settings.vision_calls_per_hour, "vision call")} an hour is spent. ${raise("vision_calls_per_hour")}`;
    case "day":
      return `The budget of ${perDay} a day is spent. ${raise("vision_calls_per_day")}`;
    case "rule":
      return `The rule's ${counted(settings.rule_calls_per_hour, "vision call")} an hour are spent. ${raise("rule_calls_per_hour")}`;
    case "pace":
      return `Looks are being spaced out so that ${perDay} last the day. ${raise("vision_calls_per_day")}`;
    case "share":
      return `The rule has used its share of the budget, and the rest is kept for other rules. ${raise("vision_calls_per_hour and vision_calls_per_day")}`;
    case "purpose":
      return `The ${counted(calls, "such call")} an hour are spent.`;
  }
}

/** The time from which the window holds fewer than `calls` of `times`, which are newest first. */
const freeAt = (times: number[], windowMs: number, calls: number): number =>
  calls === 0 ? Number.POSITIVE_INFINITY : (times[calls - 1] ?? Number.NEGATIVE_INFINITY) + windowMs;

/** Why `spending` would be refused at `nowMs`, by the limit that lasts longest. */
export function denialOf(
  store: Store,
  caps: Caps,
  spending: Spending,
  nowMs: number,
): BudgetDenied | undefined {
  const { ruleId, purpose, priority = 1 } = spending;
  const limits = limitsFor(caps, spending);
  const sinceMs = nowMs - Math.max(0, ...limits.map(({ windowMs }) => windowMs));
  const filters = { all: {}, rule: { ruleId }, purpose: { purpose } };
  const known: Record<string, number[]> = {};
  const timesOf = (counts: Limit["counts"], paidOnly: boolean) =>
    (known[`${counts} ${paidOnly}`] ??= callTimes(store, sinceMs, { ...filters[counts], paidOnly }));
  const opensAt = ({ windowMs, calls, counts, paidOnly, fairShare }: Limit) => {
    const at = freeAt(timesOf(counts, paidOnly), windowMs, calls);
    if (fairShare === undefined) return at;
    const own = timesOf("rule", paidOnly);
    return Math.min(at, freeAt(own, windowMs, fairShare.calls), freeAt(own, fairShare.gapMs, 1));
  };
  const closed = limits
    .map((limit) => ({ limit, at: opensAt(limit) }))
    .filter(({ at }) => at > nowMs)
    .sort((a, b) => (a.at === b.at ? 0 : b.at - a.at));
  // A look that could yield must not hide a spent cap, of which the user is told.
  const firm = closed.find(({ limit }) => limit.name !== "share" || priority === 1);
  const binding = firm ?? closed[0];
  if (!binding) return undefined;
  const { limit, at } = binding;
  const general = limit.counts === "all" && limit.fairShare === undefined;
  const denial = { granted: false, waitSeconds: (at - nowMs) / 1000, general } as const;
  return firm
    ? { ...denial, message: explain(limit, caps.values) }
    : { ...denial, message: YIELDING, yields: true };
}

/** Grants or refuses each model call before it is sent. A granted call stays spent even if it fails. */
export class Budget extends Context.Service<
  Budget,
  { charge(spending: Spending): Effect.Effect<Charge, SentinelError> }
>()("sentinel/budget/Budget") {
  /** The hourly and daily caps. Calls are counted in the database, so the caps hold across processes and restarts. */
  static readonly layer: Layer.Layer<Budget, never, Settings | Database> = Layer.effect(
    Budget,
    Effect.gen(function* () {
      const settings = yield* Settings;
      const database = yield* Database;
      const clock = yield* SteadyClock;
      const charge = (spending: Spending) =>
        Effect.flatMap(clock, (now) =>
          database.write((store): Charge => {
            clampFutureCalls(store, now);
            const denial = denialOf(store, settings, spending, now);
            if (denial) return denial;
            const id = addCall(store, now, spending);
            return {
              granted: true,
              meter: (tokens) =>
                orLog("The tokens of a call could not be recorded.")(
                  database.write((later) => saveCallTokens(later, id, tokens)),
                ),
            };
          }),
        );
      return Budget.of({ charge });
    }),
  );

  /** A cap of its own for one scan, which leaves the budget of live rules alone. */
  static readonly layerRecording: Layer.Layer<Budget, never, Settings> = Layer.effect(
    Budget,
    Effect.gen(function* () {
      const { values, stated } = yield* Settings;
      const cap = values.scan_calls;
      const message = `The scan reached its cap of ${counted(cap, "vision call")}. Raise it with --max-calls.`;
      const granted: Charge = { granted: true, meter: () => Effect.void };
      let spent = 0;
      const charge = ({ purpose, local }: Spending) =>
        Effect.sync((): Charge => {
          if (local && !stated.has("scan_calls")) return granted;
          if (spent >= cap)
            return { granted: false, waitSeconds: Number.POSITIVE_INFINITY, message, general: true };
          if (purpose !== "compile") spent += 1;
          return granted;
        });
      return Budget.of({ charge });
    }),
  );
}
