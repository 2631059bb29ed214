import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { orLog } from "../../base/log.ts";
import type { Feed } from "../../services/source/feed.ts";
import { modelJpegOf } from "../../services/source/photo.ts";
import { write } from "../../store/database.ts";
import { findEvent } from "../../store/events.ts";
import { addPhoto } from "../../store/photos.ts";

/** Long enough for a visitor to have gone, or a hand to have left the picture. */
const AFTER_MS = 4000;

/** Adds to an event a photo of how things stood a little later. Nothing depends on it, so it never fails. */
export const keepAfterPhoto = Effect.fnUntraced(function* (
  feed: Feed,
  eventId: number,
  isWanted: () => boolean,
) {
  yield* Effect.sleep(AFTER_MS);
  const frame = isWanted() && feed.health().state === "online" ? feed.latest() : undefined;
  if (!frame) return;
  const jpeg = yield* Effect.ensuring(
    modelJpegOf(frame),
    Effect.sync(() => frame.release()),
  );
  const atMs = yield* Clock.currentTimeMillis;
  yield* write((store) => {
    const event = findEvent(store, eventId);
    if (event)
      addPhoto(store, { kind: "after", jpeg, atMs, eventId, ruleId: event.rule_id, chat: event.chat });
  });
}, orLog("An event has no photo from afterwards."));
