/** Makes the clips of one source's events, each once its last second has passed. Nothing depends on them. */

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

interface Order {
  readonly rule: Rule;
  readonly eventId: number;
  readonly t: number;
  readonly take: ClipHandle;
  /** False once its rule has stopped watching, which ends the clip there. */
  isWanted(): boolean;
}

/** A live frame reaches the reel a little after its time. */
const LAG_SECONDS = 0.3;
/** How long the last frame of a recording stands. */
const LAST_FRAME_SECONDS = 0.2;

/** For the whole process, since the cores belong to the sources. */
const oneAtATime = Semaphore.makeUnsafe(1).withPermits(1);

export const makeClipper = Effect.fnUntraced(function* (feed: Feed, standing: boolean) {
  const [settings, delivery] = [yield* Settings, yield* Delivery];
  const { values, home } = settings;
  const { clip_before_seconds: before, clip_after_seconds: after } = values;
  const waiting = new Set<Order>();
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      for (const { take } of waiting) take.release();
    }),
  );
  const fibers = yield* FiberSet.make();
  let encoder: Encoder | undefined;
  let isFailing = false;

  const film = Effect.fnUntraced(function* ({ rule, take }: Order, span: Span, atMs: number) {
    encoder ??= yield* Effect.flatMap(
      attempt("source", () => findFfmpeg(settings)),
      findEncoder,
    );
    const shots = yield* Effect.tryPromise({
      try: () => take.shots(),
      catch: (error) => new SentinelError({ code: "source", message: messageOf(error) }),
    });
    const pictures = picturesOf(shots, span);
    // Named so that the sweep takes it, should the process be killed.
    const scratch = yield* read(({ files }) => files.pathOf(newPhotoName("clip", atMs, rule.id)));
    return pictures && (yield* encode(encoder, pictures, `${scratch}.tmp`));
  });

  const produce = Effect.fnUntraced(function* (order: Order, span: Span) {
    const { rule, eventId } = order;
    const event = yield* read((store) => findEvent(store, eventId));
    const mp4 = event && (yield* film(order, span, event.at_ms));
    if (!mp4) return;
    if (mp4.length > clipSpace(values)) {
      const message = "It is larger than half of max_storage_mb. Raise that, or make the clips shorter.";
      return yield* new SentinelError({ code: "storage", message });
    }
    const clip = yield* write((store) => {
      // It may have been purged meanwhile.
      if (!findEvent(store, eventId)) return undefined;
      // A running engine prunes by its own settings.
      if (standing || !engineMayRun(home)) makeRoomForClip(store, values, mp4.length);
      const owner = { eventId, ruleId: rule.id, chat: event.chat };
      return store.files.pathOf(
        addPhoto(store, { ...owner, kind: "clip", jpeg: mp4, atMs: event.at_ms }).path,
      );
    });
    isFailing = false;
    if (clip && delivery.clip) yield* delivery.clip({ type: "clip", event_id: eventId, clip });
  });

  /** One notice stands for a run of failures. */
  const onFailure = Effect.fnUntraced(function* ({ rule, eventId }: Order, { message }: SentinelError) {
    if (isFailing) return;
    isFailing = true;
    yield* delivery.notice([rule], "clips", `Event ${eventId} has no clip. ${message}`);
  });

  const dueAt = ({ t, isWanted }: Order) => (isWanted() ? t + after + LAG_SECONDS : 0);

  const startUpTo = Effect.fnUntraced(function* (until: number) {
    for (const order of waiting) {
      if (dueAt(order) > until) continue;
      const { t, take } = order;
      const span = { from: t - before, at: t, until: Math.min(t + after, feed.now() + LAST_FRAME_SECONDS) };
      const work = oneAtATime(produce(order, span)).pipe(
        Effect.catchDefect((defect) => new SentinelError({ code: "engine", message: messageOf(defect) })),
        Effect.tapError((error) =>
          Effect.logWarning(`Event ${order.eventId} has no clip.`, Cause.fail(error)),
        ),
        Effect.catch((error) => onFailure(order, error)),
        Effect.ensuring(Effect.sync(() => take.release())),
      );
      waiting.delete(order);
      // A recording would otherwise be read faster than its clips are made, and overfill the reel.
      yield* feed.realTime ? FiberSet.run(fibers, work) : work;
    }
  });

  return {
    /** Call it while the frame of time `t` is still held. */
    order(rule: Rule, eventId: number, t: number, isWanted: () => boolean): void {
      const take = feed.holdClip?.(t);
      if (take) waiting.add({ rule, eventId, t, take, isWanted });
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
