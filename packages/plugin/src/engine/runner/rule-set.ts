/** Starts, changes and ends the runs of one source's rules. */

import { randomBytes } from "node:crypto";
import * as Effect from "effect/Effect";
import { WHOLE_FRAME } from "../../base/box.ts";
import { aboutRule } from "../../base/log.ts";
import { onEdit } from "../../domain/plan/interruptions.ts";
import { newPlan } from "../../domain/plan/plan.ts";
import { asksTheSame, isStillness } from "../../domain/rule/rule.ts";
import { episodesOf, MAX_EPISODES } from "../../domain/terms/episodes.ts";
import { read } from "../../store/database.ts";
import { lastingSilencedEvent } from "../../store/events.ts";
import { factsOf } from "../../store/facts.ts";
import { findRule, type StoredRule } from "../../store/rules.ts";
import { newCheckpoint, restoreEvidence } from "./checkpoint.ts";
import { recallTimes } from "./condition-times.ts";
import { reportPart } from "./conditions.ts";
import { conditionToRead } from "./reading.ts";
import type { RuleRun } from "./rule-run.ts";
import { saveBeforeEnd } from "./saving.ts";
import { activeRuns, allRuns, type SourceState } from "./state.ts";
import { endStillness, endStillnessOfOtherHours } from "./stillness.ts";
import { Unjudged } from "./unjudged.ts";

const startRun = Effect.fnUntraced(function* (state: SourceState, assigned: StoredRule) {
  const { rule, revision } = assigned;
  // An earlier run of the rule may have saved its latch since the scheduler read it.
  const stored = state.persistent ? yield* read((store) => findRule(store, rule.id)) : undefined;
  const { latched, inEpisode, cooldownUntilMs, alerts } = stored ?? assigned;
  const now = state.feed.now();
  // A clock that was set back must not lengthen a cooldown.
  const cooling = Math.min((cooldownUntilMs - state.wallMs(now)) / 1000, rule.cooldownSeconds);
  const latch = {
    latched,
    inEpisode,
    alerts,
    cooldownUntil: cooldownUntilMs > 0 ? now + cooling : Number.NEGATIVE_INFINITY,
  };
  const fresh = newPlan(rule, state.policy(), randomBytes(6).toString("hex"), latch);
  const plan = state.savesEvidence ? yield* restoreEvidence(state, fresh) : fresh;
  const silenced =
    stored && inEpisode && !latched
      ? yield* read((store) => lastingSilencedEvent(store, rule.id))
      : undefined;
  const silencedAt = silenced && now + (silenced.at_ms - state.wallMs(now)) / 1000;
  const facts = state.feed.realTime ? yield* read((store) => factsOf(store, rule, 2 * MAX_EPISODES)) : [];
  state.regionsIssued += 1;
  const run: RuleRun = {
    ...{ region: state.regionsIssued, revision, busy: false, leaving: false, alone: false, looks: 0 },
    plan: { ...plan, silencedAt, blind: state.health.state !== "online" },
    silencedEventId: silenced?.id,
    textCondition: yield* conditionToRead(state, rule),
    episodes: episodesOf(facts, inEpisode).map(({ from, until }) => ({
      from: from / 1000,
      until: until / 1000,
    })),
    gaps: [],
    unjudgedTimes: [],
    frameScores: new WeakMap(),
    unjudged: new Unjudged(state.feed.stillImages),
    checkpoint: newCheckpoint(plan),
  };
  for (const { kind, t } of plan.pending) run.unjudged.onChange({ kind, t }, {});
  yield* recallTimes(state, run);
  // Stillness with neither a latch nor a saved hold, as after a pause, begins a new episode.
  if (inEpisode && !latched && !plan.earlier) yield* endStillness(state, run);
  yield* endStillnessOfOtherHours(state, run);
  return run;
});

/** A rule may end because the engine stands by, so what it awaits is saved as at a stop. */
export const endRun = Effect.fnUntraced(function* (state: SourceState, run: RuleRun) {
  if (run.leaving) yield* endStillness(state, run);
  yield* saveBeforeEnd(state, run);
  reportPart(state, run, true);
  state.runs.delete(run.plan.rule.id);
});

/** Of the running rules that are not in `rules`, those in `leaving` first get their verdicts, and the others end at once. */
export const assignRules = Effect.fnUntraced(function* (
  state: SourceState,
  rules: ReadonlyArray<StoredRule>,
  leaving: ReadonlySet<string>,
) {
  const regionsOf = () =>
    activeRuns(state).map(({ region, plan }) => ({ id: region, box: plan.rule.roi ?? WHOLE_FRAME }));
  const watched = JSON.stringify(regionsOf());
  for (const run of allRuns(state)) {
    const { rule } = run.plan;
    const next = rules.find((stored) => stored.rule.id === rule.id);
    if (!next && leaving.has(rule.id)) run.leaving = true;
    else if (!next || run.leaving || !asksTheSame(rule, next.rule)) yield* endRun(state, run);
    else if (next.revision !== run.revision) {
      run.plan = { ...onEdit(run.plan, next.rule, state.feed.now()), alerts: next.alerts };
      run.hours = undefined;
      run.revision = next.revision;
    }
  }
  for (const stored of rules) {
    const { id } = stored.rule;
    const run = state.runs.get(id) ?? (yield* startRun(state, stored).pipe(aboutRule(id)));
    // Set anew, so that the runs stay in the order of their rules.
    state.runs.delete(id);
    state.runs.set(id, run);
  }

  if (JSON.stringify(regionsOf()) !== watched) state.feed.watch(regionsOf());
  const holds = rules.map(({ rule }) =>
    rule.mode === "trigger" || rule.motion || isStillness(rule) ? 0 : rule.holdSeconds,
  );
  if (holds.length > 0) state.feed.ignoreBrieferThan(Math.min(...holds));
});
