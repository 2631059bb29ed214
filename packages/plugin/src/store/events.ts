import { localTime, zoneLabel } from "../base/text/local-time.ts";
import type { Feedback, SentinelEvent } from "../domain/messages.ts";
import { answerAwaitedBy, type Rule } from "../domain/rule/rule.ts";
import type { Store } from "./database.ts";
import { wordsClauseOf } from "./event-words.ts";
import { deleteExamplesOfEvents } from "./examples.ts";
import { addPhoto, deletePhotos, SUMMARY_SHEETS } from "./photos.ts";
import { addUnsentDrop } from "./unsent.ts";

export interface NewEvent {
  readonly rule: Rule;
  readonly source: string;
  readonly atMs: number;
  readonly t: number;
  readonly caption: string;
  readonly reason: string;
  readonly confidence: number | null;
  /** Absent only if a node pruned it before its hub had a copy. */
  readonly jpeg: Uint8Array | undefined;
  /** The judged frame, if `jpeg` is more than that. */
  readonly plainJpeg?: Uint8Array | undefined;
  /** The same view before it happened. */
  readonly beforeJpeg?: Uint8Array | undefined;
  readonly silenced?: boolean;
  /** Why it is silenced, if not by a cooldown. */
  readonly withheld?: string | undefined;
}

/** The `delivery` of an event that raised no alert, since its rule was in a cooldown. */
export const SILENCED = "silenced";

export const EVENT_KINDS = ["camera", "state"] as const;
type EventKind = (typeof EVENT_KINDS)[number];

export interface EventRow {
  readonly id: number;
  readonly kind: EventKind;
  readonly rule_id: string;
  readonly rule_text: string;
  readonly question: string | null;
  readonly answer: "yes" | "no" | null;
  readonly kept: number;
  readonly chat: string | null;
  readonly source: string;
  readonly at_ms: number;
  readonly source_seconds: number;
  readonly caption: string;
  readonly reason: string;
  readonly confidence: number | null;
  readonly feedback: Feedback | null;
  readonly threshold_step: number;
  readonly delivery: string | null;
  readonly delivery_detail: string;
  readonly delivery_ms: number | null;
  readonly photo_id: number | null;
  readonly photo: string | null;
  readonly clip: string | null;
}

const WITH_PHOTO = `
  SELECT events.*, photos.id AS photo_id, photos.path AS photo,
    (SELECT path FROM photos AS clips WHERE clips.event_id = events.id AND clips.kind = 'clip') AS clip
  FROM events LEFT JOIN photos ON photos.event_id = events.id AND photos.kind = 'event'`;

function deliveryOf({ delivery, delivery_detail, delivery_ms }: EventRow, zone: string): string | null {
  if (delivery === SILENCED) return `${SILENCED}: ${delivery_detail || "it came in the rule's cooldown"}`;
  if (delivery === "delivered")
    return `delivered ${localTime(delivery_ms ?? 0, zone).slice(11)} ${delivery_detail}`.trimEnd();
  return delivery && `${delivery}: ${delivery_detail}`;
}

export const eventOf = ({ files, zone }: Store, row: EventRow): SentinelEvent => ({
  type: "event",
  ...(row.kind === "state" && { kind: row.kind }),
  ...(row.delivery === SILENCED && { silenced: true }),
  ...(row.kept === 1 && { kept: true }),
  event_id: row.id,
  t: row.source_seconds,
  time: localTime(row.at_ms, zone),
  zone: zoneLabel(row.at_ms, zone),
  ts_utc: new Date(row.at_ms).toISOString(),
  caption: row.caption,
  reason: row.reason,
  confidence: row.confidence,
  judged: row.confidence !== null,
  photo: row.photo && files.pathOf(row.photo),
  photo_id: row.photo_id,
  clip: row.clip && files.pathOf(row.clip),
  rule: row.rule_text,
  rule_id: row.rule_id,
  source: row.source,
  feedback: row.feedback,
  delivery: deliveryOf(row, zone),
});

export const findEvent = ({ sql }: Store, id: number): EventRow | undefined =>
  sql<EventRow>(`${WITH_PHOTO} WHERE events.id = ?`).get(id);

