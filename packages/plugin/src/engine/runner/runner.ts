/**
 * Runs the rules of one source. One fiber owns the source's state and reads one queue, which brings it the feed's signals,
 * the results of its jobs, and commands. A live source is read on while the model thinks. A recording waits, so that its
 * result does not depend on the model's speed.
 */
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import { aboutRule } from "../../base/log.ts";
import type { Decision } from "../../domain/decision.ts";
import { framesOfCandidate } from "../../domain/plan/candidate.ts";
import { onCheckRequest } from "../../domain/plan/interruptions.ts";
import { framesInUse } from "../../domain/plan/plan.ts";
import type { Span } from "../../domain/span.ts";
import type { RuleStatus } from "../../domain/status.ts";
import { Journal } from "../../services/journal/journal.ts";
import type { Feed } from "../../services/source/feed.ts";
import type { SourceSpec } from "../../services/source/spec.ts";
import type { StoredLatch, StoredRule } from "../../store/rules.ts";
import type { TermBoard } from "../board.ts";
import { tellNewcomers, tellOfStorage } from "./blindness.ts";
import { concerns, reportPart } from "./conditions.ts";
import { makeFeedReader, type Signalled } from "./feed-reader.ts";
import { SharedFrameMemory } from "./frame-memory.ts";
import { type JobDone, makeJobs } from "./jobs.ts";
import { makeRoom } from "./make-room.ts";
import { makeState, type StateOptions } from "./make-state.ts";
import { recordNotes } from "./notes.ts";
import { makePerceive } from "./perceive.ts";
import { planAll } from "./planning.ts";
import { isAtRest, isJudging, statusOfRun } from "./rule-run.ts";
import { assignRules } from "./rule-set.ts";
import { framesToSave, saveBeforeEnd, saveIfDue } from "./saving.ts";
import { applySignal, applySleep } from "./signals.ts";
import { makeSleepMeter, overslept } from "./sleep.ts";
import { activeRuns, allRuns, canWait, latchOf, type SourceState, type Stop } from "./state.ts";
import { endStillnessOfOtherHours } from "./stillness.ts";

export type Command =
  /** Replaces the rules. Those in `leaving` first get the verdicts that they await. */
  | {
      readonly type: "assign";
      readonly rules: ReadonlyArray<StoredRule>;
      readonly leaving: ReadonlySet<string>;
    }
  /** Has a rule look now, although the gate saw no change. `reason` goes to the decision log if it does. */
  | { readonly type: "check"; readonly ruleId: string; readonly reason: Decision }
  /** Other sources need some of the memory that this one holds. */
  | { readonly type: "make-room" }
  /** The board has news for one of its rules. */
  | { readonly type: "replan" };

type Input = Command | Signalled | JobDone;

export interface RunOptions extends StateOptions {
  /** When to stop, on the feed's timeline. */
  readonly untilSeconds?: number | undefined;
  /** Goes on reading when it has no rules. */
  readonly stays?: boolean;
  readonly onPosition?: (seconds: number) => void;
}

/** What a runner publishes. */
interface View {
  feed?: Feed | undefined;
  statuses: ReadonlyMap<string, RuleStatus>;
  isAtRest: boolean;
  /** The hours of the deadlines that its rules have yet to decide. */
  hours: ReadonlyMap<string, Span | undefined>;
  /** As last known, also of rules that have ended. */
  readonly latches: Map<string, StoredLatch>;
}

const NEVER = Number.POSITIVE_INFINITY;
/** How often a recording reports its position, in its own seconds. */
const POSITION_STEP_SECONDS = 2;

const publish = Effect.fnUntraced(function* (state: SourceState, view: View) {
  const [journal, now] = [yield* Journal, state.feed.now()];
  const before = view.statuses;
  view.isAtRest = allRuns(state).every((run) => isAtRest(run, now));
  view.hours = new Map(allRuns(state).map(({ plan, hours }) => [plan.rule.id, hours]));
  const current = activeRuns(state).map((run) => ({
    rule: run.plan.rule,
    status: statusOfRun(run, state.health, now),
  }));
  view.statuses = new Map(current.map(({ rule, status }) => [rule.id, status]));
  for (const { rule, status } of current) journal.status(rule, status);
  for (const [id, { state: name }] of view.statuses)
    if (name !== before.get(id)?.state)
      yield* Effect.logDebug(`The rule's state is now ${name}.`).pipe(aboutRule(id));
  yield* journal.flush;
});

