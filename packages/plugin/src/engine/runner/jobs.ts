/** The slow work of a runner. Each job runs on a fiber of its own, changes no state, and puts its result in the queue. */
import * as Effect from "effect/Effect";
import type * as Exit from "effect/Exit";
import type { SentinelError } from "../../base/errors.ts";
import { aboutRule } from "../../base/log.ts";
import type { Frame } from "../../domain/frame.ts";
import type { Finding } from "../../domain/plan/advance.ts";
import { framesInUse } from "../../domain/plan/plan.ts";
import { type PreparedAlert, prepareAlert, raiseAlert } from "./alert.ts";
import { applyGlance, type Glance, glanceAt, glanceDueAt } from "./glance.ts";
import { callFor, type LookResult, requestOf, requestVerdicts } from "./looks.ts";
import type { DueLook } from "./planning.ts";
import { applyFailure, applyLookResults } from "./results.ts";
import type { RuleRun } from "./rule-run.ts";
import { encodeFrames } from "./saving.ts";
import { allRuns, canWait, recentFrames, runAt, type SourceState } from "./state.ts";

/** More would only queue for the model, and could no longer join a shared call. */
const LOOKS_AT_ONCE = 2;

type JobResult =
  | { readonly kind: "looks"; readonly results: ReadonlyArray<LookResult> }
  | { readonly kind: "glance"; readonly glance: Glance }
  | { readonly kind: "alert"; readonly prepared: PreparedAlert }
  | { readonly kind: "encoding"; readonly encoded: ReadonlyArray<{ frame: Frame; jpeg: Uint8Array }> };

interface Job {
  readonly kind: JobResult["kind"];
  /** The runs that it works for, which start no other job meanwhile. */
  readonly runs: ReadonlyArray<RuleRun>;
  /** The frames that it may read, which stay held until it is done. */
  readonly frames: ReadonlyArray<Frame>;
}

export interface JobDone {
  readonly type: "done";
  readonly job: Job;
  readonly exit: Exit.Exit<JobResult, SentinelError>;
}

/** `countRules` says how many rules share the budget. */
export function makeJobs(state: SourceState, post: (done: JobDone) => void, countRules: () => number) {
  const running = new Set<Job>();
  const count = (kind: Job["kind"]) => [...running].filter((job) => job.kind === kind).length;

  const start = Effect.fnUntraced(function* <R>(
    given: Job,
    work: Effect.Effect<JobResult, SentinelError, R>,
  ) {
    const job = {
      ...given,
      frames: [...given.frames, ...given.runs.flatMap(({ plan }) => framesInUse(plan))],
    };
    for (const run of job.runs) run.busy = true;
    running.add(job);
    yield* Effect.forkScoped(Effect.map(Effect.exit(work), (exit) => post({ type: "done", job, exit })));
  });

  const apply = Effect.fnUntraced(function* (runs: ReadonlyArray<RuleRun>, result: JobResult) {
    if (result.kind === "looks") yield* applyLookResults(state, result.results);
    else if (result.kind === "glance")
      for (const run of runs) applyGlance(run, result.glance, state.feed.now());
    else if (result.kind === "encoding")
      for (const { frame, jpeg } of result.encoded) state.pool.setJpeg(frame, jpeg);
    else
      for (const run of runs)
        yield* raiseAlert(state, run, result.prepared).pipe(aboutRule(run.plan.rule.id));
  });

  return {
    areIdle: () => running.size === 0,
    isEncoding: () => count("encoding") > 0,
    frames: () => [...running].flatMap(({ frames }) => frames),

    startAlert: (run: RuleRun, finding: Finding) =>
      start(
        { kind: "alert", runs: [run], frames: [finding.frame] },
        prepareAlert(run.plan, finding).pipe(
          Effect.map((prepared) => ({ kind: "alert", prepared }) as const),
          aboutRule(run.plan.rule.id),
        ),
      ),

    startEncoding: (frames: ReadonlyArray<Frame>) =>
      start(
        { kind: "encoding", runs: [], frames },
        Effect.map(encodeFrames(frames), (encoded) => ({ kind: "encoding", encoded }) as const),
      ),

    /** Starts the glances that are due, and returns when the next will be. */
    startGlances: Effect.fnUntraced(function* () {
      const { feed, pool } = state;
      for (const run of allRuns(state)) {
        const latest = glanceDueAt(state, run) <= feed.now() ? feed.latest() : undefined;
        if (!latest) continue;
        const [frame, last] = [
          pool.hold(latest),
          { digest: run.lastGlance?.digest, caption: run.lastCaption },
        ];
        yield* start(
          { kind: "glance", runs: [run], frames: [frame] },
          Effect.map(
            glanceAt(frame, run.plan.rule, last, feed.isScreen === true),
            (glance) => ({ kind: "glance", glance }) as const,
          ),
        );
      }
      return Math.min(
        ...allRuns(state)
          .map((run) => glanceDueAt(state, run))
          .filter((at) => at > feed.now()),
      );
    }),

    /** Starts as many of the looks as there is room for. The others are due again at the next planning. */
    startLooks: Effect.fnUntraced(function* (looks: ReadonlyArray<DueLook>) {
      const hasRoom = () => count("looks") < (canWait(state) ? LOOKS_AT_ONCE : 1);
      if (!hasRoom()) return;
      const recent = looks.some(({ run }) => run.plan.rule.motion) ? recentFrames(state) : [];
      let due = yield* Effect.forEach(looks, (each) => requestOf(each, recent, state.feed.now()));
      for (let [first, ...others] = due; first && hasRoom(); [first, ...others] = due) {
        const call = yield* callFor(first, others);
        due = others.filter((request) => !call.includes(request));
        const runs = call.flatMap(({ region }) => runAt(state, region) ?? []);
        yield* start(
          { kind: "looks", runs, frames: call.flatMap(({ inquiry }) => inquiry.earlier) },
          requestVerdicts(call, countRules(), state.feed.isScreen === true).pipe(
            Effect.map((results) => ({ kind: "looks", results }) as const),
            aboutRule(first.rule.id),
          ),
        );
      }
    }),

    /** Called by the runner's fiber, with what a job has posted. */
    finish: Effect.fnUntraced(function* ({ job, exit }: JobDone) {
      running.delete(job);
      for (const run of job.runs) run.busy = false;
      const runs = job.runs.filter(({ region }) => runAt(state, region));
      yield* Effect.flatMap(exit, (result) => apply(runs, result)).pipe(
        Effect.catch((error) => applyFailure(state, runs, error)),
      );
    }),
  };
}
