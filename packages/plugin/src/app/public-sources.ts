/**
 * The `Sources` service of `sentinel-vision/layers`, which a program may replace. There a source is plain data,
 * while the engine's specs also carry their scheme.
 */
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type * as Scope from "effect/Scope";
import { badInput, type SentinelError } from "../base/errors.ts";
import { quoted } from "../base/text/plain.ts";
import type { Feed } from "../services/source/feed.ts";
import type { SecretLookup } from "../services/source/net/address.ts";
import type { PushSource } from "../services/source/pushed.ts";
import type { Asker, Scheme, SourceFields, SourceSpec } from "../services/source/scheme.ts";
import { Sources as EngineSources, type OpenOptions } from "../services/source/sources.ts";
import { specOf } from "../services/source/spec.ts";
import { Settings } from "../settings/settings.ts";
import { runEngine as runEngineWithSpecs } from "./engine.ts";
import { makeSources, SCHEMES } from "./sources.ts";

type PlainSource = Parameters<(typeof SCHEMES)[number]["label"]>[0];

const toPlain = ({ scheme: _, ...fields }: SourceSpec) => fields as PlainSource;

function toSpec(fields: SourceFields): Effect.Effect<SourceSpec, SentinelError> {
  const scheme: Scheme | undefined = SCHEMES.find(({ kind }) => kind === fields.kind);
  if (scheme) return Effect.succeed(specOf(scheme, fields));
  const kinds = SCHEMES.map(({ kind }) => kind).join(", ");
  return Effect.fail(badInput(`No source is of the kind ${quoted(fields.kind)}. Use one of ${kinds}.`));
}

export class Sources extends Context.Service<
  Sources,
  {
    /** Reads what was typed, with the names that the settings give. Opens nothing. */
    parse(source: string | PushSource, asker: Asker): Effect.Effect<PlainSource, SentinelError>;
    /** Starts reading a source. It closes with the scope. */
    open(source: PlainSource, options?: OpenOptions): Effect.Effect<Feed, SentinelError, Scope.Scope>;
    readonly secret: SecretLookup;
  }
>()("sentinel/source/Sources") {
  /** Fills `${SECRET}` placeholders from `secrets`, or else from the environment. */
  static readonly layerWith = (secrets?: SecretLookup): Layer.Layer<Sources, never, Settings> =>
    Layer.effect(
      Sources,
      Settings.useSync((settings) => {
        const { parse, open, secret } = makeSources(settings, secrets);
        return Sources.of({
          parse: (source, asker) => Effect.map(parse(source, asker), toPlain),
          open: (source, options) => Effect.flatMap(toSpec(source), (spec) => open(spec, options)),
          secret,
        });
      }),
    );

  static readonly layer: Layer.Layer<Sources, never, Settings> = Sources.layerWith();
}

const engineSources = Sources.useSync((given) =>
  EngineSources.of({
    parse: (source, asker) => Effect.flatMap(given.parse(source, asker), toSpec),
    open: (spec, options) => given.open(toPlain(spec), options),
    secret: (name) => given.secret(name),
    schemes: SCHEMES,
  }),
);

/** Runs until a client asks it to stop. `onListening` is called once clients can attach. */
export const runEngine = (...parameters: Parameters<typeof runEngineWithSpecs>) =>
  Effect.provideServiceEffect(runEngineWithSpecs(...parameters), EngineSources, engineSources);
