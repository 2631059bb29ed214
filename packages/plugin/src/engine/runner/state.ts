/** All the state of one open source. Only its runner's fiber writes to it, through the functions of this folder. */
import type { SentinelError } from "../../base/errors.ts";
import type { Frame } from "../../domain/frame.ts";
import { isLatched, lastAlertAt } from "../../domain/plan/belief.ts";
import type { Plan, Policy } from "../../domain/plan/plan.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import type { Health } from "../../domain/signal.ts";
import type { Clipper } from "../../services/clip/clipper.ts";
import type { Recipient } from "../../services/outbox/routes.ts";
import type { Feed } from "../../services/source/feed.ts";
import type { StoredLatch } from "../../store/rules.ts";
import type { TermBoard } from "../board.ts";
import type { FramePool } from "./frame-pool.ts";
import type { RuleRun } from "./rule-run.ts";
import type { Sleep } from "./sleep.ts";

/** Why a runner stopped: its source or its time was over, it had no rules left, or the budget ran out. */
export type Stop = "ended" | "unneeded" | "cut-short";

/** What stays the same while the source is open. */
export interface SourceContext {
  readonly feed: Feed;
  readonly pool: FramePool;
  readonly clipper: Clipper | undefined;
  /** Its rules are stored and nobody waits on it, so it outlasts a wrong key or a full disk instead of failing. */
  readonly persistent: boolean;
  /** False for a recording, which plays again from its start after a restart. */
  readonly savesEvidence: boolean;
  /** Seconds of the source that came before this feed was opened. */
  readonly offset: number;
  /** Seconds of the feed's timeline to a real one. */
  readonly speed: number;
  policy(): Policy;
  /** The wall-clock time of a moment on the feed's timeline. */
  wallMs(t: number): number;
  /** As `wallMs`, but for an image that waited its turn it is when the image came. */
  arrivalMs(t: number): number;
  /** As `wallMs`, for the times of a cooldown, which each sleep has moved back already. */
  cooldownMs(t: number): number;
  /** A moment of the feed's timeline in seconds on a clock that all sources share: the wall clock, or a scanned recording's. */
  sharedTime(t: number): number;
  /** The reverse of `sharedTime`. */
  feedTime(shared: number): number;
  readonly board: TermBoard;
}

export interface SourceState extends SourceContext {
  /** By rule id. */
  runs: Map<string, RuleRun>;
  regionsIssued: number;
  sleeps: ReadonlyArray<Sleep>;
  /** As of the last signal that the runner has handled. */
  health: Health;
  stop: Stop | SentinelError | undefined;
  /** It has been online. */
  hasSeen: boolean;
  /** The notice of its present blindness, and who has had it. */
  outage?: { readonly message: string; readonly told: Map<string, Recipient> } | undefined;
  /** As its rules' recipients last heard. */
  isStorageFailing: boolean;
  /** When the user was last told that a change was dropped. */
  dropNoticeAt: number;
  /** Frames may be encoded for saving once the timeline has reached this. See `saving.ts`. */
  savingResumesAt: number;
}

export const allRuns = ({ runs }: SourceState): RuleRun[] => [...runs.values()];

/** Those that still take wakes. */
export const activeRuns = (state: SourceState): RuleRun[] => allRuns(state).filter(({ leaving }) => !leaving);

export const rulesOf = (state: SourceState): Rule[] => allRuns(state).map(({ plan }) => plan.rule);

/** Undefined once the rule has been paused, deleted or given a new question. */
export const runAt = (state: SourceState, region: number): RuleRun | undefined =>
  allRuns(state).find((run) => run.region === region);

/** False for a recording and for a source that has ended, where a retry cannot be put off. */
export const canWait = ({ feed, stop }: SourceState): boolean => feed.realTime && stop === undefined;

/** The picture is blank, but has not been so for long enough to call the lens covered. */
export const mayBeCovered = ({ feed, health }: SourceState): boolean =>
  feed.realTime && health.state === "online" && feed.stats().blank === true;

export const recentFrames = ({ feed, pool }: SourceState): Frame[] => feed.recent().map(pool.hold);

/** When the plan last alerted, on the shared clock. */
export function lastAlertTime({ feed, cooldownMs }: SourceContext, { rule, belief }: Plan): number {
  const t = lastAlertAt(rule, belief);
  return feed.realTime ? cooldownMs(t) / 1000 : t;
}

/** A reminder that is due leaves the rule latched on disk, or a restart would take its episode for a new one. */
export const latchOf = (
  { belief, inEpisode, alerts, reminds }: Plan,
  { cooldownMs }: SourceContext,
): StoredLatch => ({
  latched: isLatched(belief) || (reminds === true && belief.episode !== undefined),
  cooldownUntilMs: Number.isFinite(belief.cooldownUntil) ? cooldownMs(belief.cooldownUntil) : 0,
  inEpisode,
  alerts,
});
