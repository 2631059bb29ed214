/** Writes the decision log. It is only ever an explanation, so a failure to write it stops nothing. */
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { orLog } from "../../base/log.ts";
import type { Decision } from "../../domain/decision.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import type { RuleStatus } from "../../domain/status.ts";
import { Database, type Store } from "../../store/database.ts";
import { addDecision, extendDecision } from "../../store/decisions.ts";
import { addPhoto } from "../../store/photos.ts";

interface Line {
  id?: number | undefined;
  readonly rule: Rule;
  readonly decision: Decision;
  readonly fromMs: number;
  untilMs: number;
  readonly jpeg?: Uint8Array | undefined;
}

/** `beat` is called every minute, so a longer silence means that the machine slept. */
const LONGEST_SILENCE_MS = 150_000;
/** Changes this close together are one line. */
const SAME_CHANGE_MS = 15_000;

function save(store: Store, line: Line): void {
  if (line.id !== undefined && extendDecision(store, line.id, line.untilMs)) return;
  const { rule, jpeg, fromMs } = line;
  const photo =
    jpeg &&
    addPhoto(store, {
      kind: "decision",
      jpeg,
      atMs: Math.round(fromMs),
      ruleId: rule.id,
      chat: rule.origin.chat,
    });
  line.id = addDecision(store, { ...line, ruleId: rule.id, photoId: photo?.id });
}

const make = Effect.gen(function* () {
  const database = yield* Database;
  const clock = yield* Clock.Clock;
  const states = new Map<string, Line>();
  const changes = new Map<string, Line>();
  const unsaved = new Set<Line>();
  /** Lengthened in memory, and saved at the next beat. */
  const lengthened = new Set<Line>();
  const listeners = new Set<() => void>();
  let lastMs = clock.currentTimeMillisUnsafe();

  function begin(rule: Rule, decision: Decision, fromMs: number, untilMs = fromMs, jpeg?: Uint8Array): Line {
    const line = { rule, decision, fromMs, untilMs, jpeg };
    unsaved.add(line);
    return line;
  }

  function lengthen(line: Line, untilMs: number, lines = unsaved): void {
    line.untilMs = Math.max(line.untilMs, untilMs);
    lines.add(line);
  }

  /** No state is stretched over a jump of the clock. */
  function now(): number {
    const [before, nowMs] = [lastMs, clock.currentTimeMillisUnsafe()];
    lastMs = nowMs;
    if (Math.abs(nowMs - before) <= LONGEST_SILENCE_MS) return nowMs;
    for (const [id, line] of states) {
      lengthen(line, before);
      if (nowMs > before) begin(line.rule, { kind: "state", state: "asleep", detail: "" }, before, nowMs);
      states.set(id, begin(line.rule, line.decision, nowMs));
    }
    changes.clear();
    return nowMs;
  }

  function end(ruleId: string): void {
    const nowMs = now();
    const line = states.get(ruleId);
    if (line) lengthen(line, nowMs);
    states.delete(ruleId);
    for (const listener of listeners) queueMicrotask(listener);
  }

  const flush = Effect.suspend(() => {
    const lines = [...unsaved];
    unsaved.clear();
    if (lines.length === 0) return Effect.void;
    const ids = lines.map(({ id }) => id);
    return database
      .write((store) => {
        for (const line of lines) save(store, line);
      })
      .pipe(
        Effect.tapError(() =>
          Effect.sync(() => {
            for (const [index, line] of lines.entries()) line.id = ids[index];
          }),
        ),
        orLog("The decision log could not be written."),
      );
  });

  const beat = Effect.suspend(() => {
    const nowMs = now();
    for (const line of states.values()) lengthen(line, nowMs);
    for (const line of lengthened) unsaved.add(line);
    lengthened.clear();
    return flush;
  });
  yield* Effect.addFinalizer(() => beat);

  return Journal.of({
    keepsPhotos: true,
    status(rule, { state, detail }) {
      if (state === "stopped") return end(rule.id);
      const current = states.get(rule.id)?.decision;
      if (current?.kind === "state" && current.state === state && current.detail === detail) return;
      end(rule.id);
      states.set(rule.id, begin(rule, { kind: "state", state, detail }, now()));
    },
    onStateChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    keepOnly(ruleIds) {
      for (const id of states.keys()) if (!ruleIds.has(id)) end(id);
      for (const id of changes.keys()) if (!ruleIds.has(id)) changes.delete(id);
    },
    change(rule, fromMs, untilMs) {
      const line = changes.get(rule.id);
      if (line && fromMs - line.untilMs < SAME_CHANGE_MS) lengthen(line, untilMs, lengthened);
      else changes.set(rule.id, begin(rule, { kind: "change" }, fromMs, untilMs));
    },
    record: (rule, atMs, decision, jpeg) => void begin(rule, decision, atMs, atMs, jpeg),
    flush,
    beat,
  });
});

const nothing = () => undefined;

export class Journal extends Context.Service<
  Journal,
  {
    readonly keepsPhotos: boolean;
    /** The rule is in this state from now on. Saying so again is free. */
    status(rule: Rule, status: RuleStatus): void;
    /** Tells of each new or ended state, even when it cannot be saved. Returns the way to stop. */
    onStateChange(listener: () => void): () => void;
    /** Ends the states of all other rules. */
    keepOnly(ruleIds: ReadonlySet<string>): void;
    change(rule: Rule, fromMs: number, untilMs: number): void;
    record(rule: Rule, atMs: number, decision: Decision, jpeg?: Uint8Array): void;
    /** Saves what is new, in one transaction. */
    readonly flush: Effect.Effect<void>;
    /** Saves that every state still holds. */
    readonly beat: Effect.Effect<void>;
  }
>()("sentinel/journal/Journal") {
  static readonly layer: Layer.Layer<Journal, never, Database> = Layer.effect(Journal, make);

  /** For recordings, whose times are not the day's. */
  static readonly layerSilent: Layer.Layer<Journal> = Layer.succeed(Journal, {
    keepsPhotos: false,
    status: nothing,
    onStateChange: () => nothing,
    keepOnly: nothing,
    change: nothing,
    record: nothing,
    flush: Effect.void,
    beat: Effect.void,
  });
}
