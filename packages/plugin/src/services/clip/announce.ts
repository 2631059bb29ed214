import * as Effect from "effect/Effect";
import type { Clip } from "../../domain/messages.ts";
import { Database } from "../../store/database.ts";
import { clipsSince } from "../../store/photos.ts";

/** Sends each clip of a rule as it is stored, for a `watch` that the engine runs. It never ends. */
export const announceClips = Effect.fnUntraced(function* (
  ruleId: string,
  send: (clip: Clip) => Promise<unknown>,
) {
  const { revision, read, written } = yield* Database;
  for (let lastId = 0; ; ) {
    const seen = revision();
    const clips = yield* read((store) =>
      clipsSince(store, ruleId, lastId).map((row) => ({ ...row, clip: store.files.pathOf(row.path) })),
    );
    for (const { id, event_id, clip } of clips) {
      lastId = id;
      yield* Effect.tryPromise(() => send({ type: "clip", event_id, clip }));
    }
    yield* written(seen);
  }
});
