/**
 * How soon a rule may look again. Pure.
 *
 * Activity comes in bursts: a visit to the door, a morning at the desk, a print job. The first looks
 * of a burst are taken at once. Each look that teaches nothing lengthens the wait for the next, so a
 * scene that never stops costs a few calls an hour. Waiting loses nothing that lasts, since candidates
 * stay pending, and anything novel goes ahead.
 */
import { type Box, shareInside } from "../../base/box.ts";
import type { Wake } from "../signal.ts";
import type { Candidate } from "./candidate.ts";

/** A place and size of change that was looked at in vain. */
interface Habit {
  readonly box: Box;
  readonly strength: number;
  /** When the gate last woke for its like. */
  readonly seenAt: number;
}

export interface Pace {
  readonly burst: number;
  /** The scene that the burst started from. Its return ends the burst. */
  readonly idleScene?: number | undefined;
  /** The latest resting scene, and how many changes in a row have ended in it. */
  readonly rest?: { readonly scene: number | undefined; readonly returns: number } | undefined;
  /** Absent while things move. */
  readonly stillSince?: number | undefined;
  /** The looks of this burst that changed nothing. */
  readonly uninformativeLooks: number;
  /** What the latest of them were about, newest last. */
  readonly familiar: ReadonlyArray<Habit>;
  /** Something novel moved in the latest change, so what that leaves behind does not wait. */
  readonly hasNovelMotion: boolean;
  /** The latest wake broke a lull. */
  readonly afterLull: boolean;
  readonly lastLookAt: number;
}

export interface PaceLimits {
  readonly minGapSeconds: number;
  readonly latchedGapSeconds: number;
}

/** An arrival and its peak. */
const FREE_LOOKS_AT_MOVEMENT = 2;
/** What a change leaves behind is worth more than its middle. */
const FREE_LOOKS_AFTER_MOVEMENT = 6;
const GAP_GROWTH = 2;
const LONGEST_GAP_SECONDS = 900;
/** A busy scene that has been still for this share of the gap is looked at early. */
const STILLNESS_SHARE = 1 / 8;
/** What follows this much stillness may be a new visitor, however like the last. */
const LULL_SECONDS = 120;
/** Longer than a person at work sits still. */
const STILLNESS_ENDING_A_BURST_SECONDS = 600;
/** A scene that this many changes in a row left as it was is the new empty scene. */
const RETURNS_MAKING_AN_IDLE_SCENE = 3;
const FAMILIAR_PLACES = 16;
const HABIT_SECONDS = 600;
/** Ratios of one change's strength to another's. */
const LIKE_SIZE = 2.5;
const NO_LARGER = 1.2;

export const initialPace: Pace = {
  burst: 0,
  uninformativeLooks: 0,
  familiar: [],
  hasNovelMotion: false,
  afterLull: false,
  lastLookAt: Number.NEGATIVE_INFINITY,
};

const covers = ({ box, strength }: Habit, wake: Wake, margin: number): boolean =>
  shareInside(wake.box, box) >= 0.4 && wake.peak <= strength * margin;

/** What keeps happening stays familiar. What happens now and then is looked at each time. */
const stillFamiliar = ({ familiar }: Pace, wake: Wake): Habit[] =>
  familiar
    .filter(({ seenAt }) => wake.t - seenAt < HABIT_SECONDS)
    .map((habit) =>
      covers(habit, wake, LIKE_SIZE) && wake.peak * LIKE_SIZE >= habit.strength
        ? { ...habit, seenAt: wake.t }
        : habit,
    );

/** The pace as of the change that `wake` reports. */
export function enterChange(pace: Pace, wake: Wake): Pace {
  const familiar = stillFamiliar(pace, wake);
  const stillSeconds = wake.began - (pace.stillSince ?? wake.began);
  const afterLull = stillSeconds >= LULL_SECONDS;
  const hasNovelMotion =
    (pace.hasNovelMotion && pace.stillSince === undefined) ||
    (wake.phase === "moving" && isNovel({ ...pace, familiar, afterLull }, wake));
  const moving = { ...pace, stillSince: undefined, familiar, hasNovelMotion, afterLull };
  if (pace.stillSince === undefined) return moving;
  const over =
    pace.rest?.scene === pace.idleScene ||
    (pace.rest?.returns ?? 0) >= RETURNS_MAKING_AN_IDLE_SCENE ||
    stillSeconds >= STILLNESS_ENDING_A_BURST_SECONDS;
  return over
    ? {
        ...moving,
        burst: pace.burst + 1,
        idleScene: pace.rest?.scene,
        uninformativeLooks: 0,
        familiar: [],
        hasNovelMotion: false,
      }
    : moving;
}

