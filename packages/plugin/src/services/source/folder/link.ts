/** Reads a folder of images: the newest at first, then each new one, once it is complete, oldest first. */
import { statSync } from "node:fs";
import type * as Native from "@sentinel-vision/native";
import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Result from "effect/Result";
import * as Schedule from "effect/Schedule";
import { DAY_MS, monotonicSeconds } from "../../../base/clocks.ts";
import { systemCodeOf } from "../../../base/errors.ts";
import { counted } from "../../../base/text/plain.ts";
import { SourceFailure, tryAsync, trySync } from "../failure.ts";
import type { Attempt, Link } from "../link.ts";
import { realPathOf } from "../paths.ts";
import type { LinkContext } from "../scheme.ts";
import { type Arrival, Backlog, MAX_WAITING } from "./backlog.ts";
import { type Bookmark, bookmarkFile, markOf } from "./bookmark.ts";
import { bytesOf, decodable, type FolderFile, filesIn } from "./file.ts";
import { FolderTree, MAX_FOLDERS } from "./tree.ts";

const POLL_MS = 500;
/** How far back the images that came while no engine ran are judged. */
const CATCH_UP_MS = DAY_MS;
/** How many of the newest files are tried for the first picture. */
const FIRST_TRIES = 20;
/** By then the engine has saved a change that awaits its verdict, so a restart need not show the image again. */
const SAVED_AFTER_MS = 4000;
const LATE_SECONDS = 300;
const REPEAT_NOTICE_SECONDS = 6 * 3600;

function folderFailure(path: string, error: unknown): SourceFailure {
  const code = systemCodeOf(error);
  if (code === "ENOENT" || code === "ENOTDIR")
    return new SourceFailure("not-found", `There is no folder at ${path}. Check the path.`);
  return new SourceFailure("unreadable", `${path} cannot be read (${code}). Check its permissions.`);
}

/** Whether the file would fail in the same way if it grew. */
const isFinal = ({ code }: SourceFailure): boolean => code !== "not-image";

