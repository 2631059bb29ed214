import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { Tokens } from "../../../domain/spending.ts";
import type { JudgeError } from "../judge-error.ts";

export type Part = { readonly text: string } | { readonly label: string; readonly jpeg: Uint8Array };

export interface ChatRequest {
  /** A host may route the two to different models. */
  readonly task: "vision" | "rules";
  /** A label for a host's usage records: a rule's id, `batch`, `verify:<id>`, `look` or `compile`. */
  readonly purpose: string;
  readonly instructions: string;
  readonly parts: ReadonlyArray<Part>;
  readonly schemaName: string;
  /** The JSON Schema of the reply. */
  readonly schema: object;
  readonly maxTokens: number;
}

/** A model that answers text and pictures with text. Each request is exactly one call. */
export interface ChatModel {
  readonly name: string;
  complete(request: ChatRequest): Effect.Effect<string, JudgeError>;
}

export type Meter = (tokens: Tokens) => Effect.Effect<void>;

/** Receives the tokens that a call used, even if its reply is unusable. */
export const TokenMeter = Context.Reference<Meter>("sentinel/judge/TokenMeter", {
  defaultValue: () => () => Effect.void,
});
