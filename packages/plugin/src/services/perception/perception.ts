/** The tier between the gate and the planner: embeddings of pictures and texts, from a local model. */
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { Box } from "../../base/box.ts";
import type { Embedding } from "../../domain/embedding.ts";
import type { Frame } from "../../domain/frame.ts";

export type PerceptionStatus =
  | { readonly state: "off" | "missing" | "ready" }
  /** It is tried again later. The `reason` gives the cause, then the fix. */
  | { readonly state: "failed"; readonly reason: string };

/** Undefined unless perception is ready. Its callers can all do without it, so it never fails them. */
type Embedded = Effect.Effect<Embedding | undefined>;

export interface Perceiver {
  readonly status: Effect.Effect<PerceptionStatus>;
  /** Of the part of `frame` within `box`, under its source's masks. */
  ofFrame(frame: Frame, box: Box): Embedded;
  ofImage(image: Uint8Array, box: Box): Embedded;
  /** Of pictures that `phrase` would describe. */
  ofPhrase(phrase: string): Embedded;
  /** Several at once cost little more than one. */
  ofPhrases(phrases: ReadonlyArray<string>): Effect.Effect<ReadonlyArray<Embedding> | undefined>;
  /** Whether a live source may have a frame embedded now. `source` only tells one from another. */
  admits(source: object): Effect.Effect<boolean>;
  /** Says once that it has fallen back from a GPU or NPU to the CPU. */
  takeNotice?(): string | undefined;
}

const OFF: Perceiver = {
  status: Effect.succeed({ state: "off" }),
  ofFrame: () => Effect.undefined,
  ofImage: () => Effect.undefined,
  ofPhrase: () => Effect.undefined,
  ofPhrases: () => Effect.undefined,
  admits: () => Effect.succeed(false),
};

/** Off, unless `layerPerception` provides it. */
export const Perception = Context.Reference<Perceiver>("sentinel/perception/Perception", {
  defaultValue: () => OFF,
});