export function addEvent(
  store: Store,
  { rule, jpeg, plainJpeg, beforeJpeg, silenced, withheld = "", ...event }: NewEvent,
): EventRow {
  const owner = { ruleId: rule.id, chat: rule.origin.chat };
  const asked = { question: rule.question, answer: answerAwaitedBy(rule) };
  const { lastInsertRowid } = store
    .sql(`
      INSERT INTO events (rule_id, rule_text, chat, source, at_ms, source_seconds, caption, reason, confidence, delivery, delivery_detail, question, answer)
      VALUES (:ruleId, :ruleText, :chat, :source, :atMs, :t, :caption, :reason, :confidence, :delivery, :withheld, :question, :answer)`)
    .run({
      ...event,
      ...owner,
      ...asked,
      withheld,
      ruleText: rule.text,
      delivery: silenced ? SILENCED : null,
    });
  const photo = { ...owner, atMs: event.atMs, eventId: Number(lastInsertRowid) };
  if (beforeJpeg) addPhoto(store, { ...photo, kind: "before", jpeg: beforeJpeg });
  if (jpeg) addPhoto(store, { ...photo, kind: "event", jpeg });
  // Last, so that it is pruned last, and a marked photo is never taken for the plain one.
  if (plainJpeg) addPhoto(store, { ...photo, kind: "plain", jpeg: plainJpeg });
  return findEvent(store, photo.eventId) as EventRow;
}

/** An event that did not record its question is judged by its rule's words. */
export const stillAsks = (rule: Rule, { question, rule_text }: EventRow): boolean =>
  question === null ? rule_text === rule.text : question === rule.question;

/** The rule's silenced event, if no episode has ended since it. */
export const lastingSilencedEvent = ({ sql }: Store, ruleId: string) =>
  sql<Pick<EventRow, "id" | "at_ms">>(`
    SELECT id, at_ms FROM events WHERE rule_id = :ruleId AND delivery = '${SILENCED}' AND delivery_detail = ''
    AND at_ms > (SELECT coalesce(max(at_ms), 0) FROM facts WHERE rule_id = :ruleId AND kind = 'end')
    ORDER BY at_ms DESC LIMIT 1
  `).get({ ruleId });

/** Makes way for the alert about the same episode. A kept event stays, as does one with feedback to reverse. */
export function dropSilencedEvent(store: Store, id: number): void {
  const row = findEvent(store, id);
  if (row?.feedback !== null || row.kept) return;
  addUnsentDrop(store, id);
  deletePhotos(store, "event_id = ?", id);
  store.sql("DELETE FROM events WHERE id = ?").run(id);
}

export interface EventFilter {
  /** Only this chat's. */
  readonly chat?: string | undefined;
  readonly ruleId?: string | undefined;
  readonly source?: string | undefined;
  readonly kind?: EventKind | undefined;
  readonly sinceMs?: number | undefined;
  readonly untilMs?: number | undefined;
  readonly feedback?: Feedback | "none" | undefined;
  readonly kept?: 1 | undefined;
  /** A JSON list of ids, which pass the filters `feedback` and `kept` whatever their marks. */
  readonly exempt?: string | undefined;
  /** Leaves out the events that were stored after this one. */
  readonly upToId?: number | undefined;
  /** Only events with a lower id, ordered by id, highest first. New events then cannot shift the pages. */
  readonly beforeId?: number | undefined;
}

export interface EventQuery extends EventFilter {
  readonly text?: string | undefined;
  /** One word of the text is enough. By default an event needs them all. */
  readonly anyWord?: boolean | undefined;
  readonly limit: number;
  readonly offset?: number | undefined;
}

const FILTERS = {
  chat: "events.chat = :chat",
  ruleId: "events.rule_id = :ruleId",
  kind: "events.kind = :kind",
  sinceMs: "events.at_ms >= :sinceMs",
  untilMs: "events.at_ms < :untilMs",
  source: "events.source = :source",
  upToId: "events.id <= :upToId",
  beforeId: "events.id < :beforeId",
};

const MARK_FILTERS = {
  feedback: "feedback IS nullif(:feedback, 'none') AND events.kind = 'camera'",
  kept: "kept = 1",
};

const conditionOf = (conditions: Partial<Record<keyof EventFilter, string>>, filter: EventFilter): string =>
  Object.entries(conditions)
    .flatMap(([name, condition]) => (filter[name as keyof EventFilter] === undefined ? [] : [condition]))
    .join(" AND ") || "true";

/** An SQL condition, whose parameters are the filter's fields. */
export function filterOf(filter: EventFilter): string {
  const exempt = filter.exempt ? " OR events.id IN (SELECT value FROM json_each(:exempt))" : "";
  return `${conditionOf(FILTERS, filter)} AND (${conditionOf(MARK_FILTERS, filter)}${exempt})`;
}

/**
 * Picks the most selective index for a filter. SQLite has no statistics here, and might scan all camera events to find
 * one rule's.
 */
function indexClauseOf({ feedback, ruleId, chat, kind, beforeId, exempt }: EventFilter): string {
  if (feedback && feedback !== "none" && !exempt)
    return "INDEXED BY events_by_feedback WHERE feedback IS NOT NULL AND";
  // Paging by id follows the table's own order. With an index, each page would be sorted again.
  if (beforeId !== undefined) return "NOT INDEXED WHERE";
  if (ruleId !== undefined) return "INDEXED BY events_by_rule WHERE";
  if (chat !== undefined) return "INDEXED BY events_by_chat WHERE";
  return `INDEXED BY ${kind || feedback ? "events_by_kind" : "events_by_time"} WHERE`;
}

