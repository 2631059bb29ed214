/** Lists what there is to watch. Devices are asked in child processes, so none can hang the list. */
import { execFile } from "node:child_process";
import * as Effect from "effect/Effect";
import { messageOf } from "../../base/errors.ts";
import { oneLine } from "../../base/text/plain.ts";
import { Settings } from "../../settings/settings.ts";
import { findCapture } from "./capture.ts";
import { parseAddress, shownOf } from "./net/address.ts";
import { Sources } from "./sources.ts";
import { labelOf, type SourceSpec } from "./spec.ts";

export interface ListedSource {
  /** What to give as the source. */
  readonly spec: string;
  readonly kind: "camera" | "screen" | "window" | "stream" | "ha";
  readonly name: string;
  /** Null when it was not tried. */
  readonly available: boolean | null;
  readonly detail: string;
  readonly width?: number;
  readonly height?: number;
}

export interface SourceList {
  readonly default_source: string;
  readonly hint: string;
  readonly sources: ReadonlyArray<ListedSource>;
}

export interface ListOptions {
  /** Opens each webcam for a moment, which lights it up. The default is true. */
  readonly probeCameras?: boolean | undefined;
  /** Connects to each configured stream. */
  readonly probeStreams?: boolean | undefined;
  /** Includes open windows, whose titles are private. */
  readonly windows?: boolean | undefined;
  /** Includes Home Assistant's cameras. The default is true. */
  readonly homeAssistant?: boolean | undefined;
}

const HINT =
  "Also file:PATH, folder:PATH, window:TITLE and screen:1@x,y,w,h. Network cameras are named in the stream_urls setting.";
const LIST_PATIENCE_MS = 5000;
const PROBE_PATIENCE_MS = 8000;

/** The capture program's rows, or the reason that there are none. */
const ask = (what: "cameras" | "screens" | "windows") =>
  Effect.promise(() =>
    new Promise<string[][]>((resolve, reject) => {
      // Not `timeout`, which waits for the child's end: one stuck in a driver outlives its killing.
      const options = { signal: AbortSignal.timeout(LIST_PATIENCE_MS), killSignal: "SIGKILL" } as const;
      execFile(findCapture(), ["list", what], options, (error, stdout) => {
        if (!error)
          return resolve(
            stdout
              .split("\n")
              .filter(Boolean)
              .map((line) => line.split("\t")),
          );
        reject(
          new Error(
            /^failed \S+ (.*)/.exec(stdout)?.[1] ?? `The system did not list its ${what}. Try again.`,
          ),
        );
      });
    }).catch(messageOf),
  );

const probe = (entry: ListedSource, spec: SourceSpec) =>
  Effect.gen(function* () {
    const feed = yield* (yield* Sources).open(spec, { once: true });
    for (;;) {
      const signal = yield* feed.next();
      if (signal.type === "failed") return yield* signal.error;
      const frame = feed.latest();
      frame?.release();
      if (frame) return { ...entry, available: true, width: frame.width, height: frame.height };
    }
  }).pipe(
    Effect.scoped,
    Effect.catch(({ message }) => Effect.succeed({ ...entry, available: false, detail: message })),
    Effect.timeoutOrElse({
      duration: PROBE_PATIENCE_MS,
      orElse: () => Effect.succeed({ ...entry, available: false, detail: "It sent no picture in time." }),
    }),
  );

const missing = (kind: ListedSource["kind"], spec: string, detail: string): ListedSource[] => [
  { spec, kind, name: "", available: false, detail },
];

const cameras = Effect.fnUntraced(function* (probes: boolean) {
  const rows = yield* ask("cameras");
  if (typeof rows === "string") return missing("camera", "camera:0", rows);
  if (rows.length === 0) return missing("camera", "camera:0", "No webcam was found. Plug one in.");
  return yield* Effect.forEach(
    rows.sort(([a], [b]) => Number(a) - Number(b)),
    ([index, name = ""]): Effect.Effect<ListedSource, never, Sources> => {
      const entry = {
        spec: `camera:${index}`,
        kind: "camera",
        name: oneLine(name),
        available: null,
        detail: "",
      } as const;
      return probes ? probe(entry, { kind: "camera", index: Number(index) }) : Effect.succeed(entry);
    },
    { concurrency: "unbounded" },
  );
});

const sized = (width?: string, height?: string) => ({
  available: true,
  width: Number(width),
  height: Number(height),
});

const screens = Effect.map(ask("screens"), (rows): ListedSource[] =>
  typeof rows === "string"
    ? missing("screen", "screen:1", rows)
    : rows.map(([name = "", width, height], index) => ({
        spec: `screen:${index + 1}`,
        kind: "screen",
        name: oneLine(name),
        detail: index === 0 ? "primary" : "",
        ...sized(width, height),
      })),
);

/** With no display, the entry for screens says so already. */
const windows = Effect.map(ask("windows"), (rows): ListedSource[] =>
  (typeof rows === "string" ? [] : rows)
    .filter(([title, application]) => title || application)
    .map(([title = "", application = "", width, height]) => ({
      spec: `window:${oneLine(title || application)}`,
      kind: "window",
      name: oneLine(application),
      detail: "",
      ...sized(width, height),
    })),
);

function stream(name: string, url: string, probes: boolean): Effect.Effect<ListedSource, never, Sources> {
  const entry = { spec: `stream:${name}`, kind: "stream", name, available: null } as const;
  try {
    const address = parseAddress(url, `stream_urls.${name}`);
    const listed = { ...entry, detail: shownOf(address) };
    return probes ? probe(listed, { kind: "stream", name, address }) : Effect.succeed(listed);
  } catch (error) {
    return Effect.succeed({ ...entry, available: false, detail: messageOf(error) });
  }
}

const houseCameras = Effect.fnUntraced(
  function* (probes: boolean) {
    const { listEntities } = yield* Effect.promise(
      () => import("../../integrations/home-assistant/census.ts"),
    );
    return yield* Effect.forEach(
      (yield* listEntities).filter(({ id }) => id.startsWith("camera.")),
      ({ id, name, state }): Effect.Effect<ListedSource, never, Sources> => {
        const entry = { spec: `ha:${id}`, kind: "ha", name, available: null, detail: "" } as const;
        if (state === "unavailable") return Effect.succeed({ ...entry, available: false });
        return probes ? probe(entry, { kind: "ha", entity: id }) : Effect.succeed(entry);
      },
      { concurrency: 8 },
    );
  },
  Effect.catch(({ message }) => Effect.succeed(missing("ha", "ha:", message))),
);

export const listSources = Effect.fnUntraced(function* (options: ListOptions = {}) {
  const { stream_urls, home_assistant_url } = (yield* Settings).values;
  const streams = Object.entries(stream_urls);
  const groups = yield* Effect.all(
    [
      cameras(options.probeCameras ?? true),
      screens,
      options.windows ? windows : Effect.succeed([]),
      Effect.forEach(streams, ([name, url]) => stream(name, url, options.probeStreams ?? false), {
        concurrency: 8,
      }),
      home_assistant_url && options.homeAssistant !== false
        ? houseCameras(options.probeStreams ?? false)
        : Effect.succeed([]),
    ],
    { concurrency: "unbounded" },
  );
  const byDefault = yield* (yield* Sources)
    .parse("", "owner")
    .pipe(Effect.match({ onSuccess: labelOf, onFailure: ({ message }) => `none. ${message}` }));
  const list: SourceList = { default_source: byDefault, hint: HINT, sources: groups.flat() };
  return list;
});
