/** Reads what models really send: JSON in fences, after prose or after thinking, with loose types. */
import * as Result from "effect/Result";
import { jsonrepair } from "jsonrepair";
import { isJsonObject, type JsonObject, parseJson } from "../../../base/text/json.ts";
import { oneLine } from "../../../base/text/plain.ts";
import type { Verdict } from "../../../domain/verdict.ts";

function withoutThinking(text: string): string {
  const answer = text.split(/<\/think>/i).at(-1) ?? "";
  // Thinking that never ended holds drafts, not an answer.
  return /^\s*<think>/i.test(answer) ? "" : answer;
}

/** The outermost `{...}` spans of a text, in one pass. A brace that never closes is passed over. */
function bracedSpans(text: string): string[] {
  const open: number[] = [];
  const spans: Array<[start: number, end: number]> = [];
  let inString = false;
  for (let at = 0; at < text.length; at += 1) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at += 1;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = open.length > 0;
    else if (character === "{") open.push(at);
    else if (character === "}") {
      const start = open.pop();
      if (start === undefined) continue;
      while ((spans.at(-1)?.[0] ?? -1) > start) spans.pop();
      spans.push([start, at + 1]);
    }
  }
  return spans.map(([start, end]) => text.slice(start, end));
}

/** Longer than any verdict or rule, and bounds the time that mending takes. */
const LONGEST_MENDED = 20_000;

/** Mends the slips of small models, such as Python's spelling, a trailing comma or a line break in a string. */
const mended = (span: string): string =>
  span.length > LONGEST_MENDED
    ? ""
    : Result.getOrElse(
        Result.try(() => jsonrepair(span)),
        () => "",
      );

const withLowerKeys = (object: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key.toLowerCase(), value]));

/**
 * The JSON objects in a reply, last first, since a model that corrects itself means the last. Keys are put in lower
 * case.
 */
export const objectsIn = (reply: string): JsonObject[] =>
  bracedSpans(withoutThinking(reply))
    .slice(-20)
    .map((span) => parseJson(span) ?? parseJson(mended(span)))
    .filter(isJsonObject)
    .map(withLowerKeys)
    .reverse();

function answerOf(value: unknown): boolean | undefined {
  const word = ["string", "number", "boolean"].includes(typeof value)
    ? String(value).trim().toLowerCase()
    : "";
  if (/^(true|yes|y|1)[.!]?$/.test(word)) return true;
  return /^(false|no|n|0)[.!]?$/.test(word) ? false : undefined;
}

const CONFIDENCE_WORDS = new Map([
  ["certain", 0.99],
  ["very high", 0.95],
  ["high", 0.9],
  ["moderate", 0.6],
  ["medium", 0.6],
  ["low", 0.3],
]);

function confidenceOf(value: unknown): number | undefined {
  const word =
    typeof value === "string" || typeof value === "number" ? String(value).trim().toLowerCase() : "";
  const [, digits, percent, outOf] =
    /^(\d+(?:[.,]\d+)?|\.\d+) ?(?:(%)|(?:\/|out of) ?(\d+))?$/.exec(word) ?? [];
  if (digits === undefined) return CONFIDENCE_WORDS.get(word);
  const number = Number(digits.replace(",", "."));
  // No model gives an answer that it is 9% sure of, so a 9 is out of ten.
  const scale = percent ? 100 : outOf ? Number(outOf) : [1, 10, 100].find((most) => number <= most);
  return scale && number <= scale ? number / scale : undefined;
}

export const textOf = (value: unknown, limit: number): string =>
  typeof value === "string" ? oneLine(value, limit) : "";

function verdictOf(object: JsonObject): Verdict | undefined {
  const match = answerOf(object.match ?? object.answer);
  const confidence = confidenceOf(object.confidence);
  if (match === undefined || confidence === undefined) return undefined;
  return { match, confidence, reason: textOf(object.reason, 600), caption: textOf(object.caption, 300) };
}

/** Undefined when the reply holds no verdict. That is "unknown", and never "no". */
export const readVerdict = (reply: string): Verdict | undefined =>
  objectsIn(reply)
    .map(verdictOf)
    .find((verdict) => verdict !== undefined);

/** The verdict for each of `ruleIds`. It also accepts a bare list, and the complete entries of a truncated one. */
export function readVerdicts(reply: string, ruleIds: ReadonlyArray<string>): Array<Verdict | undefined> {
  const entries = objectsIn(reply).flatMap((object) =>
    Array.isArray(object.verdicts) ? object.verdicts.filter(isJsonObject).map(withLowerKeys) : [object],
  );
  return ruleIds.map((id) => verdictOf(entries.find((entry) => textOf(entry.rule_id, 64) === id) ?? {}));
}

/** An open question needs no JSON: prose is an answer too. */
export function readAnswer(reply: string): { answer: string; caption: string } {
  const object = objectsIn(reply).find(({ answer, caption }) => textOf(answer ?? caption, 1));
  const caption = textOf(object?.caption, 300);
  return {
    answer: object ? textOf(object.answer, 1500) || caption : textOf(withoutThinking(reply), 1500),
    caption,
  };
}
