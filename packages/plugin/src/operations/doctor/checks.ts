/** The set-up check. It contacts only a server that the user named, and spends no vision call. */
import { execFile } from "node:child_process";
import { statfsSync } from "node:fs";
import { promisify } from "node:util";
import * as Effect from "effect/Effect";
import { attempt, messageOf, SentinelError } from "../../base/errors.ts";
import { counted } from "../../base/text/plain.ts";
import { type Check, check, type Finding, findingOf, ok, warning } from "../../domain/check.ts";
import { nameOf } from "../../services/inference/hub.ts";
import { downloadMegabytes } from "../../services/inference/install.ts";
import { chooseModels, type ModelChoice } from "../../services/judge/choose.ts";
import { embeddedModelStatus } from "../../services/judge/embedded/model.ts";
import { probeEndpoint } from "../../services/judge/endpoint/probe.ts";
import { PERCEPTION_MODEL } from "../../services/perception/model.ts";
import { Perception } from "../../services/perception/perception.ts";
import { findTesseract, INSTALL_TESSERACT } from "../../services/reading/tesseract.ts";
import { trySync } from "../../services/source/failure.ts";
import { findFfmpeg } from "../../services/source/ffmpeg.ts";
import { findLibheif, INSTALL_LIBHEIF } from "../../services/source/heif.ts";
import { findBrowser } from "../../services/source/page/find-browser.ts";
import { cameraScheme } from "../../services/source/schemes/camera.ts";
import { listDevices } from "../../services/source/schemes/capture.ts";
import { screenScheme } from "../../services/source/schemes/screen.ts";
import { Sources } from "../../services/source/sources.ts";
import { labelOf, type SourceSpec, specOf, traitsOf } from "../../services/source/spec.ts";
import { takeStill } from "../../services/source/still.ts";
import { hermesProfileOf } from "../../settings/paths.ts";
import { Settings } from "../../settings/settings.ts";
import { type Database, write } from "../../store/database.ts";
import { fullDiskProblem } from "../../store/errors.ts";
import { accelerator } from "./accelerator.ts";
import { pagesIn } from "./named-sources.ts";

const ffmpeg = Effect.gen(function* () {
  const settings = yield* Settings;
  const path = yield* attempt("source", () => findFfmpeg(settings));
  const { stdout } = yield* Effect.tryPromise({
    try: (signal) => promisify(execFile)(path, ["-version"], { signal, timeout: 10_000 }),
    catch: (error) =>
      new SentinelError({
        code: "source",
        message: `${path} does not run (${messageOf(error)}). Reinstall ffmpeg.`,
      }),
  });
  // Builds from git have no number, and are new enough.
  const [, major = "99", minor = "0"] = /version n?(\d+)\.(\d+)/.exec(stdout) ?? [];
  const version = /version (\S+)/.exec(stdout)?.[1] ?? "unknown";
  const tooOld = Number(major) * 100 + Number(minor) < 501;
  return tooOld
    ? findingOf("fail", `${path} is version ${version}. Install ffmpeg 5.1 or later.`)
    : ok(`${version} at ${path}`);
});

export const modelOf = Effect.fnUntraced(function* (choice: ModelChoice) {
  if (choice.kind === "endpoint") return yield* probeEndpoint(choice.endpoint);
  if (choice.kind === "none")
    return findingOf(
      "warn",
      "None, so changes are reported unjudged. Remove the model setting to use the embedded one.",
    );
  if (choice.kind === "unstated" && (yield* Settings).values.hub_url) return ok("the hub's, for its rules");
  const { installed, name, downloadMegabytes } = embeddedModelStatus((yield* Settings).cache);
  return ok(
    `${name}, embedded${installed ? "" : `; its ${downloadMegabytes} MB are downloaded on first use`}`,
  );
});

const perception = Effect.gen(function* () {
  const status = yield* (yield* Perception).status;
  if (status.state === "failed") return findingOf("warn", status.reason);
  if (status.state === "off") return ok("switched off, so frames are chosen by their colours");
  if (status.state === "ready") return ok(nameOf(PERCEPTION_MODEL));
  const command =
    hermesProfileOf((yield* Settings).home) === undefined ? "sentinel download" : "hermes sentinel setup";
  return warning(
    "Its model is not installed, so frames are chosen by their colours, and more events are missed.",
    `Run \`${command}\`, which fetches ${downloadMegabytes(PERCEPTION_MODEL)} MB.`,
  );
});

const reading = Settings.useSync((settings) => {
  const path = findTesseract(settings);
  return path === undefined
    ? warning(
        "Tesseract is not installed, so words and numbers are left to the vision model.",
        INSTALL_TESSERACT,
      )
    : ok(`Tesseract at ${path}`);
});

/** Few people need it, so its absence is no warning. */
const heif = Settings.useSync((settings) => {
  const path = findLibheif(settings);
  return ok(path ? `libheif at ${path}` : `not read, since libheif is not installed. ${INSTALL_LIBHEIF}`);
});

