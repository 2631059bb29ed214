/** Makes the clips of one source's events, each once its last second has passed. No alert waits for a clip. */

import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import * as Semaphore from "effect/Semaphore";
import { attempt, messageOf, SentinelError } from "../../base/errors.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { Settings } from "../../settings/settings.ts";
import { read, write } from "../../store/database.ts";
import { engineMayRun } from "../../store/engine-address.ts";
import { findEvent } from "../../store/events.ts";
import { addPhoto, newPhotoName } from "../../store/photos.ts";
import { clipSpace, makeRoomForClip } from "../../store/retention.ts";
import { Delivery } from "../outbox/delivery.ts";
import type { ClipHandle, Feed } from "../source/feed.ts";
import { findFfmpeg } from "../source/ffmpeg.ts";
import { type Encoder, encode, findEncoder } from "./encode.ts";
import { picturesOf, type Span } from "./pictures.ts";

interface ClipRequest {
  readonly rule: Rule;
  readonly eventId: number;
  readonly t: number;
  readonly handle: ClipHandle;
  /** False once its rule has stopped watching, which ends the clip there. */
  isWanted(): boolean;
}

/** A live frame reaches the clip buffer this long after its time. */
const LAG_SECONDS = 0.3;
/** How long the last frame of a recording is shown. */
const LAST_FRAME_SECONDS = 0.2;

/** One encoding at a time in the whole process, to leave the cores to the sources. */
const oneAtATime = Semaphore.makeUnsafe(1).withPermits(1);

export const makeClipper = Effect.fnUntraced(function* (feed: Feed, persistent: boolean) {
  const [settings, delivery] = [yield* Settings, yield* Delivery];
  const { values, home } = settings;
  const { clip_before_seconds: before, clip_after_seconds: after } = values;
  const waiting = new Set<ClipRequest>();
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      for (const { handle } of waiting) handle.release();
    }),
  );
  const fibers = yield* FiberSet.make();
  let encoder: Encoder | undefined;
  let isFailing = false;

  const encodeClip = Effect.fnUntraced(function* ({ rule, handle }: ClipRequest, span: Span, atMs: number) {
    encoder ??= yield* Effect.flatMap(
      attempt("source", () => findFfmpeg(settings)),
      findEncoder,
    );
    const shots = yield* Effect.tryPromise({
      try: () => handle.shots(),
      catch: (error) => new SentinelError({ code: "source", message: messageOf(error) }),
    });
    const pictures = picturesOf(shots, span);
    // The scratch file is named like a photo, so that pruning removes it if the process is killed.
    const scratch = yield* read(({ files }) => files.pathOf(newPhotoName("clip", atMs, rule.id)));
    return pictures && (yield* encode(encoder, pictures, `${scratch}.tmp`));
  });

  const saveClip = Effect.fnUntraced(function* (request: ClipRequest, span: Span) {
    const { rule, eventId } = request;
    const event = yield* read((store) => findEvent(store, eventId));
    const mp4 = event && (yield* encodeClip(request, span, event.at_ms));
    if (!mp4) return;
    if (mp4.length > clipSpace(values)) {
      const message = "It is larger than half of max_storage_mb. Raise that, or make the clips shorter.";
      return yield* new SentinelError({ code: "storage", message });
    }
    const clip = yield* write((store) => {
      // It may have been purged meanwhile.
      if (!findEvent(store, eventId)) return undefined;
      // A one-off watch or scan leaves pruning to a running engine, whose settings may differ.
      if (persistent || !engineMayRun(home)) makeRoomForClip(store, values, mp4.length);
      const owner = { eventId, ruleId: rule.id, chat: event.chat };
      return store.files.pathOf(
        addPhoto(store, { ...owner, kind: "clip", jpeg: mp4, atMs: event.at_ms }).path,
      );
    });
    isFailing = false;
    if (clip && delivery.clip) yield* delivery.clip({ type: "clip", event_id: eventId, clip });
  });

  /** Sends one notice for a run of failures. */
  const onFailure = Effect.fnUntraced(function* ({ rule, eventId }: ClipRequest, { message }: SentinelError) {
    if (isFailing) return;
    isFailing = true;
    yield* delivery.notice([rule], "clips", `Event ${eventId} has no clip. ${message}`);
  });

  const dueAt = ({ t, isWanted }: ClipRequest) => (isWanted() ? t + after + LAG_SECONDS : 0);

  const startUpTo = Effect.fnUntraced(function* (until: number) {
    for (const request of waiting) {
      if (dueAt(request) > until) continue;
      const { t, handle } = request;
      const span = { from: t - before, at: t, until: Math.min(t + after, feed.now() + LAST_FRAME_SECONDS) };
      const work = oneAtATime(saveClip(request, span)).pipe(
        Effect.catchDefect((defect) => new SentinelError({ code: "engine", message: messageOf(defect) })),
        Effect.tapError((error) =>
          Effect.logWarning(`Event ${request.eventId} has no clip.`, Cause.fail(error)),
        ),
        Effect.catch((error) => onFailure(request, error)),
        Effect.ensuring(Effect.sync(() => handle.release())),
      );
      waiting.delete(request);
      // Wait for a recording's clip. Otherwise it is read faster than clips are made, and overfills the clip buffer.
      yield* feed.realTime ? FiberSet.run(fibers, work) : work;
    }
  });

  return {
    /** Asks for a clip of an event. Call it while the frame of time `t` is still buffered. */
    request(rule: Rule, eventId: number, t: number, isWanted: () => boolean): void {
      const handle = feed.holdClip?.(t);
      if (handle) waiting.add({ rule, eventId, t, handle, isWanted });
    },
    /** Starts on the clips that are due, and says when on the feed's timeline the next one is. */
    advance: Effect.suspend(() =>
      Effect.map(startUpTo(feed.now()), () => Math.min(...[...waiting].map(dueAt))),
    ),
    /** Makes the remaining clips from what there is, and waits for them all. */
    finish: Effect.andThen(startUpTo(Number.POSITIVE_INFINITY), FiberSet.awaitEmpty(fibers)),
  };
});

export type Clipper = Effect.Success<ReturnType<typeof makeClipper>>;
