/** The request that has a text model compile a sentence, and the parsing of its reply. Invalid fields are dropped. */
import { type Box, isInsideFrame } from "../../base/box.ts";
import { isJsonObject } from "../../base/text/json.ts";
import { MAX_RULE_TEXT, MODES, type Mode } from "../../domain/rule/rule.ts";
import { type Schedule, scheduleOf } from "../../domain/rule/schedule.ts";
import type { ParsedSentence } from "../../domain/rule/sentence.ts";
import { MAX_QUESTION, MAX_SECONDS } from "../../domain/rule/terms.ts";
import type { ChatRequest } from "../judge/chat/chat-model.ts";
import { objectSchema } from "../judge/chat/prompt.ts";
import { objectsIn, textOf } from "../judge/chat/reply.ts";

const INSTRUCTIONS = [
  "Turn a person's request to watch a camera or a screen into a rule. Reply with one JSON object and nothing else.",
  '"question": one short yes/no question that can be answered from a single picture by someone who has not read the request.',
  'Ask about what can be seen, not about what happened: "someone takes my mug" becomes "Is the mug missing from the desk?".',
  "Keep durations, times of day and actions out of it.",
  "Keep words to be read, and limits, exactly: `Does the screen say 'Sold out'?`, `Is the price below $50?`.",
  '"mode": "trigger" to alert as soon as the answer is yes; "condition" when yes must last for some time;',
  '"absence" when something must be missing for some time, in which case ask whether it is there ("Is the dog on its bed?").',
  '"hold_seconds": how long it must last. "cooldown_seconds": the least time between alerts.',
  '"roi": [x, y, width, height] in fractions of the picture, only if a part of the picture is named, such as its left half.',
  '"schedule": {"start": "HH:MM", "end": "HH:MM", "days": [0 for Monday to 6]}.',
  '"motion": true only if the answer takes several frames, as for a direction of travel or a rising level.',
  '"action_prompt": what the person wants done besides being told. "action": "agent" if there is such a thing, else "notify".',
  "Use null for everything that the request does not state.",
].join(" ");

const orNull = (schema: object) => ({ anyOf: [schema, { type: "null" }] });

const SCHEMA = objectSchema({
  question: { type: "string" },
  mode: { type: "string", enum: MODES },
  hold_seconds: orNull({ type: "number" }),
  cooldown_seconds: orNull({ type: "number" }),
  roi: orNull({ type: "array", items: { type: "number" } }),
  schedule: orNull(
    objectSchema({
      start: { type: "string" },
      end: { type: "string" },
      days: { type: "array", items: { type: "integer" } },
    }),
  ),
  motion: orNull({ type: "boolean" }),
  action: { type: "string", enum: ["notify", "agent"] },
  action_prompt: orNull({ type: "string" }),
});

export const compileRequest = (sentence: string, mode: Mode | undefined): ChatRequest => ({
  task: "rules",
  purpose: "compile",
  instructions: INSTRUCTIONS,
  parts: [
    { text: `${mode ? `The mode is already chosen: ${mode}.\n` : ""}Request: ${JSON.stringify(sentence)}` },
  ],
  schemaName: "sentinel_rule",
  schema: SCHEMA,
  maxTokens: 400,
});

function secondsOf(value: unknown): number | undefined {
  const seconds = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof seconds === "number" && seconds > 0 && seconds <= MAX_SECONDS ? seconds : undefined;
}

function roiOf(value: unknown): Box | undefined {
  if (!Array.isArray(value) || value.length !== 4 || value.some((part) => typeof part !== "number"))
    return undefined;
  const box = value as unknown as Box;
  return isInsideFrame(box) && box[2] * box[3] < 1 ? box : undefined;
}

function readSchedule(value: unknown): Schedule | undefined {
  if (!isJsonObject(value)) return undefined;
  const days = Array.isArray(value.days)
    ? value.days.map((day) => (typeof day === "object" ? "" : String(day)))
    : [];
  try {
    return scheduleOf({
      start: textOf(value.start, 20) || undefined,
      end: textOf(value.end, 20) || undefined,
      days,
    });
  } catch {
    return undefined;
  }
}

/** Undefined when the reply holds no usable rule. */
export function readCompiled(reply: string, offline: ParsedSentence): ParsedSentence | undefined {
  for (const object of objectsIn(reply)) {
    const question = textOf(object.question, MAX_QUESTION + 1);
    const mode = MODES.find((each) => each === textOf(object.mode, 20).toLowerCase());
    if (!question || question.length > MAX_QUESTION || !mode) continue;
    return {
      question,
      mode,
      holdSeconds: secondsOf(object.hold_seconds) ?? offline.holdSeconds,
      cooldownSeconds: secondsOf(object.cooldown_seconds) ?? offline.cooldownSeconds,
      roi: roiOf(object.roi),
      schedule: readSchedule(object.schedule) ?? offline.schedule,
      motion: typeof object.motion === "boolean" ? object.motion : undefined,
      actionPrompt: object.action === "notify" ? undefined : textOf(object.action_prompt, MAX_RULE_TEXT),
    };
  }
  return undefined;
}
