/** A model's answer to one question about one frame. */
export interface Verdict {
  readonly match: boolean;
  /** From 0 to 1: how likely the answer, yes or no, is to be right. */
  readonly confidence: number;
  /** The model says that it does not know. `match` is then only the way it leans, with a low confidence. */
  readonly cannot_tell?: boolean;
  readonly reason: string;
  /** What the frame shows. Empty when the judge writes captions only on request. */
  readonly caption: string;
}
