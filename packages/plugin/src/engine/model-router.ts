/** Makes vision calls: picks a model that is not failing, charges the budget, asks, and says once when it cannot. */

import * as Cause from "effect/Cause";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { backoffSeconds } from "../base/backoff.ts";
import { monotonicSeconds } from "../base/clocks.ts";
import type { SentinelError } from "../base/errors.ts";
import { formatDuration } from "../base/text/duration.ts";
import { type Asked, type Delay, NO_DELAY } from "../domain/delay.ts";
import { LOCAL } from "../domain/rule/origin.ts";
import type { Rule } from "../domain/rule/rule.ts";
import type { Spending } from "../domain/spending.ts";
import { Budget, type BudgetDenied } from "../services/budget/budget.ts";
import { type Meter, TokenMeter } from "../services/judge/chat/chat-model.ts";
import { Judge, type VisionModel } from "../services/judge/judge.ts";
import type { JudgeError } from "../services/judge/judge-error.ts";
import { Delivery } from "../services/outbox/delivery.ts";
import { newRecipients, type Recipient, recipientsOf } from "../services/outbox/routes.ts";
import { Settings } from "../settings/settings.ts";
import { makeCallQueue } from "./call-queue.ts";

export interface Call<A> {
  readonly spending: Spending;
  /** The rules whose makers are told of a delay. */
  readonly concerns: ReadonlyArray<Rule>;
  ask(model: VisionModel): Effect.Effect<A, JudgeError | SentinelError>;
}

interface ModelFailure {
  readonly error: JudgeError;
  readonly failures: number;
  readonly retryAt: number;
  readonly told: Map<string, Recipient>;
}

/** A local server answers one call at a time, and a queue in front of it only runs into time-outs. */
const CALLS_AT_ONCE = 2;
const LONGEST_BACKOFF_SECONDS = 300;
/** A single failure is not worth a notice. */
const FAILURES_WORTH_A_NOTICE = 3;
const WAIT_WORTH_A_NOTICE_SECONDS = 30;
/** That routine looks are spaced out is how busy rules normally share the budget. */
const PRIORITY_WORTH_A_NOTICE = 0.5;
const BUDGET_NOTICE_GAP_SECONDS = 6 * 3600;
const NO_MODEL: Delay = {
  ...NO_DELAY,
  kind: "model",
  waitSeconds: 5,
  message: "No vision model is at hand. Start Hermes, or name one in the settings.",
};

/** The advice in a failure's message is for a model that fails, and an unusable reply repeats what it said of the scene. */
const refusalOf = ({ kind, blame, message }: JudgeError): Delay => ({
  ...{ ...NO_DELAY, kind: "model", waitSeconds: 0, refusesPicture: true },
  message:
    kind === "unusable" && !blame
      ? "Its reply held no verdict."
      : message.replace(/ Check that --model.*$/, ""),
});

function retryDelaySeconds({ kind, retryAfterSeconds = 0 }: JudgeError, failures: number): number {
  if (kind === "unusable" && failures < FAILURES_WORTH_A_NOTICE) return 0;
  return Math.max(retryAfterSeconds, backoffSeconds(failures, LONGEST_BACKOFF_SECONDS));
}

/** The message of an unusable reply repeats what the model said of the scene, so it is left out. */
const logFailure = ({ name }: VisionModel, error: JudgeError, failures: number, waitSeconds: number) =>
  Effect.logWarning(
    `${name} gave no verdict (${error.kind}, ${failures} in a row). It is tried again in ${Math.round(waitSeconds)} s.`,
    error.kind === "unusable" ? Cause.empty : Cause.fail(error),
  );

