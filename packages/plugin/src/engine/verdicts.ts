/** Gets verdicts on the looks that are due: one call for rules that share a frame, and a second opinion on a doubt. */
import * as Effect from "effect/Effect";
import type { Frame } from "../domain/frame.ts";
import { leansToAlert } from "../domain/plan/belief.ts";
import { framesBefore } from "../domain/plan/lead.ts";
import type { Look } from "../domain/plan/plan.ts";
import type { Rule } from "../domain/rule/rule.ts";
import type { Verdict } from "../domain/verdict.ts";
import { type Inquiry, Judge } from "../services/judge/judge.ts";
import { Settings } from "../settings/settings.ts";
import { read } from "../store/database.ts";
import { examplesToShow } from "../store/examples.ts";
import { type Delay, ModelRouter } from "./model-router.ts";
import type { RuleRun } from "./rule-run.ts";

export interface LookJob {
  readonly entry: RuleRun;
  readonly look: Look;
}

export interface Inquired extends LookJob {
  readonly inquiry: Inquiry;
}

/** Each is a verdict, a delay, or nothing when a shared call passed the rule over. */
export type Heard = ReadonlyArray<{
  readonly job: LookJob;
  readonly verdict?: Verdict | undefined;
  readonly delay?: Delay;
}>;

/** `recent` is the feed's ring, which only a question about movement needs. */
export const inquire = Effect.fnUntraced(function* (job: LookJob, recent: ReadonlyArray<Frame>) {
  const { motion_frames } = (yield* Settings).values;
  const { rule } = job.entry.plan;
  const { frame, before, candidate, closeUp } = job.look;
  const past = [...candidate.lead, ...candidate.frames, ...recent];
  // What has come to rest is compared with how it began: a level rises too slowly to show within a second.
  const origin = before && candidate.kind === "rest" ? framesBefore([before], frame.t, 1) : [];
  const later = past.filter(({ t }) => t > (origin[0]?.t ?? Number.NEGATIVE_INFINITY));
  const earlier =
    rule.motion && motion_frames > 1
      ? [...origin, ...framesBefore(later, frame.t, motion_frames - 1 - origin.length)]
      : [];
  const examples = yield* read((store) => examplesToShow(store, rule.id));
  const inquiry: Inquiry = {
    ruleId: rule.id,
    question: rule.question,
    frame,
    before,
    earlier,
    examples,
    roi: rule.roi,
    changed: candidate.box,
    closeUp,
  };
  return { ...job, inquiry };
});

const ruleOf = ({ entry }: LookJob): Rule => entry.plan.rule;

const canShare = (job: Inquired): boolean =>
  !job.entry.alone && !ruleOf(job).motion && !job.look.closeUp && job.inquiry.examples.length === 0;

/** `first`, with the others that can go in its call. One chat's questions are never shown beside another's. */
export const callFor = Effect.fnUntraced(function* (first: Inquired, others: ReadonlyArray<Inquired>) {
  const { batch_judging, batch_max_rules } = (yield* Settings).values;
  const shares = batch_judging && canShare(first) && (yield* Judge).models()[0]?.judgeTogether !== undefined;
  const fellows = others.filter(
    (job) =>
      shares &&
      canShare(job) &&
      job.look.frame.id === first.look.frame.id &&
      ruleOf(job).origin.chat === ruleOf(first).origin.chat,
  );
  return [first, ...fellows.slice(0, batch_max_rules - 1)] as const;
});

/** Whether it is under the threshold or just over it, a doubtful yes is settled by one closer look. */
const withSecondOpinion = Effect.fnUntraced(function* ({ entry, look, inquiry }: Inquired, verdict: Verdict) {
  const { values } = yield* Settings;
  const { rule, belief } = entry.plan;
  const doubtful =
    verdict.confidence >= values.second_opinion_band_low &&
    verdict.confidence < values.second_opinion_band_high;
  const matters =
    leansToAlert(rule, verdict) && !belief.episode && entry.secondOpinionAt !== look.candidate.t;
  if (!values.second_opinion || !doubtful || !matters || !(yield* Judge).models()[0]?.verify) return verdict;
  entry.secondOpinionAt = look.candidate.t;
  const second = yield* (yield* ModelRouter).call({
    // It must not take the call that the confirmation needs.
    spending: { purpose: "second-opinion", ruleId: rule.id, reserve: rule.confirmK - 1 },
    concerns: [],
    ask: (model) => (model.verify ?? model.judge)(inquiry),
  });
  if (second.kind !== "answer") return verdict;
  const { match, confidence } = second.answer;
  return match === verdict.match
    ? { ...verdict, confidence: (verdict.confidence + confidence) / 2 }
    : second.answer;
});

/** The call is charged to the first rule, and the others ride along. `rules` is how many share the budget. */
export const hear = Effect.fnUntraced(function* (
  [first, ...fellows]: readonly [Inquired, ...Inquired[]],
  rules: number,
) {
  const { id, confirmN } = ruleOf(first);
  // Candidates go in order, so while a hold runs, any look may stand between the rule and its alert.
  const urgent = first.look.confirming || first.entry.plan.belief.episode?.proof !== undefined;
  const asked = yield* (yield* ModelRouter).call({
    spending: {
      purpose: "look",
      ruleId: id,
      reserve: urgent ? 0 : confirmN - 1,
      urgent,
      rules,
    },
    concerns: [ruleOf(first)],
    ask: (model) =>
      fellows.length > 0 && model.judgeTogether
        ? model.judgeTogether([first.inquiry, ...fellows.map(({ inquiry }) => inquiry)])
        : Effect.map(model.judge(first.inquiry), (verdict) => [verdict]),
  });
  // The others try again by themselves: their own share of the budget may not be spent.
  if (asked.kind !== "answer") return [{ job: first, delay: asked }] as Heard;
  return (yield* Effect.forEach([first, ...fellows], (job, index) => {
    const verdict = asked.answer[index];
    return Effect.map(verdict ? withSecondOpinion(job, verdict) : Effect.succeed(undefined), (final) => ({
      job,
      verdict: final,
    }));
  })) as Heard;
});
