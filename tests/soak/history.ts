/** A data folder with a long past, and what is asked of one. Events come at a steady pace, so more events are more days. */
import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { layerWithoutEngine } from "../../packages/plugin/src/app/assembly.ts";
import { DAY_MS } from "../../packages/plugin/src/base/clocks.ts";
import { pruneData } from "../../packages/plugin/src/engine/maintenance.ts";
import { brief } from "../../packages/plugin/src/integrations/hermes/briefing.ts";
import { type Caller, OWNER } from "../../packages/plugin/src/operations/caller.ts";
import { PANE_OPERATIONS } from "../../packages/plugin/src/operations/pane/table.ts";
import { callOperation } from "../../packages/plugin/src/operations/table.ts";
import { denialOf } from "../../packages/plugin/src/services/budget/budget.ts";
import { DEFAULTS } from "../../packages/plugin/src/settings/table.ts";
import { read, type Store, write } from "../../packages/plugin/src/store/database.ts";
import { addDecision } from "../../packages/plugin/src/store/decisions.ts";
import { newPhotoName } from "../../packages/plugin/src/store/photos.ts";
import { prune } from "../../packages/plugin/src/store/retention.ts";
import { EVENTS } from "../bench/search/labels.ts";

export const PHOTO_BYTES = 50_000;
/** Whatever the size, this many events have the rare word, and as many have feedback. */
const RARE = 10;
const CHAT: Caller = { trust: "chat", origin: { channel: "hermes", chat: "telegram:1", route: {} } };

export interface Past {
  readonly events: number;
  readonly eventsADay: number;
  readonly rules: number;
  /** Whether each photo has a file, though an empty one. */
  readonly hasFiles: boolean;
}

export const ROOMY = { model: "none", perception: false, retention_days: 3650, max_storage_mb: 1_000_000 };

export const openFolder = (home: string, settings: object = {}) =>
  ManagedRuntime.make(layerWithoutEngine({ home, env: {}, settings: { ...ROOMY, ...settings } }));

/** Each event has a photo, a delivery, a call and a line in the decision log. */
function fill(store: Store, past: Past, rules: ReadonlyArray<{ id: string; chat: string | null }>) {
  const { sql, files } = store;
  const [nowMs, gapMs] = [Date.now(), DAY_MS / past.eventsADay];
  for (let id = 1; id <= past.events; id++) {
    const { id: ruleId, chat } = rules[Math.floor(id / 4) % rules.length];
    const atMs = Math.round(nowMs - (past.events - id) * gapMs);
    const isRare = id % (past.events / RARE) === 1;
    const { rule, caption } = EVENTS[id % EVENTS.length];
    const path = newPhotoName("event", atMs, ruleId);
    sql(`
      INSERT INTO events (rule_id, rule_text, chat, source, at_ms, source_seconds, caption, reason, confidence, feedback, delivery, briefed)
      VALUES (?, ?, ?, 'camera:0', ?, 0, ?, 'It is in plain view.', 0.9, ?, 'delivered', 1)
    `).run(ruleId, rule, chat, atMs, isRare ? "A zebra." : caption, isRare ? "false_alarm" : null);
    sql(
      "INSERT INTO photos (path, bytes, at_ms, kind, event_id, rule_id, chat) VALUES (?, ?, ?, 'event', ?, ?, ?)",
    ).run(path, PHOTO_BYTES, atMs, id, ruleId, chat);
    sql("INSERT INTO deliveries VALUES (?, '', 'local', 'delivered', '', ?)").run(id, atMs);
    sql("INSERT INTO calls (at_ms, rule_id, purpose) VALUES (?, ?, 'look')").run(atMs, ruleId);
    const verdict = { match: true, confidence: 0.9, reason: caption };
    const decision = [
      { kind: "state", state: "watching", detail: "" },
      { kind: "change" },
      { kind: "look", cause: "change", outcome: "confirmed", waited_s: 0, ...verdict },
      { kind: "alert", event_id: id },
    ][id % 4];
    addDecision(store, { ruleId, decision, fromMs: atMs, untilMs: atMs });
    if (!past.hasFiles) continue;
    mkdirSync(dirname(files.pathOf(path)), { recursive: true });
    closeSync(openSync(files.pathOf(path), "w"));
  }
}

