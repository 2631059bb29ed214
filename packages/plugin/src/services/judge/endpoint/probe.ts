import * as Effect from "effect/Effect";
import { NetError } from "../../../base/net/net-error.ts";
import { isJsonObject, type JsonObject, parseJson } from "../../../base/text/json.ts";
import { didYouMean } from "../../../base/text/nearest.ts";
import { oneLine, quoted } from "../../../base/text/plain.ts";
import { JudgeError } from "../judge-error.ts";
import type { Endpoint } from "./address.ts";
import { exchange } from "./exchange.ts";
import { connectionFailure, noVisionFailure, statusFailure, withProxyHint } from "./failures.ts";

const TIMEOUT_MS = 10_000;

function modelNames(list: unknown): string[] {
  const models: unknown[] = isJsonObject(list) && Array.isArray(list.data) ? list.data : [];
  return models.flatMap((model) =>
    isJsonObject(model) && typeof model.id === "string" ? [oneLine(model.id)] : [],
  );
}

const fieldsOf = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});

/** `path` is relative to the list of models. */
function ask(endpoint: Endpoint, path: string, body?: string) {
  const url = new URL(`../${path}${endpoint.url.search}`, endpoint.url);
  return Effect.timeoutOrElse(exchange({ ...endpoint, url }, body), {
    duration: TIMEOUT_MS,
    orElse: () =>
      connectionFailure(endpoint, new NetError({ kind: "timeout", message: "no answer in time" })),
  });
}

function unlisted({ url, model }: Endpoint, names: string[]): JudgeError {
  const fix = didYouMean(model, names) || " Check --model.";
  return new JudgeError({
    kind: "setup",
    message: `${url.origin} does not list the model ${quoted(model)}.${fix}`,
  });
}

/**
 * OpenRouter and llama.cpp show their lists to any key, and no local server's list says whether a model sees. A proxy may
 * not pass this request on, so only a clear answer counts.
 */
const checkDetails = Effect.fnUntraced(function* (endpoint: Endpoint, names: string[]) {
  const { details, model } = endpoint;
  if (!details || (details.ofModel && !model)) return;
  const { status, body } = yield* ask(endpoint, details.path, details.ofModel && JSON.stringify({ model }));
  const { error, capabilities, modalities, data } = fieldsOf(parseJson(body ?? ""));
  if (status === 401) return yield* statusFailure(endpoint, status, "");
  if (status === 404 && typeof error === "string" && /^model .* not found/.test(error))
    return yield* unlisted(endpoint, names);
  if (
    (Array.isArray(capabilities) && !capabilities.includes("vision")) ||
    fieldsOf(modalities).vision === false
  )
    return yield* noVisionFailure(endpoint);
  const { limit_remaining: left } = fieldsOf(data);
  if (typeof left === "number" && left <= 0)
    return yield* statusFailure(endpoint, 402, "the key has reached its limit");
});

/** Asks a server for its list of models, which is free, and describes the one that would judge. */
export const probeEndpoint = Effect.fnUntraced(function* (endpoint: Endpoint) {
  const { status, body, proxyHint } = yield* ask(endpoint, "models");
  // Not every server lists its models.
  if (![200, 404, 405, 501].includes(status)) {
    // Gemini's 400 is about the key only by its words, which may quote the key and so are not passed on.
    const complaint = status === 400 && /api.?key/i.test(body ?? "") ? "API key" : "";
    return yield* withProxyHint(statusFailure(endpoint, status, complaint), proxyHint);
  }
  const list = parseJson(body ?? "");
  const names = modelNames(list);
  const isWhole = !(isJsonObject(list) && list.has_more === true);
  const { model, url } = endpoint;
  // A server with one model uses it whatever is asked for; others add a prefix or a tag to the name.
  // OpenRouter does not list its routing suffixes, nor Anthropic its aliases.
  const stem = model.replace(/:(nitro|floor|online|exacto)$|-latest$/, "");
  if (model && isWhole && names.length > 1 && !names.some((name) => name.includes(stem)))
    return yield* unlisted(endpoint, names);
  yield* checkDetails(endpoint, names);
  return `${model || names[0] || "The default model"} at ${url.origin}`;
});