function selectionOf(store: Store, query: EventQuery) {
  const text = query.text?.trim()
    ? wordsClauseOf(store, query.text, query.anyWord ? "any" : "all")
    : undefined;
  const from = text ? `${text.from} AND` : `events ${indexClauseOf(query)}`;
  return {
    values: { ...query, words: text?.words, offset: query.offset ?? 0 },
    clauses: `FROM ${from} ${filterOf(query)}`,
    order: orderOf(query, text?.isIndexed ?? false),
  };
}

function orderOf({ beforeId }: EventQuery, isRanked: boolean): string {
  if (beforeId !== undefined) return isRanked ? "event_words.rowid DESC" : "events.id DESC";
  return `${isRanked ? "bm25(event_words, 3, 1, 1)," : ""} events.at_ms DESC, events.id DESC`;
}

/** Newest first; best match first when there is a text. */
export function searchEventIds(store: Store, query: EventQuery): number[] {
  const { values, clauses, order } = selectionOf(store, query);
  return store
    .sql<{ id: number }>(`SELECT events.id ${clauses} ORDER BY ${order} LIMIT :limit OFFSET :offset`)
    .all(values)
    .map(({ id }) => id);
}

/** Sorts and skips ids alone, then reads full rows only for the page. */
export const searchEvents = (store: Store, query: EventQuery): EventRow[] =>
  searchEventIds(store, query).flatMap((id) => findEvent(store, id) ?? []);

/** How many a search would find with no limit. */
export function countMatches(store: Store, query: EventQuery): number {
  const { values, clauses } = selectionOf(store, query);
  return store.sql<{ events: number }>(`SELECT count(*) AS events ${clauses}`).get(values)?.events ?? 0;
}

export const countEvents = ({ sql }: Store, ruleId: string): number =>
  sql<{ events: number }>("SELECT count(*) AS events FROM events WHERE rule_id = ?").get(ruleId)?.events ?? 0;

export function saveKept({ sql }: Store, id: number, isKept: boolean): void {
  sql("UPDATE events SET kept = ? WHERE id = ?").run(Number(isKept), id);
}

export const newestEventId = ({ sql }: Store): number =>
  sql<{ id: number | null }>("SELECT max(id) AS id FROM events").get()?.id ?? 0;

/** Each pair of a rule and a source that has camera events, with the rule's latest words, the latest first. */
export const originsOfEvents = ({ sql }: Store) =>
  sql<Pick<EventRow, "rule_id" | "rule_text" | "source">>(`
    SELECT rule_id, rule_text, source, max(id) AS latest FROM events WHERE kind = 'camera'
    GROUP BY rule_id, source ORDER BY latest DESC`).all();

export function saveFeedback(
  { sql }: Store,
  id: number,
  feedback: Feedback | null,
  thresholdStep: number,
): void {
  sql("UPDATE events SET feedback = ?, threshold_step = ? WHERE id = ?").run(feedback, thresholdStep, id);
}

/** After a threshold is set by hand, reversing earlier feedback has nothing to take back. */
export function forgetThresholdSteps({ sql }: Store, ruleId: string): void {
  sql("UPDATE events SET threshold_step = 0 WHERE rule_id = ? AND threshold_step != 0").run(ruleId);
}

const RECENT_EVENTS = 20;

/** The lowest confidence of a rule's recent alerts that were correct, or else the lower median of all its recent ones. */
export function reachableConfidence({ sql }: Store, ruleId: string): number {
  const recent = sql<{ confidence: number; feedback: Feedback | null }>(`
    SELECT * FROM (
      SELECT confidence, feedback FROM events WHERE rule_id = ? AND confidence IS NOT NULL ORDER BY at_ms DESC LIMIT ?
    ) ORDER BY confidence
  `).all(ruleId, RECENT_EVENTS);
  const median = recent[Math.floor((recent.length - 1) / 2)];
  return (recent.find(({ feedback }) => feedback === "correct") ?? median)?.confidence ?? 0;
}

/** Deletes an event with every copy of its pictures: its own, those in the decision log, examples and contact sheets. */
export function deleteEvent(store: Store, id: number, lookIds: ReadonlyArray<number>): void {
  deleteExamplesOfEvents(store, "id = ?", id);
  deletePhotos(store, "event_id = ? OR rule_id = ?", id, SUMMARY_SHEETS);
  deletePhotos(store, "id IN (SELECT value FROM json_each(?))", JSON.stringify(lookIds));
  store.sql("DELETE FROM events WHERE id = ?").run(id);
}
