/** An operation's result, made safe to show a model. */
import { defanged, FENCE_BEGIN, FENCE_END, FENCE_RULE, inert } from "../base/text/fence.ts";
import { isJsonObject, type JsonObject } from "../base/text/json.ts";

/** Rewrites an object's photo fields into the form in which the host shows photos. */
type ShowPhotos = (fields: JsonObject) => JsonObject;

const SCENE_TEXT = new Set(["caption", "reason", "answer", "summary", "text", "last_error"]);
const NOISE = new Set(["type", "t", "from_utc", "until_utc"]);

function cleaned(value: unknown, showPhotos: ShowPhotos, key = ""): unknown {
  if (typeof value === "string") return SCENE_TEXT.has(key) ? defanged(value, 2000) : value;
  if (Array.isArray(value)) return value.map((each) => cleaned(each, showPhotos));
  if (!isJsonObject(value)) return value;
  const kept = Object.entries(value).filter(([name]) => !NOISE.has(name));
  return showPhotos(Object.fromEntries(kept.map(([name, each]) => [name, cleaned(each, showPhotos, name)])));
}

/**
 * With `showPhotos`, the result quotes scenes, and is fenced. The markers are fields of their own, first and last, so
 * that the fields between keep their plain values.
 */
export function toolReply({ error, ...result }: JsonObject, showPhotos?: ShowPhotos): JsonObject {
  const outcome = typeof error === "string" ? { ok: false, error: inert(error, 600) } : { ok: true };
  if (!showPhotos) return { ...outcome, ...result };
  const { ok, ...rest } = outcome;
  return {
    ok,
    note: FENCE_RULE,
    begin: FENCE_BEGIN,
    ...rest,
    ...(cleaned(result, showPhotos) as JsonObject),
    end: FENCE_END,
  };
}
