import { join } from "node:path";
import * as Context from "effect/Context";
import * as Layer from "effect/Layer";
import { attempt, type SentinelError } from "../base/errors.ts";
import { readConfigFile, readEnvFile } from "./files.ts";
import { absolutePath, cacheFolder, dataFolder, type Environment } from "./paths.ts";
import { fromEnvironment, misspeltVariables, type Resolved, resolveSettings } from "./resolve.ts";

export interface SettingsOptions {
  /** The data folder. The default is `SENTINEL_HOME`, else `~/.sentinel`. */
  readonly home?: string | undefined;
  /** Settings by name. They win over the environment, which wins over the config file. */
  readonly settings?: Readonly<Record<string, unknown>> | undefined;
  /** Stands in for `process.env`. */
  readonly env?: Environment | undefined;
}

export interface Configuration extends Resolved {
  readonly home: string;
  readonly cache: string;
  readonly env: Environment;
}

export const homeOf = ({ home, env = process.env }: SettingsOptions): string =>
  home === undefined ? dataFolder(env) : absolutePath(home);

/** Throws a `SentinelError` when a file is there but cannot be understood. */
export function configure({
  home: named,
  settings = {},
  env: given = process.env,
}: SettingsOptions): Configuration {
  const home = homeOf({ home: named, env: given });
  const saved = readEnvFile(home);
  const env = { ...saved, ...given };
  const { values, stated, warnings } = resolveSettings([
    ...readConfigFile(home, env),
    fromEnvironment(env),
    { place: "the options", values: settings },
  ]);
  const used = JSON.stringify([
    values.default_source,
    values.stream_urls,
    values.substream_urls,
    values.channels,
  ]);
  return {
    values,
    stated,
    warnings: [...warnings, ...misspeltVariables(saved, join(home, ".env"), used)],
    home,
    cache: cacheFolder(env),
    env,
  };
}

export class Settings extends Context.Service<Settings, Configuration>()("sentinel/settings/Settings") {
  static readonly layer = (options: SettingsOptions = {}): Layer.Layer<Settings, SentinelError> =>
    Layer.effect(
      Settings,
      attempt("input", () => configure(options)),
    );
}
