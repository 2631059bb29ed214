import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { unquoted } from "../base/text/typed.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Finds the name on disk when its accents are in another Unicode form (NFC or NFD) than those typed. */
function asOnDisk(path: string): string {
  if (!/\P{ASCII}/u.test(path) || path === dirname(path) || existsSync(path)) return path;
  const [folder, typed] = [asOnDisk(dirname(path)), basename(path)];
  const wanted = typed.normalize();
  try {
    if (/\P{ASCII}/u.test(typed) && !existsSync(join(folder, typed)))
      return join(folder, readdirSync(folder).find((name) => name.normalize() === wanted) ?? typed);
  } catch {
    // The folder cannot be listed. The caller reports that when it opens the path.
  }
  return join(folder, typed);
}

/** Resolves a typed path, including the `~` that no shell expanded because it was quoted or in a file. */
export const absolutePath = (typed: string): string =>
  asOnDisk(resolve(typed.replace(/^~(?=$|[\\/])/, () => homedir())));

/** The path in a variable, which keeps its quotes when Windows or a container's settings gave it. */
export function pathIn(variable = ""): string | undefined {
  const typed = unquoted(variable.trim());
  return typed ? absolutePath(typed) : undefined;
}

/** Where the database and the photos live. */
export const dataFolder = (env: Environment): string =>
  pathIn(env.SENTINEL_HOME) ?? absolutePath("~/.sentinel");

const UNDER_HERMES = ["", "plugin-data", "sentinel-vision", "engine"].join(sep);

/** The Hermes profile whose data folder `home` is, if it is one. */
export const hermesProfileOf = (home: string): string | undefined =>
  home.endsWith(UNDER_HERMES) ? home.slice(0, -UNDER_HERMES.length) : undefined;

export const hermesHomeOf = (home: string, env: Environment): string =>
  hermesProfileOf(home) ?? absolutePath(env.HERMES_HOME?.trim() || "~/.hermes");

/** Downloads, shared by every data folder. Deleting it loses nothing. */
export const cacheFolder = (env: Environment): string =>
  pathIn(env.SENTINEL_CACHE) ?? absolutePath(join(env.XDG_CACHE_HOME || "~/.cache", "sentinel-vision"));
