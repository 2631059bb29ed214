/** Joins a rule to the parts that watch its conditions, through the board. */
import type { Frame } from "../../domain/frame.ts";
import { unsettledTimes } from "../../domain/plan/plan.ts";
import { withConditions } from "../../domain/plan/reopen.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { ALWAYS, type Span } from "../../domain/span.ts";
import { isUnanswered, partIdOf, SAME_MOMENT_SECONDS, whenMet } from "../../domain/terms/conditions.ts";
import { isOpen } from "../../domain/terms/episodes.ts";
import { addGap } from "./condition-times.ts";
import { awaitsFirstVerdict, type RuleRun } from "./rule-run.ts";
import { lastAlertTime, type SourceState } from "./state.ts";

/** After this long, a rule goes on without the verdicts of its parts. */
const PATIENCE_SECONDS = 60;

const partIdsOf = (rule: Rule): string[] => (rule.conditions ?? []).map((_, index) => partIdOf(rule, index));

/** Whether a change on the board can matter to the run. */
export const concerns = ({ plan }: RuleRun, partId: string): boolean =>
  plan.rule.id === partId || partIdsOf(plan.rule).includes(partId);

/** Times are in whole seconds, so that an unchanged report is equal to the last. */
export function reportPart(state: SourceState, run: RuleRun, hasEnded = false): void {
  const { plan, episodes } = run;
  if (!plan.rule.partOf) return;
  const now = Math.ceil(state.sharedTime(state.feed.now()));
  const isStarting = awaitsFirstVerdict(run);
  if (run.blindSince !== undefined && !plan.blind && !hasEnded)
    addGap(run, { from: run.blindSince, until: now });
  run.blindSince = plan.blind || hasEnded ? (run.blindSince ?? now) : undefined;
  const oldest = Math.floor(state.sharedTime(Math.min(...unsettledTimes(plan))));
  const hasFailed = "reason" in state.health;
  state.board.report(plan.rule.id, {
    episodes,
    unjudged: run.unjudgedTimes,
    unknownSince: isStarting ? ALWAYS.from : (run.blindSince ?? ALWAYS.until),
    unsettledSince: hasEnded ? now : isStarting && !hasFailed ? ALWAYS.from : oldest,
  });
}

/** A rule awaits this part, so it judges its changes without its usual pace. */
export const isHurried = (state: SourceState, { plan }: RuleRun): boolean =>
  plan.rule.partOf !== undefined &&
  unsettledTimes(plan).some((t) => Math.floor(state.sharedTime(t)) <= state.board.wantedUntil(plan.rule.id));

/** When the run's conditions were met, on the shared clock. */
export function metSpans({ board }: SourceState, { plan: { rule }, episodes }: RuleRun): Span[] {
  const last = episodes.at(-1);
  const startedAt = last && isOpen(last) ? last.from : ALWAYS.until;
  return whenMet(
    rule.conditions ?? [],
    partIdsOf(rule).map((id) => board.reportOf(id)),
    startedAt + SAME_MOMENT_SECONDS,
  );
}

/** Whether a part still judges changes from before the rule's last alert. Its answer is then no reason to alert anew. */
function isCatchingUp(state: SourceState, { plan }: RuleRun): boolean {
  const alertedAt = lastAlertTime(state, plan);
  return partIdsOf(plan.rule)
    .map((id) => state.board.reportOf(id))
    .some(({ unknownSince, unsettledSince }) => unknownSince === ALWAYS.until && unsettledSince < alertedAt);
}

export function applyConditions(state: SourceState, run: RuleRun, latest: Frame | undefined): void {
  if (!run.plan.rule.conditions?.length && !run.plan.belief.conditionsMet) return;
  const met = metSpans(state, run).map(({ from, until }) => ({
    from: state.feedTime(from),
    until: state.feedTime(until),
  }));
  run.plan = withConditions(run.plan, met, state.feed.now(), isCatchingUp(state, run) ? undefined : latest);
}

/** Until when the run waits for its parts to judge the moment of its proof. Undefined when it need not wait. */
export function awaitParts(state: SourceState, run: RuleRun): number | undefined {
  const [{ board }, now, proof] = [state, state.feed.now(), run.plan.belief.episode?.proof];
  const moment = Math.ceil(state.sharedTime(proof?.t ?? ALWAYS.from)) + SAME_MOMENT_SECONDS;
  const late = partIdsOf(run.plan.rule).filter((id) => proof && board.reportOf(id).unsettledSince <= moment);
  for (const id of late) board.want(id, moment);
  run.awaitsPartsUntil = late.length > 0 ? (run.awaitsPartsUntil ?? now + PATIENCE_SECONDS) : undefined;
  return run.awaitsPartsUntil !== undefined && now < run.awaitsPartsUntil ? run.awaitsPartsUntil : undefined;
}

/** The questions of the conditions that were not answered for the time `t`. */
export function unansweredAt(state: SourceState, rule: Rule, t: number): string[] {
  return (rule.conditions ?? [])
    .filter((each, index) =>
      isUnanswered(each, state.board.reportOf(partIdOf(rule, index)), state.sharedTime(t)),
    )
    .map(({ question }) => question);
}
