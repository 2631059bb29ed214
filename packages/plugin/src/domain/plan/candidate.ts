/** A candidate is a moment that awaits a rule's verdict, with the frames that show it. Pure. */
import type { Box } from "../../base/box.ts";
import type { Appearance, Frame } from "../frame.ts";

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
  /** When the next change began. */
  readonly until?: number | undefined;
  readonly before?: Frame | undefined;
  /** For a question about movement, frames from just before it. */
  readonly lead: ReadonlyArray<Frame>;
  /** All that changed, in this candidate and those that were merged into it. */
  readonly box: Box;
  /** The share of the region that the gate found changed. */
  readonly strength: number;
  readonly scene?: number | undefined;
  /** Which of the gate's changes it belongs to. Without one it is due at once, and is never merged. */
  readonly change: number | undefined;
  /** It is the first of its change. */
  readonly arrival: boolean;
  /** It is the scene left by a movement that stood out. */
  readonly followsNovelty?: boolean;
  /** It has stood for `CLEARING_SECONDS` already, amid movement. */
  readonly lasted?: boolean;
  /** Until then, a more novel frame of the same movement takes its place. */
  readonly bestBy: number;
  /** Those of its best frame. */
  readonly appearance?: Appearance | undefined;
  readonly score?: number | undefined;
  /** How unlike the judged frames it is. Each verdict changes it. */
  readonly novelty: number;
  /** It resembles recent motion whose verdicts changed nothing, so a newer change may replace it. */
  readonly routine: boolean;
  /** It was saved before a restart. */
  readonly restored?: boolean;
}

export type NewCandidate = Omit<Candidate, "id" | "novelty" | "routine">;

/** A scene that stood for less than this in a cooldown is not worth a call afterwards. */
export const CLEARING_SECONDS = 30;

export const framesOfCandidate = ({ frames, lead, before }: Candidate): Frame[] => [
  ...frames,
  ...lead,
  ...(before ? [before] : []),
];

export const distinctFrames = (frames: ReadonlyArray<Frame>, limit: number): Frame[] =>
  frames.filter((frame, index) => frames.findIndex(({ id }) => id === frame.id) === index).slice(0, limit);
