/** Chooses the judge: a host's model while one is lent, else the endpoint that the user named, else the embedded model. */
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import * as Layer from "effect/Layer";
import * as Scope from "effect/Scope";
import { attempt, badInput, messageOf, type SentinelError } from "../../base/errors.ts";
import { quoted } from "../../base/text/plain.ts";
import type { Progress } from "../../domain/messages.ts";
import type { Environment } from "../../settings/paths.ts";
import { type Configuration, Settings } from "../../settings/settings.ts";
import { type InstallOptions, install } from "../inference/install.ts";
import { PERCEPTION_MODEL } from "../perception/model.ts";
import { chatJudge } from "./chat/chat-judge.ts";
import { embeddedModelStatus, loadEmbeddedModel } from "./embedded/model.ts";
import { embeddedJudge } from "./embedded-judge.ts";
import { type Endpoint, type EndpointSettings, endpointOf } from "./endpoint/address.ts";
import { endpointModel } from "./endpoint/endpoint-model.ts";
import { Judge, judgeOf, type VisionModel } from "./judge.ts";

export type ModelChoice =
  | { readonly kind: "endpoint"; readonly endpoint: Endpoint }
  | { readonly kind: "embedded" | "none" | "unstated" };

const UNJUDGED = "Changes are reported unjudged, whatever they show.";
const ADD_A_MODEL = "To have them judged, pass --base-url and --model for an OpenAI-compatible server";

function choiceOf(address: EndpointSettings, env: Environment): ModelChoice {
  const name = address.model.toLowerCase();
  if (name === "none" || name === "embedded") return { kind: name };
  if (address.baseUrl || address.provider) return { kind: "endpoint", endpoint: endpointOf(address, env) };
  if (name === "") return { kind: "unstated" };
  throw badInput(`Say where the model ${quoted(address.model)} is served, with --base-url or --provider.`);
}

export const chooseModels = ({ values, env }: Configuration) =>
  attempt("input", () => {
    const { provider, base_url, model, fallback_provider, fallback_base_url, fallback_model } = values;
    const first = { provider, baseUrl: base_url, model, keyVariable: "SENTINEL_API_KEY" };
    // A fallback that names only a model is another model on the same server.
    const second =
      fallback_provider || fallback_base_url || !fallback_model
        ? {
            provider: fallback_provider,
            baseUrl: fallback_base_url,
            keyVariable: "SENTINEL_FALLBACK_API_KEY",
          }
        : first;
    return { first: choiceOf(first, env), fallback: choiceOf({ ...second, model: fallback_model }, env) };
  });

export interface JudgeOptions {
  /** Follows the downloads of the embedded model's first use. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** A host will lend its model, so the embedded one is used only if the settings name it. */
  readonly expectsLoan?: boolean | undefined;
  /** It is for an engine, which on a node gets its hub's model unless the settings name another. */
  readonly mayUseHub?: boolean | undefined;
}

const installing = <A>(
  { cache: cacheDir, env }: Configuration,
  { onProgress }: JudgeOptions,
  work: (options: InstallOptions) => Promise<A>,
) =>
  Effect.tryPromise({
    try: (signal) =>
      work({ cacheDir, env, signal, onProgress: (progress) => onProgress?.({ ...progress, unit: "bytes" }) }),
    catch: messageOf,
  });

const loadEmbedded = (settings: Configuration, options: JudgeOptions) =>
  Effect.acquireRelease(
    installing(settings, options, (given) => loadEmbeddedModel(given, () => settings.values.accelerator)),
    (model) => Effect.promise(() => model.close()),
    { interruptible: true },
  );

/**
 * The embedded model's first use fetches perception's model too. That goes first, so that a first use which was
 * stopped resumes both. Returns a notice if it failed.
 */
const fetchPerception = (
  settings: Configuration,
  options: JudgeOptions,
): Effect.Effect<string | undefined> =>
  !settings.values.perception || embeddedModelStatus(settings.cache).installed
    ? Effect.undefined
    : installing(settings, options, (given) => install(given, PERCEPTION_MODEL)).pipe(
        Effect.as(undefined),
        Effect.tapError((cause) => Effect.logWarning(`Perception's model was not installed. ${cause}`)),
        Effect.catch((cause) =>
          Effect.succeed(
            `Frames are chosen by their colours alone until you run \`sentinel download\`. ${cause}`,
          ),
        ),
      );

