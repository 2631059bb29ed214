/** A candidate is a moment that awaits a rule's verdict, with the frames that show it. Pure. */
import { type Box, enclosing } from "../../base/box.ts";
import type { Frame } from "../frame.ts";

export interface Candidate {
  /** It stays the same when a newer view is merged into the candidate, and over a restart. */
  readonly id: string;
  /** `movement` is something passing; `rest` is a scene that stays. */
  readonly kind: "movement" | "rest";
  /** `aftermath` checks the present scene after a late verdict or blindness, and `summons` is a request for a check. */
  readonly cause: "start" | "change" | "recheck" | "hold" | "aftermath" | "summons";
  readonly t: number;
  /** Best first. Each can get one verdict. */
  readonly frames: ReadonlyArray<Frame>;
  /** Nothing has happened since, so the source's newer frames show it too. */
  readonly current: boolean;
  readonly before?: Frame | undefined;
  /** For a question about movement, frames from just before it. */
  readonly lead: ReadonlyArray<Frame>;
  /** All that changed, in this candidate and those that were merged into it. */
  readonly box: Box;
  /** What changed in this one alone. */
  readonly ownBox: Box;
  readonly strength: number;
  readonly scene?: number | undefined;
  /** The run of activity that it belongs to. Only candidates of one burst are merged. */
  readonly burst: number | undefined;
  /** Somewhere else than, or much larger than, what this burst has shown so far. */
  readonly novel: boolean;
  /** It resembles recent motion whose verdicts changed nothing, so a newer change may replace it. */
  readonly routine: boolean;
  /** It was saved before a restart. */
  readonly restored?: boolean;
}

export type NewCandidate = Omit<Candidate, "id">;

export const framesOfCandidate = ({ frames, lead, before }: Candidate): Frame[] => [
  ...frames,
  ...lead,
  ...(before ? [before] : []),
];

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
    id: older.id,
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
 * Adds a candidate to the queue. Within one burst only the strongest movement and the newest scene are kept, unless
 * `keepScenes` asks for each lasting scene. When the queue is too long, the weakest of the older candidates is dropped.
 */
export function enqueue(all: ReadonlyArray<Candidate>, candidate: Candidate, keepScenes: boolean): Queued {
  const sharesBurst = ({ burst }: Candidate) => burst !== undefined && burst === candidate.burst;
  const isReplaced = (other: Candidate) =>
    other.routine && sharesBurst(other) && (other.kind === "movement" || candidate.novel);
  const pending = all.filter((other) => !isReplaced(other));
  const previous = pending.findLast((other) => other.kind === candidate.kind && sharesBurst(other));
  const keepsBoth = previous?.kind === "rest" && keepScenes && candidate.t - previous.t >= LASTING_SECONDS;
  const queue =
    previous && !keepsBoth
      ? [...pending.filter((other) => other !== previous), merged(previous, candidate)]
      : [...pending, candidate];
  // Restored candidates have a limit of their own, or the start-up look would push one out of a full queue.
  const fresh = queue.filter(({ restored }) => !restored);
  if (fresh.length <= MAX_PENDING) return { pending: queue, dropped: [] };
  const weakest = weakestOf(fresh);
  return { pending: queue.filter((each) => each !== weakest), dropped: [weakest] };
}
