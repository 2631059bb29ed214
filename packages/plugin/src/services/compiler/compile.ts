/** Compiles a sentence or a recipe into a rule. The caller's explicit options override what the sentence implies. */
import * as Effect from "effect/Effect";
import type { Box } from "../../base/box.ts";
import { attempt, badInput } from "../../base/errors.ts";
import { orLogAnd } from "../../base/log.ts";
import { oneLine } from "../../base/text/plain.ts";
import { LOCAL, type Origin } from "../../domain/rule/origin.ts";
import { isAboutMotion } from "../../domain/rule/question.ts";
import { RECIPES, type Recipe, recipeNamed } from "../../domain/rule/recipes.ts";
import {
  decodeRule,
  MAX_RULE_TEXT,
  type Mode,
  modeWithHold,
  newRuleId,
  type Rule,
} from "../../domain/rule/rule.ts";
import { scheduleOf, type TypedSchedule } from "../../domain/rule/schedule.ts";
import { type ParsedSentence, readSentence } from "../../domain/rule/sentence.ts";
import { MAX_QUESTION } from "../../domain/rule/terms.ts";
import { Settings } from "../../settings/settings.ts";
import { Budget } from "../budget/budget.ts";
import { TokenMeter } from "../judge/chat/chat-model.ts";
import { Judge } from "../judge/judge.ts";
import { compileRequest, readCompiled } from "./model-compiler.ts";

export interface RuleOptions {
  /** The yes/no question to ask, word for word. The sentence is then only the rule's name. */
  readonly question?: string | undefined;
  /** A ready-made rule, such as `package-at-door`. The sentence is then only the rule's name. */
  readonly recipe?: string | undefined;
  readonly mode?: Mode | undefined;
  /** How long the answer must last. Above 0, it makes a trigger a condition. */
  readonly holdSeconds?: number | undefined;
  /** The quiet time after an alert. The default is 300. */
  readonly cooldownSeconds?: number | undefined;
  /** The only part of the frame that counts. */
  readonly roi?: Box | null | undefined;
  /** The only hours that count. */
  readonly schedule?: TypedSchedule | null | undefined;
  /** The question is about movement, so the model is shown a few frames in order. Detected by default. */
  readonly motion?: boolean | undefined;
}

export interface RuleRequest extends RuleOptions {
  readonly sentence: string;
  readonly source: string;
  readonly actionPrompt?: string | undefined;
  readonly origin?: Origin | undefined;
}

const DEFAULT_COOLDOWN_SECONDS = 300;
const COMPILE_TIMEOUT_MS = 30_000;

const ruleOf = Effect.fnUntraced(function* (
  request: RuleRequest,
  parsed: Partial<ParsedSentence & Recipe>,
  compiledBy: Rule["compiledBy"],
) {
  const { values } = yield* Settings;
  const { schedule, recipe, roi = parsed.roi ?? null } = request;
  const { deadline, stillness, occurrence, conditions, remindSeconds, maxAlerts, fromMs, untilMs } = parsed;
  const holdSeconds = request.holdSeconds ?? parsed.holdSeconds ?? 0;
  const question = oneLine(request.question ?? parsed.question ?? "");
  return yield* decodeRule({
    id: newRuleId(),
    text: oneLine(request.sentence) || parsed.text || question,
    question,
    source: request.source,
    mode: modeWithHold(request.mode ?? parsed.mode ?? "trigger", holdSeconds),
    holdSeconds,
    cooldownSeconds: request.cooldownSeconds ?? parsed.cooldownSeconds ?? DEFAULT_COOLDOWN_SECONDS,
    roi,
    schedule:
      schedule === undefined
        ? (parsed.schedule ?? null)
        : schedule && (yield* attempt("input", () => scheduleOf(schedule))),
    motion: request.motion ?? parsed.motion ?? (!recipe && isAboutMotion(question)),
    actionPrompt: oneLine(request.actionPrompt ?? parsed.actionPrompt ?? ""),
    ...{ deadline, stillness, occurrence, conditions, remindSeconds, maxAlerts, fromMs, untilMs },
    warnings: parsed.warnings,
    confirmK: values.confirm_k,
    confirmN: values.confirm_n,
    confidenceThreshold: Math.max(values.confidence_threshold, parsed.leastThreshold ?? 0),
    recipe: recipe ? recipeNamed(recipe) : null,
    compiledBy,
    enabled: true,
    origin: request.origin ?? LOCAL,
  });
});

/** Checks the whole request, and calls no model. */
export const compileOffline = Effect.fnUntraced(function* (request: RuleRequest) {
  const { sentence, recipe, question, mode } = request;
  if (sentence.length > MAX_RULE_TEXT)
    return yield* badInput(`The sentence is over ${MAX_RULE_TEXT} characters. Shorten it.`);
  if (recipe)
    return yield* ruleOf(request, RECIPES[yield* attempt("input", () => recipeNamed(recipe))], "manual");
  if (question !== undefined) return yield* ruleOf(request, {}, "manual");
  const parsed = readSentence(sentence, mode);
  return yield* ruleOf(request, { ...parsed, question: oneLine(parsed.question, MAX_QUESTION) }, "fallback");
});

/**
 * Compiles with a text model, if there is one and the hour's limit allows. On any failure the sentence is parsed
 * offline.
 */
export const compileRule = Effect.fnUntraced(function* (request: RuleRequest) {
  const { sentence, mode } = request;
  const offline = yield* compileOffline(request);
  if (offline.compiledBy !== "fallback") return offline;
  const plain = readSentence(sentence, mode);
  const chat = (yield* Judge).models().find((model) => model.chat)?.chat;
  const charge = chat && (yield* (yield* Budget).charge({ purpose: "compile", ruleId: offline.id }));
  if (chat && charge?.granted) {
    const reply = yield* chat
      .complete(compileRequest(sentence, mode))
      .pipe(
        Effect.retry({ while: ({ kind }) => kind === "adapted" }),
        Effect.provideService(TokenMeter, charge.meter),
        Effect.timeout(COMPILE_TIMEOUT_MS),
        orLogAnd("The model did not compile a rule, so its sentence was read offline.", ""),
      );
    const parsed = readCompiled(reply, plain);
    // Under another mode than the caller's, the question might mean the opposite.
    if (parsed && (mode === undefined || (mode === "absence") === (parsed.mode === "absence")))
      return { ...(yield* ruleOf(request, parsed, "llm")), id: offline.id };
    if (reply) yield* Effect.logInfo("The model's rule was not usable, so its sentence was read offline.");
  }
  if (plain.question.length <= MAX_QUESTION) return offline;
  return yield* badInput(
    `The sentence makes a question of over ${MAX_QUESTION} characters. Shorten it, or give the question itself.`,
  );
});
