import { existsSync } from "node:fs";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { scratch } from "../../../../../tests/support/scratch.ts";
import { DAY_MS } from "../../base/clocks.ts";
import { clipFor } from "../../operations/pane/review.ts";
import { configure } from "../../settings/settings.ts";
import { DEFAULTS } from "../../settings/table.ts";
import { Database, databaseOf, openSqlite } from "../../store/database.ts";
import { addEvent, eventOf, findEvent } from "../../store/events.ts";
import { filesIn } from "../../store/files.ts";
import { addPhoto, findPhoto } from "../../store/photos.ts";
import { purgeHistory } from "../../store/purges.ts";
import { prune } from "../../store/retention.ts";
import { ranged } from "../../transport/http/range.ts";
import { replyOf } from "../../transport/http/reply.ts";
import { picturesOf } from "./pictures.ts";

const shotsAt = (...times: number[]) => times.map((t) => ({ t, width: 321, height: 1, jpeg: t }));

test("each picture stands until the next, and a clip starts no earlier than its source", () => {
  const { jpegs, ...size } = picturesOf(shotsAt(1, 9.31, 9.5, 10), { from: 9, at: 9.5, until: 10.2 });
  expect(jpegs).toEqual([1, 1, 1, 9.31, 9.31, 9.5, 9.5, 9.5, 9.5, 9.5, 10, 10]);
  expect(size).toEqual({ width: 320, height: 2 });
  expect(picturesOf(shotsAt(0), { from: -5, at: 0, until: 2 }).jpegs).toHaveLength(20);
  expect(picturesOf(shotsAt(0), { from: 0, at: 0, until: 0 }).jpegs).toHaveLength(10);
});

test.each([
  [undefined, 200, "abcdef"],
  ["bytes=0-", 206, "abcdef"],
  ["bytes=1-2", 206, "bc"],
  ["bytes=4-99", 206, "ef"],
  ["bytes=-2", 206, "ef"],
  ["bytes=-99", 206, "abcdef"],
  ["bytes=3-1", 200, "abcdef"],
  ["bytes=0-1,3-4", 200, "abcdef"],
  ["bytes=6-", 416, expect.stringContaining("within 6 bytes")],
  ["bytes=-0", 416, expect.stringContaining("within 6 bytes")],
])("the range %s", (range, status, text) => {
  const reply = ranged(replyOf(200, "video/mp4", Buffer.from("abcdef")), range);
  expect([reply.status, String(reply.body)]).toEqual([status, text]);
});

function stored(ages: number[]) {
  const home = scratch();
  const database = databaseOf(openSqlite(":memory:"), filesIn(home), configure({ home, env: {} }));
  const write = (change) => Effect.runSync(database.write(change));
  const rule = { id: "r1", text: "a cat", origin: { chat: "ours" } };
  const same = {
    rule,
    source: "camera:0",
    t: 0,
    caption: "",
    reason: "",
    confidence: 1,
    jpeg: Buffer.alloc(9),
  };
  const rows = ages.map((age) =>
    write((store) => {
      const { id: eventId, at_ms: atMs } = addEvent(store, { ...same, atMs: 100 * DAY_MS - age });
      const jpeg = Buffer.alloc(200_000);
      const { id } = addPhoto(store, { kind: "clip", jpeg, atMs, eventId, ruleId: "r1", chat: "ours" });
      return { id, ...eventOf(store, findEvent(store, eventId)) };
    }),
  );
  return { database, write, rows, kept: (name: string) => rows.map((row) => existsSync(row[name])) };
}

test("clips keep to half the space and to their age, and go with their rule's history", () => {
  const { write, kept } = stored([8 * DAY_MS, 3, 2, 1]);
  write((store) => prune(store, DEFAULTS, 100 * DAY_MS));
  expect(kept("clip")).toEqual([false, true, true, true]);
  write((store) => prune(store, { ...DEFAULTS, max_storage_mb: 1 }, 100 * DAY_MS));
  expect(kept("clip")).toEqual([false, false, true, true]);
  expect(kept("photo")).toEqual([false, true, true, true]);
  write((store) => purgeHistory(store, "r1"));
  expect(kept("clip")).not.toContain(true);
});

test("a clip is its own chat's alone, and no photo id leads to it", () => {
  const { database, write, rows } = stored([0]);
  const ask = (chat: string) =>
    Effect.runSync(
      Effect.provideService(clipFor({ trust: "chat", origin: { chat } }, 1), Database, database),
    );
  expect(ask("ours")).toHaveLength(200_000);
  expect(() => ask("theirs")).toThrow(/There is no event 1/);
  expect(write((store) => findPhoto(store, rows[0].id))).toBeUndefined();
});
