/**
 * One rule's whole state. Pure: `wakes.ts`, `verdicts.ts` and `interruptions.ts` change it, `advance.ts` reads from it what
 * to do next, and the engine does that. `docs/design/planner.md` describes the states.
 */
import { WHOLE_FRAME } from "../../base/box.ts";
import type { Appearance, Frame } from "../frame.ts";
import type { Rule } from "../rule/rule.ts";
import type { Span } from "../span.ts";
import type { Verdict } from "../verdict.ts";
import { type Belief, initialBelief, type Latch } from "./belief.ts";
import { type Candidate, framesOfCandidate, type NewCandidate } from "./candidate.ts";
import { emptyMemory, type Memory, recall } from "./memory.ts";
import { type Judged, noveltyOf } from "./novelty.ts";
import * as Pace from "./pace.ts";
import { enqueue, isPaced } from "./queue.ts";
import { withScore } from "./scores.ts";
import { emptyTrail, type Trail } from "./trail.ts";

export interface Policy extends Pace.PaceLimits {
  /** Whether a rule judges the scene that it finds when it starts. */
  readonly startLook: boolean;
  /** How often a held rule asks about a scene that has not changed. Infinite for never. */
  readonly recheckSeconds: number;
  readonly memorySeconds: number;
  /** False when there is no model: changes are then reported as they are. */
  readonly judged: boolean;
  /** No look costs money, so looks go on in a cooldown. */
  readonly looksAreFree: boolean;
  /** Its looks are answered by reading the frame's text, so it has no pace. */
  readonly reads?: boolean;
  /** The source's next frame may show another scene altogether, so it cannot confirm this one. */
  readonly stillImages: boolean;
}

/** The candidate being judged. */
export interface Evaluation {
  readonly candidate: Candidate;
  /** How many of its frames have been judged. */
  readonly looks: number;
  readonly unusableReplies: number;
  readonly refusals?: number;
}

export interface Plan {
  readonly rule: Rule;
  readonly policy: Policy;
  readonly belief: Belief;
  readonly pending: ReadonlyArray<Candidate>;
  readonly evaluation?: Evaluation | undefined;
  readonly memory: Memory;
  readonly judged: Judged;
  readonly pace: Pace.Pace;
  readonly view: GateView;
  /** The subject of the present episode has been seen in a scene at rest. */
  readonly subjectRests: boolean;
  /** The view from before the episode. "Is the mug missing?" needs it for as long as that lasts. */
  readonly baseline?: Frame | undefined;
  readonly trail: Trail;
  /** The time of the present episode's event, if a cooldown silenced it and no alert has followed. */
  readonly silencedAt?: number | undefined;
  /** For a rule of stillness: when it last saw movement, until its hold has begun. */
  readonly movedAt?: number | undefined;
  /** Its alerts since it was made or resumed. */
  readonly alerts: number;
  /** The present episode has alerted, so its next alert is a reminder. */
  readonly reminds?: boolean | undefined;
  /** The time of the candidate that last began or ended an episode. Older candidates can no longer change anything. */
  readonly turnedAt: number;
  readonly recheckAt: number;
  readonly checkRequestedAt?: number;
  readonly blind: boolean;
  /** When it last saw, while it is blind. */
  readonly sawUntil?: number | undefined;
  /** Its source is offline, and has been nothing else since it last saw. */
  readonly hasDropped?: boolean | undefined;
  /** When it last came out of blindness or sleep. A hold from before that counts only through `earlier`. */
  readonly seeingSince: number;
  /** It is blind, and does not know the scene: it ignores wakes, and looks once it can see. */
  readonly unseen: boolean;
  /** The candidate that confirmed an alert which is not stored yet. After a crash it is judged again. */
  readonly confirmedBy?: Candidate | undefined;
  /** Whether the rule's last fact was a start. It outlives a restart, so that starts and ends alternate. */
  readonly inEpisode: boolean;
  /** What the rule saw before a restart, blindness or sleep, until a look at the present scene resumes its hold or ends it. */
  readonly earlier?: EarlierWatch | undefined;
  /** Times before this are those of restored candidates. */
  readonly restoredBefore: number;
  /** A candidate's id is `prefix` and a count. The prefix is random, so ids differ between runs. */
  readonly ids: { readonly prefix: string; readonly count: number };
  /** What happened besides looks and alerts. The engine records these and empties the list. */
  readonly notes: ReadonlyArray<Note>;
}

/** What the gate has reported so far. */
interface GateView {
  readonly changes: number;
  /** The time of the latest wake. */
  readonly t: number;
  /** A movement of the latest change stood out. */
  readonly stoodOut: boolean;
  /** Since when a movement has looked as if the latched episode were over. */
  readonly clearSince?: number | undefined;
  /** The latest scene at rest. */
  readonly scene?: number | undefined;
  /** Those of the latest wake's frame. */
  readonly appearance?: Appearance | undefined;
  readonly score?: number | undefined;
}

/** An unbroken time in which a rule with a hold could see. */
export interface Watch extends Span {
  /** It ended in blindness or sleep, after which no hold resumes. */
  readonly endsHold?: boolean | undefined;
}

