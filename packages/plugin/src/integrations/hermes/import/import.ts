/** Imports the Python plugin's data, once, in one transaction. */
import { dirname, join } from "node:path";
import { normalizeImage } from "@sentinel-vision/native";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { HOUR_MS } from "../../../base/clocks.ts";
import { attempt, SentinelError } from "../../../base/errors.ts";
import { orLogAnd } from "../../../base/log.ts";
import { counted, oneLine } from "../../../base/text/plain.ts";
import type { Example } from "../../../domain/example.ts";
import type { Feedback } from "../../../domain/messages.ts";
import type { Rule } from "../../../domain/rule/rule.ts";
import { EXAMPLE } from "../../../operations/teaching.ts";
import { hermesProfileOf } from "../../../settings/paths.ts";
import { Settings } from "../../../settings/settings.ts";
import { addCall } from "../../../store/calls.ts";
import { read, type Store, write } from "../../../store/database.ts";
import { findEvent } from "../../../store/events.ts";
import { addExample } from "../../../store/examples.ts";
import { addPhoto } from "../../../store/photos.ts";
import { addRule, findRule } from "../../../store/rules.ts";
import { hasOldData, type OldData, type OldEvent, readOldData, readOldFile } from "./old-data.ts";
import { ruleOf } from "./old-rule.ts";

const NAME = "python-plugin";
const FEEDBACK: ReadonlyArray<Feedback> = ["correct", "false_alarm"];
/** More than a model answers in an hour. Each call becomes a row, so a damaged count must not be believed. */
const MOST_CALLS_AN_HOUR = 5000;

export const importSummary = ({ sql }: Store): string | undefined =>
  sql<{ summary: string }>("SELECT summary FROM imports WHERE name = ?").get(NAME)?.summary;

/**
 * Adds an old event and returns its id. It keeps its old id if that is free, since people may quote it from an old
 * alert.
 */
function addOldEvent(store: Store, event: OldEvent, rule: Rule | undefined): number {
  const { lastInsertRowid } = store
    .sql(`
      INSERT INTO events (id, rule_id, rule_text, chat, source, at_ms, source_seconds, caption, reason, confidence,
        feedback, delivery, delivery_detail, delivery_ms, briefed)
      VALUES (:id, :rule_id, :text, :chat, :source, :atMs, 0, :caption, :reason, max(0, min(1, :confidence)),
        :feedback, :delivery, :delivery_detail, :deliveryMs, 1)`)
    .run({
      delivery: null,
      delivery_detail: "",
      ...event,
      id: findEvent(store, event.id) ? null : event.id,
      feedback: FEEDBACK.find((known) => known === event.feedback) ?? null,
      text: rule?.text ?? "",
      chat: rule?.origin.chat ?? null,
      atMs: Date.parse(event.ts),
      deliveryMs: Date.parse(event.delivery_ts ?? event.ts) || null,
    });
  return Number(lastInsertRowid);
}

/** The old plugin kept only the hour of each call. Dating calls at the end of that hour ensures that no cap is exceeded. */
function addOldUsage(store: Store, usage: OldData["usage"], nowMs: number): void {
  for (const { bucket, rule_id, vision_calls } of usage) {
    const atMs = Math.min(nowMs, Date.parse(`${bucket}:00:00Z`) + HOUR_MS - 1);
    for (let call = 0; call < Math.min(vision_calls, MOST_CALLS_AN_HOUR) && Number.isFinite(atMs); call += 1)
      addCall(store, atMs, { ruleId: rule_id, purpose: "look" });
  }
}

const examplesOf = Effect.fnUntraced(function* (folder: string, old: OldData["examples"], rule: Rule) {
  const examples: Example[] = [];
  for (const { kind, path, note } of old.filter(({ rule_id }) => rule_id === rule.id)) {
    const bytes = readOldFile(folder, path);
    const jpeg =
      bytes &&
      (yield* Effect.tryPromise(() => normalizeImage(bytes, EXAMPLE)).pipe(
        orLogAnd("An example of the Python plugin could not be imported.", undefined),
      ));
    if (jpeg) examples.push({ answer: kind === "pos" ? "yes" : "no", jpeg, note: oneLine(note) });
  }
  return examples;
});

const importAll = Effect.fnUntraced(function* (folder: string, scratch: string) {
  const old = yield* attempt("storage", () => readOldData(folder, scratch));
  const rules = new Map<string, { rule: Rule; createdMs: number; examples: Example[] }>();
  const nowMs = yield* Clock.currentTimeMillis;
  for (const row of old.rules) {
    const rule = yield* ruleOf(row, old.routes).pipe(
      orLogAnd("A rule of the Python plugin could not be imported.", undefined),
    );
    const createdMs = Date.parse(row.created_at) || nowMs;
    if (rule)
      rules.set(rule.id, { rule, createdMs, examples: yield* examplesOf(folder, old.examples, rule) });
  }
  const events = old.events.filter(({ ts }) => Number.isFinite(Date.parse(ts)));
  const unreadable = old.rules.length - rules.size + old.events.length - events.length;

  yield* write((store) => {
    const copied: string[] = [];
    try {
      for (const { rule, createdMs, examples } of rules.values()) {
        if (!findRule(store, rule.id)) addRule(store, rule, createdMs);
        for (const example of examples) addExample(store, rule.id, example);
      }
      for (const event of events) {
        const rule = rules.get(event.rule_id)?.rule;
        const eventId = addOldEvent(store, event, rule);
        const jpeg = readOldFile(folder, event.snapshot_path);
        const owner = { ruleId: event.rule_id.replace(/[^\w-]/g, "_"), chat: rule?.origin.chat ?? null };
        if (jpeg)
          copied.push(
            addPhoto(store, { ...owner, kind: "event", jpeg, atMs: Date.parse(event.ts), eventId }).path,
          );
      }
      addOldUsage(store, old.usage, nowMs);
      const left = unreadable > 0 ? ` ${counted(unreadable, "unreadable row")} stayed behind.` : "";
      const summary = `Imported ${counted(rules.size, "rule")}, ${counted(events.length, "event")} and ${counted(copied.length, "photo")} from the Python plugin, whose files remain in ${folder}.${left}`;
      store.sql("INSERT INTO imports (name, at_ms, summary) VALUES (?, ?, ?)").run(NAME, nowMs, summary);
    } catch (error) {
      for (const path of copied) store.files.remove(path);
      throw error;
    }
  });
});

/** The Python plugin must not be running. Does nothing when there is nothing to import, or it has been done. */
export const importOldData = Effect.gen(function* () {
  const { home } = yield* Settings;
  const folder = dirname(home);
  if (hermesProfileOf(home) === undefined || !hasOldData(folder) || (yield* read(importSummary))) return;
  yield* Effect.mapError(importAll(folder, join(home, "importing")), ({ message }) => {
    const cause = `Nothing was imported from ${join(folder, "sentinel.db")}: ${oneLine(message, 300).replace(/\.?$/, ".")}`;
    return new SentinelError({ code: "storage", message: cause });
  });
});
