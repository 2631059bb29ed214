/** Converts between a rule's plan and what the database keeps of it: its latch, its facts and its evidence. */
import * as Effect from "effect/Effect";
import { DAY_MS, steadyMs } from "../../base/clocks.ts";
import { counted } from "../../base/text/plain.ts";
import type { Frame } from "../../domain/frame.ts";
import { isLatched } from "../../domain/plan/belief.ts";
import { type Candidate, framesOfCandidate } from "../../domain/plan/candidate.ts";
import { MODERATE_NOVELTY } from "../../domain/plan/pace.ts";
import { type EarlierWatch, type Plan, unsettled, type Watch } from "../../domain/plan/plan.ts";
import { restore, watchOf } from "../../domain/plan/restore.ts";
import { asksTheSame, type Rule } from "../../domain/rule/rule.ts";
import { Settings } from "../../settings/settings.ts";
import { read, type Store } from "../../store/database.ts";
import {
  type Evidence,
  readEvidence,
  type SavedFrame,
  type SavedSpan,
  saveEvidence,
} from "../../store/evidence.ts";
import { addFact } from "../../store/facts.ts";
import { findRule, saveLatch } from "../../store/rules.ts";
import type { Checkpoint, RuleRun } from "./rule-run.ts";
import { sleptSince } from "./sleep.ts";
import { latchOf, type SourceState } from "./state.ts";

/** What is to be written of a run at this moment. */
export interface Snapshot {
  readonly plan: Plan;
  readonly candidates: ReadonlyArray<Candidate>;
  readonly watch: EarlierWatch | undefined;
  readonly baseline: Frame | undefined;
  readonly digest: string;
}

/** Leaves out the times that move on by themselves, such as the end of the watch. */
const digestOf = ({ plan, candidates, watch, baseline }: Omit<Snapshot, "digest">): string =>
  JSON.stringify([
    isLatched(plan.belief),
    plan.inEpisode,
    candidates.map((candidate) => [candidate.id, ...framesOfCandidate(candidate).map(({ id }) => id)]),
    watch && [
      watch.heldSince,
      ...[watch, ...(watch.later ?? [])].map(({ from, endsHold }) => [from, endsHold]),
    ],
    baseline?.id,
  ]);

/** For a plan that was just read from the database. */
export const newCheckpoint = (plan: Plan): Checkpoint => ({
  digest: digestOf({ plan, candidates: plan.pending, watch: plan.earlier, baseline: plan.baseline }),
  writtenAt: Number.NEGATIVE_INFINITY,
  retryAt: Number.NEGATIVE_INFINITY,
  candidates: plan.pending,
  unsavedSince: new Map(),
  facts: [],
});

/** "Is the mug missing?" needs the view from before the hold, also after a restart. */
export const baselineOfHold = (plan: Plan): Frame | undefined =>
  watchOf(plan, 0)?.heldSince === undefined ? undefined : plan.baseline;

export function snapshotOf(state: SourceState, run: RuleRun, plan = run.plan): Snapshot {
  const isEncoded = (candidate: Candidate) =>
    candidate.frames.length > 0 && framesOfCandidate(candidate).every(state.pool.imageOf);
  // Until a merged candidate's new frames are encoded its older version stays on disk, unless the episode has turned since.
  const writtenVersionOf = ({ id }: Candidate) =>
    run.checkpoint.candidates.filter(
      (old) => old.id === id && old.frames.every(({ t }) => t >= plan.turnedAt),
    );
  const candidates = state.savesEvidence
    ? unsettled(plan).flatMap((candidate) =>
        isEncoded(candidate) ? [candidate] : writtenVersionOf(candidate),
      )
    : [];
  const seen = state.savesEvidence && !run.leaving ? watchOf(plan, state.feed.now()) : undefined;
  const watch = candidates.length > 0 || seen?.heldSince !== undefined ? seen : undefined;
  const before = watch && baselineOfHold(plan);
  const parts = {
    plan,
    candidates,
    watch,
    baseline: before && state.pool.imageOf(before) ? before : undefined,
  };
  return { ...parts, digest: digestOf(parts) };
}

/** `originMs` is the steady clock's reading at time 0 of the feed's timeline. */
function evidenceOf(
  { pool, wallMs, sleeps }: SourceState,
  { candidates, watch, baseline }: Snapshot,
  originMs: number,
): Evidence {
  const msOf = (t: number) => originMs + (t - sleptSince(sleeps, t)) * 1000;
  const saved = (frame: Frame): SavedFrame => ({
    image: pool.imageOf(frame)?.id ?? "",
    steadyMs: msOf(frame.t),
  });
  const savedSpan = ({ from, until, endsHold }: Watch): SavedSpan => ({
    fromMs: msOf(from),
    untilMs: msOf(until),
    endsHold,
  });
  const frames = new Set([...candidates.flatMap(framesOfCandidate), ...(baseline ? [baseline] : [])]);
  return {
    changes: candidates.map(({ id, t, kind, cause, box, strength, frames, lead, before }) => ({
      ...{ id, atMs: wallMs(t), steadyMs: msOf(t), kind, cause, box, strength },
      ...{ frames: frames.map(saved), lead: lead.map(saved), before: before && saved(before) },
    })),
    watch: watch && {
      ...savedSpan(watch),
      later: watch.later?.map(savedSpan),
      heldSinceMs: watch.heldSince === undefined ? undefined : msOf(watch.heldSince),
      baseline: baseline && saved(baseline),
    },
    images: [...frames].flatMap((frame) => pool.imageOf(frame) ?? []),
  };
}