const checkNow = Effect.fnUntraced(function* (state: SourceState, ruleId: string, reason: Decision) {
  const [run, now] = [state.runs.get(ruleId), state.feed.now()];
  const plan = run && !run.leaving ? onCheckRequest(run.plan, now) : undefined;
  if (!run || !plan) return;
  run.plan = plan;
  (yield* Journal).record(plan.rule, state.wallMs(now), reason);
});

const loop = Effect.fnUntraced(function* (
  state: SourceState,
  inbox: Queue.Queue<Input>,
  view: View,
  options: RunOptions & { readonly countRules: () => number },
) {
  const { feed, pool } = state;
  const { untilSeconds = NEVER, countRules } = options;
  const post = (input: Input) => void Queue.offerUnsafe(inbox, input);
  const jobs = makeJobs(state, post, countRules);
  const reader = makeFeedReader(feed, yield* makePerceive(state), post);
  const allowanceFor = yield* (yield* SharedFrameMemory).join(() => post({ type: "make-room" }));
  const unsubscribe = state.board.onChange((partId) => {
    if (allRuns(state).some((run) => concerns(run, partId))) post({ type: "replan" });
  });
  yield* Effect.addFinalizer(() => Effect.sync(unsubscribe));
  feed.sampleMovement?.();
  const sleptSeconds = yield* makeSleepMeter;
  /** One frame may wake several rules. Planning waits for all its wakes, so that the rules can share a call. */
  let gatheringAt: number | undefined;
  let tickAt = Number.NEGATIVE_INFINITY;

  const handle = Effect.fnUntraced(function* (input: Input) {
    if (input.type === "assign")
      yield* Effect.andThen(assignRules(state, input.rules, input.leaving), tellNewcomers(state));
    else if (input.type === "check") yield* checkNow(state, input.ruleId, input.reason);
    else if (input.type === "done") yield* jobs.finish(input);
    else if (input.type === "signal") {
      const { signal } = input;
      reader.onSignal();
      yield* applySignal(state, signal);
      gatheringAt = signal.type === "wake" && state.runs.size > 1 ? signal.t : undefined;
      if (signal.type === "tick") tickAt = signal.t;
      options.onPosition?.(signal.t);
      if (signal.t >= untilSeconds) state.stop ??= "ended";
    }
    for (const { plan } of allRuns(state)) view.latches.set(plan.rule.id, latchOf(plan, state));
  });

  /** Releases the frames that nothing needs, and saves or shrinks the others. Returns when to do so again. */
  const manageFrames = Effect.gen(function* () {
    pool.keepOnly([
      ...allRuns(state).flatMap(({ plan, checkpoint }) => [
        ...framesInUse(plan),
        ...checkpoint.candidates.flatMap(framesOfCandidate),
      ]),
      ...jobs.frames(),
    ]);
    if (!canWait(state) || jobs.isEncoding()) return NEVER;
    const { toEncode, hasDropped } = makeRoom(state, allowanceFor(pool.bytesOf(pool.frames)));
    allowanceFor(pool.bytesOf(pool.frames));
    const { frames, nextAt } = framesToSave(state);
    if (toEncode.length + frames.length > 0)
      yield* jobs.startEncoding([...new Set([...frames, ...toEncode])]);
    return hasDropped ? feed.now() : nextAt;
  });

  /** Does all that is due, and returns when the next thing will be. */
  const step = Effect.gen(function* () {
    const { alerts, looks, wakeAt } = yield* planAll(state);
    yield* tellOfStorage(state);
    const saveAt = yield* Effect.forEach(allRuns(state), (run) => saveIfDue(state, run));
    // A queued command may end a rule whose new state the scheduler has already recorded.
    if (Queue.sizeUnsafe(inbox) === 0) yield* publish(state, view);
    for (const { run, finding } of alerts) yield* jobs.startAlert(run, finding);
    yield* jobs.startLooks(looks);
    const glanceAt = yield* jobs.startGlances();
    const positionAt = feed.realTime ? NEVER : feed.now() + POSITION_STEP_SECONDS;
    return Math.min(wakeAt, glanceAt, ...saveAt, yield* manageFrames, positionAt, untilSeconds);
  });

  const awaitsJobs = () => !canWait(state) && !jobs.areIdle();
  const isLaterWake = (input: Input) =>
    input.type === "signal" && input.signal.type === "wake" && input.signal.t > (gatheringAt ?? NEVER);
  for (;;) {
    const awakeAt = feed.now();
    const inputs = yield* Queue.takeAll(inbox);
    const slept = feed.realTime ? yield* sleptSeconds : 0;
    if (slept > 0 || (feed.realTime && state.speed === 1 && overslept(reader.dueAt(), feed.now()))) {
      yield* Effect.logInfo("The machine was asleep or stalled, so holds start again.");
      applySleep(state, slept, awakeAt);
      for (const run of allRuns(state)) yield* endStillnessOfOtherHours(state, run);
    }
    // A source that is behind always has another wake queued, so a later frame's wake ends the gathering too.
    const later = inputs.find(isLaterWake);
    for (const input of inputs) if (input !== later) yield* handle(input);
    if (later) yield* Effect.onExit(awaitsJobs() ? Effect.void : step, () => handle(later));
    if (gatheringAt !== undefined) {
      yield* reader.request(gatheringAt, feed.now());
      continue;
    }
    if (awaitsJobs()) continue;
    const nextAt = yield* step;
    // A recording's time stands still until the news on the board has been acted on.
    if (awaitsJobs() || (!feed.realTime && Queue.sizeUnsafe(inbox) > 0)) continue;
    if (state.stop) return typeof state.stop === "string" ? state.stop : yield* state.stop;
    if (state.runs.size === 0 && !options.stays) return "unneeded" as Stop;
    feed.reportProgress?.(tickAt, !allRuns(state).some((run) => isJudging(run, feed.now())));
    yield* reader.request(Math.min(nextAt, state.clipper ? yield* state.clipper.advance : NEVER));
  }
}, Effect.scoped);