export const comeToRest = (pace: Pace, wake: Wake): Pace => ({
  ...pace,
  stillSince: wake.t,
  idleScene: wake.phase === "start" ? wake.scene : pace.idleScene,
  rest: {
    scene: wake.scene,
    returns: pace.rest && pace.rest.scene === wake.scene ? pace.rest.returns + 1 : 0,
  },
});

export const isNovel = ({ familiar, uninformativeLooks, afterLull }: Pace, wake: Wake): boolean =>
  uninformativeLooks > 0 && (afterLull || !familiar.some((habit) => covers(habit, wake, LIKE_SIZE)));

/** In a long burst, a movement no larger than those already seen in vain. The newest view stands for it. */
export const isRoutine = (pace: Pace, wake: Wake): boolean =>
  !isEager(pace) && !pace.afterLull && pace.familiar.some((habit) => covers(habit, wake, NO_LARGER));

/** Whether the end of a movement may show something that this burst's looks have not. */
export const hasMoreToShow = (pace: Pace, wake: Wake): boolean =>
  pace.uninformativeLooks < FREE_LOOKS_AT_MOVEMENT ||
  isNovel(pace, wake) ||
  wake.peak > (pace.familiar.at(-1)?.strength ?? 0) * NO_LARGER;

export function afterLook(pace: Pace, candidate: Candidate, uninformativeLooks: boolean, now: number): Pace {
  if (!uninformativeLooks || candidate.cause !== "change" || candidate.burst !== pace.burst)
    return { ...pace, lastLookAt: now };
  const familiar = [
    ...pace.familiar,
    { box: candidate.ownBox, strength: candidate.strength, seenAt: now },
  ].slice(-FAMILIAR_PLACES);
  return { ...pace, lastLookAt: now, uninformativeLooks: pace.uninformativeLooks + 1, familiar };
}

/** Whether looks are still taken as they come. */
export const isEager = (pace: Pace): boolean => pace.uninformativeLooks < FREE_LOOKS_AFTER_MOVEMENT;

/** When `candidate` may be looked at. */
export function dueAt(pace: Pace, candidate: Candidate, latched: boolean, limits: PaceLimits): number {
  const { stillSince, uninformativeLooks, lastLookAt } = pace;
  const burstIsOver =
    candidate.burst !== pace.burst || (stillSince !== undefined && pace.rest?.scene === pace.idleScene);
  const endsNovelMotion = pace.hasNovelMotion && stillSince !== undefined;
  if (candidate.cause !== "change" || burstIsOver || endsNovelMotion) return candidate.t;

  const { minGapSeconds, latchedGapSeconds } = limits;
  const longest = Math.max(LONGEST_GAP_SECONDS, minGapSeconds);
  const growth = GAP_GROWTH ** Math.min(Math.max(0, uninformativeLooks - FREE_LOOKS_AT_MOVEMENT), 64);
  const gap = candidate.novel ? minGapSeconds : Math.min(longest, minGapSeconds * growth);
  if (candidate.kind === "movement" && latched) return lastLookAt + Math.max(gap, latchedGapSeconds);

  const ongoing = candidate.kind === "movement" && stillSince === undefined;
  if (uninformativeLooks < (ongoing ? FREE_LOOKS_AT_MOVEMENT : FREE_LOOKS_AFTER_MOVEMENT)) return candidate.t;
  if (stillSince === undefined) return lastLookAt + gap;
  return Math.max(lastLookAt + minGapSeconds, Math.min(lastLookAt + gap, stillSince + gap * STILLNESS_SHARE));
}