const LOW_DISK_BYTES = 500e6;

const storage = Effect.gen(function* () {
  const { home } = yield* Settings;
  const full = fullDiskProblem(home);
  if (full) return findingOf("fail", full);
  yield* write(() => undefined);
  const { bavail, bsize } = yield* attempt("storage", () => statfsSync(home));
  const detail = `${home}, ${((bavail * bsize) / 1e9).toFixed(1)} GB free`;
  return bavail * bsize < LOW_DISK_BYTES ? findingOf("warn", `${detail}. Free some space.`) : ok(detail);
});

const settings = (isLocal: boolean) =>
  Settings.useSync(({ warnings, values, stated }): Finding => {
    if (warnings.length > 0) return warning(warnings.join(" "), "Correct or remove them.");
    const [perHour, perDay] = (["vision_calls_per_hour", "vision_calls_per_day"] as const).map((cap) =>
      Number.isFinite(values[cap]) && (stated.has(cap) || !isLocal) ? values[cap] : "unlimited",
    );
    if (perHour === perDay && perDay === "unlimited") return ok("no limit on vision calls");
    return ok(`at most ${perHour} vision calls an hour and ${perDay} a day`);
  });

const DEVICE_TIMEOUT_MS = 8000;

const device = (spec: SourceSpec) =>
  Effect.scoped(takeStill(spec)).pipe(
    Effect.as(ok(`${labelOf(spec)} delivers pictures`)),
    Effect.timeoutOrElse({
      duration: DEVICE_TIMEOUT_MS,
      orElse: () =>
        Effect.succeed(
          findingOf("warn", `${labelOf(spec)} sent no picture. Close any program that is using it.`),
        ),
    }),
  );

/** Its absence is a warning only once a page is named. */
const browser = Effect.gen(function* () {
  const settings = yield* Settings;
  const isNeeded = pagesIn(settings.values).length > 0 || settings.values.browser !== "";
  return yield* trySync(() => ok(findBrowser(settings))).pipe(
    Effect.catch((failure) =>
      isNeeded ? Effect.fail(failure) : Effect.succeed(ok(`none. ${failure.message}`)),
    ),
  );
});

const defaultSource = Effect.gen(function* () {
  const spec = yield* (yield* Sources).parse("", "owner");
  const names = Object.keys((yield* Settings).values.stream_urls);
  return ok(`${labelOf(spec)} by default, and ${counted(names.length, "named stream")}`);
});

/** A check must not show a dialog, so this asks only whether the desktop could share a screen. */
const shareableScreen = Effect.as(
  listDevices("screens"),
  ok("your desktop can share a monitor, and asks which when it is first watched"),
);

export interface CheckOptions {
  /** Opens the webcam and the screen for a moment. */
  readonly probe: boolean;
  /** The labels of the sources that are being watched, and so need not be opened for the check. */
  readonly online: ReadonlyArray<string>;
  /** The name of a host's model. */
  readonly lent: string | undefined;
  /** Why the model's last call failed. A server may list its models and still answer no question. */
  readonly modelFailure: Finding | undefined;
}

/** A missing webcam or screen only warns: a server has neither, and needs neither. */
export const runChecks = Effect.fnUntraced(function* (options: CheckOptions) {
  const { probe, online, lent, modelFailure } = options;
  const { first, fallback } = yield* chooseModels(yield* Settings);
  const tried = (id: string, title: string, spec: SourceSpec) =>
    check(
      id,
      title,
      "warn",
      online.includes(labelOf(spec))
        ? Effect.succeed(ok(`${labelOf(spec)} is being watched`))
        : traitsOf(spec).asksConsent
          ? shareableScreen
          : device(spec),
    );
  const known = modelFailure ?? (lent ? ok(lent) : undefined);
  const checks: Array<Effect.Effect<Check, never, Settings | Sources | Database>> = [
    check("ffmpeg", "ffmpeg", "fail", ffmpeg),
    check("model", "Vision model", "fail", known ? Effect.succeed(known) : modelOf(first)),
    ...(["endpoint", "embedded"].includes(fallback.kind)
      ? [check("fallback", "Fallback", "warn", modelOf(fallback))]
      : []),
    check("perception", "Perception", "warn", perception),
    check("accelerator", "Accelerator", "warn", accelerator),
    check("reading", "Reading", "warn", reading),
    check("heif", "HEIC photos", "warn", heif),
    check("storage", "Storage", "fail", storage),
    check("settings", "Settings", "fail", settings(!lent && ["embedded", "unstated"].includes(first.kind))),
    check("sources", "Sources", "warn", defaultSource),
    check("browser", "Browser", "warn", browser),
    ...(probe
      ? [
          tried("camera", "Webcam", specOf(cameraScheme, { kind: "camera", index: 0 })),
          tried("screen", "Screen", specOf(screenScheme, { kind: "screen", monitor: 1 })),
        ]
      : []),
  ];
  return yield* Effect.all(checks, { concurrency: "unbounded" });
});
