/**
 * How soon a rule may look again. Pure.
 *
 * Each look that changes nothing adds one to the rule's load, which fades with time. The higher the load, the more
 * novel a candidate must be to be due. So a rule's calls go to what stands out, and a busy scene costs a few an hour.
 */
import type { Candidate } from "./candidate.ts";
import { ALIKE } from "./novelty.ts";

export interface Pace {
  readonly load: number;
  /** The same looks as in `load`, fading over hours. */
  readonly longLoad: number;
  /** The time at which the loads were so. */
  readonly loadAt: number;
  /** Absent while things move. */
  readonly stillSince?: number | undefined;
  readonly lastLookAt: number;
  /** The time of the newest frame that was judged. */
  readonly judgedUntil: number;
  /** The budget has no calls for candidates of this priority or lower, until that time. */
  readonly deferred?: { readonly priority: number; readonly until: number } | undefined;
}

export interface PaceLimits {
  readonly minGapSeconds: number;
  readonly latchedGapSeconds: number;
}

/** Each unit of load asks for this many times more novelty. */
const NOVELTY_PER_LOOK = 1.4;
/** The loads fall to 1/e in these times. */
const FADE_SECONDS = 600;
const LONG_FADE_SECONDS = 7200;
/** The load falls faster once the scene has been still for a while: what comes next may be a new visitor, however like the last. */
const STILL_AFTER_SECONDS = 20;
const STILL_FADE_SECONDS = 90;
/** Up to this load any candidate is due. One look takes a quarter of an hour to fade to it. */
const IDLE_LOAD = 0.3;
/** A new scene, or an arrival, is due up to these loads however familiar it looks: a small difference may be what matters. */
const TRUSTED_LOAD = { scene: 4.5, arrival: 1.5 };
/** Over this range of the long load, that trust falls to none. Looks at the familiar would crowd out those at the new. */
const TRUST_RANGE = { from: 5, to: 12 };
/** What a movement leaves counts as a pause in it, until it has stood this long. */
const PAUSE_SECONDS = 5;
/** Below this load an arrival is looked at at once, with no wait for a better frame of it. */
const QUIET_LOAD = 1.5;
/** From this load on, the scene counts as busy, and the user's least gap applies. */
const BUSY_LOAD = 8;
/** The present view waits no longer than this after the last one that was judged. */
const LONGEST_GAP_SECONDS = 900;
/** Priority rises in this many steps, each worth one unit of load. */
const PRIORITY_STEPS = 8;
/** When a deferral ends, the highest priority is due this long before the lowest, so that the free call goes to it. */
const HEAD_START_SECONDS = 40;

/** The load up to which a frame of this novelty is due, and the reverse. */
export const looksWorth = (novelty: number): number => Math.log(novelty / ALIKE) / Math.log(NOVELTY_PER_LOOK);
export const noveltyWorth = (looks: number): number => ALIKE * NOVELTY_PER_LOOK ** looks;

/** For a change whose frames cannot be compared, or that is judged by its movement and not by its looks. */
export const MODERATE_NOVELTY = noveltyWorth(2);

/** For a while after a deferral, routine looks keep the longest gap. The calls that come free would otherwise all go at once. */
const SPREAD = { seconds: 3600, belowNovelty: MODERATE_NOVELTY };

const LONG_AGO = Number.NEGATIVE_INFINITY;

export const initialPace: Pace = {
  load: 0,
  longLoad: 0,
  loadAt: 0,
  lastLookAt: LONG_AGO,
  judgedUntil: LONG_AGO,
};

const fadesFasterAt = ({ stillSince = Number.POSITIVE_INFINITY, loadAt }: Pace): number =>
  Math.max(loadAt, stillSince + STILL_AFTER_SECONDS);

/** The pace with its loads brought forward to `t`. */
export function paceAt(pace: Pace, t: number): Pace {
  const seconds = t - pace.loadAt;
  if (seconds <= 0) return pace;
  const fade = seconds / FADE_SECONDS + Math.max(0, t - fadesFasterAt(pace)) / STILL_FADE_SECONDS;
  const longLoad = pace.longLoad * Math.exp(-seconds / LONG_FADE_SECONDS);
  return { ...pace, load: pace.load * Math.exp(-fade), longLoad, loadAt: t };
}

