/**
 * Runs the rules of one source: signals go into their plans, and the steps that come out are
 * carried out. A live source is read on while the model thinks. A recording waits, so that its
 * result does not depend on the model's speed.
 */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import type { SentinelError } from "../base/errors.ts";
import { formatPosition } from "../base/text/duration.ts";
import type { Frame } from "../domain/frame.ts";
import { advance, type Finding, type Moment } from "../domain/plan/advance.ts";
import { isLatched } from "../domain/plan/belief.ts";
import * as Planner from "../domain/plan/plan.ts";
import { shed } from "../domain/plan/shed.ts";
import { ANY_CHANGE } from "../domain/rule/question.ts";
import { framesOfWake, type Signal, type Wake } from "../domain/signal.ts";
import { Journal } from "../services/journal/journal.ts";
import { Judge } from "../services/judge/judge.ts";
import { Delivery } from "../services/outbox/delivery.ts";
import type { Feed } from "../services/source/feed.ts";
import { Settings } from "../settings/settings.ts";
import { write } from "../store/database.ts";
import { type StoredLatch, type StoredRule, saveLatch } from "../store/rules.ts";
import { FramePool } from "./frame-pool.ts";
import { latchOf, onStorageFailure, performAlert, performLooks, type Site } from "./jobs.ts";
import { policyOf } from "./policy.ts";
import { isAtRest, onSlept, type RuleRun, stateOfEntry } from "./rule-run.ts";
import { RuleSet } from "./rule-set.ts";
import { makeSleepMeter, overslept } from "./sleep.ts";
import { callFor, type Inquired, inquire, type LookJob } from "./verdicts.ts";

export interface WatcherOptions extends Partial<Pick<Site, "standing" | "offset" | "countRules">> {
  /** Seconds of the feed's timeline to a real one. */
  readonly speed?: number;
  /** When to stop, on the feed's timeline. */
  readonly untilSeconds?: number | undefined;
  /** Goes on reading when it has no rules. */
  readonly stays?: boolean;
  readonly onPosition?: (seconds: number) => void;
}

/** Why a watcher stopped: its source or its time was over, it had no rules left, or the budget ran out. */
export type Stop = "ended" | "unneeded" | "cut-short";

interface Running {
  readonly isLook: boolean;
  readonly frames: ReadonlyArray<Frame | undefined>;
  readonly fiber: Fiber.Fiber<void, SentinelError>;
}

const NEVER = Number.POSITIVE_INFINITY;
/** How often a recording reports its position, in its own seconds. */
const POSITION_STEP_SECONDS = 2;
/** More would only queue for the model, and could no longer join a shared call. */
const LOOKS_AT_ONCE = 2;
/** A feed counts in microseconds, and a tick that came a hair early would be asked for again for ever. */
const ROUNDING_SECONDS = 1e-5;
const LENS_RECHECK_SECONDS = 0.5;
const DROP_NOTICE_GAP_SECONDS = 6 * 3600;

const urgency = ({ look }: LookJob): number => (look.confirming ? -1 : look.candidate.t);

