/** Applies the results of looks, and the failures of jobs, to the plans. */
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { SentinelError } from "../../base/errors.ts";
import { aboutRule } from "../../base/log.ts";
import { formatPosition } from "../../base/text/duration.ts";
import { onDeferred } from "../../domain/plan/deferral.ts";
import { onUnusableReply, onVerdict, voteOf } from "../../domain/plan/verdicts.ts";
import { Journal } from "../../services/journal/journal.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import type { Delay } from "../model-router.ts";
import { countDoubt } from "./doubts.ts";
import type { LookResult } from "./looks.ts";
import { outcomeOf, type RuleRun, scoresOfLook } from "./rule-run.ts";
import { endRun } from "./rule-set.ts";
import { allRuns, canWait, rulesOf, runAt, type SourceState } from "./state.ts";

/** With nothing more to come from the source, a model is given this many tries in a row. */
const LAST_TRIES = 5;
const STORAGE_RETRY_SECONDS = 30;

const applyDelay = Effect.fnUntraced(function* (state: SourceState, run: RuleRun, delay: Delay) {
  const { kind, message, waitSeconds } = delay;
  if (kind === "model") {
    const hopeless =
      (delay.misconfigured && !state.persistent) || (!canWait(state) && delay.failures >= LAST_TRIES);
    if (hopeless) return yield* new SentinelError({ code: "model", message });
    if (delay.unusable) {
      run.alone = true;
      run.plan = onUnusableReply(run.plan, canWait(state));
    }
    // The feed's timeline stands still, so the back-off is waited out here.
    if (!canWait(state)) return yield* Effect.sleep(waitSeconds * 1000);
  } else if (!canWait(state)) {
    const { rule, evaluation } = run.plan;
    const from = formatPosition(Math.max(0, state.offset + (evaluation?.candidate.t ?? state.feed.now())));
    yield* (yield* Delivery).notice([rule], `cut:${rule.id}`, `Nothing from ${from} on was judged.`);
    if (typeof state.stop !== "object") state.stop = "cut-short";
    return yield* endRun(state, run);
  } else if (run.delay?.kind !== "budget") yield* Effect.logInfo(`A change waits for the budget. ${message}`);
  run.delay = { kind, message, until: state.feed.now() + waitSeconds };
});

const applyVerdict = Effect.fnUntraced(function* (
  state: SourceState,
  run: RuleRun,
  { request: { look }, verdict, hadSecondOpinion, wasRead, photo }: Extract<LookResult, { kind: "verdict" }>,
) {
  const now = state.feed.now();
  const scores = scoresOfLook(run, look);
  run.unjudged.onSettled(look.candidate);
  run.neededJudge = !wasRead;
  run.lastCaption = verdict.caption;
  // The picture may next return to what the last glance saw.
  run.lastGlance &&= { ...run.lastGlance, digest: undefined };
  run.plan = onVerdict({ ...run.plan, policy: { ...run.plan.policy, reads: wasRead } }, look, verdict, now);
  run.delay = undefined;
  run.alone = false;
  run.looks += 1;
  run.lastLookMs = state.wallMs(now);
  if (hadSecondOpinion) run.secondOpinionOn = look.candidate.id;

  const { t } = voteOf(look.candidate, look.frame, verdict);
  const { match, confidence, reason } = verdict;
  const [{ id, cause }, outcome] = [look.candidate, outcomeOf(run.plan, verdict)];
  const decision = {
    kind: "look",
    cause,
    outcome,
    waited_s: Math.round(now - (state.feed.arrivalOf?.(t) ?? t)),
    match,
    confidence,
    reason,
    ...scores,
  } as const;
  (yield* Journal).record(run.plan.rule, state.arrivalMs(t), decision, photo);
  yield* countDoubt(run, verdict, now);
  yield* Effect.logDebug(
    `Candidate ${id} (${cause}): ${match ? "yes" : "no"} at ${confidence.toFixed(2)}, outcome ${outcome}.`,
  );
});

export const applyLookResults = Effect.fnUntraced(function* (
  state: SourceState,
  results: ReadonlyArray<LookResult>,
) {
  for (const result of results) {
    const run = runAt(state, result.request.region);
    if (!run) continue;
    const about = aboutRule(run.plan.rule.id);
    if (result.kind === "verdict") yield* about(applyVerdict(state, run, result));
    else if (result.kind === "unanswered") run.alone = true;
    else if (!result.delay.yields) yield* about(applyDelay(state, run, result.delay));
    else {
      run.plan = onDeferred(run.plan, result.request.look, state.feed.now() + result.delay.waitSeconds);
      run.delay = undefined;
    }
  }
});

/** When storage fails, stored rules keep what they have found in memory and try again. Any other failure ends the runner. */
export const applyFailure = Effect.fnUntraced(function* (
  state: SourceState,
  runs: ReadonlyArray<RuleRun>,
  error: SentinelError,
) {
  if (error.code !== "storage" || !state.persistent || !canWait(state)) return yield* error;
  const told = allRuns(state).some(({ delay }) => delay?.kind === "storage");
  for (const run of runs)
    run.delay = { kind: "storage", message: error.message, until: state.feed.now() + STORAGE_RETRY_SECONDS };
  yield* Effect.logError("Nothing can be stored, so looks and alerts wait.", Cause.fail(error));
  if (!told)
    yield* (yield* Delivery).notice(rulesOf(state), "storage", `No alerts can be raised. ${error.message}`);
});
