/** Which masks the stored photos are under, and which photos have yet to be made again under new ones. */
import type { Box } from "../base/box.ts";
import type { Store } from "./database.ts";
import {
  deletePhotos,
  type NewPhoto,
  originalOf,
  plainPhotoOf,
  readPhoto,
  SUMMARY_SHEETS,
} from "./photos.ts";

export interface PhotoToMask {
  readonly id: number;
  readonly path: string;
  readonly kind: NewPhoto["kind"];
  readonly event_id: number | null;
  readonly source: string;
}

export const hasMaskedPhotos = ({ sql }: Store): boolean =>
  sql("SELECT 1 FROM photo_masks").get() !== undefined;

/** Every source that has stored photos, or may soon have. */
export const sourcesWithPhotos = ({ sql }: Store): string[] =>
  sql<{ source: string }>(
    "SELECT source FROM photos UNION SELECT source FROM photo_masks UNION SELECT spec ->> 'source' FROM rules",
  )
    .all()
    .map(({ source }) => source);

export const photoMasksOf = ({ sql }: Store, source: string): Box[] =>
  JSON.parse(
    sql<{ boxes: string }>("SELECT boxes FROM photo_masks WHERE source = ?").get(source)?.boxes ?? "[]",
  );

export function savePhotoMasks(store: Store, source: string, boxes: ReadonlyArray<Box>): void {
  const { sql } = store;
  sql("DELETE FROM photo_masks WHERE source = ?").run(source);
  if (boxes.length > 0) sql("INSERT INTO photo_masks VALUES (?, ?)").run(source, JSON.stringify(boxes));
  const marked = sql("UPDATE photos SET needs_masks = 1 WHERE source = ? AND rule_id != ?").run(
    source,
    SUMMARY_SHEETS,
  );
  if (marked.changes > 0) deletePhotos(store, "rule_id = ?", SUMMARY_SHEETS);
  sql("DELETE FROM photo_vectors WHERE photo_id IN (SELECT id FROM photos WHERE source = ?)").run(source);
}

/** Those of waiting alerts come first, and then the newest. Clips come last, since they take longest. */
export const photosToMask = ({ sql }: Store): PhotoToMask[] =>
  sql<PhotoToMask>(`
    SELECT id, path, kind, event_id, source FROM photos WHERE needs_masks = 1
    ORDER BY kind = 'clip', coalesce(event_id IN (SELECT event_id FROM outbox WHERE sent_ms IS NULL), 0) DESC, at_ms DESC
  `).all();

/** Takes each photo that needs masks from under its name, so that nothing can show it. It is safe to repeat. */
export function withdrawPhotos(store: Store): void {
  const { files } = store;
  for (const { path } of photosToMask(store).filter((photo) => files.has(photo.path)))
    if (files.has(originalOf(path))) files.remove(path);
    else files.rename(path, originalOf(path));
}

const asTaken = ({ files }: Store, path: string): string =>
  files.has(originalOf(path)) ? originalOf(path) : path;

/** The name of the file to draw masks on. An event's photo may have panels, which masks do not fit, so its plain frame stands in. */
export const unmaskedFileOf = (store: Store, { path, kind, event_id }: PhotoToMask): string =>
  asTaken(store, (kind === "event" && event_id !== null && plainPhotoOf(store, event_id)) || path);

/** The whole frames that show which masks a picture was taken under. For a clip or a photo with panels, those of its event. */
export function framesBehind(store: Store, photo: PhotoToMask): Uint8Array[] {
  const names = ["event", "clip"].includes(photo.kind)
    ? store
        .sql<PhotoToMask>("SELECT * FROM photos WHERE event_id = ? AND kind IN ('before', 'event', 'after')")
        .all(photo.event_id)
    : [photo];
  return names.flatMap((each) => readPhoto(store, unmaskedFileOf(store, each)) ?? []);
}

/** Puts `masked` under the photo's name, or without it the original. Nothing happens if the masks have changed again. */
export function showPhoto(
  store: Store,
  { id, path, source }: PhotoToMask,
  boxes: ReadonlyArray<Box>,
  masked: Uint8Array | undefined,
): void {
  const { sql, files } = store;
  if (JSON.stringify(photoMasksOf(store, source)) !== JSON.stringify(boxes)) return;
  if (sql("UPDATE photos SET needs_masks = 0 WHERE id = ? AND needs_masks = 1").run(id).changes === 0) return;
  if (!files.has(originalOf(path))) return;
  const bytes = files.read(originalOf(path)).length + (masked?.length ?? 0);
  sql("UPDATE photos SET bytes = ? WHERE id = ?").run(bytes, id);
  sql("DELETE FROM photo_vectors WHERE photo_id = ?").run(id);
  if (masked) files.write(path, masked);
  else files.rename(originalOf(path), path);
}