export const makeWatcher = Effect.fnUntraced(function* (feed: Feed, options: WatcherOptions) {
  const { standing = false, offset = 0, speed = 1, untilSeconds = NEVER } = options;
  const [delivery, journal, judge, clock] = [
    yield* Delivery,
    yield* Journal,
    yield* Judge,
    yield* Clock.Clock,
  ];
  const { values } = yield* Settings;
  const sleptSeconds = yield* makeSleepMeter;
  const policy = () => policyOf(values, judge.judges(), feed.stillImages);
  const clipper = values.clips
    ? yield* (yield* Effect.promise(() => import("../services/clip/clipper.ts"))).makeClipper(feed, standing)
    : undefined;
  const roster = new RuleSet(feed);
  const pool = new FramePool();
  yield* Effect.addFinalizer(() => Effect.sync(() => pool.keepOnly([])));
  const running = new Set<Running>();
  const latches = new Map<string, StoredLatch>();
  let stop: Stop | SentinelError | undefined;
  let dropToldAt = -NEVER;
  let assigned = "";

  const site: Site = {
    feed,
    roster,
    clipper,
    standing,
    offset,
    countRules: options.countRules ?? (() => 1),
    wallMs: (t) => clock.currentTimeMillisUnsafe() - (feed.realTime ? ((feed.now() - t) * 1000) / speed : 0),
    canWait: () => feed.realTime && stop === undefined,
    giveUp: () => {
      if (typeof stop !== "object") stop = "cut-short";
    },
  };
  const updateAll = (change: (plan: Planner.Plan) => Planner.Plan) => {
    for (const entry of roster.all) entry.plan = change(entry.plan);
  };
  const recentFrames = () => {
    const frames = feed.recent();
    pool.hold(frames);
    return frames;
  };

  function onWake(wake: Wake): void {
    pool.hold(framesOfWake(wake));
    const entry = roster.active.find(({ region }) => region === wake.region);
    if (!entry) return;
    const { rule } = entry.plan;
    if (wake.phase !== "start") journal.change(rule, site.wallMs(wake.began), site.wallMs(wake.t));
    if (entry.delay && !entry.busy) entry.plan = Planner.withoutRoutineEvaluation(entry.plan);
    entry.plan = Planner.onWake(entry.plan, wake, rule.motion ? recentFrames() : []);
  }

  function shedExcess(): void {
    const plans = shed(roster.all.map(({ plan }) => plan));
    for (const [index, entry] of roster.all.entries()) entry.plan = plans[index] ?? entry.plan;
  }

  const absorb = Effect.fnUntraced(function* (signal: Signal) {
    if (signal.type === "wake") onWake(signal);
    else if (signal.type === "health") updateAll((plan) => Planner.onHealth(plan, signal.health, signal.t));
    else if (signal.type === "ended") stop ??= "ended";
    else if (signal.type === "failed") stop = signal.error;
    else if (signal.type === "notice") {
      const rules = roster.all.map(({ plan }) => plan.rule);
      yield* delivery.notice(rules, `source:${feed.label}`, signal.message);
    }
  });

  /** Writes down what a plan did without a look, and where it now stands. */
  const account = Effect.fnUntraced(function* (entry: RuleRun, now: number) {
    const { rule, notes, belief } = entry.plan;
    entry.plan = { ...entry.plan, notes: [] };
    for (const note of notes) {
      if (note.kind === "remembered") {
        const { match, confidence, reason } = note.verdict;
        journal.record(rule, site.wallMs(note.t), { kind: "remembered", match, confidence, reason });
        continue;
      }
      journal.record(rule, site.wallMs(note.t), { kind: "dropped" });
      // A delay has had a notice of its own.
      if (feed.realTime && (entry.delay || now - dropToldAt < DROP_NOTICE_GAP_SECONDS)) continue;
      dropToldAt = now;
      const message = feed.realTime
        ? `The model is slower than ${feed.label} changes, so a change was dropped without a verdict. Use a faster model, or a smaller region.`
        : `The change at ${formatPosition(note.t)} was dropped without a verdict.`;
      yield* delivery.notice([rule], `dropped:${feed.label}`, message);
    }
    if (!entry.leaving) journal.state(rule, ...stateOfEntry(entry, feed.health(), now));
    const latch = latchOf(entry.plan, site);
    latches.set(rule.id, latch);
    if (entry.latched === isLatched(belief) || entry.busy) return;
    entry.latched = latch.latched;
    yield* Effect.ignore(write((store) => saveLatch(store, rule.id, latch)));
  });

  const planAll = Effect.fnUntraced(function* () {
    const [now, current] = [feed.now(), policy()];
    const isInDoubt = feed.realTime && feed.stats().blank && feed.health().state === "online";
    const latest = isInDoubt ? undefined : feed.latest();
    // A model that sees one picture at a time cannot tell that something changed, and the gate can.
    const byGate = { ...current, judged: current.judged && judge.models()[0]?.chat !== undefined };
    pool.hold([latest]);
    // Until it is known whether the lens is covered, "is the mug missing?" must not be asked.
    const doubtUntil = isInDoubt ? now + LENS_RECHECK_SECONDS : now;
    const alerts: Array<{ entry: RuleRun; alert: Finding }> = [];
    const looks: LookJob[] = [];
    let wakeAt = feed.realTime ? NEVER : now + POSITION_STEP_SECONDS;
    for (const entry of roster.all) {
      const moment: Moment = { now, latest, finishing: stop !== undefined || entry.leaving };
      const { plan, alert, look, ...step } = advance(
        { ...entry.plan, policy: entry.plan.rule.question === ANY_CHANGE ? byGate : current },
        moment,
      );
      // Read now: its job may end while it is being accounted for, and the step would then be stale.
      const { busy } = entry;
      entry.plan = plan;
      if (!alert && !look && !busy) entry.delay = undefined;
      const heldUntil = site.canWait() ? Math.max(entry.delay?.until ?? now, look ? doubtUntil : now) : now;
      const timers = [step.wakeAt, heldUntil, plan.belief.cooldownUntil];
      wakeAt = Math.min(wakeAt, ...timers.filter((at) => at > now));
      yield* account(entry, now);
      if (busy || heldUntil > now) continue;
      if (alert) alerts.push({ entry, alert });
      else if (look) looks.push({ entry, look });
      else if (entry.leaving) roster.remove(entry);
    }
    for (const entry of roster.all) {
      if (!entry.leaving || !entry.delay || entry.busy) continue;
      journal.record(entry.plan.rule, site.wallMs(entry.plan.evaluation?.candidate.t ?? now), {
        kind: "dropped",
      });
      roster.remove(entry);
    }
    yield* journal.flush;
    pool.keepOnly([
      ...roster.all.flatMap(({ plan }) => Planner.framesInUse(plan)),
      ...[...running].flatMap(({ frames }) => frames),
    ]);
    return {
      alerts,
      looks: looks.filter(({ entry }) => roster.has(entry)).sort((a, b) => urgency(a) - urgency(b)),
      wakeAt,
    };
  });

  const start = Effect.fnUntraced(function* <R>(
    entries: ReadonlyArray<RuleRun>,
    job: Omit<Running, "fiber">,
    work: Effect.Effect<void, SentinelError, R>,
  ) {
    for (const entry of entries) entry.busy = true;
    const fiber = yield* work.pipe(
      Effect.catch((error) => onStorageFailure(site, entries, error)),
      Effect.ensuring(
        Effect.sync(() => {
          for (const entry of entries) entry.busy = false;
        }),
      ),
      Effect.forkScoped,
    );
    if (site.canWait()) fiber.addObserver(() => feed.nudge());
    const held = entries.flatMap(({ plan }) => Planner.framesInUse(plan));
    running.add({ isLook: job.isLook, frames: [...job.frames, ...held], fiber });
  });

  const startLooks = Effect.fnUntraced(function* (looks: ReadonlyArray<LookJob>) {
    const room = () =>
      (site.canWait() ? LOOKS_AT_ONCE : 1) - [...running].filter(({ isLook }) => isLook).length;
    if (room() <= 0) return;
    const recent = looks.some(({ entry }) => entry.plan.rule.motion) ? recentFrames() : [];
    let due: Inquired[] = yield* Effect.forEach(looks, (job) => inquire(job, recent));
    for (let [first, ...others] = due; first && room() > 0; [first, ...others] = due) {
      const call = yield* callFor(first, others);
      due = others.filter((job) => !call.includes(job));
      const frames = call.flatMap(({ inquiry }) => inquiry.earlier);
      yield* start(
        call.map(({ entry }) => entry),
        { isLook: true, frames },
        performLooks(site, call),
      );
    }
  });

  const listen = Effect.fnUntraced(function* (until: number) {
    let signal = yield* feed.next(until + ROUNDING_SECONDS);
    const slept = feed.realTime ? yield* sleptSeconds : 0;
    if (slept > 0 || (feed.realTime && speed === 1 && overslept(until, signal.t)))
      for (const entry of roster.all) onSlept(entry, slept, feed.now());
    const woke = signal.type === "wake";
    yield* absorb(signal);
    // One frame may wake several rules, and all must be heard before they can share a call.
    while (signal.type === "wake" && roster.all.length > 1) {
      signal = yield* feed.next(signal.t);
      yield* absorb(signal);
    }
    if (woke && feed.realTime) shedExcess();
    options.onPosition?.(signal.t);
    if (signal.t >= untilSeconds) stop ??= "ended";
  });

  const run = Effect.gen(function* () {
    for (;;) {
      for (const job of running) {
        if (site.canWait() && !job.fiber.pollUnsafe()) continue;
        yield* Fiber.join(job.fiber);
        running.delete(job);
      }
      const { alerts, looks, wakeAt } = yield* planAll();
      for (const { entry, alert } of alerts)
        yield* start([entry], { isLook: false, frames: [alert.frame] }, performAlert(site, entry, alert));
      yield* startLooks(looks);
      if (!site.canWait() && running.size > 0) continue;
      if (stop) return typeof stop === "string" ? stop : yield* stop;
      if (roster.all.length === 0 && !options.stays) return "unneeded" as Stop;
      const clipAt = clipper ? yield* clipper.advance : NEVER;
      yield* listen(Math.min(wakeAt, clipAt, untilSeconds));
    }
  }).pipe(
    Effect.scoped,
    // A source that breaks off still gets its clips. Only an interruption does not wait for them.
    Effect.result,
    Effect.tap(() => clipper?.finish ?? Effect.void),
    Effect.flatMap(Effect.fromResult),
  );

  return {
    run,
    feed,
    /** Replaces its rules. Those in `leaving` may first settle what they owe. */
    assign(rules: ReadonlyArray<StoredRule>, leaving: ReadonlySet<string> = new Set()): void {
      const terms = JSON.stringify([
        rules.map(({ rule, revision }) => [rule.id, revision]),
        [...leaving],
        judge.judges(),
      ]);
      // A sleep shows only at the next signal, so a rule that counts time needs the nudge.
      if (terms === assigned && roster.all.every((entry) => isAtRest(entry, feed.now()))) return;
      assigned = terms;
      roster.assign(rules, leaving, policy(), clock.currentTimeMillisUnsafe());
      feed.nudge();
    },
    /** Has a rule look now, although the gate saw no change. False if it cannot alert now, or has just been asked. */
    summon(ruleId: string): boolean {
      const entry = roster.active.find(({ plan }) => plan.rule.id === ruleId);
      const summoned = entry && Planner.onCheckRequest(entry.plan, feed.now());
      if (!summoned) return false;
      entry.plan = summoned;
      feed.nudge();
      return true;
    },
    entryOf: (ruleId: string): Readonly<RuleRun> | undefined => roster.find(ruleId),
    /** As last known, even of a rule that has left. */
    latchOf: (ruleId: string): StoredLatch | undefined => latches.get(ruleId),
  };
});

export type Watcher = Effect.Success<ReturnType<typeof makeWatcher>>;
