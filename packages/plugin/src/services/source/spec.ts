/** What a user may type as a source. */
import { createHmac, randomBytes } from "node:crypto";
import { realpathSync, type Stats, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { badInput } from "../../base/errors.ts";
import { didYouMean } from "../../base/text/nearest.ts";
import { oneLine, quoted } from "../../base/text/plain.ts";
import { unquoted, withoutInvisibles } from "../../base/text/typed.ts";
import { isEntityId } from "../../integrations/home-assistant/entity.ts";
import { NOT_NAMED } from "../../integrations/home-assistant/server.ts";
import { absolutePath } from "../../settings/paths.ts";
import type { SettingValues } from "../../settings/table.ts";
import { type CameraAddress, looksLikeAddress, parseAddress, shownOf } from "./net/address.ts";
import { PushedFrames, type PushSource } from "./pushed.ts";

export type SourceSpec =
  | { readonly kind: "file"; readonly path: string; readonly loop: boolean; readonly speed: number }
  | { readonly kind: "folder"; readonly path: string }
  | { readonly kind: "camera"; readonly index: number }
  | { readonly kind: "screen"; readonly monitor: number; readonly area?: ReadonlyArray<number> }
  /** `name` is part of its title, or of its application's name. */
  | { readonly kind: "window"; readonly name: string }
  /** `name` is its entry in `stream_urls`. */
  | { readonly kind: "stream"; readonly address: CameraAddress; readonly name?: string }
  /** A camera of Home Assistant's. */
  | { readonly kind: "ha"; readonly entity: string }
  | { readonly kind: "push"; readonly frames: PushedFrames };

/**
 * The owner is at the command line or calls the library. A guest is a chat, a tool call or a page: words
 * that a stranger may have planted, which must not send Sentinel or its secrets to a host of their choice.
 */
export type Asker = "owner" | "guest";

type Names = Pick<SettingValues, "default_source" | "stream_urls"> &
  Partial<Pick<SettingValues, "home_assistant_url">>;

const FORMS = "Use a video file, camera:0, screen, window:TITLE, folder:PATH or stream:NAME.";
const KINDS = ["camera", "webcam", "screen", "monitor", "window", "file", "folder", "stream"];
const MAX_SPEED = 1000;
const MAX_LENGTH = 4096;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(absolutePath(path));
  } catch {
    return undefined;
  }
}

const exists = (path: string): boolean => statOf(path) !== undefined;

function fileSpec(typed: string): SourceSpec {
  // A name may really hold a question mark.
  const [, name = typed, query = ""] = exists(typed) ? [] : (/^(.*)\?(\w+=[^?/]*)$/.exec(typed) ?? []);
  let loop = false;
  let speed = 1;
  for (const [key, value] of new URLSearchParams(query.toLowerCase())) {
    if (key === "loop" && /^(true|yes|on|1|false|no|off|0)$/.test(value))
      loop = /^(true|yes|on|1)$/.test(value);
    else if (key === "speed" && Number(value) > 0 && Number(value) <= MAX_SPEED) speed = Number(value);
    else
      throw badInput(
        `A file takes ?loop=true and ?speed=N (up to ${MAX_SPEED}), not ${quoted(/^(loop|speed)$/.test(key) ? `${key}=${value}` : key)}.`,
      );
  }
  if (name.trim() === "") throw badInput("Name the file after file:, as in file:clip.mp4.");
  return { kind: "file", path: absolutePath(name), loop, speed };
}

function fileUrlSpec(typed: string): SourceSpec {
  try {
    const url = new URL(typed);
    return fileSpec(fileURLToPath(url) + url.search);
  } catch {
    return fileSpec(typed.slice("file://".length));
  }
}

function screenSpec(typed: string, monitor: string | undefined, area: string | undefined): SourceSpec {
  const spec = { kind: "screen", monitor: Number(monitor ?? 1) } as const;
  if (area === undefined) return spec;
  const pixels = /^ *\d{1,5} *(, *\d{1,5} *){3}$/.test(area) ? area.split(",").map(Number) : [];
  if (pixels[2] && pixels[3]) return { ...spec, area: pixels };
  throw badInput(
    `${quoted(typed)} is not a screen area. Give x,y,w,h in pixels, as in screen:1@0,0,800,600.`,
  );
}

