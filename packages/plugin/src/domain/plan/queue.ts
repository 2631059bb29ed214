/** Keeps a rule's waiting candidates few: merges those of one moment, and passes over the least novel. Pure. */
import { enclosing } from "../../base/box.ts";
import type { Candidate } from "./candidate.ts";
import { ALIKE, distance } from "./novelty.ts";
import { mustWait, type Pace } from "./pace.ts";

type Queue = ReadonlyArray<Candidate>;
type IsRemembered = (candidate: Candidate) => boolean;

/** Each candidate pins a few full-size frames, so this is what bounds a rule's memory behind a slow model. */
const MAX_PENDING = 6;
/** How many candidates that are not due are kept, besides the newest movement and the newest scene. */
const MAX_SPARE = 3;
/** A scene that stood this long was a state of its own, not a pause in a movement. */
const LASTING_SECONDS = 1.5;

const byWorth = (a: Candidate, b: Candidate): number => a.novelty - b.novelty || a.strength - b.strength;

/** Never the newest. There must be two at least. */
export const weakestOf = (pending: Queue): Candidate =>
  pending.slice(0, -1).reduce((a, b) => (byWorth(b, a) < 0 ? b : a));

const areAlike = ({ appearance: a }: Candidate, { appearance: b }: Candidate): boolean =>
  !a || !b || distance(a, b) < ALIKE;

/** The newer scene shows all that the older one changed. */
const mergedScene = (older: Candidate, newer: Candidate): Candidate => ({
  ...newer,
  id: older.id,
  followsNovelty: older.followsNovelty === true || newer.followsNovelty === true,
  before: older.before ?? newer.before,
  box: older.cause === "change" ? enclosing(older.box, newer.box) : newer.box,
});

const mergedMovement = (older: Candidate, newer: Candidate): Candidate =>
  byWorth(older, newer) > 0
    ? older
    : {
        ...newer,
        id: older.id,
        arrival: older.arrival,
        bestBy: older.bestBy,
        routine: older.routine && newer.routine,
      };

/** Whether the two are of one moment. A scene with a remembered verdict costs nothing, so it is kept however brief. */
function isSameMoment(older: Candidate, newer: Candidate, isRemembered: IsRemembered): boolean {
  if (older.change === undefined || newer.change === undefined) return false;
  if (older.kind === "movement")
    return (
      older.change === newer.change && (newer.t < older.bestBy || (!older.routine && areAlike(older, newer)))
    );
  if (older.cause === "summons" || newer.cause === "summons") return older.cause === newer.cause;
  return newer.t - older.t < LASTING_SECONDS && !isRemembered(older);
}

export const isNewest = (queue: Queue, candidate: Candidate): boolean =>
  queue.findLast(({ kind }) => kind === candidate.kind) === candidate;

/** Whether the candidate waits for the rule's pace. Any other is due at once. */
export const isPaced = ({ cause, change }: Pick<Candidate, "cause" | "change">): boolean =>
  cause === "change" && change !== undefined;

/** Removes a candidate that newer ones stand for. */
export function passOver(queue: Queue, passed: Candidate): Queue {
  const next = queue.slice(queue.indexOf(passed) + 1).find(({ kind }) => kind === "rest");
  return queue.flatMap((each) =>
    each === passed ? [] : [each === next && passed.kind === "rest" ? mergedScene(passed, each) : each],
  );
}

/** Passes over what is routine, and then the least novel of what has to wait. */
function thinned(all: Queue, pace: Pace, isRemembered: IsRemembered): Queue {
  for (let queue = all; ; ) {
    const spare = queue.filter(
      (each) =>
        isPaced(each) &&
        !isNewest(queue, each) &&
        !isRemembered(each) &&
        (mustWait(pace, each) || (each.kind === "movement" && !each.arrival)),
    );
    const isOver = spare.length > MAX_SPARE || queue.filter(({ restored }) => !restored).length > MAX_PENDING;
    const passed = spare.find(({ routine }) => routine) ?? (isOver ? spare.toSorted(byWorth)[0] : undefined);
    if (!passed) return queue;
    queue = passOver(queue, passed);
  }
}

export interface Queued {
  readonly pending: Queue;
  /** Candidates that were due, and that no other stands for. */
  readonly dropped: Queue;
}

export function enqueue(all: Queue, candidate: Candidate, pace: Pace, isRemembered: IsRemembered): Queued {
  const previous = all.findLast(({ kind }) => kind === candidate.kind);
  const merge = candidate.kind === "rest" ? mergedScene : mergedMovement;
  const added =
    previous && isSameMoment(previous, candidate, isRemembered)
      ? [...all.filter((other) => other !== previous), merge(previous, candidate)]
      : [...all, candidate];
  const queue = thinned(added, pace, isRemembered);
  // Restored candidates have a limit of their own, or the start-up look would push one out of a full queue.
  const fresh = queue.filter(({ restored }) => !restored);
  if (fresh.length <= MAX_PENDING) return { pending: queue, dropped: [] };
  const weakest = weakestOf(fresh);
  return { pending: queue.filter((each) => each !== weakest), dropped: [weakest] };
}
