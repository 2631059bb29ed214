/** Hermes' model as a chat model. The provider's keys stay in Hermes. */
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { oneLine } from "../../base/text/plain.ts";
import { type ChatModel, type ChatRequest, TokenMeter } from "../../services/judge/chat/chat-model.ts";
import { JudgeError } from "../../services/judge/judge-error.ts";
import type { Peer } from "../../transport/socket/peer.ts";

const Answer = Schema.Union([
  Schema.Struct({ text: Schema.String, input_tokens: Schema.Int, output_tokens: Schema.Int }),
  Schema.Struct({ failure: Schema.String, status: Schema.NullOr(Schema.Int) }),
]);

/** Hermes retries and falls back within one call, so the engine waits this many times the time-out that it passes on. */
const TIMEOUT_FACTOR = 3;
const FIX = "Route auxiliary.sentinel_vision in Hermes' config.yaml to a model that takes images.";

const wireOf = (request: ChatRequest, timeout: number) => ({
  task: `sentinel_${request.task}`,
  purpose: `sentinel:${request.purpose}`,
  instructions: request.instructions,
  input: request.parts.flatMap((part): object[] =>
    "text" in part ? [part] : [{ text: part.label }, { jpeg: Buffer.from(part.jpeg).toString("base64") }],
  ),
  schema_name: request.schemaName,
  json_schema: request.schema,
  max_tokens: request.maxTokens,
  timeout,
});

/** Blanks URLs and long tokens in an error. Providers may quote keys, which the engine does not know and so cannot mask. */
export const withoutKeys = (errorText: string, limit: number): string =>
  oneLine(errorText.slice(0, 2000).replace(/\w+:\/\/\S+|[\w*-]{28,}/g, "…"), limit);

export function failureOf(errorText: string, status: number | null): JudgeError {
  if (status === 401 || status === 403) {
    const message = `The provider of Hermes' model refused its credentials (${status}). Run \`hermes model\`.`;
    return new JudgeError({ kind: "setup", message });
  }
  const said = withoutKeys(errorText, 200);
  const isTransient = status === null || status === 408 || status === 429 || status >= 500;
  return new JudgeError({
    kind: isTransient ? "busy" : "setup",
    message: `Hermes' model failed (${said}). ${isTransient ? "If it goes on, check auxiliary.sentinel_vision in Hermes' config.yaml." : FIX}`,
  });
}

export const lentModel = (peer: Peer, name: string, timeoutSeconds: number): ChatModel => ({
  name,
  complete: Effect.fnUntraced(function* (request) {
    const unanswered = new JudgeError({ kind: "busy", message: "Hermes did not answer the model call." });
    const answer = yield* Effect.tryPromise(() => peer.ask("complete", wireOf(request, timeoutSeconds))).pipe(
      Effect.flatMap(Schema.decodeUnknownEffect(Answer)),
      Effect.timeout(timeoutSeconds * 1000 * TIMEOUT_FACTOR),
      // A schema error may quote the reply, and so the scene, which must stay out of the log.
      Effect.tapError((error) =>
        Effect.logWarning(
          unanswered.message,
          Cause.fail(Schema.isSchemaError(error) ? "malformed reply" : error),
        ),
      ),
      Effect.mapError(() => unanswered),
    );
    if ("failure" in answer) return yield* failureOf(answer.failure, answer.status);
    yield* (yield* TokenMeter)({ input: answer.input_tokens, output: answer.output_tokens });
    return answer.text;
  }),
});
