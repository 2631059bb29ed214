/** The embeddings of events' photos. Each is deleted with its photo, and so with its event. */
import type { Store } from "./database.ts";
import { type EventFilter, filterOf } from "./events.ts";

export interface PhotoVector {
  readonly photoId: number;
  /** Null for a file that could not be read, so that it is not tried again. */
  readonly vector: Int8Array | null;
}

const IS_SEARCHED = "photos.kind = 'event'";
const IS_UNINDEXED = "NOT EXISTS (SELECT 1 FROM photo_vectors WHERE photo_id = photos.id)";

const photosWithin = (filter: EventFilter): string =>
  `photos JOIN events ON events.id = photos.event_id WHERE ${IS_SEARCHED} AND ${filterOf(filter)}`;

export const hasEventPhotos = ({ sql }: Store, filter: EventFilter): boolean =>
  sql(`SELECT 1 FROM ${photosWithin(filter)} LIMIT 1`).get(filter) !== undefined;

export const countUnindexedPhotos = ({ sql }: Store, filter: EventFilter): number =>
  sql<{ photos: number }>(`SELECT count(*) AS photos FROM ${photosWithin(filter)} AND ${IS_UNINDEXED}`).get(
    filter,
  )?.photos ?? 0;

export const newestEventPhoto = ({ sql }: Store): number | undefined =>
  sql<{ id: number }>(`SELECT id FROM photos WHERE ${IS_SEARCHED} ORDER BY at_ms DESC, id DESC LIMIT 1`).get()
    ?.id;

/** Newest first, since those are searched for most. Where a photo has marks or more panels, `path` is its plain frame. */
export const unindexedPhotos = ({ sql }: Store, limit: number) =>
  sql<{ id: number; path: string }>(`
    SELECT id, coalesce(
      (SELECT path FROM photos AS plain WHERE plain.event_id = photos.event_id AND plain.kind = 'plain'), path) AS path
    FROM photos WHERE ${IS_SEARCHED} AND ${IS_UNINDEXED} ORDER BY at_ms DESC, id DESC LIMIT ?
  `).all(limit);

/** It allows for photos that were pruned, or indexed by another process, since they were read. */
export function savePhotoVectors({ sql }: Store, vectors: ReadonlyArray<PhotoVector>): void {
  const add = sql("INSERT OR IGNORE INTO photo_vectors SELECT id, :vector FROM photos WHERE id = :photoId");
  for (const each of vectors) add.run(each);
}

/** The next `limit` vectors after the photo `afterId`, of the events within `filter`. */
export const photoVectorsAfter = ({ sql }: Store, filter: EventFilter, afterId: number, limit: number) =>
  // CROSS JOIN reads the vectors in their own order. Otherwise each batch might sort them all.
  sql<{ photoId: number; eventId: number; bytes: Buffer }>(`
    SELECT photo_id AS photoId, event_id AS eventId, vector AS bytes
    FROM photo_vectors CROSS JOIN photos ON photos.id = photo_id CROSS JOIN events ON events.id = event_id
    WHERE photo_id > :afterId AND vector IS NOT NULL AND ${filterOf(filter)} ORDER BY photo_id LIMIT :limit
  `)
    .all({ ...filter, afterId, limit })
    .map(({ bytes, ...ids }) => ({
      ...ids,
      vector: new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length),
    }));