const make = Effect.gen(function* () {
  const judge = yield* Judge;
  const budget = yield* Budget;
  const delivery = yield* Delivery;
  const settings = yield* Settings;
  const failing = new WeakMap<VisionModel, ModelFailure>();
  const budgetQuietUntil = new Map<string, number>();
  const spent = { calls: 0, tokens: 0 };
  const answered = new WeakSet<VisionModel>();
  let everAnswered = false;
  /** Those whose calls are charged here. */
  const models = () => judge.models().filter(({ relay }) => !relay);
  const inTurn = makeCallQueue(() => Math.max(CALLS_AT_ONCE, models()[0]?.slots ?? 0));

  const announceFailure = Effect.fnUntraced(function* (
    model: VisionModel,
    concerns: ReadonlyArray<Rule>,
    now: number,
  ) {
    const failure = failing.get(model);
    if (
      !failure ||
      (failure.failures < FAILURES_WORTH_A_NOTICE && failure.retryAt - now < WAIT_WORTH_A_NOTICE_SECONDS)
    )
      return;
    const untold = newRecipients(failure.told, concerns, settings.values);
    if (untold.length === 0) return;
    const standIn = models().find((other) => !failing.has(other));
    const message = standIn
      ? `${failure.error.message} ${standIn.name} is judging meanwhile.`
      : `No verdicts are coming. ${failure.error.message} Changes are kept, and it is being retried.`;
    yield* delivery.notice(untold, `model:${model.name}`, message, "blind");
  });

  function delayOf(now: number, unusable: boolean): Delay {
    const all = models().flatMap((model) => failing.get(model) ?? []);
    const [first] = all;
    if (!first) return NO_MODEL;
    const anyWorks = all.length < models().length;
    return {
      ...NO_DELAY,
      kind: "model",
      message: first.error.message,
      waitSeconds: anyWorks ? 0 : Math.max(0, Math.min(...all.map(({ retryAt }) => retryAt)) - now),
      failures: anyWorks ? 0 : Math.min(...all.map(({ failures }) => failures)),
      unusable,
      misconfigured: !anyWorks && !everAnswered && all.every(({ error }) => error.kind === "setup"),
    };
  }

  const onBudgetDenied = Effect.fnUntraced(function* (
    { message, waitSeconds, general, yields = false }: BudgetDenied,
    concerns: ReadonlyArray<Rule>,
  ) {
    const now = yield* monotonicSeconds;
    const resumes =
      Number.isFinite(waitSeconds) && !yields
        ? ` Changes are kept, and looks resume in ${formatDuration(waitSeconds)}.`
        : "";
    for (const [key, until] of budgetQuietUntil) if (until <= now) budgetQuietUntil.delete(key);
    for (const rule of concerns) {
      const [about, prefix] = yields ? ["yield", ""] : general ? ["", ""] : [rule.id, `"${rule.text}": `];
      const recipients = [...recipientsOf([rule], settings.values)];
      // A budget at its limit refuses again and again, which is all one episode.
      const untold = recipients.flatMap(([destination, each]) =>
        budgetQuietUntil.has(`${about} ${destination}`) ? [] : [each],
      );
      for (const [destination] of recipients)
        budgetQuietUntil.set(`${about} ${destination}`, now + waitSeconds + BUDGET_NOTICE_GAP_SECONDS);
      if (untold.length > 0)
        yield* delivery.notice(
          untold,
          `budget:${about}`,
          `${prefix}${message}${resumes}`,
          yields ? undefined : "urgent",
        );
    }
    return { ...NO_DELAY, kind: "budget", waitSeconds, message, yields } as const;
  });

  const send = <A>(model: VisionModel, meter: Meter, ask: Call<A>["ask"]) =>
    Effect.suspend(() => {
      spent.calls += 1;
      return ask(model);
    }).pipe(
      Effect.map((answer) => ({ kind: "answer", answer }) as const),
      Effect.catchTag("JudgeError", Effect.succeed),
      Effect.provideService(TokenMeter, (tokens) => {
        spent.tokens += tokens.input + tokens.output;
        return meter(tokens);
      }),
    );

  const onAnswer = Effect.fnUntraced(function* (model: VisionModel) {
    const [earlier, topic, message] = [
      failing.get(model),
      `model:${model.name}`,
      `${model.name} is answering again.`,
    ];
    failing.delete(model);
    if (earlier) yield* Effect.logInfo(message);
    if (earlier?.told.size) yield* delivery.notice([...earlier.told.values()], topic, message, "clear");
    else if (!answered.has(model) && delivery.clearEarlier) yield* delivery.clearEarlier(topic, message);
    answered.add(model);
    everAnswered = true;
  });

  /** Tells a picture that the model refuses from a model that fails, by showing it a blank one. */
  const answersOthers = Effect.fnUntraced(function* (
    model: VisionModel,
    error: JudgeError,
    { ruleId }: Spending,
  ) {
    const failures = (failing.get(model)?.failures ?? 0) + 1;
    // A model that is down is asked ever more seldom.
    const isDue = Number.isInteger(Math.log2(failures)) && (error.blame === "picture" || failures > 1);
    if (!model.probe || !isDue || !(error.blame || error.kind === "unusable")) return false;
    const charge = yield* budget.charge({ purpose: "request", ruleId, local: model.local === true });
    return (
      charge.granted &&
      (yield* send(model, charge.meter, () => model.probe?.() ?? Effect.void)).kind === "answer"
    );
  });

  const attempt = Effect.fnUntraced(function* <A>({ spending, concerns, ask }: Call<A>) {
    const refusals = new Map<VisionModel, JudgeError>();
    for (;;) {
      const started = yield* monotonicSeconds;
      for (const each of models()) yield* announceFailure(each, concerns, started);
      const model = models().find(
        (each) => !refusals.has(each) && (failing.get(each)?.retryAt ?? 0) <= started,
      );
      const [refusal] = refusals.values();
      if (!model) return refusal ? refusalOf(refusal) : delayOf(started, false);
      const charge = yield* budget.charge({ ...spending, local: model.local === true });
      if (!charge.granted) {
        const isRoutine = charge.yields && (spending.priority ?? 1) < PRIORITY_WORTH_A_NOTICE;
        return yield* onBudgetDenied(charge, isRoutine ? [] : concerns);
      }

      const result = yield* send(model, charge.meter, ask);
      if (result.kind === "adapted") {
        yield* Effect.logInfo(`${model.name} refused the form of a request, so the next will differ.`);
        continue;
      }
      if (result.kind === "answer") {
        yield* onAnswer(model);
        const notice = model.takeNotice?.();
        if (notice)
          yield* delivery.notice(
            concerns.length > 0 ? concerns : [{ origin: LOCAL }],
            "model:accelerator",
            notice,
          );
        return result;
      }
      if (spending.purpose === "look" && (yield* answersOthers(model, result, spending))) {
        yield* onAnswer(model);
        refusals.set(model, result);
        continue;
      }
      const [earlier, now] = [failing.get(model), yield* monotonicSeconds];
      const failures = (earlier?.failures ?? 0) + 1;
      const retryAt = now + retryDelaySeconds(result, failures);
      failing.set(model, { error: result, failures, retryAt, told: earlier?.told ?? new Map() });
      yield* logFailure(model, result, failures, retryAt - now);
      yield* announceFailure(model, concerns, now);
      // A slow failure outlasts its own back-off, so a stand-in is tried now or never.
      const hasStandIn = models().some(
        (other) => (failing.get(other)?.retryAt ?? 0) <= now && other !== model,
      );
      if (!hasStandIn || retryAt <= now || models().at(-1) === model)
        return refusal ? refusalOf(refusal) : delayOf(now, result.kind === "unusable");
    }
  });

  /** A node asks its hub first. A model of its own stands in while the hub gives no verdicts. */
  const route = Effect.fnUntraced(function* <A>(call: Call<A>) {
    const relay = judge.models()[0]?.relay;
    const relayed = relay && (yield* relay(call.spending, call.ask));
    return relayed && (relayed.kind !== "model" || models().length === 0) ? relayed : yield* attempt(call);
  });

  return ModelRouter.of({
    call: (call) => inTurn(call.spending, route(call)),
    spent: () => ({ ...spent }),
    lastFailure: () => models().flatMap((model) => failing.get(model)?.error.message ?? [])[0],
    outage() {
      const failures = models().map((model) => failing.get(model));
      return failures.every(Boolean) ? failures[0]?.error.message : undefined;
    },
  });
});

export class ModelRouter extends Context.Service<
  ModelRouter,
  {
    call<A>(call: Call<A>): Effect.Effect<Asked<A>, SentinelError>;
    /** Since this process started. */
    spent(): { readonly calls: number; readonly tokens: number };
    /** Why a model's last call failed. */
    lastFailure(): string | undefined;
    /** The same, only if no model is left to stand in. */
    outage(): string | undefined;
  }
>()("sentinel/engine/ModelRouter") {
  static readonly layer: Layer.Layer<ModelRouter, never, Judge | Budget | Delivery | Settings> = Layer.effect(
    ModelRouter,
    make,
  );
}
