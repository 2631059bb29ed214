import * as Effect from "effect/Effect";
import { NetError } from "../../../base/net/net-error.ts";
import { isJsonObject, type JsonObject, objectOf, parseJson } from "../../../base/text/json.ts";
import { didYouMean } from "../../../base/text/nearest.ts";
import { oneLine, quoted } from "../../../base/text/plain.ts";
import { ok, warning } from "../../../domain/check.ts";
import { JudgeError } from "../judge-error.ts";
import type { Endpoint } from "./address.ts";
import { exchange } from "./exchange.ts";
import { connectionFailure, noVisionFailure, statusFailure, withProxyHint } from "./failures.ts";

const TIMEOUT_MS = 10_000;

const rowsOf = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.filter(isJsonObject) : []);

const modelNames = (list: unknown): string[] =>
  rowsOf(objectOf(list).data).flatMap(({ id }) => (typeof id === "string" ? [oneLine(id)] : []));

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
  const { error, capabilities, modalities, data, models } = objectOf(parseJson(body ?? ""));
  if (status === 401) return yield* statusFailure(endpoint, status, "");
  if (status === 404 && typeof error === "string" && /^model .* not found/.test(error))
    return yield* unlisted(endpoint, names);
  // LM Studio describes all its models at once.
  const described = rowsOf(models).find(({ key }) => key === model);
  if (
    described?.type === "embedding" ||
    objectOf(described?.capabilities).vision === false ||
    (Array.isArray(capabilities) && !capabilities.includes("vision")) ||
    objectOf(modalities).vision === false
  )
    return yield* noVisionFailure(endpoint);
  const { limit_remaining: left } = objectOf(data);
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
  const isMeant = (name: string) =>
    endpoint.exactNames ? [model, stem].some((each) => `/${name}`.endsWith(`/${each}`)) : name.includes(stem);
  if (model && isWhole && names.length > 1 && !names.some(isMeant)) return yield* unlisted(endpoint, names);
  yield* checkDetails(endpoint, names);
  const description = `${model || names[0] || "The default model"} at ${url.origin}`;
  // OpenAI gives this date once it has announced one.
  const { shutdown_date: date } = rowsOf(objectOf(list).data).find(({ id }) => id === model) ?? {};
  return typeof date === "string" && date
    ? warning(`${description} is retired on ${oneLine(date, 10)}.`, "Choose a newer model.")
    : ok(description);
});
