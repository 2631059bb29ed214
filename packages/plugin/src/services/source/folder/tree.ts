/**
 * Finds the images that may be new in a folder and its subfolders. The system's watching misses changes on a network
 * share, and listing misses a file that is written over in place, so it uses both.
 */
import { type FSWatcher, watch } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { dirname, join, sep } from "node:path";

const IMAGE_NAME = /^[^.].*\.(jpe?g|png|gif|bmp|webp|tiff?|hei[cf]|avif)$/is;
/** Hidden folders, and those in which a NAS keeps thumbnails and deleted files. */
const SKIPPED_FOLDER = /^[.@#$]/;
const MAX_DEPTH = 8;
export const MAX_FOLDERS = 10_000;
/** The system limits the watches of all a user's programs together. */
const MAX_WATCHED = 256;
/** How many quiet folders each poll checks, in turn. */
const SWEPT_PER_POLL = 8;
/**
 * Some file systems keep times to two seconds, so a file can be added without changing its folder's time.
 * A folder is therefore listed at each poll for this long after its time has changed.
 */
const RELIST_SECONDS = 3;
const ROOT = ".";

export const byName = new Intl.Collator("en", { numeric: true }).compare;

interface Folder {
  readonly ino: number;
  mtimeMs: number;
  relistUntil: number;
  entries: ReadonlySet<string>;
}

const lineageOf = (name: string): string[] => (name === ROOT ? [ROOT] : [name, ...lineageOf(dirname(name))]);

export interface TreeOptions {
  /** Whether to leave out the folder with this device and inode. */
  isExcluded(folder: { dev: number; ino: number }): boolean;
  /** For a fault that the tree can do without. */
  onFault(error: unknown): void;
}

/** Names are relative to the root. */
export class FolderTree {
  readonly #root: string;
  readonly #options: TreeOptions;
  /** In the order in which they are next swept. */
  readonly #folders = new Map<string, Folder>();
  readonly #watchers = new Map<string, FSWatcher | undefined>();
  /** Folders that have changed lately, or that the system says have. */
  readonly #active = new Set<string>();
  readonly #found = new Set<string>();
  #needsWatchers = true;
  #hasListed = false;
  /** Some subfolders are left out, since there are too many. */
  isOverfull = false;

  constructor(root: string, options: TreeOptions) {
    this.#root = root;
    this.#options = options;
  }

  has = (name: string): boolean => this.#folders.get(dirname(name))?.entries.has(name) ?? false;

  /** When a file was last added to the folder that holds `name`, or taken from it. */
  folderTimeOf = (name: string): number => this.#folders.get(dirname(name))?.mtimeMs ?? 0;

  /**
   * The images that have appeared or changed since the last call. The next one is likeliest to come beside `latest`.
   * Throws if the root cannot be read.
   */
  async poll(nowSeconds: number, latest = ROOT): Promise<string[]> {
    const due = new Set([...lineageOf(dirname(latest)).filter((name) => this.#folders.has(name)), ROOT]);
    for (const name of this.#active) due.add(name);
    const count = due.size + SWEPT_PER_POLL;
    for (const name of this.#folders.keys()) if (due.add(name).size >= count) break;
    for (const name of due) await this.#visit(name, nowSeconds);
    if (!this.#hasListed) this.#restOldFolders();
    this.#hasListed = true;
    if (this.#folders.size > MAX_FOLDERS) this.#forgetOldest();
    const found = [...this.#found];
    this.#found.clear();
    return found;
  }

  /** Has the system watch the folders that changed last. */
  watch(): void {
    if (!this.#needsWatchers) return;
    this.#needsWatchers = false;
    const wanted = new Set([ROOT, ...this.#newestFirst().slice(0, MAX_WATCHED - 1)]);
    for (const name of this.#watchers.keys()) if (!wanted.has(name)) this.#unwatch(name);
    for (const name of wanted) if (!this.#watchers.has(name)) this.#watchers.set(name, this.#watcherOf(name));
  }

  unwatch(): void {
    for (const name of this.#watchers.keys()) this.#unwatch(name);
    this.#needsWatchers = true;
  }

  async #visit(name: string, nowSeconds: number): Promise<void> {
    try {
      await this.#list(name, nowSeconds);
    } catch (error) {
      if (name === ROOT) throw error;
      this.#options.onFault(error);
      this.#active.delete(name);
      // It is tried again in its turn, until its parent no longer lists it.
      if (this.has(name) || !this.#hasListed)
        this.#keep(name, { ino: -1, mtimeMs: 0, relistUntil: 0, entries: new Set() });
      else this.#forget(name);
    }
  }

  async #list(name: string, nowSeconds: number): Promise<void> {
    const path = join(this.#root, name);
    const { dev, ino, mtimeMs } = await stat(path);
    if (name !== ROOT && this.#options.isExcluded({ dev, ino })) return;
    const known = this.#folders.get(name);
    if (known && known.ino !== ino) this.#unwatch(name);
    const folder =
      known?.ino === ino ? known : { ino, mtimeMs: -1, relistUntil: 0, entries: new Set<string>() };
    this.#keep(name, folder);
    if (folder.mtimeMs === mtimeMs && nowSeconds > folder.relistUntil) return void this.#active.delete(name);

    const listed = await readdir(path, { withFileTypes: true });
    if (folder.mtimeMs !== mtimeMs)
      Object.assign(folder, { mtimeMs, relistUntil: nowSeconds + RELIST_SECONDS });
    this.#active.add(name);
    this.#needsWatchers ||= !this.#watchers.has(name);
    const earlier = folder.entries;
    const mayDescend = lineageOf(name).length <= MAX_DEPTH;
    const [entries, subfolders] = [new Set<string>(), [] as string[]];
    for (const entry of listed) {
      const isFolder = entry.isDirectory();
      if (isFolder ? !mayDescend || SKIPPED_FOLDER.test(entry.name) : !IMAGE_NAME.test(entry.name)) continue;
      const child = name === ROOT ? entry.name : name + sep + entry.name;
      entries.add(child);
      if (earlier.has(child)) continue;
      if (isFolder) subfolders.push(child);
      else this.#found.add(child);
    }
    folder.entries = entries;
    for (const child of earlier) if (!entries.has(child)) this.#forget(child);
    // Of dated folders, the latest come first.
    for (const child of subfolders.sort(byName).reverse()) {
      if (this.#hasListed || this.#folders.size < MAX_FOLDERS) await this.#visit(child, nowSeconds);
      else this.isOverfull = true;
    }
  }

  /** Puts it last in the sweep. */
  #keep(name: string, folder: Folder): void {
    this.#folders.delete(name);
    this.#folders.set(name, folder);
  }

  #newestFirst(): string[] {
    return [...this.#folders].sort(([, a], [, b]) => b.mtimeMs - a.mtimeMs).map(([name]) => name);
  }

  /** At first every folder is new to the tree, but only those that changed last can be changing still. */
  #restOldFolders(): void {
    for (const name of this.#newestFirst().slice(SWEPT_PER_POLL)) {
      Object.assign(this.#folders.get(name) ?? {}, { relistUntil: Number.NEGATIVE_INFINITY });
      this.#active.delete(name);
    }
  }

  /** A folder that holds others stays, since its own time says nothing of theirs. */
  #forgetOldest(): void {
    const parents = new Set([...this.#folders.keys()].map(dirname));
    const leaves = this.#newestFirst().filter((name) => !parents.has(name));
    for (const name of leaves.slice(MAX_FOLDERS - this.#folders.size)) this.#forget(name);
    this.isOverfull = true;
  }

  #forget(name: string): void {
    const entries = this.#folders.get(name)?.entries ?? [];
    this.#folders.delete(name);
    this.#active.delete(name);
    this.#unwatch(name);
    for (const child of entries) this.#forget(child);
  }

  #watcherOf(name: string): FSWatcher | undefined {
    try {
      return watch(join(this.#root, name), (_, child) => {
        this.#active.add(name);
        if (child && IMAGE_NAME.test(child)) this.#found.add(join(name, child));
      }).on("error", this.#options.onFault);
    } catch (error) {
      this.#options.onFault(error);
      return undefined;
    }
  }

  #unwatch(name: string): void {
    this.#watchers.get(name)?.close();
    this.#watchers.delete(name);
  }
}
