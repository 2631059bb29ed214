/** Records what a rule's plan did without a look. */
import * as Effect from "effect/Effect";
import { aboutRule } from "../../base/log.ts";
import { formatPosition } from "../../base/text/duration.ts";
import { ALWAYS } from "../../domain/span.ts";
import { withFact } from "../../domain/terms/episodes.ts";
import { Journal } from "../../services/journal/journal.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import { addUnjudged, endOfEpisode, endsUnjudged } from "./condition-times.ts";
import type { RuleRun } from "./rule-run.ts";
import type { SourceState } from "./state.ts";

const DROP_NOTICE_GAP_SECONDS = 6 * 3600;
/** Bounds the facts that wait while the database cannot be written. It is even, so that they still alternate. */
const MAX_UNSAVED_FACTS = 1000;

const announceDrop = Effect.fnUntraced(function* (state: SourceState, { plan, delay }: RuleRun, t: number) {
  const { feed } = state;
  yield* Effect.logWarning("A change was dropped without a verdict.").pipe(aboutRule(plan.rule.id));
  // A delay has had a notice of its own.
  if (feed.realTime && (delay || feed.now() - state.dropNoticeAt < DROP_NOTICE_GAP_SECONDS)) return;
  state.dropNoticeAt = feed.now();
  const message = feed.realTime
    ? `The model is slower than ${feed.label} changes, so a change was dropped without a verdict. Use a faster model, or a smaller region.`
    : `The change at ${formatPosition(t)} was dropped without a verdict.`;
  yield* (yield* Delivery).notice([plan.rule], `dropped:${feed.label}`, message);
});

export const recordNotes = Effect.fnUntraced(function* (state: SourceState, run: RuleRun) {
  const journal = yield* Journal;
  const { rule, notes } = run.plan;
  run.plan = { ...run.plan, notes: [] };
  for (const note of notes) {
    const atMs = state.arrivalMs(note.t);
    if (note.kind === "remembered") {
      const { match, confidence, reason } = note.verdict;
      run.unjudged.onSettled({ kind: "rest", t: note.t });
      journal.record(rule, atMs, { kind: "remembered", match, confidence, reason });
    } else if (note.kind === "dropped") {
      journal.record(rule, atMs, { kind: "dropped" });
      yield* announceDrop(state, run, note.t);
    } else {
      // What a part finds at its first look may have been so for any time. A restored change has its own time.
      const isFirstLook = run.plan.view.changes === 0 && note.t >= run.plan.restoredBefore;
      const isFromBefore = rule.partOf && note.kind === "start" && isFirstLook;
      const foundAt = state.sharedTime(note.t);
      const at = note.kind === "end" ? endOfEpisode(run, foundAt) : foundAt;
      run.episodes = withFact(run.episodes, note.kind, isFromBefore ? ALWAYS.from : at);
      if (!state.feed.realTime) continue;
      const about = { ruleId: rule.id, question: rule.question, source: state.feed.label };
      const confirmedMs = state.wallMs(state.feed.now());
      const fact = { kind: note.kind, ...about, atMs: atMs - 1000 * (foundAt - at), confirmedMs };
      const { facts } = run.checkpoint;
      run.checkpoint.facts = [...facts.slice(facts.length < MAX_UNSAVED_FACTS ? 0 : 2), fact];
    }
  }
  const isDelayed = run.delay !== undefined || notes.some(({ kind }) => kind === "dropped");
  for (const { t, decision } of run.unjudged.takePassed(run.plan, isDelayed)) {
    journal.passedOver(rule, state.arrivalMs(t), decision);
    if (isDelayed || endsUnjudged(state, run, t)) addUnjudged(state, run, t);
  }
});