/** The judge that the settings ask for. Nothing is loaded until it is prepared. */
export const layerJudge = (options: JudgeOptions = {}): Layer.Layer<Judge, SentinelError, Settings> =>
  Layer.effect(
    Judge,
    Effect.gen(function* () {
      const settings = yield* Settings;
      const expectsLoan = options.expectsLoan ?? false;
      const own: VisionModel[] = [];
      const choose = Effect.gen(function* () {
        const { model_timeout_seconds, rules_model } = settings.values;
        const { first, fallback } = yield* chooseModels(settings);
        const served = [first, fallback].flatMap((choice) =>
          choice.kind === "endpoint"
            ? [
                chatJudge(
                  endpointModel(choice.endpoint, model_timeout_seconds, choice === first ? rules_model : ""),
                ),
              ]
            : [],
        );
        const usesHub =
          first.kind === "unstated" && options.mayUseHub === true && settings.values.hub_url !== "";
        const embeddedFirst =
          first.kind === "embedded" || (first.kind === "unstated" && !expectsLoan && !usesHub);
        // A user who names a model expects frames to go nowhere else.
        const takesLoan = first.kind === "unstated";
        return {
          served,
          usesHub,
          embeddedFirst,
          takesLoan,
          needsEmbedded: embeddedFirst || fallback.kind === "embedded",
        };
      });
      let chosen = yield* choose;
      own.push(...chosen.served);
      const outer = yield* Effect.scope;
      /** Holds the embedded model and its download, for as long as the choice stands. */
      let scope = yield* Scope.fork(outer);

      let hasFailed = false;
      const load = Effect.gen(function* () {
        if (chosen.needsEmbedded) {
          const notice = yield* fetchPerception(settings, options);
          const embedded = embeddedJudge(yield* loadEmbedded(settings, options));
          own.splice(chosen.embeddedFirst ? 0 : own.length, 0, embedded);
          return notice;
        }
        if (own.length > 0 || expectsLoan || chosen.usesHub) return undefined;
        return `No vision model is in use. ${UNJUDGED} ${ADD_A_MODEL}, or leave out --model none.`;
      }).pipe(
        Effect.tapError((cause) => {
          hasFailed = true;
          return Effect.logWarning(`The embedded model is not available. ${cause}`);
        }),
        Effect.catch((cause) =>
          Effect.succeed(
            own.length > 0 || expectsLoan
              ? `The embedded model is not available. ${cause}`
              : `There is no vision model. ${cause} ${UNJUDGED} ${ADD_A_MODEL}.`,
          ),
        ),
      );
      // On a fiber of its own, so that a caller who gives up does not end the download for the others.
      const [loading, forget] = yield* Effect.cachedInvalidateWithTTL(
        Effect.uninterruptible(
          Effect.suspend(() => Effect.forkIn(Effect.interruptible(Scope.provide(load, scope)), scope)),
        ),
        Duration.infinity,
      );
      const retry = Effect.suspend(() => {
        if (!hasFailed) return Effect.void;
        hasFailed = false;
        return forget;
      });
      const rechoose = Effect.gen(function* () {
        const [next, earlier] = [yield* choose, scope];
        scope = yield* Scope.fork(outer);
        chosen = next;
        hasFailed = false;
        own.splice(0, own.length, ...next.served);
        yield* forget;
        yield* Scope.close(earlier, Exit.void);
      });
      // A load that was ended by a new choice gives way to that choice's own.
      const prepare: Effect.Effect<string | undefined> = Effect.suspend(() => {
        const began = scope;
        return Effect.flatMap(Effect.flatMap(loading, Fiber.await), (exit) =>
          began === scope ? exit : prepare,
        );
      });
      let hubJudges = true;
      const base = judgeOf(own, prepare, expectsLoan, () => chosen.takesLoan);
      return {
        ...base,
        judges: () => base.judges() || (chosen.needsEmbedded && !hasFailed) || (chosen.usesHub && hubJudges),
        expectHubModel(isExpected) {
          hubJudges = isExpected;
        },
        rechoose,
        retry: Effect.andThen(retry, prepare),
        hasFailed: () => hasFailed,
      };
    }),
  );