function loadFallsAt(pace: Pace, load: number): number {
  if (pace.load <= load) return LONG_AGO;
  const at = pace.loadAt + FADE_SECONDS * Math.log(pace.load / load);
  const faster = fadesFasterAt(pace);
  return at <= faster ? at : faster + (at - faster) / (1 + FADE_SECONDS / STILL_FADE_SECONDS);
}

export function afterLook(pace: Pace, frameAt: number, changedNothing: boolean, now: number): Pace {
  const [present, added] = [paceAt(pace, now), Number(changedNothing)];
  return {
    ...present,
    load: present.load + added,
    longLoad: present.longLoad + added,
    lastLookAt: now,
    judgedUntil: Math.max(pace.judgedUntil, frameAt),
  };
}

type Paced = Pick<Candidate, "kind" | "arrival" | "followsNovelty" | "novelty" | "t" | "until">;

/** The highest load at which the candidate is due at time `now`. */
function loadAllowed({ longLoad }: Pace, candidate: Paced, now: number): number {
  const { kind, arrival, followsNovelty, novelty, t, until = now } = candidate;
  const isScene = kind === "rest" && (arrival || followsNovelty || Math.min(now, until) >= t + PAUSE_SECONDS);
  const trusted = isScene ? TRUSTED_LOAD.scene : arrival ? TRUSTED_LOAD.arrival : 0;
  const trust = followsNovelty
    ? 1
    : Math.min(1, (TRUST_RANGE.to - longLoad) / (TRUST_RANGE.to - TRUST_RANGE.from));
  return Math.max(IDLE_LOAD, trusted * trust, looksWorth(novelty));
}

/** The candidate's claim on a budget that rules compete for, from 0 for the familiar to 1. */
export function priorityOf({ novelty, followsNovelty }: Paced): number {
  const looks = looksWorth(Math.max(novelty, followsNovelty ? MODERATE_NOVELTY : ALIKE));
  return Math.min(1, Math.round(looks) / PRIORITY_STEPS);
}

export function deferredUntil({ deferred, lastLookAt }: Pace, candidate: Paced): number {
  if (!deferred) return LONG_AGO;
  const behind = deferred.priority - priorityOf(candidate);
  const isSpread =
    candidate.novelty < SPREAD.belowNovelty &&
    !candidate.followsNovelty &&
    lastLookAt < deferred.until + SPREAD.seconds;
  return Math.max(
    behind < 0 ? LONG_AGO : deferred.until + behind * HEAD_START_SECONDS,
    isSpread ? lastLookAt + LONGEST_GAP_SECONDS : LONG_AGO,
  );
}

export const isQuiet = ({ load }: Pace): boolean => load < QUIET_LOAD;

/** Amid long, familiar activity, something new may take or leave a thing too small to make the scene novel. */
export const standsOut = ({ longLoad }: Pace, novelty: number): boolean =>
  longLoad > TRUST_RANGE.from && novelty >= MODERATE_NOVELTY;

export const isBusy = ({ load, longLoad }: Pace): boolean => load >= BUSY_LOAD || longLoad >= TRUST_RANGE.to;

export const mustWait = (pace: Pace, candidate: Paced): boolean =>
  pace.load > loadAllowed(pace, candidate, pace.loadAt) || pace.loadAt < deferredUntil(pace, candidate);

/** It looks like what was judged already, and has to wait. The newest view can stand for it. */
export const isRoutine = (pace: Pace, candidate: Paced): boolean =>
  candidate.novelty < ALIKE && mustWait(pace, candidate);

/** When the load and the budget allow a look at `candidate`. `gapSeconds` is the least time since the last look. */
export function dueAt(pace: Pace, candidate: Paced, isNewest: boolean, gapSeconds: number): number {
  const latest = isNewest ? pace.judgedUntil + LONGEST_GAP_SECONDS : Number.POSITIVE_INFINITY;
  const allowedAt = (from: number) => Math.max(from, loadFallsAt(pace, loadAllowed(pace, candidate, from)));
  const at = Math.min(latest, allowedAt(candidate.t), allowedAt(candidate.t + PAUSE_SECONDS));
  return Math.max(pace.lastLookAt + gapSeconds, at, deferredUntil(pace, candidate));
}
