/** What the rules did and cost, compact enough to draw. These never write, since a write would make the pane ask again. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { DAY_MS, HOUR_MS } from "../../base/clocks.ts";
import { lengthOf } from "../../services/history/coverage.ts";
import { describeDecision } from "../../services/journal/explain.ts";
import { Settings } from "../../settings/settings.ts";
import { read, type Store } from "../../store/database.ts";
import { listRules } from "../../store/rules.ts";
import { callsIn, type Span, statesIn, talliesIn } from "../../store/summaries.ts";
import * as Field from "../fields.ts";
import { operation } from "../operation.ts";

/** A current state is saved once a minute, so one that ended this recently is taken to last until now. */
const UNSAVED_MS = 65_000;
const STEPS_IN_A_STRIP = 240;
const MAX_SPANS = 400;

/** Each rule's states, cut to a span that ends now. A stored rule's last state lasts until then. */
function statesByRule(store: Store, { fromMs, untilMs }: Span) {
  const byRule = new Map<string, ReturnType<typeof statesIn>>();
  for (const entry of statesIn(store, { fromMs, untilMs })) {
    const entries = byRule.get(entry.ruleId) ?? [];
    entries.push({
      ...entry,
      fromMs: Math.max(entry.fromMs, fromMs),
      untilMs: Math.min(entry.untilMs, untilMs),
    });
    byRule.set(entry.ruleId, entries);
  }
  for (const { rule } of listRules(store)) {
    const entries = byRule.get(rule.id) ?? [];
    const last = entries.pop();
    if (last) entries.push(untilMs - last.untilMs < UNSAVED_MS ? { ...last, untilMs } : last);
  }
  return byRule;
}

/**
 * The shortest range that shows all of the history. On a day's scale, a first run's few minutes would be too thin to
 * see.
 */
function fittingMinutes(store: Store, untilMs: number): number {
  const firstMs = statesIn(store, { fromMs: untilMs - DAY_MS, untilMs })[0]?.fromMs ?? untilMs;
  return [10, 60].find((minutes) => untilMs - firstMs <= minutes * 60_000) ?? 1440;
}

export const strips = operation(
  "Get each rule's states, looks and alerts over the last minutes. A time that no span covers had no engine running it.",
  {
    minutes: Schema.optional(
      Field.whole("How far back. By default a day, or less if that shows all there is.", 5, 1440),
    ),
  },
  Effect.fnUntraced(function* ({ minutes: asked }) {
    const untilMs = yield* Clock.currentTimeMillis;
    return yield* read((store) => {
      const minutes = asked ?? fittingMinutes(store, untilMs);
      const span = { fromMs: untilMs - minutes * 60_000, untilMs };
      const states = statesByRule(store, span);
      const tallies = talliesIn(store, span, lengthOf(span) / STEPS_IN_A_STRIP);
      const rules = listRules(store).map(({ rule }) => ({
        rule_id: rule.id,
        spans: (states.get(rule.id) ?? [])
          .sort((a, b) => lengthOf(b) - lengthOf(a))
          .slice(0, MAX_SPANS)
          .sort((a, b) => a.fromMs - b.fromMs)
          .map(({ decision, fromMs, untilMs }) => ({
            state: decision.state,
            from_ms: fromMs,
            until_ms: untilMs,
            text: describeDecision(decision),
          })),
        marks: tallies
          .filter(({ ruleId }) => ruleId === rule.id)
          .map(({ kind, atMs, count }) => ({ kind, at_ms: atMs, count })),
      }));
      return { minutes, from_ms: span.fromMs, until_ms: untilMs, rules };
    });
  }),
);

export const usage = operation(
  "Count the vision calls in each of the last 24 hours, and those saved: by memory, and by the gate as against asking at a rule's fastest pace all the time.",
  {},
  Effect.fnUntraced(function* () {
    const pace_seconds = Math.max(1, (yield* Settings).values.rule_min_interval_seconds);
    const untilMs = yield* Clock.currentTimeMillis;
    const span = { fromMs: untilMs - (untilMs % HOUR_MS) + HOUR_MS - DAY_MS, untilMs };
    const [calls, tallies, states] = yield* read(
      (store) =>
        [callsIn(store, span, HOUR_MS), talliesIn(store, span, HOUR_MS), statesByRule(store, span)] as const,
    );
    const watching = [...states.values()]
      .flat()
      .filter(({ decision }) => decision.state === "watching" || decision.state === "latched");
    const hours = Array.from({ length: DAY_MS / HOUR_MS }, (_, step) => {
      const fromMs = span.fromMs + step * HOUR_MS;
      const count = (wanted: string) =>
        tallies
          .filter(({ kind, atMs }) => kind === wanted && atMs >= fromMs && atMs < fromMs + HOUR_MS)
          .reduce((sum, tally) => sum + tally.count, 0);
      const watchedMs = watching
        .map((entry) => Math.min(entry.untilMs, fromMs + HOUR_MS) - Math.max(entry.fromMs, fromMs))
        .reduce((sum, overlap) => sum + Math.max(0, overlap), 0);
      const unasked = Math.floor(watchedMs / 1000 / pace_seconds) - count("look") - count("remembered");
      return {
        from_ms: fromMs,
        calls: calls.find((row) => row.step === step)?.calls ?? 0,
        saved_by_memory: count("remembered"),
        saved_by_gate: Math.max(0, unasked),
      };
    });
    return { pace_seconds, hours };
  }),
);
