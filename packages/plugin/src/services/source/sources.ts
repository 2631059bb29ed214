import * as Native from "@sentinel-vision/native";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type * as Scope from "effect/Scope";
import { attempt, type SentinelError } from "../../base/errors.ts";
import { cameraLink } from "../../integrations/home-assistant/camera.ts";
import { hermesProfileOf } from "../../settings/paths.ts";
import { type Configuration, Settings } from "../../settings/settings.ts";
import { findCapture } from "./capture.ts";
import { openDebugVideo } from "./debug-video.ts";
import { withDrawnMasks } from "./drawn-masks.ts";
import { SourceFailure } from "./failure.ts";
import type { Feed } from "./feed.ts";
import { findFfmpeg } from "./ffmpeg.ts";
import { folderLink } from "./folder.ts";
import type { Attempt, Link } from "./link.ts";
import { masksFor } from "./masks.ts";
import { parseAddress, type SecretLookup } from "./net/address.ts";
import { networkLink } from "./net/link.ts";
import type { PushSource } from "./pushed.ts";
import { type Asker, labelOf, parseSource, type SourceSpec } from "./spec.ts";
import { type Retry, Supervisor } from "./supervisor.ts";

export interface OpenOptions {
  /** Reads a file as fast as it decodes, on its own clock, once. Live sources ignore it. */
  readonly flatOut?: boolean | undefined;
  /** The source shows a computer screen, although it is a recording or a stream. */
  readonly screen?: boolean | undefined;
  /** Decodes key frames only, whatever that misses. */
  readonly keyframes?: boolean | undefined;
  /** Where to write a video of what the gate sees. It is complete once the scope has closed. */
  readonly debugVideo?: string | undefined;
  /** The default is `transient`; a standing rule wants `always`. A file is never tried again. */
  readonly retry?: Retry | undefined;
  /** Only one picture is wanted: it comes from the main stream, and nothing is tried again. */
  readonly once?: boolean | undefined;
}

const direct = (input: (attempt: Attempt) => Native.Input): Link => ({
  connect: async (each) => each.native.connect(input(each)),
});

function linkOf(
  spec: SourceSpec,
  options: OpenOptions,
  settings: Configuration,
  secrets: SecretLookup,
): Link {
  switch (spec.kind) {
    case "file": {
      const file = { path: spec.path, ffmpeg: findFfmpeg(settings), loop: spec.loop && !options.flatOut };
      return direct(({ keyframes, hardware }) => ({ kind: "file", ...file, keyframes, hardware }));
    }
    case "camera":
    case "window":
      return direct(() => ({ ...spec, program: findCapture() }));
    case "screen":
      return direct(() => ({ ...spec, area: spec.area && [...spec.area], program: findCapture() }));
    case "folder":
      return folderLink(spec.path, options.once ?? false);
    case "ha":
      return cameraLink(spec.entity, settings, secrets);
    case "push":
      return spec.frames.link(settings.values.source_timeout_seconds);
    case "stream": {
      const substream = Object.entries(settings.values.substream_urls).find(([name]) => name === spec.name);
      if (!substream || options.once) return networkLink(spec.address, undefined, settings, secrets);
      return networkLink(
        parseAddress(substream[1], `substream_urls.${spec.name}`),
        spec.address,
        settings,
        secrets,
      );
    }
  }
}

const open = Effect.fnUntraced(function* (
  spec: SourceSpec,
  options: OpenOptions,
  settings: Configuration,
  secrets: SecretLookup,
) {
  const { values } = settings;
  const { boxes, warnings } = yield* attempt("source", () => masksFor(spec, withDrawnMasks(settings)));
  const link = yield* attempt("source", () => linkOf(spec, options, settings, secrets));
  if (spec.kind === "push") yield* Effect.addFinalizer(() => Effect.sync(() => spec.frames.abandon()));
  const realTime = spec.kind !== "file" || !options.flatOut;
  const screen = spec.kind === "screen" || spec.kind === "window" || (options.screen ?? false);
  const stillImages = spec.kind === "folder" || (spec.kind === "push" && spec.frames.stillImages);
  const speed = spec.kind === "file" && realTime ? spec.speed : 1;
  const video = options.debugVideo ? yield* openDebugVideo(options.debugVideo, settings) : undefined;
  // A sub-stream is cheap as it is.
  const savesByKeyframes = spec.kind === "stream" && !link.connectMain;

  const start = () => {
    const native = new Native.Feed({ screen, sensitivity: values.sensitivity, realTime, speed, stillImages });
    if ((spec.kind === "camera" || spec.kind === "stream") && !screen)
      native.checkLens(values.frozen_seconds);
    // Many of its cameras give the same still for minutes, which is no fault.
    if (spec.kind === "ha" && !screen) native.checkLens(0);
    if (values.clips && !options.once)
      native.keepClipBuffer(values.clip_before_seconds, values.clip_after_seconds);
    if (video) native.drawInto(video);
    native.mask(boxes.map((box) => [...box]));
    return new Supervisor(native, link, {
      label: labelOf(spec),
      realTime,
      stillImages,
      retry: spec.kind === "file" || options.once ? "never" : (options.retry ?? "transient"),
      keyframes: options.keyframes ? "always" : savesByKeyframes ? values.keyframes_only : "never",
      hardware: values.hardware_decoding === "off" || options.once ? undefined : values.hardware_decoding,
      warnings,
    });
  };
  return yield* Effect.acquireRelease(attempt("source", start), (feed) => Effect.promise(() => feed.close()));
});

const secretsIn =
  ({ env, home }: Configuration): SecretLookup =>
  (name) => {
    if (env[name] || hermesProfileOf(home) === undefined) return env[name];
    throw new SourceFailure(
      "invalid",
      `Only a running Hermes gives the secret ${name}, from the .env file of its profile. Start Hermes, or set it in the environment.`,
    );
  };

export class Sources extends Context.Service<
  Sources,
  {
    /** Reads what was typed, with the names that the settings give. Opens nothing. */
    parse(source: string | PushSource, asker: Asker): Effect.Effect<SourceSpec, SentinelError>;
    /** Starts reading a source. It closes with the scope. */
    open(spec: SourceSpec, options?: OpenOptions): Effect.Effect<Feed, SentinelError, Scope.Scope>;
    readonly secret: SecretLookup;
  }
>()("sentinel/source/Sources") {
  /** Fills `${SECRET}` placeholders from `secrets`, or else from the environment. */
  static readonly layerWith = (secrets?: SecretLookup): Layer.Layer<Sources, never, Settings> =>
    Layer.effect(
      Sources,
      Effect.gen(function* () {
        const settings = yield* Settings;
        const lookup = secrets ?? secretsIn(settings);
        return Sources.of({
          parse: (source, asker) => attempt("input", () => parseSource(source, asker, settings.values)),
          open: (spec, options = {}) => open(spec, options, settings, lookup),
          secret: lookup,
        });
      }),
    );

  static readonly layer: Layer.Layer<Sources, never, Settings> = Sources.layerWith();
}
