/** The contact sheet of a scan. */
import { readFile, writeFile } from "node:fs/promises";
import { composeSheet, normalizeImage } from "@sentinel-vision/native";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { messageOf, SentinelError } from "../../base/errors.ts";
import { absolutePath } from "../../settings/paths.ts";
import { write } from "../../store/database.ts";
import { addPhoto } from "../../store/photos.ts";

const CELL_PX = 400;
export const MAX_CELLS = 120;

const failure = (error: unknown) =>
  new SentinelError({
    code: "storage",
    message: `Cannot write the contact sheet: ${messageOf(error)}. Choose another --sheet.`,
  });

/** Returns its path. Without `out` it goes among the photos, and is pruned like them. */
export const writeSheet = Effect.fnUntraced(function* (
  photos: ReadonlyArray<string>,
  ruleId: string,
  out: string | undefined,
) {
  const jpeg = yield* Effect.tryPromise({
    try: async () => {
      const cells: Buffer[] = [];
      for (const path of photos.slice(0, MAX_CELLS))
        cells.push(await normalizeImage(await readFile(path), { maxSide: CELL_PX * 2 }));
      return composeSheet(cells, {
        columns: Math.min(6, Math.ceil(Math.sqrt(cells.length))),
        cellWidth: CELL_PX,
      });
    },
    catch: failure,
  });
  if (out !== undefined) {
    yield* Effect.tryPromise({ try: () => writeFile(absolutePath(out), jpeg), catch: failure });
    return absolutePath(out);
  }
  const atMs = yield* Clock.currentTimeMillis;
  return yield* write((store) =>
    store.files.pathOf(addPhoto(store, { kind: "look", jpeg, atMs, ruleId, chat: null }).path),
  );
});
