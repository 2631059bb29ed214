/** A chat model behind an OpenAI-compatible endpoint. */

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import { messageOf } from "../../../base/errors.ts";
import { retryAfterSeconds } from "../../../base/net/retry-after.ts";
import { formatDuration } from "../../../base/text/duration.ts";
import { isJsonObject, type JsonObject, parseJson } from "../../../base/text/json.ts";
import { maskerOf } from "../../../base/text/secrets.ts";
import type { Dialect } from "../../../settings/providers.ts";
import { type ChatModel, type ChatRequest, TokenMeter } from "../chat/chat-model.ts";
import { JudgeError } from "../judge-error.ts";
import type { Endpoint } from "./address.ts";
import { askedFor, plainer, wasCutShort, withMoreTokens } from "./dialect.ts";
import { exchange } from "./exchange.ts";
import {
  isCensored,
  isOutOfCredit,
  retryDelayIn,
  statusFailure,
  takesNoImages,
  withProxyHint,
} from "./failures.ts";
import { picturesIn, requestBody } from "./request.ts";

const SHORTEST_REAL_KEY = 8;
/** Each time that a guessed dialect proves needed, it is kept for this many times as many answers. */
const FURTHER_ANSWERS_FACTOR = 8;

function objectOf(value: unknown): JsonObject {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return isJsonObject(first) ? first : {};
}

const errorOf = (reply: JsonObject): unknown => reply.error ?? objectOf(reply.choices).error;

/** Routers pass a provider's failure on inside a 200. */
function outcomeOf(status: number, body: string, reply: JsonObject): number {
  const error = errorOf(reply);
  if (status === 200 && !error) return 200;
  if (isOutOfCredit(body)) return 402;
  if (status !== 200) return status;
  // LM Studio's answer to a wrong path.
  if (/unexpected endpoint/i.test(body)) return 404;
  const inner = Number(objectOf(error).code);
  return inner >= 400 && inner < 600 ? inner : 502;
}

function complaintOf(body: string): string {
  const reply = objectOf(parseJson(body));
  const error = errorOf(reply);
  // A router says only that its provider failed, and keeps the provider's words aside.
  const { raw } = objectOf(objectOf(error).metadata);
  const passedOn =
    typeof raw === "string" ? (objectOf(errorOf(objectOf(parseJson(raw)))).message ?? raw) : undefined;
  const said =
    passedOn ??
    objectOf(error).message ??
    error ??
    reply.message ??
    reply.detail ??
    (body.trimStart().startsWith("<") ? "" : body);
  return typeof said === "string" ? said : JSON.stringify(said);
}

/** Content is a string, or a list of parts of which only the text is the answer. */
function contentOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content
    .map((part) => (objectOf(part).type === "text" ? contentOf(objectOf(part).text) : ""))
    .join("");
}

function answerIn({ message, finish_reason }: JsonObject): string {
  const { content, refusal, reasoning_content, reasoning } = objectOf(message);
  // LM Studio and others hold a thinking model to the schema from its first token, and file that as thinking.
  const thought = contentOf(reasoning_content ?? reasoning);
  const isMisfiled = finish_reason === "stop" && isJsonObject(parseJson(thought));
  return contentOf(content) || contentOf(refusal) || (isMisfiled ? thought : "");
}

const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, value as number) : 0);

