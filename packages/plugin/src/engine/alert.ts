import * as Effect from "effect/Effect";
import { orLogAnd } from "../base/log.ts";
import type { Frame } from "../domain/frame.ts";
import type { Finding } from "../domain/plan/advance.ts";
import { ANY_CHANGE } from "../domain/rule/question.ts";
import type { Rule } from "../domain/rule/rule.ts";
import { Judge } from "../services/judge/judge.ts";
import { Delivery } from "../services/outbox/delivery.ts";
import { jpegOf, modelJpegOf } from "../services/source/photo.ts";
import { write } from "../store/database.ts";
import { addEvent, eventOf } from "../store/events.ts";
import { type StoredLatch, saveLatch } from "../store/rules.ts";

/** Enough to read the text on a large screen, and within what chat services accept. */
export const PHOTO = { maxSide: 2560, quality: 88 };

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

export interface Occasion {
  readonly source: string;
  readonly atMs: number;
  /** Seconds from the start of the source. */
  readonly t: number;
  readonly before: Frame | undefined;
  readonly latch: StoredLatch;
  /** False once the rule has been paused, edited or deleted. */
  isWanted(): boolean;
}

/**
 * Stores a finding as an event, and returns its id. The event, its photo, the rule's latch and the
 * waiting alert are one transaction, so that a crash neither loses the alert nor raises it twice.
 */
export const raiseAlert = Effect.fnUntraced(function* (rule: Rule, finding: Finding, occasion: Occasion) {
  const delivery = yield* Delivery;
  const { frame, verdict } = finding;
  const { before } = occasion;
  const found = {
    rule,
    source: occasion.source,
    atMs: Math.round(occasion.atMs),
    t: Math.round(occasion.t * 1000) / 1000,
    caption: yield* captionOf(rule, finding),
    reason: verdict?.reason ?? "",
    confidence: verdict ? Math.round(verdict.confidence * 1000) / 1000 : null,
    jpeg: yield* jpegOf(frame, PHOTO),
    beforeJpeg: before && before.id !== frame.id ? yield* modelJpegOf(before) : undefined,
  };
  if (!occasion.isWanted()) return undefined;
  const stored = write((store) => {
    const row = addEvent(store, found);
    saveLatch(store, rule.id, occasion.latch);
    delivery.enqueue(store, rule, row.id);
    return eventOf(store, row);
  });
  return (yield* Effect.uninterruptible(Effect.tap(stored, delivery.alert))).event_id;
});
