import * as Data from "effect/Data";

export class JudgeError extends Data.TaggedError("JudgeError")<{
  /**
   * - `setup`: a wrong address, key or model, which retrying will not mend.
   * - `busy`: it may pass.
   * - `unusable`: the model replied, but with no verdict.
   * - `adapted`: the model refused the form of the request, and the next will differ.
   */
  readonly kind: "setup" | "busy" | "unusable" | "adapted";
  /** The cause, then the fix. Holds no secret. */
  readonly message: string;
  /** The picture is the likely cause, or one of several. */
  readonly blame?: "picture" | "maybe picture" | undefined;
  readonly retryAfterSeconds?: number | undefined;
}> {}
