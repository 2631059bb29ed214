/** Decides when a run's frames are encoded and its checkpoint is written. */
import * as Effect from "effect/Effect";
import { aboutRule, orLog, orLogAnd } from "../../base/log.ts";
import type { Frame } from "../../domain/frame.ts";
import { framesOfCandidate } from "../../domain/plan/candidate.ts";
import { onHealth } from "../../domain/plan/interruptions.ts";
import { type Plan, unsettled } from "../../domain/plan/plan.ts";
import { holdOf } from "../../domain/rule/rule.ts";
import { jpegOf, PHOTO } from "../../services/source/photo.ts";
import { write } from "../../store/database.ts";
import { baselineOfHold, markWritten, type Snapshot, snapshotOf, writerOf } from "./checkpoint.ts";
import type { RuleRun } from "./rule-run.ts";
import { allRuns, mayBeCovered, type SourceState } from "./state.ts";

const NEVER = Number.POSITIVE_INFINITY;
/** Most changes have their verdicts sooner, and so cost no write. */
const SAVE_AFTER_SECONDS = 3;
/** Routine motion is usually replaced by a newer view well before this. */
const SAVE_ROUTINE_AFTER_SECONDS = 60;
/** To spare the disk, a source saves up to `BURST_FRAMES` at once, and then one frame in each `SECONDS_PER_FRAME`. */
const BURST_FRAMES = 200;
const SECONDS_PER_FRAME = 5;
/** A kill loses the part of a hold since its last write: a tenth of it, within these bounds. */
const HOLD_WRITES = { share: 0.1, leastSeconds: 2, mostSeconds: 30 };
const RETRY_SECONDS = 30;
/** As large as an alert's photo, since one may be made from it. */
const SAVED_JPEG = { ...PHOTO, gated: true };

export const encodeFrames = (frames: ReadonlyArray<Frame>) =>
  Effect.forEach(frames, (frame) => Effect.map(jpegOf(frame, SAVED_JPEG), (jpeg) => ({ frame, jpeg })));

/** The frames that have waited long enough to be saved, and when the next ones will have. */
export function framesToSave(state: SourceState): { frames: Frame[]; nextAt: number } {
  const now = state.feed.now();
  const isUnsaved = (frame: Frame | undefined): frame is Frame =>
    frame !== undefined && !state.pool.imageOf(frame);
  const waiting = (state.savesEvidence ? allRuns(state) : []).flatMap(({ plan, checkpoint }) => {
    const candidates = unsettled(plan).filter(
      (each) => each.frames.length > 0 && framesOfCandidate(each).some(isUnsaved),
    );
    const since = new Map(candidates.map(({ id }) => [id, checkpoint.unsavedSince.get(id) ?? now]));
    checkpoint.unsavedSince = since;
    return [
      ...candidates.map((candidate) => ({
        frames: framesOfCandidate(candidate).filter(isUnsaved),
        at:
          (since.get(candidate.id) ?? now) +
          (candidate.routine ? SAVE_ROUTINE_AFTER_SECONDS : SAVE_AFTER_SECONDS),
      })),
      ...[baselineOfHold(plan)].filter(isUnsaved).map((frame) => ({ frames: [frame], at: now })),
    ];
  });
  const dueAt = ({ at }: { at: number }) => Math.max(at, state.savingResumesAt);
  const frames = [...new Set(waiting.flatMap((each) => (dueAt(each) <= now ? each.frames : [])))];
  if (frames.length > 0)
    state.savingResumesAt =
      Math.max(state.savingResumesAt, now - BURST_FRAMES * SECONDS_PER_FRAME) +
      frames.length * SECONDS_PER_FRAME;
  return { frames, nextAt: Math.min(...waiting.map(dueAt).filter((at) => at > now)) };
}

/** How often the end of a watch is written, so that a kill leaves a record of how long the rule had been seeing. */
function heartbeatSeconds({ plan, watch }: Snapshot): number {
  if (!watch || watch.endsHold || plan.earlier) return NEVER;
  const { share, leastSeconds, mostSeconds } = HOLD_WRITES;
  const isCounting = watch.heldSince !== undefined && watch.until < watch.heldSince + holdOf(plan.rule);
  return isCounting ? Math.min(mostSeconds, Math.max(leastSeconds, holdOf(plan.rule) * share)) : mostSeconds;
}

const isBehind = ({ checkpoint }: RuleRun, { digest }: Snapshot): boolean =>
  digest !== checkpoint.digest || checkpoint.facts.length > 0;

const writeCheckpoint = Effect.fnUntraced(function* (state: SourceState, run: RuleRun, snapshot: Snapshot) {
  yield* write(yield* writerOf(state, run, snapshot));
  markWritten(state, run, snapshot);
});

const NOT_SAVED = "The rule's state could not be saved, so a restart would lose it.";

/** Writes the run's checkpoint if it is behind, and returns when to call again. A scan saves nothing. */
export const saveIfDue = Effect.fnUntraced(function* (state: SourceState, run: RuleRun) {
  if (!state.feed.realTime) return NEVER;
  const [now, snapshot, { checkpoint }] = [state.feed.now(), snapshotOf(state, run), run];
  const heartbeat = heartbeatSeconds(snapshot);
  const dueAt = isBehind(run, snapshot) ? now : Math.max(checkpoint.writtenAt, 0) + heartbeat;
  if (now < Math.max(dueAt, checkpoint.retryAt)) return Math.max(dueAt, checkpoint.retryAt);
  const saving = Effect.as(writeCheckpoint(state, run, snapshot), true);
  if (yield* saving.pipe(orLogAnd(NOT_SAVED, false), aboutRule(run.plan.rule.id))) return now + heartbeat;
  checkpoint.retryAt = now + RETRY_SECONDS;
  return checkpoint.retryAt;
});

/** Saves all that a run awaits, however briefly it has waited. */
export const saveBeforeEnd = (state: SourceState, run: RuleRun) =>
  Effect.gen(function* () {
    if (!state.feed.realTime) return;
    const covered = { state: "covered", reason: "" } as const;
    const plan: Plan = mayBeCovered(state) ? onHealth(run.plan, covered, state.feed.now()) : run.plan;
    const frames = new Set([...unsettled(plan).flatMap(framesOfCandidate), baselineOfHold(plan)]);
    const unsaved = [...frames].flatMap((frame) =>
      frame && state.savesEvidence && !state.pool.imageOf(frame) ? [frame] : [],
    );
    for (const { frame, jpeg } of yield* encodeFrames(unsaved)) state.pool.setJpeg(frame, jpeg);
    const snapshot = snapshotOf(state, run, plan);
    if (isBehind(run, snapshot) || snapshot.watch) yield* writeCheckpoint(state, run, snapshot);
  }).pipe(orLog(NOT_SAVED), aboutRule(run.plan.rule.id));