/** With `once`, a folder with no image is a failure rather than something to wait for. */
export const folderLink = Effect.fnUntraced(function* (
  path: string,
  { once, settings, resume }: LinkContext,
) {
  const faults: unknown[] = [];
  // The photos of alerts must not come back as new images.
  const home = statSync(settings.home, { throwIfNoEntry: false });
  const tree = new FolderTree(path, {
    isExcluded: ({ dev, ino }) => dev === home?.dev && ino === home.ino,
    onFault: (error) => faults.push(error),
  });
  const backlog = new Backlog(path);
  const bookmarks = resume && bookmarkFile(settings.home, realPathOf(path));
  const saveBookmark = Effect.suspend(() => bookmarks?.write(backlog.bookmark) ?? Effect.void);
  const hasWaiting = yield* Latch.make();
  /** Like the rest, these are kept from one attempt to the next. */
  let hasStarted = false;
  let lastShown: string | undefined;
  yield* Effect.addFinalizer(() => (bookmarks && resume.isOver() ? bookmarks.remove : Effect.void));

  const tellOfLoss = ({ warn }: Attempt, why: string) =>
    warn(`Some images in ${path} are passed over: ${why}`, REPEAT_NOTICE_SECONDS);

  const list = Effect.fnUntraced(function* ({ warn }: Attempt) {
    const now = yield* monotonicSeconds;
    const names = yield* Effect.tryPromise({
      try: () => tree.poll(now, lastShown),
      catch: (error) => folderFailure(path, error),
    });
    if (!once) tree.watch();
    for (const code of new Set(faults.splice(0).map(systemCodeOf))) {
      if (code === "EACCES" || code === "EPERM")
        yield* warn(`A subfolder of ${path} cannot be read (${code}). Check its permissions.`);
      else yield* Effect.logDebug(`A folder cannot be watched or listed (${code})`);
    }
    if (tree.isOverfull)
      yield* warn(`${path} has over ${MAX_FOLDERS} subfolders, so the oldest are not watched. Remove some.`);
    return names;
  });

  /** Returns once the rules have taken the image in, with the wait for their verdicts. */
  const show = Effect.fnUntraced(function* (
    inlet: Native.Inlet,
    { turns }: Attempt,
    { file, at, bytes }: Omit<Arrival, "polls">,
  ) {
    const image = yield* tryAsync(async (signal) =>
      decodable(bytes ?? (await bytesOf(path, file)), settings, signal),
    );
    const send = tryAsync(async () => (await inlet.image(image)) && inlet.flush());
    // The feed has failed, and the next attempt shows the image.
    if (!(yield* turns.backdated((yield* monotonicSeconds) - at, send))) return yield* Effect.never;
    lastShown = file.name;
    return yield* turns.taken;
  });

  /** Shows the newest of `files` that can be read, and passes over all older ones. */
  const showNewest = Effect.fnUntraced(function* (
    inlet: Native.Inlet,
    attempt: Attempt,
    files: ReadonlyArray<FolderFile>,
    at: number,
  ) {
    const failures = new Map<FolderFile, SourceFailure>();
    for (const file of files.slice(-FIRST_TRIES).reverse()) {
      const shown = yield* Effect.result(show(inlet, attempt, { file, at }));
      if (Result.isSuccess(shown)) break;
      failures.set(file, shown.failure);
    }
    for (const file of files)
      if (failures.has(file)) backlog.notice(file, at);
      else backlog.passOver(file);
    if (!once || lastShown !== undefined) return;
    const cause = [...failures.values()].find(isFinal);
    return yield* cause
      ? new SourceFailure(cause.code, `The images in ${path} cannot be read. ${cause.message}`)
      : new SourceFailure("not-found", `${path} holds no image yet. Put one there.`);
  });

  /** A change of owner or mode also sets a file's `ctime`, but not the time of its folder. */
  const arrivalMsOf = ({ name, ctimeMs, mtimeMs }: FolderFile) =>
    Math.min(ctimeMs, Math.max(mtimeMs, tree.folderTimeOf(name)));

  function missedSince({ sinceMs, done }: Bookmark, files: ReadonlyArray<FolderFile>): FolderFile[] {
    const marks = new Set(done);
    return files.filter(
      (file) => arrivalMsOf(file) >= sinceMs && !marks.has(markOf(file)) && resume?.wanted(arrivalMsOf(file)),
    );
  }

  const start = Effect.fnUntraced(function* (inlet: Native.Inlet, attempt: Attempt, names: string[]) {
    const files = yield* Effect.promise(() => filesIn(path, names));
    const bookmark = bookmarks && (yield* bookmarks.read);
    const [now, nowMs] = [yield* monotonicSeconds, yield* Clock.currentTimeMillis];
    const missed = bookmark ? missedSince(bookmark, files) : [];
    const recent = new Set(missed.filter((file) => arrivalMsOf(file) > nowMs - CATCH_UP_MS));
    if (recent.size < missed.length)
      yield* tellOfLoss(attempt, "they came over a day before the engine started.");
    if (recent.size > 0) yield* Effect.logInfo(`${counted(recent.size, "image")} came while no engine ran.`);
    let firstAt = now;
    for (const file of recent) {
      const at = now - Math.max(0, nowMs - arrivalMsOf(file)) / 1000;
      backlog.notice(file, at);
      firstAt = Math.min(firstAt, at);
    }
    // The rules must have set their regions before the first picture, which the next is compared with.
    yield* attempt.turns.taken;
    const earlier = files.filter((file) => !recent.has(file));
    yield* showNewest(inlet, attempt, earlier, firstAt);
    hasStarted = true;
    yield* saveBookmark;
  });

  const poll = Effect.fnUntraced(function* (attempt: Attempt, names: ReadonlyArray<string>) {
    const now = yield* monotonicSeconds;
    // Some cameras write each image over the last.
    const suspects = lastShown === undefined ? names : [...names, lastShown];
    const { damaged, crowdedOut } = yield* Effect.promise(() => backlog.poll(suspects, now));
    backlog.forgetGone(tree.has);
    if (damaged > 0) yield* tellOfLoss(attempt, "they are damaged.");
    if (crowdedOut > 0)
      yield* tellOfLoss(
        attempt,
        `over ${MAX_WAITING} wait for a verdict. Use a faster model or a larger budget, or save fewer images.`,
      );
    const [next] = backlog.waiting;
    if (next) yield* hasWaiting.open;
    if (next && next.polls * POLL_MS >= LATE_SECONDS * 1000)
      yield* attempt.warn(
        `Images in ${path} come faster than they are judged, so alerts are late. Use a faster model or a larger budget, or save fewer images.`,
        REPEAT_NOTICE_SECONDS,
      );
  });

  const showNext = Effect.fnUntraced(function* (inlet: Native.Inlet, attempt: Attempt) {
    const [arrival] = backlog.waiting;
    if (!arrival) {
      hasWaiting.closeUnsafe();
      return yield* hasWaiting.await;
    }
    const shown = yield* Effect.result(show(inlet, attempt, arrival));
    if (Result.isSuccess(shown)) {
      backlog.finish(arrival);
      if (bookmarks)
        yield* Effect.ensuring(Effect.timeoutOption(shown.success, SAVED_AFTER_MS), saveBookmark);
      return yield* shown.success;
    }
    const { failure } = shown;
    yield* Effect.logDebug("An image in the folder cannot be read", Cause.fail(failure));
    if (!isFinal(failure)) return backlog.setAside(arrival);
    backlog.finish(arrival);
    const isUnreachable = failure.code === "internal";
    yield* tellOfLoss(attempt, isUnreachable ? "they were deleted, or may not be read." : failure.message);
  });

  const connect = Effect.fnUntraced(
    function* (attempt: Attempt) {
      const names = yield* list(attempt);
      const inlet = yield* trySync(() => attempt.native.connectInlet({ repeats: true }));
      if (!hasStarted) yield* start(inlet, attempt, names);
      else {
        // A feed counts as online again only once it has had a frame.
        if (lastShown !== undefined) yield* tryAsync(() => inlet.repeat());
        yield* poll(attempt, names);
      }
      const polling = Effect.flatMap(list(attempt), (found) => poll(attempt, found));
      yield* Effect.raceFirst(
        Effect.forever(showNext(inlet, attempt)),
        Effect.schedule(polling, Schedule.spaced(POLL_MS)),
      );
    },
    Effect.ensuring(Effect.sync(() => tree.unwatch())),
  );

  const link: Link = { connect };
  return link;
});
