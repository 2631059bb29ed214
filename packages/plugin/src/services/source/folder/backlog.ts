/** The images of a folder that have not been shown yet, from when they are noticed until they are dealt with. */
import { MAX_IMAGE_BYTES } from "../jpeg-splitter.ts";
import { type Bookmark, bookmarkOf } from "./bookmark.ts";
import { bytesOf, type FolderFile, filesIn } from "./file.ts";

export const MAX_WAITING = 1000;
/** Waiting images are kept in memory up to this, in case they are written over or deleted before their turn. */
const MAX_KEPT_BYTES = MAX_IMAGE_BYTES;
/** Polls for which an unreadable file may stay the same before it counts as damaged rather than unfinished. */
const DAMAGED_AFTER_POLLS = 60;
/** Files that have gone are remembered up to this many, since a share that is unmounted looks empty for a while. */
const MAX_GONE = 50_000;

export interface Arrival {
  readonly file: FolderFile;
  /** When it came, by the monotonic clock. */
  readonly at: number;
  /** For how many polls the file has been the same. */
  polls: number;
  bytes?: Buffer | undefined;
}

/** How many images a poll gave up on. */
interface Losses {
  readonly damaged: number;
  readonly crowdedOut: number;
}

export class Backlog {
  readonly #folder: string;
  /** The latest version of each file that has been dealt with, or that waits its turn. */
  readonly #known = new Map<string, FolderFile>();
  /** Files that may still be growing. */
  readonly #unsettled = new Map<string, Arrival>();
  /** Files that stayed the same, and could not be read. */
  readonly #unreadable = new Map<string, Arrival>();
  #waiting: Arrival[] = [];
  #pruneAtSize = MAX_GONE;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Oldest first. */
  get waiting(): ReadonlyArray<Arrival> {
    return this.#waiting;
  }

  get bookmark(): Bookmark {
    const open = [...this.#waiting, ...this.#unsettled.values(), ...this.#unreadable.values()];
    const files = new Set(open.map(({ file }) => file));
    const done = [...this.#known.values()].filter((file) => !files.has(file));
    return bookmarkOf(done, [...files]);
  }

  /** The file is not to be shown, unless it changes. */
  passOver(file: FolderFile): void {
    this.#known.set(file.name, file);
  }

  /** It takes its turn once a poll has found it the same. */
  notice(file: FolderFile, at: number): void {
    this.#unsettled.set(file.name, { file, at, polls: 0 });
  }

  finish(arrival: Arrival): void {
    this.#waiting = this.#waiting.filter((each) => each !== arrival);
  }

  /** It may be unfinished, so it gets another turn if it changes. */
  setAside(arrival: Arrival): void {
    this.finish(arrival);
    arrival.bytes = undefined;
    this.#unreadable.set(arrival.file.name, arrival);
  }

  /** `names` are the files that may be new or changed. */
  async poll(names: ReadonlyArray<string>, now: number): Promise<Losses> {
    const suspects = new Set([...names, ...this.#unsettled.keys(), ...this.#unreadable.keys()]);
    const files = await filesIn(this.#folder, [...suspects]);
    const present = new Set(files.map(({ name }) => name));
    for (const name of this.#unsettled.keys()) if (!present.has(name)) this.#unsettled.delete(name);
    // A file that has just changed may be unfinished. It holds back all newer ones, to keep their order.
    let isHeldBack = false;
    for (const file of files) {
      if (file.version === this.#known.get(file.name)?.version) continue;
      this.#unreadable.delete(file.name);
      const arrival = this.#unsettled.get(file.name);
      if (arrival?.file.version !== file.version) {
        this.notice(file, now);
        // One that never stops changing must not hold them back for ever.
        isHeldBack ||= arrival === undefined;
      } else if (!isHeldBack) await this.#enqueue(arrival);
    }
    for (const arrival of this.#waiting) arrival.polls += 1;
    return { damaged: this.#dropDamaged(), crowdedOut: this.#dropOldest() };
  }

  /** Bounds the memory of a folder whose old images are deleted as new ones come. */
  forgetGone(isPresent: (name: string) => boolean): void {
    if (this.#known.size < this.#pruneAtSize) return;
    for (const name of this.#known.keys()) if (!isPresent(name)) this.#known.delete(name);
    this.#pruneAtSize = this.#known.size + MAX_GONE;
  }

  async #enqueue(arrival: Arrival): Promise<void> {
    const { file } = arrival;
    const kept = this.#waiting.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), file.size);
    // A file that cannot be read now is tried again in its turn, which reports the failure.
    if (kept <= MAX_KEPT_BYTES) arrival.bytes = await bytesOf(this.#folder, file).catch(() => undefined);
    this.#unsettled.delete(file.name);
    this.#known.set(file.name, file);
    this.#waiting.push(arrival);
  }

  #dropDamaged(): number {
    const damaged = [...this.#unreadable.values()].filter((each) => ++each.polls >= DAMAGED_AFTER_POLLS);
    for (const { file } of damaged) this.#unreadable.delete(file.name);
    return damaged.length;
  }

  #dropOldest(): number {
    return this.#waiting.splice(0, this.#waiting.length - MAX_WAITING).length;
  }
}
