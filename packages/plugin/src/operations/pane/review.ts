/** Events, for paging through and looking into. */

import { normalizeImage } from "@sentinel-vision/native";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Semaphore from "effect/Semaphore";
import { DAY_MS } from "../../base/clocks.ts";
import { badInput, notFound } from "../../base/errors.ts";
import { withoutPathKeys } from "../../base/text/url-secrets.ts";
import { findEvents } from "../../services/search/search.ts";
import { Settings } from "../../settings/settings.ts";
import { read, type Store } from "../../store/database.ts";
import {
  type EventQuery,
  type EventRow,
  eventOf,
  newestEventId,
  originsOfEvents,
  searchEventIds,
  stillAsks,
} from "../../store/events.ts";
import { findPhoto, photosOfEvent, readPhoto } from "../../store/photos.ts";
import { findRule, listRules } from "../../store/rules.ts";
import { decisionsBeforeAlert } from "../../store/summaries.ts";
import { type Caller, eventFor } from "../caller.ts";
import * as Field from "../fields.ts";
import { momentOf } from "../history.ts";
import { operation } from "../operation.ts";
import { dataUrlOf } from "./live.ts";

const FILTERS = {
  text: Schema.optional(Field.text("What to find in captions, reasons and photos.", 500)),
  rule_id: Schema.optional(Field.ruleId),
  source: Schema.optional(Field.text("A source's label, as the events show it.", 4096)),
  kind: Field.eventKind,
  since: Field.moment("The earliest time"),
  until: Field.moment("The time to stop before"),
  feedback: Schema.optional(Schema.Literals(["correct", "false_alarm", "none"])),
  kept: Field.flag("Only those that are kept."),
  exempt: Schema.optional(
    Schema.Array(Field.eventId).annotate({ description: "Events that match whatever their marks." }),
  ),
  up_to_id: Schema.optional(Field.whole("Leave out the events that were stored after this one.", 0)),
};

const matching = Effect.fnUntraced(function* (
  { rule_id, source, since, until, kept, exempt, up_to_id, ...same }: Schema.Struct.Type<typeof FILTERS>,
  page: Pick<EventQuery, "limit" | "offset">,
) {
  const [sinceMs, untilMs] = [yield* momentOf(since), yield* momentOf(until)];
  if (sinceMs !== undefined && untilMs !== undefined && untilMs <= sinceMs)
    return yield* badInput("The period ends before it begins. Choose a later end.");
  // The pane knows a URL only with its keys masked.
  const origins = source?.includes("://") ? yield* read(originsOfEvents) : [];
  return yield* findEvents({
    ...{ ...same, ...page, sinceMs, untilMs, upToId: up_to_id, ruleId: rule_id || undefined },
    source: origins.find((each) => withoutPathKeys(each.source) === source)?.source ?? source,
    kept: kept ? 1 : undefined,
    exempt: exempt?.length ? JSON.stringify(exempt) : undefined,
  });
});

export const history = operation(
  "Get one page of the events that match, and how many do.",
  {
    ...FILTERS,
    limit: Schema.optional(Field.whole("How many at most. The default is 50.", 1, 200)),
    offset: Schema.optional(Field.whole("How many to pass over first.", 0)),
  },
  Effect.fnUntraced(function* ({ limit = 50, offset = 0, ...filters }) {
    const newest_id = yield* read(newestEventId);
    const up_to_id = filters.up_to_id ?? newest_id;
    const { events, total, notice } = yield* matching({ ...filters, up_to_id }, { limit, offset });
    return { offset, total: yield* read(total), events, notice, up_to_id, newest_id };
  }),
);

export const history_ids = operation("Get the ids of all the events that match.", FILTERS, (filters) =>
  Effect.flatMap(matching(filters, { limit: 1 }), ({ allIds }) => read(allIds)),
);

export const history_choices = operation(
  "List the rules and sources that events can be filtered by.",
  {},
  () =>
    read((store) => {
      const origins = originsOfEvents(store);
      const rules = new Map(
        listRules(store).map(({ rule }) => [rule.id, { text: rule.text, is_gone: false }]),
      );
      for (const { rule_id, rule_text } of origins)
        if (!rules.has(rule_id)) rules.set(rule_id, { text: rule_text, is_gone: true });
      return {
        rules: [...rules].map(([rule_id, rule]) => ({ rule_id, ...rule })),
        sources: [...new Set(origins.map(({ source }) => source))].sort(),
        has_states: searchEventIds(store, { kind: "state", limit: 1 }).length > 0,
      };
    }),
);

const MAX_VERDICTS = 8;

/**
 * The verdicts that led to an event, oldest first, starting from the last one that did not count. A single no between two yeses
 * does not end the run.
 */
export function verdictsBehind(store: Store, { rule_id, id }: EventRow) {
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
  Effect.fnUntraced(function* ({ event_id }, caller) {
    const keptMs = (yield* Settings).values.retention_days * DAY_MS;
    return yield* read((store) => {
      const row = eventFor(store, caller, event_id);
      const photos = photosOfEvent(store, event_id);
      const idOf = (wanted: string) => photos.find(({ kind }) => kind === wanted)?.id ?? null;
      const rule = findRule(store, row.rule_id)?.rule;
      return {
        event: eventOf(store, row),
        question: row.question,
        rule_is: !rule ? ("gone" as const) : stillAsks(rule, row) ? ("same" as const) : ("reworded" as const),
        expires_utc: row.kept || !Number.isFinite(keptMs) ? null : new Date(row.at_ms + keptMs).toISOString(),
        frames: { before: idOf("before"), during: idOf("event"), after: idOf("after") },
        has_clip: row.clip !== null,
        verdicts: verdictsBehind(store, row),
      };
    });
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
    max_side: Schema.optional(
      Field.whole("The longest side in pixels. By default it is as stored.", 16, 2560),
    ),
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
