/** A rule at work on a source: its plan, and what the runner knows about it besides. */
import type { Outcome, Scores } from "../../domain/decision.ts";
import type { Fact } from "../../domain/fact.ts";
import type { Frame } from "../../domain/frame.ts";
import { dueAlert, isHit, isLatched, leansToAlert, stageOf } from "../../domain/plan/belief.ts";
import type { Candidate } from "../../domain/plan/candidate.ts";
import { looksResumeAt } from "../../domain/plan/cooldown.ts";
import { type Look, type Plan, unsettled } from "../../domain/plan/plan.ts";
import { usualScore } from "../../domain/plan/scores.ts";
import type { TextCondition } from "../../domain/reading/condition.ts";
import type { Health } from "../../domain/signal.ts";
import type { Span } from "../../domain/span.ts";
import { type RuleStatus, statusOfBlindSource } from "../../domain/status.ts";
import type { Verdict } from "../../domain/verdict.ts";
import type { Unjudged } from "./unjudged.ts";

/** Only the runner's fiber writes to it. */
export interface RuleRun {
  /** The id of its region at the gate. A rule that starts afresh gets a new one. */
  readonly region: number;
  plan: Plan;
  revision: number;
  /** A look or an alert of its own is under way. */
  busy: boolean;
  /** It is off duty: its pending candidates are judged, and then it is removed. */
  leaving: boolean;
  /** A shared call left it unanswered, so its next call is its own. */
  alone: boolean;
  /** The id of the last candidate that had its one second opinion. */
  secondOpinionOn?: string;
  /** The event that goes with the plan's `silencedAt`. */
  silencedEventId?: number | undefined;
  /** What keeps it from its next look or alert, and until when on the feed's timeline. */
  delay?:
    | { readonly kind: "budget" | "model" | "storage"; readonly message: string; readonly until: number }
    | undefined;
  /** What its question asks of the text in the picture. */
  readonly textCondition?: TextCondition | undefined;
  /** Reading did not settle its last look. */
  neededJudge?: boolean;
  /** The caption of its last look, which a glance compares its own with. */
  lastCaption?: string | undefined;
  lastGlance?:
    | { readonly at: number; readonly digest: string | undefined; readonly tookSeconds: number }
    | undefined;
  /** When the user last heard that the model had refused a picture. */
  refusalToldAt?: number;
  looks: number;
  lastLookMs?: number;
  /** How many of its latest verdicts were "I can't tell", and when the user last heard of that. */
  doubts?: { readonly inARow: number; readonly toldAt: number };
  /** The plan keeps the score of a candidate's best frame only, and the log needs that of each frame that is judged. */
  readonly frameScores: WeakMap<Frame, number>;
  lastScore?: number | undefined;
  /** How long the image of its last wake had waited for its turn. */
  lagSeconds?: number;
  /** When its answer was the awaited one, on the shared clock, oldest first. */
  episodes: ReadonlyArray<Span>;
  /** The hours of the deadline that it has yet to decide, in milliseconds since the epoch. */
  hours?: Span | undefined;
  /** For a part, on the shared clock. */
  blindSince?: number | undefined;
  /** For a part, the latest times in which it could not see, on the shared clock. */
  gaps: ReadonlyArray<Span>;
  /** For a part, the latest times whose changes were passed over in a delay, on the shared clock. */
  unjudgedTimes: ReadonlyArray<Span>;
  /** The board's reading of the wall clock's lead, when the run's times last followed it. */
  clockLead?: number;
  awaitsPartsUntil?: number | undefined;
  readonly unjudged: Unjudged;
  readonly checkpoint: Checkpoint;
}

/** How far the database has caught up with a run. Times are on the feed's timeline. */
export interface Checkpoint {
  /** Sums up the state last written, to tell when another write is needed. */
  digest: string;
  writtenAt: number;
  /** After a failed write, the earliest time for the next. */
  retryAt: number;
  /** The candidates as they were written. A newer view may have been merged into one since. */
  candidates: ReadonlyArray<Candidate>;
  /** By candidate id, since when it has had frames that are not encoded. */
  unsavedSince: ReadonlyMap<string, number>;
  facts: ReadonlyArray<Fact>;
}

/** `score`, beside the usual score as `plan` has it now. */
export const besideUsual = ({ judged, belief }: Plan, score: number | undefined): Scores =>
  score === undefined ? {} : { score, usual_score: usualScore(judged, belief.episode !== undefined) };

/** The run's plan has not counted the look's verdict yet. */
export function scoresOfLook({ plan, frameScores }: RuleRun, { frame, candidate }: Look): Scores {
  const isBest = frame === candidate.frames[0];
  return besideUsual(plan, frameScores.get(frame) ?? (isBest ? candidate.score : undefined));
}

export const awaitsFirstVerdict = ({ plan: { policy, belief }, looks }: RuleRun): boolean =>
  policy.judged && policy.startLook && looks <= belief.votes.length && !belief.episode;

export function statusOfRun(run: RuleRun, health: Health, now: number): RuleStatus {
  const { plan, delay, looks, lastLookMs, lastScore } = run;
  const { belief } = plan;
  const scores = besideUsual(plan, lastScore);
  const progress = {
    stage: stageOf(belief, now),
    awaitsFirstVerdict: awaitsFirstVerdict(run),
    looks,
    lastLookMs,
    scores,
  };
  const seeing = now < belief.cooldownUntil ? "cooldown" : isLatched(belief) ? "latched" : "watching";
  return (
    statusOfBlindSource(health) ?? {
      state: delay?.kind ?? seeing,
      detail: delay?.message ?? "",
      health,
      progress,
    }
  );
}

/** What waits out a cooldown does not count, since a newer view replaces it. */
export const isJudging = ({ busy, plan }: RuleRun, now: number): boolean =>
  busy || (unsettled(plan).length > 0 && now >= looksResumeAt(plan));

/** Nothing awaits a verdict, and no hold, cooldown or delay is running. */
export const isAtRest = ({ delay, plan }: RuleRun, now: number): boolean =>
  !delay && unsettled(plan).length === 0 && !plan.belief.episode?.proof && now >= plan.belief.cooldownUntil;

/** `plan` has counted `verdict` already. */
export function outcomeOf({ rule, belief, silencedAt }: Plan, verdict: Verdict): Outcome {
  if (verdict.cannot_tell && !isHit(rule, verdict)) return "unsure";
  if (!leansToAlert(rule, verdict)) return "no";
  if (isLatched(belief)) return "latched";
  if (dueAlert(rule, belief)) return "confirmed";
  if (belief.episode) return silencedAt === undefined ? "holding" : "silenced";
  return isHit(rule, verdict) ? "unconfirmed" : "unsure";
}
