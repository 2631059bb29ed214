/** The summary of a period: its overview, a contact sheet, and both as one short message. */
import { composeSheet, normalizeImage } from "@sentinel-vision/native";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { counted, oneLine } from "../../base/text/plain.ts";
import { read, type Store, write } from "../../store/database.ts";
import { addPhoto, plainPhotoOf, readPhoto, SUMMARY_SHEETS } from "../../store/photos.ts";
import type { Answer } from "./answer.ts";
import type { Viewer } from "./records.ts";

/** Four rows of four can still be made out on a phone. */
const MAX_CELLS = 16;
const CELL_PX = 400;
/** With a title, this is what every channel takes. */
const MAX_MESSAGE = 900;
const MORE = 'Ask "what happened?" for the rest.';

type Event = Answer["events"][number];

/** The rules take turns, so that a busy one cannot crowd out a rare one. Each gives events from all over the period. */
function chosenOf({ rules, events }: Answer, hasPhoto: (event: Event) => boolean): Event[] {
  const usable = new Set(events.filter(hasPhoto));
  const lists = rules
    .map(({ record }) => record.events.filter((event) => usable.has(event)))
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.length - b.length);
  const chosen: Event[] = [];
  for (const [index, list] of lists.entries()) {
    const share = Math.min(list.length, Math.ceil((MAX_CELLS - chosen.length) / (lists.length - index)));
    for (let place = 1; place <= share; place += 1)
      chosen.push(list[Math.ceil((place * list.length) / share) - 1] as Event);
  }
  return chosen.sort((a, b) => a.at_ms - b.at_ms);
}

/** A photo that is missing or damaged is left out. */
const cellsOf = Effect.fnUntraced(function* (answer: Answer) {
  const photosIn = (store: Store) =>
    chosenOf(answer, ({ id }) => plainPhotoOf(store, id) !== undefined).map((event) => ({
      event,
      jpeg: readPhoto(store, plainPhotoOf(store, event.id)),
    }));
  const cells: Array<{ event: Event; jpeg: Buffer }> = [];
  for (const { event, jpeg } of yield* read(photosIn))
    if (jpeg)
      yield* Effect.tryPromise(async () =>
        cells.push({ event, jpeg: await normalizeImage(Buffer.from(jpeg), { maxSide: CELL_PX * 2 }) }),
      ).pipe(
        Effect.catch((error) => Effect.logWarning("A photo is left off a contact sheet.", Cause.fail(error))),
      );
  return cells;
});

/** Undefined when no event has a photo. */
const sheetOf = Effect.fnUntraced(function* (answer: Answer, { chat }: Viewer) {
  const cells = yield* cellsOf(answer);
  const [oldest] = cells;
  if (!oldest) return undefined;
  const grid = { columns: Math.ceil(Math.sqrt(cells.length)), cellWidth: CELL_PX };
  const jpeg = yield* Effect.tryPromise(() =>
    composeSheet(
      cells.map((cell) => cell.jpeg),
      grid,
    ),
  );
  // It is dated as its oldest photo, so that retention keeps no picture for longer in a sheet.
  const photo = {
    kind: "look",
    jpeg,
    atMs: oldest.event.at_ms,
    ruleId: SUMMARY_SHEETS,
    chat: chat ?? null,
  } as const;
  const { id } = yield* write((store) => addPhoto(store, photo));
  return { photoId: id, eventIds: cells.map(({ event }) => event.id) };
});

export const withSheet = Effect.fnUntraced(function* (answer: Answer, viewer: Viewer) {
  const sheet = yield* Effect.catch(sheetOf(answer, viewer), (error) =>
    Effect.as(Effect.logWarning("A contact sheet could not be made.", Cause.fail(error)), undefined),
  );
  const [shown, all] = [sheet?.eventIds.length ?? 0, answer.events.length];
  const note = sheet
    ? `The sheet shows ${shown < all ? `${shown} of the ` : ""}${counted(all, "event")}, oldest first.`
    : "There is no contact sheet: the photos are gone or could not be read.";
  return {
    ...answer,
    details: all > 0 ? [...answer.details, note] : answer.details,
    photoId: sheet?.photoId,
    sheetEventIds: sheet?.eventIds ?? [],
  };
});

/** What does not fit is left out, details before caveats: a summary must not hide that a camera was blind. */
export function messageOf({ answer, details, caveats }: Answer): string {
  const lines = [answer, ...details, ...caveats].map((line) => oneLine(line, 300));
  if (lines.join("\n").length <= MAX_MESSAGE) return lines.join("\n");
  let room = MAX_MESSAGE - MORE.length;
  const fitting = (some: string[], spare = 0) =>
    some.filter(({ length }) => {
      const fits = length + 1 <= room - spare;
      if (fits) room -= length + 1;
      return fits;
    });
  const head = fitting(lines.slice(0, 1));
  const doubts = fitting(lines.slice(1 + details.length), 200);
  return [...head, ...fitting(lines.slice(1, 1 + details.length)), ...doubts, MORE].join("\n");
}