/** The first rule is a chat's, and so is one more that has seen nothing. All are paused. */
export async function makeHistory(home: string, past: Past) {
  const { runPromise, dispose } = openFolder(home, { default_source: `folder:${join(home, "..")}` });
  const rules = [];
  for (let index = 0; index < past.rules; index++) {
    const caller = index < 2 ? CHAT : OWNER;
    const { rule } = await runPromise(callOperation("watch", { question: `Is it ${index}?` }, caller));
    await runPromise(callOperation("update", { rule_id: rule.rule_id, action: "pause" }, caller));
    rules.push({ id: rule.rule_id, chat: caller.origin.chat });
  }
  const [unused, ...active] = rules;
  await runPromise(write((store) => fill(store, past, active)));
  await dispose();
  return { ...past, home, rule_id: active[1].id, unused: unused.id };
}

export type History = Awaited<ReturnType<typeof makeHistory>>;

const call = (name: string, input: object = {}, caller = OWNER) => callOperation(name, input, caller);
const pane = (name: keyof typeof PANE_OPERATIONS, input: object = {}) =>
  PANE_OPERATIONS[name].call(input, OWNER);
const ago = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString();

/** What should cost the same however long the past is. */
export const flatQuestions = ({ events, eventsADay, rule_id, unused }: History) => ({
  "Newest events": call("events"),
  "A rare word": call("events", { text: "zebra" }),
  "A rare word, in one rule": call("events", { text: "zebra", rule_id, kind: "camera" }),
  "One rule's events": call("events", { rule_id, kind: "camera" }),
  "A rule with no events": call("events", { rule_id: unused, kind: "camera" }, CHAT),
  "An old day": call("events", { since: ago(events / eventsADay), until: ago(events / eventsADay - 1) }),
  "False alarms": call("events", { feedback: "false_alarm", kind: "camera" }),
  "A chat's events": call("events", { kind: "camera" }, CHAT),
  "A page of an export": call("export_events", { kind: "camera", before_id: Math.min(events, 2001) }),
  status: call("status"),
  why: call("why", { rule_id }),
  timeline: call("timeline", { rule_id }),
  "Pane: strips": pane("strips"),
  "Pane: usage": pane("usage"),
  "Pane: an event's story": pane("story", { event_id: events - 1 }),
  "Hermes' briefing": brief(OWNER),
  "Checking the budget": read((store) =>
    denialOf(
      store,
      { values: DEFAULTS, stated: new Set() },
      { purpose: "look", ruleId: rule_id, reserve: 2 },
      Date.now(),
    ),
  ),
  "Pruning, with nothing to delete": pruneData(false),
  "Pruning ten photos for space": Effect.flatMap(
    read(({ sql }) => sql("SELECT min(id) AS first FROM photos").get()),
    ({ first }) => {
      const max_storage_mb = ((events - first + 1 - 10) * PHOTO_BYTES) / 1e6;
      return write((store) => prune(store, { ...DEFAULTS, ...ROOMY, max_storage_mb }, Date.now()));
    },
  ),
});

/** What must rank, count or pass over a share of all events. */
export const growingQuestions = ({ events, eventsADay, rule_id }: History) => ({
  "A common word": call("events", { text: "man" }),
  "A common word, in a chat": call("events", { text: "man" }, CHAT),
  "A word in every event": call("events", { text: "plain" }),
  "The last page": call("events", { offset: events - 20 }),
  "rules, with their totals": call("rules"),
  "why, of the first day": call("why", { rule_id, at: ago(events / eventsADay - 1) }),
  "Pane: history, with its total": pane("history", { kind: "camera" }),
  "Pane: a common word, with its total": pane("history", { text: "man", kind: "camera" }),
  "Pane: unreviewed, with their total": pane("history", { feedback: "none" }),
});
