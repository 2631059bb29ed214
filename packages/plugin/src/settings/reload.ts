/** Takes edits to the settings' files into a `Configuration` that is in use. */
import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { attempt, badInput } from "../base/errors.ts";
import { configFilesOf, envFileOf } from "./files.ts";
import type { Configuration } from "./settings.ts";
import { SETTING_NAMES, type SettingName } from "./table.ts";

/** `env` stands for any variable, such as a key or a password. */
export type Changed = ReadonlyArray<SettingName | "env">;

/** An editor may empty or rename a file before it writes, and reading it then would drop every mask. */
const SETTLE_MS = 300;

/** Undefined for a file that is missing, or as empty as a failed save leaves it. */
function stampOf(path: string): string | undefined {
  const stats = Result.getOrUndefined(Result.try(() => statSync(path, { bigint: true })));
  return stats?.size ? `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}` : undefined;
}

/** Updates `settings` in place, and returns what differed. */
export function adopt(settings: Configuration, { values, env, stated, warnings }: Configuration): Changed {
  const changed = SETTING_NAMES.filter((name) => !isDeepStrictEqual(settings.values[name], values[name]));
  const isEnvChanged = !isDeepStrictEqual(settings.env, env);
  for (const name of Object.keys(settings.env)) Reflect.deleteProperty(settings.env, name);
  Object.assign(settings.env, env);
  Object.assign(settings.values, values);
  Object.assign(settings, { stated, warnings });
  return isEnvChanged ? [...changed, "env"] : changed;
}

/**
 * Returns an effect that gives the settings anew once for each finished edit, and otherwise undefined. It fails if they
 * cannot be read, or if the config file has gone.
 */
export function editsOf({ home, env, reread }: Configuration) {
  const stamps = () =>
    new Map([...configFilesOf(home, env), envFileOf(home)].map((path) => [path, stampOf(path)]));
  const configIn = (found: ReturnType<typeof stamps>) =>
    configFilesOf(home, env).find((path) => found.get(path));
  let known = stamps();
  let config = configIn(known);
  return Effect.gen(function* () {
    const found = stamps();
    if (!reread || isDeepStrictEqual(found, known)) return undefined;
    yield* Effect.sleep(SETTLE_MS);
    if (!isDeepStrictEqual(found, stamps())) return undefined;
    known = found;
    if (config && !configIn(found))
      return yield* badInput(
        `${config} has gone or is empty. Put it back, or restart the engine to use the defaults.`,
      );
    config = configIn(found);
    return yield* attempt("input", reread);
  });
}
