/** What a rule needs to carry on after a restart: the changes that await a verdict, their frames, and its hold. */
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { SavedImage } from "../domain/frame.ts";
import type { Store } from "./database.ts";

const Box = Schema.Tuple([Schema.Finite, Schema.Finite, Schema.Finite, Schema.Finite]);

/** `steadyMs`, here and below, is by the steady clock, so that a step of the wall clock changes no age. */
const SavedFrame = Schema.Struct({ image: Schema.String, steadyMs: Schema.Finite });
export type SavedFrame = typeof SavedFrame.Type;

/** The fields are those of a `Candidate`. */
const SavedChange = Schema.Struct({
  id: Schema.String,
  /** By the wall clock. */
  atMs: Schema.Finite,
  steadyMs: Schema.Finite,
  kind: Schema.Literals(["movement", "rest"]),
  cause: Schema.Literals(["start", "change", "recheck", "hold", "aftermath", "summons"]),
  box: Box,
  strength: Schema.Finite,
  frames: Schema.Array(SavedFrame),
  lead: Schema.Array(SavedFrame),
  before: Schema.optional(SavedFrame),
});
type SavedChange = typeof SavedChange.Type;

/** The fields are those of a `Watch`, by the steady clock. */
const SavedSpan = Schema.Struct({
  fromMs: Schema.Finite,
  untilMs: Schema.Finite,
  endsHold: Schema.optional(Schema.Boolean),
});
export type SavedSpan = typeof SavedSpan.Type;

/** The fields are those of an `EarlierWatch`. */
const SavedWatch = Schema.Struct({
  ...SavedSpan.fields,
  later: Schema.optional(Schema.Array(SavedSpan)),
  heldSinceMs: Schema.optional(Schema.Finite),
  baseline: Schema.optional(SavedFrame),
});
type SavedWatch = typeof SavedWatch.Type;

export interface Evidence {
  /** In the order in which they are to be judged. */
  readonly changes: ReadonlyArray<SavedChange>;
  readonly watch: SavedWatch | undefined;
  /** Every image that `changes` and `watch` refer to. */
  readonly images: ReadonlyArray<SavedImage>;
}

export const NO_EVIDENCE: Evidence = { changes: [], watch: undefined, images: [] };

/** Replaces a stored rule's evidence. An image that is on disk already, for any rule, is not written again. */
export function saveEvidence({ sql }: Store, ruleId: string, { changes, watch, images }: Evidence): void {
  sql("DELETE FROM pending_changes WHERE rule_id = ?").run(ruleId);
  for (const { id, atMs, ...detail } of changes)
    sql("INSERT INTO pending_changes (id, rule_id, at_ms, detail) VALUES (?, ?, round(?), ?)").run(
      id,
      ruleId,
      atMs,
      JSON.stringify(detail),
    );
  sql("UPDATE rules SET watch = ? WHERE id = ?").run(watch ? JSON.stringify(watch) : null, ruleId);
  // Binding a picture copies it, so one that is stored already must not reach its INSERT.
  const stored = new Set(
    sql<string>("SELECT image_id FROM pending_image_uses WHERE rule_id = ?").pluck().all(ruleId),
  );
  for (const image of images) {
    if (stored.delete(image.id)) continue;
    sql("INSERT OR IGNORE INTO pending_images VALUES (:id, :width, :height, :jpeg)").run(image);
    sql("INSERT OR IGNORE INTO pending_image_uses VALUES (?, ?)").run(ruleId, image.id);
  }
  for (const id of stored)
    sql("DELETE FROM pending_image_uses WHERE rule_id = ? AND image_id = ?").run(ruleId, id);
}

const decodeChange = Schema.decodeUnknownOption(Schema.fromJsonString(SavedChange));
const decodeWatch = Schema.decodeUnknownOption(Schema.fromJsonString(SavedWatch));

/** `unreadable` counts the records that did not decode. */
export function readEvidence({ sql }: Store, ruleId: string): Evidence & { readonly unreadable: number } {
  const rows = sql<{ json: string }>(
    "SELECT json_set(detail, '$.id', id, '$.atMs', at_ms) AS json FROM pending_changes WHERE rule_id = ? ORDER BY rowid",
  ).all(ruleId);
  const changes = rows.flatMap(({ json }) => Option.toArray(decodeChange(json)));
  const rule = sql<{ watch: string | null }>("SELECT watch FROM rules WHERE id = ?").get(ruleId);
  const images = sql<SavedImage>(
    "SELECT id, width, height, jpeg FROM pending_images JOIN pending_image_uses ON image_id = id WHERE rule_id = ?",
  ).all(ruleId);
  const watch = Option.getOrUndefined(decodeWatch(rule?.watch));
  const unreadable = rows.length - changes.length + Number(Boolean(rule?.watch) && !watch);
  return { changes, watch, images, unreadable };
}

export const hasPendingChange = ({ sql }: Store, ruleId: string, fromMs: number, untilMs: number): boolean =>
  sql("SELECT 1 FROM pending_changes WHERE rule_id = ? AND at_ms BETWEEN ? AND ?").get(
    ruleId,
    fromMs,
    untilMs,
  ) !== undefined;
