/** Decides deadlines from the database. A runner does so as one passes, and the scheduler for those that no runner saw. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Rule } from "../domain/rule/rule.ts";
import type { Span } from "../domain/span.ts";
import { deadlinesOf, type HoursRecord, outcomeOfDeadline } from "../domain/terms/deadline.ts";
import { episodesOf, MAX_EPISODES } from "../domain/terms/episodes.ts";
import { Journal } from "../services/journal/journal.ts";
import { Delivery } from "../services/outbox/delivery.ts";
import { Settings } from "../settings/settings.ts";
import { read, write } from "../store/database.ts";
import { decisionsBetween } from "../store/decisions.ts";
import { hasPendingChange } from "../store/evidence.ts";
import { factsOf } from "../store/facts.ts";
import { type StoredRule, saveDecided } from "../store/rules.ts";
import type { TermBoard } from "./board.ts";

export const weighDeadline = Effect.fnUntraced(function* (
  board: TermBoard,
  rule: Rule,
  { hours: whole, ...record }: Omit<HoursRecord, "log">,
) {
  yield* (yield* Journal).heartbeat;
  const hours = { ...whole, from: Math.max(whole.from, board.decidedMs.get(rule.id) ?? whole.from) };
  const log = yield* read((store) => decisionsBetween(store, rule.id, hours.from, hours.until));
  const zone = rule.schedule?.time_zone ?? (yield* Settings).values.time_zone;
  return outcomeOfDeadline(rule, { ...record, hours, log }, zone);
});

/** The notice goes first: a crash between the two repeats it, and does not lose it. */
export const closeDeadline = Effect.fnUntraced(function* (
  board: TermBoard,
  rule: Rule,
  untilMs: number,
  message?: string,
) {
  if (message)
    yield* (yield* Delivery).notice([rule], `deadline:${rule.id}`, `"${rule.text}": ${message}`, "urgent");
  board.decidedMs.set(rule.id, untilMs);
  yield* write((store) => saveDecided(store, rule.id, untilMs));
});

/**
 * Decides the rule's last deadline if that is still open, as after the engine was down or the source never opened.
 * `watched` is the hours that a runner has in hand.
 */
export const catchUp = Effect.fnUntraced(function* (
  board: TermBoard,
  { rule, decidedMs, inEpisode }: StoredRule,
  isStored: boolean,
  watched: Span | undefined,
) {
  if (!rule.deadline || !rule.enabled) return;
  const nowMs = yield* Clock.currentTimeMillis;
  const decided = isStored ? decidedMs : board.decidedMs.get(rule.id);
  if (decided === undefined) return yield* closeDeadline(board, rule, nowMs);
  board.decidedMs.set(rule.id, decided);
  const hours = deadlinesOf(rule, nowMs, (yield* Settings).values, decided).find(
    ({ until }) => until <= nowMs,
  );
  if (!hours || hours.until <= decided || hours.until === watched?.until) return;
  const episodes = episodesOf(yield* read((store) => factsOf(store, rule, 2 * MAX_EPISODES)), inEpisode);
  const isUnsettled = yield* read((store) => hasPendingChange(store, rule.id, hours.from, hours.until));
  const outcome = yield* weighDeadline(board, rule, { hours, episodes, isUnsettled });
  yield* closeDeadline(board, rule, hours.until, outcome?.message);
});