/** Takes in the wakes that are still queued, and saves what each rule awaits. */
const windDown = Effect.fnUntraced(function* (state: SourceState, inbox: Queue.Queue<Input>) {
  for (const input of yield* Queue.clear(inbox))
    if (input.type === "signal" && input.signal.type === "wake") yield* applySignal(state, input.signal);
  for (const run of allRuns(state)) {
    yield* recordNotes(state, run);
    yield* saveBeforeEnd(state, run);
    reportPart(state, run, true);
  }
  state.pool.keepOnly([]);
});

/**
 * A runner takes commands at once, although its source may take minutes to open. It is run once.
 * `countRules` says how many rules share the budget.
 */
export const makeRunner = Effect.fnUntraced(function* (countRules: () => number, board: TermBoard) {
  const inbox = yield* Queue.unbounded<Input>();
  const view: View = { statuses: new Map(), isAtRest: false, hours: new Map(), latches: new Map() };
  return {
    send: (command: Command): void => void Queue.offerUnsafe(inbox, command),
    /** Present while it runs. */
    feed: () => view.feed,
    statusOf: (ruleId: string) => view.statuses.get(ruleId),
    isAtRest: () => view.isAtRest,
    hoursOf: (ruleId: string) => view.hours.get(ruleId),
    /** True until the rule has had the last verdicts that it awaits. */
    runs: (ruleId: string) => view.hours.has(ruleId),
    latchOf: (ruleId: string) => view.latches.get(ruleId),
    /** It begins with the first `assign`. */
    run: Effect.fnUntraced(
      function* (spec: SourceSpec, feed: Feed, options: RunOptions) {
        const state = yield* makeState(spec, feed, board, options);
        view.feed = feed;
        const stop = yield* loop(state, inbox, view, { ...options, countRules }).pipe(
          Effect.ensuring(windDown(state, inbox)),
          Effect.result,
        );
        // A source that breaks off still gets its clips. Only an interruption does not wait for them.
        if (state.clipper) yield* state.clipper.finish;
        return yield* Effect.fromResult(stop);
      },
      Effect.scoped,
      Effect.ensuring(
        Effect.sync(() => Object.assign(view, { feed: undefined, statuses: new Map(), hours: new Map() })),
      ),
      (running, _spec, feed) => Effect.annotateLogs(running, "source", feed.label),
    ),
  };
});

export type Runner = Effect.Success<ReturnType<typeof makeRunner>>;
