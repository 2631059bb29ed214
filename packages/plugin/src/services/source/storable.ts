import * as Effect from "effect/Effect";
import { Settings } from "../../settings/settings.ts";
import { Sources } from "./sources.ts";
import { type SourceSpec, traitsOf } from "./spec.ts";
import { takeStill } from "./still.ts";

/** Fails if a rule must not be stored with this source, so that a wrong name is an error and not a silent rule. */
export const checkStorable = Effect.fnUntraced(function* (spec: SourceSpec) {
  const context = { settings: yield* Settings, secret: (yield* Sources).secret };
  if (traitsOf(spec).isRecording) yield* Effect.scoped(takeStill(spec));
  if (spec.scheme.checkStorable) yield* spec.scheme.checkStorable(spec, context);
});
