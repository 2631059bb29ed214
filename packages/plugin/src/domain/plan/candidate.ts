/** A candidate is a moment that a rule owes a verdict, with the frames that show it. Pure. */
import { type Box, enclosing } from "../../base/box.ts";
import type { Frame } from "../frame.ts";

export interface Candidate {
  /** `movement` is something passing; `rest` is a scene that stays. */
  readonly kind: "movement" | "rest";
  readonly cause: "start" | "change" | "recheck" | "hold" | "aftermath" | "summons";
  readonly t: number;
  /** Best first. Each can be one vote. */
  readonly frames: ReadonlyArray<Frame>;
  /** Nothing has happened since, so the source's newer frames show it too. */
  readonly current: boolean;
  readonly before?: Frame | undefined;
  /** For a question about movement, frames from just before it. */
  readonly lead: ReadonlyArray<Frame>;
  /** All that changed, in this candidate and those that it stands for. */
  readonly box: Box;
  /** What changed in this one alone. */
  readonly ownBox: Box;
  readonly strength: number;
  readonly scene?: number | undefined;
  /** The run of activity that it belongs to. */
  readonly burst: number;
  /** Somewhere else than, or much larger than, what this burst has shown so far. */
  readonly novel: boolean;
  /** More of what a long burst has shown in vain, so any newer view can stand for it. */
  readonly routine: boolean;
}

/** Each candidate pins a few full-size frames, so this is what bounds a rule's memory behind a slow model. */
const MAX_PENDING = 6;

export const distinctFrames = (frames: ReadonlyArray<Frame>, limit: number): Frame[] =>
  frames.filter((frame, index) => frames.findIndex(({ id }) => id === frame.id) === index).slice(0, limit);

function merged(older: Candidate, newer: Candidate): Candidate {
  const keepsOlder =
    newer.kind === "movement" &&
    (older.novel === newer.novel ? older.strength > newer.strength : older.novel);
  if (keepsOlder) return { ...older, current: false };
  return {
    ...newer,
    before: older.before ?? newer.before,
    box: newer.kind === "rest" && older.cause === "change" ? enclosing(older.box, newer.box) : newer.box,
    novel: older.novel || newer.novel,
    routine: older.routine && newer.routine,
  };
}

/** A scene that stood this long was a state of its own, not a pause in a movement. */
const LASTING_SECONDS = 1.5;

const worth = (candidate: Candidate) => (candidate.novel ? 1 : 0) + candidate.strength;

/** Never the newest. There must be two at least. */
export const weakestOf = (pending: ReadonlyArray<Candidate>): Candidate =>
  pending.slice(0, -1).reduce((a, b) => (worth(b) < worth(a) ? b : a));

export interface Queued {
  readonly pending: ReadonlyArray<Candidate>;
  readonly dropped: ReadonlyArray<Candidate>;
}

/**
 * Adds a candidate to what is pending. Within one burst the strongest movement and the newest scene stand
 * for the others, unless `keepScenes` asks for each lasting scene. When too much is pending, the
 * slightest of the older candidates goes.
 */
export function enqueue(all: ReadonlyArray<Candidate>, candidate: Candidate, keepScenes: boolean): Queued {
  const givesWay = ({ kind, routine, burst }: Candidate) =>
    routine && burst === candidate.burst && (kind === "movement" || candidate.novel);
  const pending = all.filter((other) => !givesWay(other));
  const twin = pending.findLast(({ kind, burst }) => kind === candidate.kind && burst === candidate.burst);
  const standsAlone = twin?.kind === "rest" && keepScenes && candidate.t - twin.t >= LASTING_SECONDS;
  const queue =
    twin && !standsAlone
      ? [...pending.filter((other) => other !== twin), merged(twin, candidate)]
      : [...pending, candidate];
  if (queue.length <= MAX_PENDING) return { pending: queue, dropped: [] };
  const least = weakestOf(queue);
  return { pending: queue.filter((each) => each !== least), dropped: [least] };
}
