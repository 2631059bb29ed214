import { availableParallelism } from "node:os";

/** More than four gain little on a model this small, and one core is left to the sources and perception. */
export const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));

/** Sizes that every SmolVLM 256M and 500M checkpoint shares. The rest are read from the weights. */
export const PICTURE_PX = 512;
/** Each square of this many patches a side becomes one picture token. */
export const PATCHES_PER_TOKEN_SIDE = 4;
export const HEAD_SIZE = 64;
/** Prompt and reply together. The model allows 8,192; a question and two pictures need far fewer. */
export const MAX_TOKENS = 2048;

/** What conversion learnt from the weights, kept beside the graphs as `shape.json`. */
export interface TextShape {
  readonly width: number;
  readonly layers: number;
  readonly keyValueHeads: number;
}
