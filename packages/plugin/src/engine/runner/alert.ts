/** Turns a finding into an event: a job makes the caption and photos, and the runner stores them. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Finding } from "../../domain/plan/advance.ts";
import { onSilenced, withCooldownPassed } from "../../domain/plan/cooldown.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import { leadUpTo } from "../../domain/plan/trail.ts";
import { onAlert, onWithheld } from "../../domain/plan/verdicts.ts";
import { Journal } from "../../services/journal/journal.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import { jpegOf, modelJpegOf, PHOTO } from "../../services/source/photo.ts";
import { read, write } from "../../store/database.ts";
import { addEvent, dropSilencedEvent, eventOf } from "../../store/events.ts";
import { findRule, saveDecided, saveRule } from "../../store/rules.ts";
import { SNOOZED, snoozedUntil } from "../../store/snoozes.ts";
import { keepAfterPhoto } from "./after-photo.ts";
import { alertPhotoOf } from "./alert-photo.ts";
import { captionOf } from "./caption.ts";
import { isStillWanted, markWritten, snapshotOf, writerOf } from "./checkpoint.ts";
import type { RuleRun } from "./rule-run.ts";
import { sleptSince } from "./sleep.ts";
import { runAt, type SourceState } from "./state.ts";

export const prepareAlert = Effect.fnUntraced(function* (
  { rule, baseline, evaluation, trail }: Plan,
  finding: Finding,
) {
  const { t, frame, verdict, silenced = false, withheld, missesDeadline, remark } = finding;
  const before = baseline ?? evaluation?.candidate.before;
  const plain = yield* jpegOf(frame, PHOTO);
  const photo = missesDeadline
    ? undefined
    : yield* alertPhotoOf(rule, leadUpTo(trail, before, frame.t), frame, plain);
  return {
    t,
    ...{ silenced, withheld, missesDeadline },
    caption: [yield* captionOf(rule, finding, photo?.isComparison ?? false), remark]
      .filter(Boolean)
      .join(" "),
    reason: verdict?.reason ?? "",
    confidence: verdict ? Math.round(verdict.confidence * 1000) / 1000 : null,
    jpeg: photo?.jpeg ?? plain,
    plainJpeg: photo && plain,
    beforeJpeg: before && before.id !== frame.id ? yield* modelJpegOf(before) : undefined,
  };
});

export type PreparedAlert = Effect.Success<ReturnType<typeof prepareAlert>>;

function planAfter(
  { sleeps }: SourceState,
  plan: Plan,
  { t, silenced, withheld, missesDeadline }: Omit<Finding, "frame">,
): Plan {
  if (missesDeadline) return { ...plan, alerts: plan.alerts + (withheld ? 0 : 1) };
  if (withheld) return onWithheld(plan, t);
  return silenced ? onSilenced(plan, t) : withCooldownPassed(onAlert(plan, t), sleptSince(sleeps, t));
}

/** Withholds the alert of a rule that is snoozed now. */
const unlessSnoozed = Effect.fnUntraced(function* ({ rule }: Plan, alert: PreparedAlert) {
  const nowMs = yield* Clock.currentTimeMillis;
  const isSnoozed =
    !alert.silenced && (yield* read((store) => snoozedUntil(store, rule.id, nowMs))) !== undefined;
  return isSnoozed ? { ...alert, silenced: true, withheld: SNOOZED } : alert;
});

/**
 * The event, its photo, its waiting alert and the rule's checkpoint are one transaction, so that a crash neither loses
 * the alert nor raises it twice.
 */
export const raiseAlert = Effect.fnUntraced(function* (
  state: SourceState,
  run: RuleRun,
  alert: PreparedAlert,
) {
  const { t, missesDeadline, ...prepared } = yield* unlessSnoozed(run.plan, alert);
  const [{ feed }, { rule }, delivery] = [state, run.plan, yield* Delivery];
  const atMs = Math.round(state.arrivalMs(t));
  // A restored change is from before the start of the source.
  const position = Math.max(0, Math.round((state.offset + t) * 1000) / 1000);
  const { silenced, withheld } = prepared;
  const replacedId = run.plan.silencedAt === undefined ? undefined : run.silencedEventId;
  const snapshot = snapshotOf(
    state,
    run,
    planAfter(state, run.plan, { t, silenced, withheld, missesDeadline }),
  );
  const isLast = snapshot.plan.alerts >= (rule.maxAlerts ?? Number.POSITIVE_INFINITY);
  const decidedMs = missesDeadline ? run.hours?.until : undefined;
  const writeCheckpoint = yield* writerOf(state, run, snapshot);
  const event = yield* write((store) => {
    if (!isStillWanted(store, state, rule)) return undefined;
    if (replacedId !== undefined) dropSilencedEvent(store, replacedId);
    const row = addEvent(store, { ...prepared, rule, source: feed.label, atMs, t: position });
    writeCheckpoint(store);
    if (!silenced) delivery.enqueue(store, rule, row.id);
    if (decidedMs !== undefined) saveDecided(store, rule.id, decidedMs);
    const stored = isLast ? findRule(store, rule.id) : undefined;
    if (stored) saveRule(store, { ...stored.rule, enabled: false });
    return eventOf(store, row);
  });
  run.plan = snapshot.plan;
  run.silencedEventId = silenced && !withheld ? event?.event_id : undefined;
  run.delay = undefined;
  markWritten(state, run, snapshot);
  if (decidedMs !== undefined) {
    state.board.decidedMs.set(rule.id, decidedMs);
    run.hours = undefined;
  }
  if (isLast) state.runs.delete(rule.id);
  if (isLast && !state.persistent) state.stop ??= "ended";
  if (!event) return;

  const { event_id } = event;
  if (!silenced) yield* delivery.alert(event);
  yield* Effect.logInfo(`Event ${event_id} was stored${silenced ? ", with no alert" : ""}.`);
  if (!silenced) (yield* Journal).record(rule, atMs, { kind: "alert", event_id });
  // This feed has no pictures from around a restored change.
  if (t < run.plan.restoredBefore) return;
  const isWanted = () => isLast || runAt(state, run.region) !== undefined;
  // A clip is announced when it is ready, so a silenced event has none.
  if (!silenced) state.clipper?.request(rule, event_id, t, isWanted);
  // The next image of a folder is another scene, and not this one a little later.
  if (state.persistent && !feed.stillImages)
    yield* Effect.forkScoped(Effect.interruptible(keepAfterPhoto(feed, event_id, isWanted)));
}, Effect.uninterruptible);
