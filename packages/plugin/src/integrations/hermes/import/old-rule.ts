/** Converts a rule of the Python plugin. */
import * as Effect from "effect/Effect";
import { attempt, badInput } from "../../../base/errors.ts";
import { isJsonObject, type JsonObject, parseJson } from "../../../base/text/json.ts";
import type { Origin } from "../../../domain/rule/origin.ts";
import { decodeRule } from "../../../domain/rule/rule.ts";
import { scheduleOf, type TypedSchedule } from "../../../domain/rule/schedule.ts";
import { Sources } from "../../../services/source/sources.ts";
import { chatOriginOf, localOriginOf } from "../caller.ts";
import type { OldData } from "./old-data.ts";

const textsOf = (found: unknown): Record<string, string> =>
  Object.fromEntries(
    Object.entries(isJsonObject(found) ? found : {}).flatMap(([key, value]) =>
      value ? [[key, String(value)]] : [],
    ),
  );

/** A rule whose chat was never learned is the owner's. */
function originOf(stated: unknown, routes: JsonObject): Origin {
  const own = textsOf(stated);
  const learned = textsOf(routes[own.session_id ?? ""] ?? routes[own.session_key ?? ""]);
  return chatOriginOf({ ...learned, ...own }) ?? localOriginOf({});
}

export const ruleOf = Effect.fnUntraced(function* (row: OldData["rules"][number], routes: JsonObject) {
  const spec = parseJson(row.spec_json);
  if (!isJsonObject(spec)) return yield* badInput("It is not JSON.");
  const source = String(spec.source);
  // The old plugin opened only URLs that its settings listed, while stored rules are trusted here. So a rule with
  // another URL is imported paused.
  const isAllowed =
    !/:\/\/|\$\{/.test(source) || (yield* Effect.isSuccess((yield* Sources).parse(source, "guest")));
  return yield* decodeRule({
    id: row.id,
    text: spec.text || spec.question,
    question: spec.question,
    source: spec.source,
    mode: spec.mode ?? "trigger",
    holdSeconds: spec.hold_seconds ?? 0,
    cooldownSeconds: spec.cooldown_seconds ?? 300,
    roi: spec.roi ?? null,
    schedule: spec.schedule
      ? yield* attempt("input", () => scheduleOf(spec.schedule as TypedSchedule))
      : null,
    motion: spec.motion ?? false,
    actionPrompt: (spec.action === "notify" ? "" : spec.action_prompt) ?? "",
    confirmK: spec.confirm_k ?? 2,
    confirmN: spec.confirm_n ?? 3,
    confidenceThreshold: spec.confidence_threshold ?? 0.7,
    recipe: spec.recipe ?? null,
    compiledBy: spec.compiled_by ?? "manual",
    enabled: row.enabled === 1 && isAllowed,
    origin: originOf(spec.origin, routes),
  });
});