/** `rulesModel` names another model on the same server, for requests that are only text. */
export function endpointModel(endpoint: Endpoint, timeoutSeconds: number, rulesModel = ""): ChatModel {
  const name = endpoint.model || `The model at ${endpoint.url.origin}`;
  // Local servers take dummy keys such as "x", and masking those would garble every reply.
  const secrets = [endpoint.key ? Redacted.value(endpoint.key) : "", ...endpoint.url.searchParams.values()];
  const mask = maskerOf(secrets.filter(({ length }) => length >= SHORTEST_REAL_KEY));
  let { dialect } = endpoint;
  // The last dialect that got an answer. It is restored when none of the plainer ones is accepted either.
  let proven = dialect;
  /** A refusal that gave no reason may have been chance, so the fuller dialect is tried again after `answersLeft` answers. */
  let guess: { readonly fuller: Dialect; answersLeft: number } | undefined;
  let guesses = 0;

  function refusal(status: number, complaint: string, images: number, retryAfter?: number): JudgeError {
    const failure = statusFailure(endpoint, status, complaint, retryAfter);
    if (takesNoImages(complaint) || isCensored(complaint)) return failure;
    const aboutRequest = [400, 413, 415, 422].includes(status) && !/api.?key/i.test(complaint);
    // Some local servers report an unsupported request as their own failure.
    const asked =
      aboutRequest || status === 500 || status === 501 ? askedFor(dialect, complaint, images) : undefined;
    const isUnexplained = aboutRequest && !wasCutShort(complaint);
    const next = asked ?? (isUnexplained ? plainer(dialect, images) : undefined);
    if (!next) {
      if (isUnexplained) dialect = proven;
      return failure;
    }
    if (!asked) guess ??= { fuller: dialect, answersLeft: FURTHER_ANSWERS_FACTOR ** guesses };
    dialect = next;
    return new JudgeError({ kind: "adapted", message: failure.message });
  }

  function onAnswer(): void {
    proven = dialect;
    if (!guess) return;
    guess.answersLeft -= 1;
    if (guess.answersLeft > 0) return;
    const { schema, manyImages } = guess.fuller;
    guesses += Number(schema !== dialect.schema || manyImages !== dialect.manyImages);
    [dialect, guess] = [{ ...dialect, schema, manyImages }, undefined];
  }

  const complete = Effect.fnUntraced(
    function* (request: ChatRequest) {
      const model = (request.task === "rules" && rulesModel) || endpoint.model;
      const json = yield* Effect.tryPromise({
        try: () => requestBody(request, model, dialect),
        catch: (error) =>
          new JudgeError({
            kind: "unusable",
            message: `The pictures could not be joined: ${messageOf(error)}`,
          }),
      });
      const { status, body, retryAfter, proxyHint } = yield* exchange(endpoint, json);
      if (body === undefined) {
        return yield* new JudgeError({ kind: "unusable", message: `${name} sent a reply of over 1 MB.` });
      }
      const reply = objectOf(parseJson(body));
      const outcome = outcomeOf(status, body, reply);
      if (outcome !== 200) {
        const wait = retryAfterSeconds(retryAfter ?? retryDelayIn(body), yield* Clock.currentTimeMillis);
        const failure = refusal(outcome, mask(complaintOf(body)), picturesIn(request.parts).length, wait);
        return yield* withProxyHint(failure, proxyHint);
      }
      if (body.trimStart().startsWith("<")) {
        const message = `${endpoint.url.origin} answered with a web page, not as a model. Check --base-url; it usually ends in /v1.`;
        return yield* new JudgeError({ kind: "setup", message });
      }
      const usage = objectOf(reply.usage);
      const input = countOf(usage.prompt_tokens);
      // Gemini bills thinking as output, but counts it only in the total.
      const output = Math.max(countOf(usage.completion_tokens), countOf(usage.total_tokens) - input);
      yield* (yield* TokenMeter)({ input, output });
      const choice = objectOf(reply.choices);
      if (choice.finish_reason === "length") dialect = withMoreTokens(dialect);
      onAnswer();
      return mask(answerIn(choice));
    },
    Effect.timeoutOrElse({
      duration: timeoutSeconds * 1000,
      orElse: () =>
        new JudgeError({
          kind: "busy",
          message: `${name} did not answer within ${formatDuration(timeoutSeconds)}. If it is just slow, raise model_timeout_seconds.`,
        }),
    }),
  );
  return { name, complete };
}
