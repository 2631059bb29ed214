/** Where a path really leads. */
import { readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, parse, relative, sep } from "node:path";

const MAX_PATH_LENGTH = 4096;
const MAX_NAMES = 256;
const MAX_LINKS = 40;
const SEPARATORS = sep === "/" ? "/" : /[\\/]/;

/** Expands a leading `~`. Undefined for another user's `~name`. */
export function withHome(path: string): string | undefined {
  if (!path.startsWith("~")) return path;
  return path === "~" || path[1] === "/" || path[1] === sep ? homedir() + path.slice(1) : undefined;
}

function attempt(read: (path: string) => string, path: string): string | undefined {
  try {
    return read(path);
  } catch {
    return undefined;
  }
}

/**
 * Resolves a path one name at a time, as the system does: `link/..` is the parent of the link's target, and a link may
 * point at a file that does not exist yet. Undefined when the result cannot be known.
 */
export function resolvePath(typed: string | undefined, cwd: string | undefined): string | undefined {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: programs disagree on which of them are blanks
  if (!typed || typed.length > MAX_PATH_LENGTH || /[\x00-\x1f\x85]/.test(typed)) return undefined;
  const expanded = withHome(typed);
  if (expanded === undefined) return undefined;
  const path = isAbsolute(expanded) ? expanded : cwd && isAbsolute(cwd) && cwd + sep + expanded;
  if (!path) return undefined;

  const namesOf = (text: string) => text.slice(parse(text).root.length).split(SEPARATORS).reverse();
  const pending = namesOf(path);
  if (pending.length > MAX_NAMES) return undefined;
  let place = parse(path).root;
  let links = 0;
  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    place = join(place, name);
    // Links under /proc would resolve to this process's files, not the agent's.
    if (place === "/proc") return undefined;
    const target = attempt(readlinkSync, place);
    if (target === undefined) continue;
    if (++links > MAX_LINKS) return undefined;
    place = parse(target).root || dirname(place);
    pending.push(...namesOf(target));
  }
  return asStored(place);
}

/** The path in the letter case stored on disk, for file systems that ignore case. */
function asStored(path: string): string {
  for (let known = path; known !== dirname(known); known = dirname(known)) {
    const real = attempt(realpathSync.native, known);
    if (real !== undefined) return join(real, path.slice(known.length));
  }
  return path;
}

/** Both paths must come from `resolvePath`. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Bash opens a connection for these, and Hermes reads files through bash. */
export const isSocketPath = (path: string): boolean => /\/dev\/(tcp|udp)\//.test(path);

export function isOnNetwork(location: unknown, cwd: string | undefined): boolean {
  if (typeof location !== "string") return true;
  const path = location.trim().replace(/^file:(\/\/(?=\/))?/i, "");
  if (path.includes("://") || /^[\\/]{2}/.test(path) || isSocketPath(path)) return true;
  return /(^|\/)(tcp|udp)\//.test(path) && isSocketPath(resolvePath(path, cwd ?? "/dev") ?? "/dev/tcp/");
}
