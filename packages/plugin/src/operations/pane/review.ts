/** Events, for paging through and looking into. */

import { normalizeImage } from "@sentinel-vision/native";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Semaphore from "effect/Semaphore";
import { notFound } from "../../base/errors.ts";
import { Scheduler } from "../../engine/stored-rules.ts";
import { findEvents } from "../../services/search/search.ts";
import { read, type Store, write } from "../../store/database.ts";
import { deleteEvent, type EventRow, eventOf } from "../../store/events.ts";
import { findPhoto, photosOfEvent, readPhoto } from "../../store/photos.ts";
import { findRule } from "../../store/rules.ts";
import { decisionsBeforeAlert } from "../../store/summaries.ts";
import { type Caller, eventFor } from "../caller.ts";
import * as Field from "../fields.ts";
import { momentOf } from "../history.ts";
import { operation } from "../operation.ts";
import { dataUrlOf } from "./live.ts";

const { optional } = Schema;

export const history = operation(
  "Get one page of the events that match, and how many do.",
  {
    text: optional(Field.text("What to find in captions, reasons and photos.", 500)),
    rule_id: optional(Field.ruleId),
    kind: Field.eventKind,
    since: Field.moment("The earliest time"),
    feedback: optional(Schema.Literals(["correct", "false_alarm", "none"])),
    limit: optional(Field.whole("How many at most. The default is 50.", 1, 200)),
    offset: optional(Field.whole("How many to pass over first.", 0)),
  },
  Effect.fnUntraced(function* ({ rule_id, since, limit = 50, ...same }) {
    const query = { ...same, limit, ruleId: rule_id || undefined, sinceMs: yield* momentOf(since) };
    const { events, total, notice } = yield* findEvents(query);
    return yield* read((store) => ({
      offset: query.offset ?? 0,
      total: total(store),
      events,
      notice,
    }));
  }),
);

const MAX_VERDICTS = 8;

/**
 * The verdicts that led to an event, oldest first, starting from the last one that did not count. A single no between two yeses
 * does not end the run.
 */
function verdictsBehind(store: Store, { rule_id, id }: EventRow) {
  const entries = decisionsBeforeAlert(store, rule_id, id, MAX_VERDICTS);
  const isCalm = (index: number) => {
    const decision = entries[index]?.decision;
    return decision?.kind !== "look" || decision.outcome === "no" || decision.outcome === "latched";
  };
  const last = entries.findIndex(
    ({ decision }, index) => decision.kind === "alert" || (index > 0 && isCalm(index) && isCalm(index + 1)),
  );
  return entries
    .slice(0, last < 0 ? undefined : last + 1)
    .flatMap(({ decision, atMs, photoId }) =>
      "match" in decision ? [{ ...decision, at_ms: atMs, photo_id: photoId }] : [],
    )
    .reverse();
}

export const story = operation(
  "Get an event with its photos from before and after, and the verdicts that led to it.",
  { event_id: Field.eventId },
  ({ event_id }, caller) =>
    read((store) => {
      const row = eventFor(store, caller, event_id);
      const photos = photosOfEvent(store, event_id);
      const idOf = (wanted: string) => photos.find(({ kind }) => kind === wanted)?.id ?? null;
      return {
        event: eventOf(store, row),
        question: findRule(store, row.rule_id)?.rule.question ?? null,
        frames: { before: idOf("before"), during: idOf("event"), after: idOf("after") },
        has_clip: row.clip !== null,
        verdicts: verdictsBehind(store, row),
      };
    }),
);

export const delete_event = operation(
  "Delete an event with all its pictures, also those kept as examples. Its alert is not sent, if it still waits.",
  { event_id: Field.eventId },
  Effect.fnUntraced(function* ({ event_id }, caller) {
    yield* write((store) => {
      const looks = verdictsBehind(store, eventFor(store, caller, event_id));
      deleteEvent(
        store,
        event_id,
        looks.flatMap((look) => (look.kind !== "look" || look.outcome === "no" ? [] : (look.photo_id ?? []))),
      );
    });
    yield* (yield* Scheduler).refresh;
    return { event_id, message: `Event ${event_id} and its pictures are deleted.` };
  }),
);

export const clipFor = (caller: Caller, eventId: number) =>
  read((store) => {
    const mp4 = readPhoto(store, eventFor(store, caller, eventId).clip);
    if (mp4) return Buffer.from(mp4);
    throw notFound(
      `Event ${eventId} has no clip. It is not made yet, was pruned, or the clips setting was off.`,
    );
  });

export const clip = operation("Get an event's clip.", { event_id: Field.eventId }, ({ event_id }, caller) =>
  Effect.map(clipFor(caller, event_id), (mp4) => ({
    data_url: `data:video/mp4;base64,${mp4.toString("base64")}`,
  })),
);

/** Photos are resized one at a time: a decoded one takes some 20 MB, and the pane asks for a screenful at once. */
const oneAtATime = Semaphore.makeUnsafe(1).withPermits(1);

export const picture = operation(
  "Get a stored photo by its id.",
  {
    photo_id: Field.whole("A photo's id.", 1),
    max_side: optional(Field.whole("The longest side in pixels. By default it is as stored.", 16, 2560)),
  },
  Effect.fnUntraced(function* ({ photo_id, max_side }) {
    const gone = () => notFound(`There is no photo ${photo_id}. It may have been pruned.`);
    const jpeg = yield* read((store) => readPhoto(store, findPhoto(store, photo_id)?.path));
    if (!jpeg) return yield* gone();
    const shrink = (maxSide: number) =>
      Effect.tryPromise(() => normalizeImage(Buffer.from(jpeg), { maxSide, quality: 78 })).pipe(
        Effect.tapError(({ cause }) =>
          Effect.logWarning(`Photo ${photo_id} could not be decoded.`, Cause.fail(cause)),
        ),
        Effect.mapError(gone),
      );
    return { data_url: dataUrlOf(max_side ? yield* shrink(max_side) : jpeg) };
  }, oneAtATime),
);
