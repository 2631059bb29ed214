/** Joins the pieces of a reply that a server streamed although it was told not to. Pure. */
import { isJsonObject, type JsonObject, objectOf, parseJson } from "../../../base/text/json.ts";

const TEXT_FIELDS = ["content", "refusal", "reasoning_content", "reasoning"];
const CUT_SHORT = { error: { code: 502, message: "The streamed reply ended before it was complete." } };

/** Some servers leave the connection open after this. */
export const END_OF_STREAM = /^data: ?\[DONE\]/m;

const textOf = (content: unknown): string =>
  Array.isArray(content)
    ? content.map((part) => (objectOf(part).type === "text" ? textOf(objectOf(part).text) : "")).join("")
    : typeof content === "string"
      ? content
      : "";

/** Each piece is a line of JSON. Not all servers put `data:` before it, or a blank line after it. */
const piecesOf = (body: string): JsonObject[] =>
  body
    .split(/[\r\n]+/)
    .map((line) => parseJson(line.trim().replace(/^data:/, "")))
    .filter(isJsonObject);

/** The body that a plain reply would have had. A body that is no stream is returned as it is. */
export function asPlainReply(body: string): string {
  const isStream =
    /^\s*(?:data:|event:|id:|retry:|:|\{.*"delta")/.test(body) && parseJson(body) === undefined;
  if (!isStream) return body;
  const pieces = piecesOf(body);
  const choices = pieces.flatMap(({ choices }) => (Array.isArray(choices) ? [objectOf(choices[0])] : []));
  const error = [...pieces, ...choices].find((each) => each.error)?.error;
  if (error) return JSON.stringify({ error });
  const finish_reason = choices.findLast((choice) => choice.finish_reason)?.finish_reason;
  // Half an answer may read as a whole one that says something else.
  if (!finish_reason && !END_OF_STREAM.test(body)) return JSON.stringify(CUT_SHORT);
  const joined = TEXT_FIELDS.map((field) => [
    field,
    choices.map(({ delta }) => textOf(objectOf(delta)[field])).join("") ||
      textOf(objectOf(choices.findLast(({ message }) => message)?.message)[field]),
  ]);
  const message = { role: "assistant", ...Object.fromEntries(joined.filter(([, text]) => text)) };
  return JSON.stringify({
    choices: [{ index: 0, message, finish_reason: finish_reason ?? "stop" }],
    usage: pieces.findLast(({ usage }) => usage)?.usage,
  });
}
