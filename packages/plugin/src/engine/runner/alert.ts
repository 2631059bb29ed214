/** Turns a finding into an event: a job makes the caption and photos, and the runner stores them. */
import * as Effect from "effect/Effect";
import { orLogAnd } from "../../base/log.ts";
import type { Finding } from "../../domain/plan/advance.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import { onAlert } from "../../domain/plan/verdicts.ts";
import { ANY_CHANGE } from "../../domain/rule/question.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { Journal } from "../../services/journal/journal.ts";
import { Judge } from "../../services/judge/judge.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import { jpegOf, modelJpegOf, PHOTO } from "../../services/source/photo.ts";
import { write } from "../../store/database.ts";
import { addEvent, eventOf } from "../../store/events.ts";
import { keepAfterPhoto } from "./after-photo.ts";
import { isStillWanted, markWritten, snapshotOf, writerOf } from "./checkpoint.ts";
import type { RuleRun } from "./rule-run.ts";
import { runAt, type SourceState } from "./state.ts";

const captionOf = Effect.fnUntraced(function* (rule: Rule, { verdict, frame }: Finding) {
  if (!verdict)
    return rule.question === ANY_CHANGE
      ? "Something changed."
      : "Something changed (unjudged: there is no vision model).";
  if (verdict.caption) return verdict.caption;
  const caption = (yield* Judge).models().find((model) => model.caption)?.caption;
  // An alert must not be lost for want of a caption.
  const written = caption
    ? yield* caption(frame, rule.roi).pipe(orLogAnd("The model wrote no caption.", ""))
    : "";
  return written || verdict.reason || `${rule.question} ${verdict.match ? "Yes" : "No"}.`;
});

export const prepareAlert = Effect.fnUntraced(function* (
  { rule, baseline, evaluation }: Plan,
  finding: Finding,
) {
  const { t, frame, verdict } = finding;
  const before = baseline ?? evaluation?.candidate.before;
  return {
    t,
    caption: yield* captionOf(rule, finding),
    reason: verdict?.reason ?? "",
    confidence: verdict ? Math.round(verdict.confidence * 1000) / 1000 : null,
    jpeg: yield* jpegOf(frame, PHOTO),
    beforeJpeg: before && before.id !== frame.id ? yield* modelJpegOf(before) : undefined,
  };
});

export type PreparedAlert = Effect.Success<ReturnType<typeof prepareAlert>>;

/**
 * The event, its photo, its waiting alert and the rule's checkpoint are one transaction, so that a crash neither loses
 * the alert nor raises it twice.
 */
export const raiseAlert = Effect.fnUntraced(function* (
  state: SourceState,
  run: RuleRun,
  { t, ...prepared }: PreparedAlert,
) {
  const [{ feed }, { rule }, delivery] = [state, run.plan, yield* Delivery];
  const atMs = Math.round(state.wallMs(t));
  // A restored change is from before the start of the source.
  const position = Math.max(0, Math.round((state.offset + t) * 1000) / 1000);
  const snapshot = snapshotOf(state, run, onAlert(run.plan, t));
  const writeCheckpoint = yield* writerOf(state, run, snapshot);
  const event = yield* write((store) => {
    if (!isStillWanted(store, state, rule)) return undefined;
    const row = addEvent(store, { ...prepared, rule, source: feed.label, atMs, t: position });
    writeCheckpoint(store);
    delivery.enqueue(store, rule, row.id);
    return eventOf(store, row);
  });
  run.plan = snapshot.plan;
  run.delay = undefined;
  markWritten(state, run, snapshot);
  if (!event) return;

  const { event_id } = event;
  yield* delivery.alert(event);
  yield* Effect.logInfo(`Event ${event_id} was stored.`);
  (yield* Journal).record(rule, atMs, { kind: "alert", event_id });
  // This feed has no pictures from around a restored change.
  if (t < run.plan.restoredBefore) return;
  const isWanted = () => runAt(state, run.region) !== undefined;
  state.clipper?.request(rule, event_id, t, isWanted);
  // The next image of a folder is another scene, and not this one a little later.
  if (state.persistent && !feed.stillImages)
    yield* Effect.forkScoped(Effect.interruptible(keepAfterPhoto(feed, event_id, isWanted)));
}, Effect.uninterruptible);
