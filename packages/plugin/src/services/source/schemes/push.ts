/** `push:NAME`: frames that a program brings. It is passed as an object, and cannot be typed. */
import * as Effect from "effect/Effect";
import { attempt } from "../../../base/errors.ts";
import { PushedFrames } from "../pushed.ts";
import type { Scheme } from "../scheme.ts";

export interface PushedSource {
  readonly kind: "push";
  readonly frames: PushedFrames;
}

export const pushScheme: Scheme<PushedSource> = {
  kind: "push",
  fromObject: (input) => (input instanceof PushedFrames ? { kind: "push", frames: input } : undefined),
  label: ({ frames }) => `push:${frames.name}`,
  traits: ({ frames }) => ({ stillImages: frames.stillImages, canReopen: false, mayStartEmpty: true }),

  link: ({ frames }, { settings }) =>
    Effect.acquireRelease(
      attempt("source", () => frames.link(settings.values.source_timeout_seconds)),
      () => Effect.sync(() => frames.abandon()),
    ),
};