/** The watch that the verdicts have got to. */
export interface EarlierWatch extends Watch {
  /** When the hold began, if one was running at `until`. */
  readonly heldSince?: number | undefined;
  /** The watches since, oldest first, whose candidates still await their verdicts. */
  readonly later?: ReadonlyArray<Watch> | undefined;
}

export type Note =
  | { readonly kind: "remembered"; readonly t: number; readonly verdict: Verdict }
  | { readonly kind: "dropped"; readonly t: number }
  /** An episode is confirmed to have started or ended, whether or not an alert follows. */
  | { readonly kind: "start" | "end"; readonly t: number };

/** One paid question about one frame. */
export interface Look {
  readonly candidate: Candidate;
  readonly frame: Frame;
  readonly before?: Frame | undefined;
  /** It follows a verdict that contradicted the belief, so it may use the budget's reserve. */
  readonly confirming: boolean;
  /** The source has no other frame of this moment, so the same one is seen again from closer. */
  readonly closeUp: boolean;
}

export const newPlan = (rule: Rule, policy: Policy, idPrefix: string, latch?: Latch): Plan => ({
  rule,
  policy,
  belief: initialBelief(latch),
  pending: [],
  memory: emptyMemory,
  judged: {},
  pace: Pace.initialPace,
  view: { changes: 0, t: 0, stoodOut: false },
  subjectRests: false,
  trail: emptyTrail,
  turnedAt: Number.NEGATIVE_INFINITY,
  recheckAt: Number.POSITIVE_INFINITY,
  blind: false,
  seeingSince: Number.NEGATIVE_INFINITY,
  unseen: false,
  inEpisode: latch?.inEpisode ?? false,
  alerts: latch?.alerts ?? 0,
  restoredBefore: Number.NEGATIVE_INFINITY,
  ids: { prefix: idPrefix, count: 0 },
  notes: [],
});

export const currentScene = ({ pace, view }: Plan): number | undefined =>
  pace.stillSince === undefined ? undefined : view.scene;

/** The scene as it is now. Its frames are filled in as the source delivers them. */
export const currentCandidate = (plan: Plan, cause: Candidate["cause"], now: number): NewCandidate => ({
  kind: "rest",
  cause,
  t: now,
  frames: [],
  lead: [],
  current: true,
  box: plan.rule.roi ?? WHOLE_FRAME,
  strength: 0,
  scene: currentScene(plan),
  change: plan.view.changes,
  arrival: false,
  bestBy: now,
  appearance: plan.view.appearance,
  score: plan.view.score,
});

/** The verdicts that stand for a look at `candidate`. */
export const remembered = (plan: Plan, candidate: Candidate, now: number): Verdict[] =>
  candidate.cause === "recheck" || candidate.cause === "summons"
    ? []
    : recall(plan.memory, candidate.scene, now - plan.policy.memorySeconds);

export function noveltyIn(
  { judged, belief, rule }: Plan,
  { appearance, score }: Pick<Candidate, "appearance" | "score">,
): number {
  if (!appearance) return Pace.MODERATE_NOVELTY;
  const inEpisode = belief.episode !== undefined;
  const novelty = withScore(noveltyOf(judged, inEpisode, appearance), judged, inEpisode, score);
  // A wave and a shrug look alike in one frame.
  return rule.motion ? Math.max(novelty, Pace.MODERATE_NOVELTY) : novelty;
}

/** `candidate`, with its novelty by all that the plan has had judged. */
export function scored(plan: Plan, candidate: NewCandidate & Pick<Candidate, "id">): Candidate {
  const withNovelty = { ...candidate, novelty: noveltyIn(plan, candidate) };
  return { ...withNovelty, routine: isPaced(candidate) && Pace.isRoutine(plan.pace, withNovelty) };
}

/** Queues a candidate, and gives it an id unless it has one. */
export function withCandidate(plan: Plan, candidate: NewCandidate): Plan {
  const ids = { ...plan.ids, count: plan.ids.count + 1 };
  const named = scored(plan, { id: `${ids.prefix}-${ids.count}`, ...candidate });
  const isRemembered = (each: Candidate) => remembered(plan, each, candidate.t).length > 0;
  const { pending, dropped } = enqueue(plan.pending, named, plan.pace, isRemembered);
  return withDropped({ ...plan, ids, pending }, dropped);
}

export const withDropped = (plan: Plan, dropped: ReadonlyArray<Candidate>): Plan => ({
  ...plan,
  notes: [...plan.notes, ...dropped.map(({ t }): Note => ({ kind: "dropped", t }))],
});

/** Every candidate that may still lead to an alert, in the order in which they are judged. */
export const unsettled = ({ confirmedBy, evaluation, pending }: Plan): Candidate[] =>
  [confirmedBy, evaluation?.candidate, ...pending].filter((candidate) => candidate !== undefined);

export const unsettledTimes = (plan: Plan): number[] => unsettled(plan).map(({ t }) => t);

/** Every frame that the plan may still need. */
export const framesInUse = (plan: Plan): Frame[] =>
  [
    ...unsettled(plan).flatMap(framesOfCandidate),
    ...plan.belief.votes.map(({ frame }) => frame),
    plan.belief.episode?.proof?.frame,
    plan.baseline,
    ...plan.trail.frames,
  ].filter((frame) => frame !== undefined);
