/** Sends what code logs through Effect to the data folder's log, and to standard error when asked. */
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import type { LogLevel } from "effect/LogLevel";
import * as References from "effect/References";
import { oneLine } from "../../base/text/plain.ts";
import type { Environment } from "../../settings/paths.ts";
import { Settings } from "../../settings/settings.ts";
import { describeEntry, type Level, type LogEntry } from "./entry.ts";
import { appendEntry } from "./file.ts";
import { scrubberOf } from "./scrub.ts";

const LEVEL_OF: Partial<Record<LogLevel, Level>> = {
  Fatal: "error",
  Error: "error",
  Warn: "warn",
  Info: "info",
};
const MAX_MESSAGE = 1000;
const MAX_CAUSE = 6000;

/** `--verbose` sets this variable. */
const isVerbose = (env: Environment): boolean => Boolean(env.SENTINEL_DEBUG);

/** Replaces Effect's own logger, which prints to standard output, with one that hands `write` each scrubbed entry. */
export function layerLogTo(
  write: (entry: LogEntry) => void,
  env: Environment,
  placeholders = () => "",
): Layer.Layer<never> {
  const logger = Logger.make(({ message, logLevel, cause, fiber, date }) => {
    // Made for each line, since a secret may have been added to .env meanwhile.
    const scrub = scrubberOf(env, placeholders());
    const { source, rule } = fiber.getRef(References.CurrentLogAnnotations);
    const entry: LogEntry = {
      time: date.toISOString(),
      level: LEVEL_OF[logLevel] ?? "debug",
      pid: process.pid,
      source: typeof source === "string" ? scrub(source) : null,
      rule: typeof rule === "string" ? rule : null,
      message: oneLine(scrub([message].flat().join(" ")), MAX_MESSAGE),
      cause: cause.reasons.length > 0 ? scrub(Cause.pretty(cause)).slice(0, MAX_CAUSE) : null,
    };
    if (isVerbose(env)) process.stderr.write(`${describeEntry(entry, entry.time)}\n`);
    write(entry);
  });
  const least = Layer.succeed(References.MinimumLogLevel, isVerbose(env) ? "Debug" : "Info");
  return Layer.merge(Logger.layer([logger]), least);
}

/** For a command that has no data folder of its own: only `--verbose` shows its log. */
export const layerLogWithoutFile = (): Layer.Layer<never> => layerLogTo(() => undefined, process.env);

export const layerLog: Layer.Layer<never, never, Settings> = Layer.unwrap(
  Effect.map(Settings, ({ home, env, values }) => {
    const write = (entry: LogEntry) => {
      try {
        appendEntry(home, entry);
      } catch {
        // The disk is full or the data folder is missing. Nowhere is left to say so, and the work goes on.
      }
    };
    return layerLogTo(write, env, () => JSON.stringify(values));
  }),
);