function namedStream(typed: string, { stream_urls: urls }: Names): SourceSpec | undefined {
  const names = Object.keys(urls);
  const name =
    names.find((each) => each === typed) ??
    names.find((each) => each.toLowerCase() === typed.normalize().toLowerCase());
  if (name === undefined) return undefined;
  return { kind: "stream", name, address: parseAddress(urls[name] ?? "", `stream_urls.${name}`) };
}

function addressSpec(typed: string, asker: Asker, names: Names): SourceSpec {
  const byDefault = typed === names.default_source;
  const address = parseAddress(typed, byDefault ? "default_source" : undefined);
  const isAt = (url: string) => {
    try {
      return parseAddress(url).template === address.template;
    } catch {
      return false;
    }
  };
  if (asker === "guest" && !isAt(names.default_source))
    throw badInput(
      "A URL cannot be given here. Add it to the stream_urls setting under a name, then use that name.",
    );
  const name = Object.keys(names.stream_urls).find((each) => isAt(names.stream_urls[each] ?? ""));
  return name === undefined ? { kind: "stream", address } : { kind: "stream", name, address };
}

function entitySpec(typed: string, names: Names): SourceSpec {
  if (!names.home_assistant_url) throw badInput(NOT_NAMED);
  const entity = (typed.includes(".") ? typed : `camera.${typed}`).toLowerCase();
  if (isEntityId(entity) && entity.startsWith("camera.")) return { kind: "ha", entity };
  throw badInput(
    "Give a camera's entity id after ha:, as in ha:camera.porch. `sentinel sources` lists them.",
  );
}

function prefixedSpec(prefix: string, rest: string, names: Names): SourceSpec | undefined {
  if (prefix === "file") return rest.startsWith("//") ? fileUrlSpec(`file:${rest}`) : fileSpec(rest);
  if (prefix === "ha") return entitySpec(rest, names);
  if (prefix === "folder" || prefix === "dir") {
    if (rest === "") throw badInput("Name the folder after folder:, as in folder:~/snapshots.");
    return { kind: "folder", path: absolutePath(rest) };
  }
  if (prefix === "window" || prefix === "app") {
    const name = oneLine(unquoted(rest));
    if (name === "") throw badInput("Give part of the window's title or application, as in window:Firefox.");
    return { kind: "window", name };
  }
  if (prefix !== "stream" && prefix !== "snapshot") return undefined;
  const stream = namedStream(rest, names);
  if (stream) return stream;
  const shown = /^[\w.-]+$/.test(rest) ? quoted(rest) : "of that name";
  throw badInput(
    `There is no stream ${shown}. Add it to the stream_urls setting.${didYouMean(rest, Object.keys(names.stream_urls))}`,
  );
}

function unknownSource(typed: string, prefix: string | undefined, names: Names): Error {
  // What was meant as a URL may hold a password.
  const shown = /[@=]/.test(typed) || (prefix && typed.includes("/")) ? `${prefix ?? ""}…` : typed;
  const words = [...KINDS, ...Object.keys(names.stream_urls)].filter((word) => word !== prefix);
  return badInput(`Unknown source ${quoted(shown)}. ${FORMS}${didYouMean(prefix ?? typed, words)}`);
}

/** A file manager's "Copy as path" adds quotes, and sometimes a direction mark. */
function bare(input: string): string {
  const typed = unquoted(withoutInvisibles(input).trim()).trim();
  const [, prefix, path = ""] = /^((?:file|folder|dir) *: *)(.*)$/is.exec(typed) ?? [];
  return prefix ? prefix + unquoted(path).trim() : typed;
}

