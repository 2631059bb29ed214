/** Reads a folder of images: the newest at first, then each new one, once it is complete, oldest first. */
import { watch } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type * as Native from "@sentinel-vision/native";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import { monotonicSeconds } from "../../../base/clocks.ts";
import { systemCodeOf } from "../../../base/errors.ts";
import { orLog } from "../../../base/log.ts";
import { failureOf, SourceFailure, tryAsync, trySync } from "../failure.ts";
import { isJpeg, JpegSplitter, MAX_IMAGE_BYTES } from "../jpeg-splitter.ts";
import type { Attempt, Link } from "../link.ts";

const IMAGE_NAME = /^[^.].*\.(jpe?g|png|gif|bmp|webp|tiff?)$/is;
const POLL_MS = 500;
/**
 * Some file systems keep times to two seconds, so a file can be added without changing the folder's time.
 * The folder is therefore listed at each poll for this long after its time has changed.
 */
const RELIST_SECONDS = 3;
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

function folderFailure(path: string, error: unknown): SourceFailure {
  const code = systemCodeOf(error);
  if (code === "ENOENT" || code === "ENOTDIR")
    return new SourceFailure("not-found", `There is no folder at ${path}. Check the path.`);
  return new SourceFailure("unreadable", `${path} cannot be read (${code}). Check its permissions.`);
}

const withoutImage = (path: string, result: ImageResult) =>
  result === "too-large"
    ? new SourceFailure(result, `An image in ${path} is over 64 MB or 64 megapixels. Scale it down first.`)
    : new SourceFailure("not-found", `${path} holds no image yet. Put one there.`);

/** Undefined for what is not a file, or has gone since the folder was listed. */
async function fileIn(folder: string, name: string): Promise<FolderFile | undefined> {
  const stats = await stat(join(folder, name)).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  const { ino, size, mtimeMs } = stats;
  return { name, size, mtimeMs, version: `${ino} ${size} ${mtimeMs}` };
}

/** Calls `onChange` with the name of each file that changes, until it is interrupted or the system refuses. */
const watchFolder = (path: string, onChange: (name: string) => void) =>
  Effect.acquireUseRelease(
    trySync(() => watch(path, (_, name) => onChange(name ?? ""))),
    (watcher) =>
      Effect.callback<never, SourceFailure>((resume) => {
        watcher.on("error", (error) => resume(Effect.fail(failureOf(error))));
      }),
    (watcher) => Effect.sync(() => watcher.close()),
  );

/** With `once`, a folder with no image is a failure rather than something to wait for. */
export function folderLink(path: string, once: boolean): Link {
  /** The version of each file that has been dealt with. Like the rest, it is kept from one attempt to the next. */
  const done = new Map<string, string>();
  /** Files that may be new or changed, with the version last seen and for how many polls it has been the same. */
  const candidates = new Map<string, { version: string; polls: number }>();
  /** The folder's time, and when that time was first seen. */
  let listed: { mtimeMs: number; since: number } | undefined;
  let lastShown: string | undefined;

  function addCandidate(name: string): void {
    if (IMAGE_NAME.test(name) && !candidates.has(name)) candidates.set(name, { version: "", polls: 0 });
  }

  const inFolder = <A>(work: () => Promise<A>) =>
    Effect.tryPromise({ try: work, catch: (error) => folderFailure(path, error) });

  const list = Effect.gen(function* () {
    const { mtimeMs } = yield* inFolder(() => stat(path));
    const now = yield* monotonicSeconds;
    const since = listed?.mtimeMs === mtimeMs ? listed.since : now;
    if (now - since > RELIST_SECONDS) return;
    const present = new Set(yield* inFolder(() => readdir(path)));
    listed = { mtimeMs, since };
    for (const name of done.keys()) if (!present.has(name)) done.delete(name);
    for (const name of present) if (!done.has(name)) addCandidate(name);
  });

  const changedFiles = Effect.gen(function* () {
    const files: FolderFile[] = [];
    for (const name of [...candidates.keys()]) {
      const file = yield* Effect.promise(() => fileIn(path, name));
      if (file && file.version !== done.get(name)) files.push(file);
      else candidates.delete(name);
    }
    return files.sort(oldestFirst);
  });

  const show = Effect.fnUntraced(
    function* (
      inlet: Native.Inlet,
      { name, size }: FolderFile,
    ): Effect.fn.Return<ImageResult, SourceFailure> {
      if (size > MAX_IMAGE_BYTES) return "too-large";
      const bytes = yield* tryAsync(() => readFile(join(path, name)));
      // A JPEG decoder makes up whatever is missing from an unfinished file. The other decoders refuse it.
      if (isJpeg(bytes) && new JpegSplitter().take(bytes).length === 0) return "unreadable";
      if (!(yield* tryAsync(() => inlet.image(bytes)))) return "unreadable";
      lastShown = name;
      return "shown";
    },
    Effect.catch((failure) =>
      Effect.as(
        Effect.logDebug("An image in the folder cannot be read", Cause.fail(failure)),
        failure.code === "too-large" ? ("too-large" as const) : ("unreadable" as const),
      ),
    ),
  );

  /** Shows the newest image that can be read, and passes over all older ones. */
  const showNewest = Effect.fnUntraced(function* (inlet: Native.Inlet) {
    let result: ImageResult = "unreadable";
    for (const file of (yield* changedFiles).reverse()) {
      if (result !== "shown") result = yield* show(inlet, file);
      if (result === "shown") done.set(file.name, file.version);
    }
    if (once && result !== "shown") return yield* withoutImage(path, result);
  });

  const showNew = Effect.fnUntraced(function* (inlet: Native.Inlet, warn: Attempt["warn"]) {
    // Some cameras write each image over the last.
    addCandidate(lastShown ?? "");
    // A file that has just changed may be unfinished. It holds back all newer ones, to keep their order.
    let isHeldBack = false;
    for (const file of yield* changedFiles) {
      const seen = candidates.get(file.name);
      const polls = seen?.version === file.version ? seen.polls + 1 : 0;
      candidates.set(file.name, { version: file.version, polls });
      isHeldBack ||= polls === 0;
      if (isHeldBack) continue;
      const result = yield* show(inlet, file);
      if (result === "unreadable" && polls < DAMAGED_AFTER_POLLS) continue;
      done.set(file.name, file.version);
      if (result !== "shown")
        yield* warn(
          `Some images in ${path} are passed over: they are damaged, or over 64 MB or 64 megapixels.`,
        );
    }
  });

  const connect = Effect.fnUntraced(function* ({ native, warn }: Attempt) {
    const isFirst = listed === undefined;
    yield* list;
    const inlet = yield* trySync(() => native.connectInlet({ repeats: true }));
    // Listing misses a file that is written over in place. Watching misses changes on a network share.
    yield* watchFolder(path, addCandidate).pipe(
      orLog("The folder cannot be watched, so it is only polled"),
      Effect.forkChild({ startImmediately: true }),
    );
    if (isFirst) yield* showNewest(inlet);
    // A feed counts as online again only once it has had a frame.
    else if (lastShown !== undefined) yield* tryAsync(() => inlet.repeat());
    yield* Effect.schedule(Effect.andThen(list, showNew(inlet, warn)), Schedule.spaced(POLL_MS));
  });

  return { connect };
}
