/** A folder of images: the newest at first, then each new one, once it is complete, oldest first. */
import { type FSWatcher, watch } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type * as Native from "@sentinel-vision/native";
import { systemCodeOf } from "../../../base/errors.ts";
import { failureOf, SourceFailure } from "../failure.ts";
import { isJpeg, JpegSplitter, MAX_IMAGE_BYTES } from "../jpeg-splitter.ts";
import type { Attempt, Link } from "../link.ts";

const IMAGE_NAME = /^[^.].*\.(jpe?g|png|gif|bmp|webp|tiff?)$/is;
const POLL_MS = 500;
/** Some file systems keep times to two seconds, so a folder's time proves nothing sooner. */
const TIME_GRAIN_MS = 2500;
/** Polls for which an unreadable file may stay the same before it counts as damaged rather than unfinished. */
const DAMAGED_AFTER_POLLS = 60;

/** An image that is too large stays so, while one that cannot be read may still be growing. */
type ImageResult = "shown" | "unreadable" | "too-large";

interface FolderFile {
  readonly name: string;
  readonly size: number;
  readonly mtimeMs: number;
  /** Changes whenever the file does. */
  readonly version: string;
}

const names = new Intl.Collator("en", { numeric: true });
const oldestFirst = (a: FolderFile, b: FolderFile) => a.mtimeMs - b.mtimeMs || names.compare(a.name, b.name);

function explain(path: string, error: unknown): SourceFailure {
  const code = systemCodeOf(error);
  if (code === "ENOENT" || code === "ENOTDIR")
    return new SourceFailure("not-found", `There is no folder at ${path}. Check the path.`);
  return new SourceFailure("unreadable", `${path} cannot be read (${code}). Check its permissions.`);
}

class FolderReader {
  readonly #path: string;
  /** The version of each file that has been dealt with. */
  readonly #done = new Map<string, string>();
  /** Files that may be new or changed, with the version last seen and for how many polls. */
  readonly #suspects = new Map<string, { version: string; polls: number }>();
  #listed: { mtimeMs: number; at: number } | undefined;
  #lastShown: string | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  async run({ native, signal, warn }: Attempt, once: boolean): Promise<void> {
    const isFirst = this.#listed === undefined;
    await this.#list();
    signal.throwIfAborted();
    const inlet = native.connectInlet({ repeats: true });
    const watcher = this.#watch();
    try {
      const outcome = await (isFirst ? this.#showNewest(inlet) : this.#showLastAgain(inlet));
      if (once && outcome === "too-large")
        throw new SourceFailure(
          outcome,
          `An image in ${this.#path} is over 64 MB or 64 megapixels. Scale it down first.`,
        );
      if (once && outcome !== "shown")
        throw new SourceFailure("not-found", `${this.#path} holds no image yet. Put one there.`);
      for (;;) {
        await sleep(POLL_MS, undefined, { signal });
        await this.#list();
        await this.#showNew(inlet, warn);
      }
    } finally {
      watcher?.close();
    }
  }

  /** Tells of files written over in place. Network shares may not, so the folder is polled too. */
  #watch(): FSWatcher | undefined {
    try {
      return watch(this.#path, (_, name) => this.#suspect(name ?? "")).on("error", () => {});
    } catch {
      return undefined;
    }
  }

  #suspect(name: string): void {
    if (IMAGE_NAME.test(name) && !this.#suspects.has(name))
      this.#suspects.set(name, { version: "", polls: 0 });
  }

  async #list(): Promise<void> {
    try {
      const { mtimeMs } = await stat(this.#path);
      const isKnown = this.#listed?.mtimeMs === mtimeMs;
      const at = isKnown && this.#listed ? this.#listed.at : performance.now();
      if (isKnown && performance.now() - at > TIME_GRAIN_MS + POLL_MS) return;
      const present = new Set(await readdir(this.#path));
      this.#listed = { mtimeMs, at };
      for (const name of this.#done.keys()) if (!present.has(name)) this.#done.delete(name);
      for (const name of present) if (!this.#done.has(name)) this.#suspect(name);
    } catch (error) {
      throw explain(this.#path, error);
    }
  }

  async #entry(name: string): Promise<FolderFile | undefined> {
    const file = await stat(join(this.#path, name)).catch(() => undefined);
    if (!file?.isFile()) return undefined;
    return {
      name,
      size: file.size,
      mtimeMs: file.mtimeMs,
      version: `${file.ino} ${file.size} ${file.mtimeMs}`,
    };
  }

  async #changedEntries(): Promise<FolderFile[]> {
    const entries: FolderFile[] = [];
    for (const name of [...this.#suspects.keys()]) {
      const entry = await this.#entry(name);
      if (entry && entry.version !== this.#done.get(name)) entries.push(entry);
      else this.#suspects.delete(name);
    }
    return entries.sort(oldestFirst);
  }

  async #showNewest(inlet: Native.Inlet): Promise<ImageResult> {
    let outcome: ImageResult = "unreadable";
    for (const entry of (await this.#changedEntries()).reverse()) {
      if (outcome !== "shown") outcome = await this.#show(inlet, entry);
      if (outcome === "shown") this.#done.set(entry.name, entry.version);
    }
    return outcome;
  }

  /** A feed is back online only with a frame. */
  async #showLastAgain(inlet: Native.Inlet): Promise<ImageResult> {
    if (this.#lastShown === undefined) return "unreadable";
    await inlet.repeat();
    return "shown";
  }

  async #showNew(inlet: Native.Inlet, warn: Attempt["warn"]): Promise<void> {
    this.#suspect(this.#lastShown ?? "");
    let isInTurn = true;
    for (const entry of await this.#changedEntries()) {
      const seen = this.#suspects.get(entry.name);
      const polls = seen?.version === entry.version ? seen.polls + 1 : 0;
      this.#suspects.set(entry.name, { version: entry.version, polls });
      isInTurn &&= polls > 0;
      if (!isInTurn) continue;
      const outcome = await this.#show(inlet, entry);
      if (outcome === "shown") this.#done.set(entry.name, entry.version);
      else if (outcome === "too-large" || polls >= DAMAGED_AFTER_POLLS) {
        this.#done.set(entry.name, entry.version);
        warn(
          `Some images in ${this.#path} are passed over: they are damaged, or over 64 MB or 64 megapixels.`,
        );
      }
    }
  }

  async #show(inlet: Native.Inlet, { name, size }: FolderFile): Promise<ImageResult> {
    try {
      if (size > MAX_IMAGE_BYTES) return "too-large";
      const bytes = await readFile(join(this.#path, name));
      // A JPEG decoder makes up whatever is missing; the other decoders refuse.
      if (isJpeg(bytes) && new JpegSplitter().take(bytes).length === 0) return "unreadable";
      if (!(await inlet.image(bytes))) return "unreadable";
      this.#lastShown = name;
      return "shown";
    } catch (error) {
      return failureOf(error).code === "too-large" ? "too-large" : "unreadable";
    }
  }
}

/** With `once`, a folder with no image is a failure rather than something to wait for. */
export function folderLink(path: string, once: boolean): Link {
  const reader = new FolderReader(path);
  return { connect: (attempt) => reader.run(attempt, once) };
}