/** Throws a `SentinelError` that says which forms exist. Empty text, or `default`, is the default source. */
export function parseSource(input: string | PushSource, asker: Asker, given: Names): SourceSpec {
  if (input instanceof PushedFrames) return { kind: "push", frames: input };
  if (typeof input !== "string") throw badInput(`A source must be text. ${FORMS}`);
  if (input.length > MAX_LENGTH)
    throw badInput(`The source is longer than ${MAX_LENGTH} characters. ${FORMS}`);
  const names = { ...given, default_source: bare(given.default_source) };
  const typed = /^(default)?$/i.test(bare(input)) ? names.default_source || "camera" : bare(input);
  const camera = /^(?:(?:camera|cam|webcam)(?: *: *(\d{1,3}))?|(\d{1,3}))$/i.exec(typed);
  if (camera) return { kind: "camera", index: Number(camera[1] ?? camera[2] ?? 0) };
  const screen = /^(?:screen|monitor)(?: *: *(\d{1,3}))?(?: *@(.*))?$/i.exec(typed);
  if (screen) return screenSpec(typed, screen[1], screen[2]);
  if (looksLikeAddress(typed) && !/^(file|folder|dir):/i.test(typed)) return addressSpec(typed, asker, names);
  // On Windows, merely looking for \\host\share logs in to that host.
  const isShare =
    /^(?:(?:folder|dir|file) *: *)?(?:\\[\\/]|\/\\)|^(?:(?:folder|dir) *: *)?\/\/|^file *: *\/\/(?!\/[^\\/]|localhost\/[^\\/])/i;
  if (asker === "guest" && typed !== names.default_source && isShare.test(typed))
    throw badInput("A network share cannot be given here. Mount it, then use its local path.");

  const [, typedPrefix, rest = ""] = /^([a-z][a-z0-9+-]+) *: *(.*)$/is.exec(typed) ?? [];
  const prefix = typedPrefix?.toLowerCase();
  const spec = prefix === undefined ? namedStream(typed, names) : prefixedSpec(prefix, rest, names);
  if (spec) return spec;
  const path = [typed, input].find(exists);
  if (path)
    return statOf(path)?.isDirectory() ? { kind: "folder", path: absolutePath(path) } : fileSpec(path);
  if (prefix === undefined && /[\\/.]/.test(typed) && !/:.*@|(pass|pwd|token)\w*=/i.test(typed))
    return fileSpec(typed);
  throw unknownSource(typed, prefix, names);
}

/** A name with no secret in it, to show and to store. Parsing it gives the source back, a file's options aside. */
export function labelOf(spec: SourceSpec): string {
  switch (spec.kind) {
    case "file":
    case "folder":
      return `${spec.kind}:${spec.path}`;
    case "camera":
      return `camera:${spec.index}`;
    case "screen":
      return `screen:${spec.monitor}${spec.area ? `@${spec.area.join(",")}` : ""}`;
    case "window":
      return `window:${spec.name}`;
    case "stream":
      if (spec.name !== undefined) return `stream:${spec.name}`;
      return `${spec.address.as ? `${spec.address.as}:` : ""}${shownOf(spec.address)}`;
    case "ha":
      return `ha:${spec.entity}`;
    case "push":
      return `push:${spec.frames.name}`;
  }
}

/** The label with a file's options: what a stored rule keeps, to parse it again later. */
export function spellingOf(spec: SourceSpec): string {
  if (spec.kind !== "file") return labelOf(spec);
  const options = [...(spec.loop ? ["loop=true"] : []), ...(spec.speed === 1 ? [] : [`speed=${spec.speed}`])];
  return `${labelOf(spec)}${options.length > 0 ? "?" : ""}${options.join("&")}`;
}

export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

const SALT = randomBytes(16);

/** Equal for sources that can share one feed. It holds no secret, and is not for storing. */
export function keyOf(spec: SourceSpec): string {
  if (spec.kind === "file" || spec.kind === "folder")
    return spellingOf({ ...spec, path: realPathOf(spec.path) });
  if (spec.kind === "window") return labelOf(spec).toLowerCase();
  if (spec.kind !== "stream" || spec.name !== undefined) return labelOf(spec);
  const [shown, { template }] = [shownOf(spec.address), spec.address];
  // Two tokens may name two cameras.
  return shown === template
    ? shown
    : `${shown}#${createHmac("sha256", SALT).update(template).digest("hex").slice(0, 8)}`;
}