/** False when a stored rule has been paused, deleted or given a new question, and its runner has yet to hear of it. */
export function isStillWanted(store: Store, { persistent }: SourceState, rule: Rule): boolean {
  const stored = findRule(store, rule.id)?.rule;
  return !persistent || (stored?.enabled === true && asksTheSame(stored, rule));
}

/** Gives the function that writes `snapshot` and the run's new facts, inside the caller's transaction. */
export const writerOf = Effect.fnUntraced(function* (state: SourceState, run: RuleRun, snapshot: Snapshot) {
  const { rule } = snapshot.plan;
  const evidence = evidenceOf(state, snapshot, (yield* steadyMs) - state.feed.now() * 1000);
  const latch = latchOf(snapshot.plan, state);
  return (store: Store): void => {
    if (!isStillWanted(store, state, rule)) return;
    for (const fact of run.checkpoint.facts) addFact(store, fact);
    if (!state.persistent) return;
    saveLatch(store, rule.id, latch);
    saveEvidence(store, rule.id, evidence);
  };
});

/** Call it once the transaction has committed. */
export function markWritten(
  state: SourceState,
  { checkpoint }: RuleRun,
  { digest, candidates }: Snapshot,
): void {
  Object.assign(checkpoint, { digest, candidates, facts: [], writtenAt: state.feed.now() });
}

/** Restored times must be in the past, also when the steady clock was set back by a restart. */
const LATEST_RESTORED_SECONDS = -0.001;

/** Gives a new plan what an earlier run of its rule had saved. */
export const restoreEvidence = Effect.fnUntraced(function* (state: SourceState, plan: Plan) {
  const cutoffMs = state.wallMs(state.feed.now()) - (yield* Settings).values.retention_days * DAY_MS;
  const {
    changes: all,
    watch,
    images,
    unreadable,
  } = yield* read((store) => readEvidence(store, plan.rule.id));
  // Older changes are past retention, which removes them too.
  const changes = all.filter(({ atMs }) => atMs >= cutoffMs);
  if (unreadable > 0) yield* Effect.logWarning(`${counted(unreadable, "saved record")} could not be read.`);
  if (changes.length < all.length)
    yield* Effect.logWarning(
      `${counted(all.length - changes.length, "saved change")} outlasted retention_days without a verdict.`,
    );
  if (changes.length === 0 && !watch) return plan;

  const [now, nowMs] = [state.feed.now(), yield* steadyMs];
  const times = changes.flatMap((change) => [change, ...change.frames]).map((each) => each.steadyMs);
  const lastMs = Math.max(...times, (watch?.later?.at(-1) ?? watch)?.untilMs ?? Number.NEGATIVE_INFINITY);
  const endsAt = Math.min(now - (nowMs - lastMs) / 1000, now + LATEST_RESTORED_SECONDS);
  const timeOf = (ms: number) => endsAt - (lastMs - ms) / 1000;
  const spanOf = ({ fromMs, untilMs, endsHold }: SavedSpan): Watch => ({
    from: timeOf(fromMs),
    until: timeOf(untilMs),
    endsHold,
  });
  const frameOf = (saved: SavedFrame | undefined): Frame[] => {
    const image = images.find(({ id }) => id === saved?.image);
    return saved && image ? [state.pool.restore(image, timeOf(saved.steadyMs))] : [];
  };
  // The numbers of scenes and changes belonged to the earlier gate, so they are not carried over.
  const candidates = changes.map(
    ({ id, steadyMs: ms, kind, cause, box, strength, frames, lead, before }): Candidate => ({
      ...{ id, t: timeOf(ms), kind, cause, box, strength, novelty: MODERATE_NOVELTY },
      ...{ frames: frames.flatMap(frameOf), lead: lead.flatMap(frameOf), before: frameOf(before)[0] },
      ...{
        change: undefined,
        arrival: false,
        bestBy: timeOf(ms),
        current: false,
        routine: false,
        restored: true,
      },
    }),
  );
  // When the clock went back, the length of the gap is not known.
  const earlier =
    watch && lastMs <= nowMs
      ? {
          ...spanOf(watch),
          later: watch.later?.map(spanOf),
          heldSince: watch.heldSinceMs === undefined ? undefined : timeOf(watch.heldSinceMs),
        }
      : undefined;
  const hold = earlier?.heldSince === undefined ? "" : ", and a hold in progress";
  yield* Effect.logInfo(`Restored ${counted(candidates.length, "change")} without a verdict${hold}.`);
  return restore(plan, { candidates, earlier, baseline: earlier && frameOf(watch?.baseline)[0] }, now);
});
