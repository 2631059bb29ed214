/** Puts a model, and the runtime that all models share, into the cache folder. */

import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { withLock } from "../../base/lock.ts";
import type { Environment } from "../../settings/paths.ts";
import { causeOf, LocalModelError } from "./failure.ts";
import { bytesOf, downloadFromHub, type HubFiles, nameOf } from "./hub.ts";
import { installPackages, PACKAGES_BYTES, packagesVersion, requireSupported } from "./packages.ts";

export interface Progress {
  readonly label: string;
  /** Bytes, for downloads. */
  readonly done: number;
  readonly total?: number;
}

export interface InstallOptions {
  readonly cacheDir: string;
  /** It may name a proxy. The default is `process.env`. */
  readonly env?: Environment;
  readonly onProgress?: (progress: Progress) => void;
  readonly signal?: AbortSignal;
}

/** Each folder exists only once it is complete. */
export interface Folders {
  readonly runtime: string;
  readonly model: string;
}

export interface Installable extends HubFiles {
  /** Raise this when copies that an earlier `prepare` wrote can no longer be used. */
  readonly version: number;
  /** The disk space that installing takes at its peak, in words. */
  readonly room: string;
  /** What to do on a machine that cannot run it. */
  readonly instead: string;
  /** Fills the model's folder from the downloaded files, which are deleted afterwards. */
  prepare(downloads: string, folder: string, signal?: AbortSignal): Promise<unknown>;
}

/** Not `install.lock`, which earlier releases delete whenever they take it for abandoned. */
export const LOCK_FILE = "cache.lock";
const UNFINISHED = "unfinished-";
const PROGRESS_STEP_BYTES = 1e6;

export function foldersIn(cacheDir: string, model: Installable): Folders {
  return {
    runtime: resolve(cacheDir, `runtime-${packagesVersion()}`),
    model: resolve(cacheDir, `${nameOf(model)}-v${model.version}`),
  };
}

export function isInstalled({ runtime, model }: Folders): boolean {
  return existsSync(runtime) && existsSync(model);
}

export const downloadMegabytes = (model: HubFiles): number =>
  Math.round((PACKAGES_BYTES + bytesOf(model)) / 1e6);

/** Fetches whatever the cache lacks. With a full cache it touches neither the network nor the disk's contents. */
export async function install(options: InstallOptions, model: Installable): Promise<Folders> {
  const folders = foldersIn(options.cacheDir, model);
  if (isInstalled(folders)) return folders;
  requireSupported(`${process.platform}-${process.arch}`, model.instead);
  const cacheDir = resolve(options.cacheDir);
  const { signal } = options;
  const onWait = () => options.onProgress?.({ label: "Waiting for another download of a model", done: 0 });
  try {
    await mkdir(cacheDir, { recursive: true });
    await withLock(join(cacheDir, LOCK_FILE), { signal, onWait }, () =>
      fillCache(model, folders, { ...options, cacheDir }),
    );
    return folders;
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof LocalModelError) throw error;
    throw new LocalModelError(
      `Cannot install the model in ${cacheDir} (${causeOf(error)}). It must be a writable folder with ${model.room} free.`,
    );
  }
}

async function fillCache(
  model: Installable,
  folders: Folders,
  { cacheDir, env = process.env, onProgress, signal }: InstallOptions,
): Promise<void> {
  for (const name of await readdir(cacheDir)) {
    if (name.startsWith(UNFINISHED)) await remove(join(cacheDir, name));
  }

  // The weights come first: with no network this fails at once, where npm would retry for a minute.
  const downloads = join(cacheDir, `${nameOf(model)}-download`);
  await buildOnce(cacheDir, folders.model, async (folder) => {
    const total = bytesOf(model);
    let reported = -Infinity;
    const onBytes = (done: number) => {
      if (done < total && Math.abs(done - reported) < PROGRESS_STEP_BYTES) return;
      reported = done;
      onProgress?.({ label: `Downloading ${nameOf(model)}`, done, total });
    };
    onBytes(0);
    await downloadFromHub(model, downloads, { env, onBytes, signal });

    onProgress?.({ label: "Preparing the model", done: 0 });
    await model.prepare(downloads, folder, signal);
  });
  await remove(downloads);

  await buildOnce(cacheDir, folders.runtime, (folder) => {
    onProgress?.({ label: "Installing the model's runtime", done: 0 });
    return installPackages(folder, env, signal);
  });
}

async function buildOnce(cacheDir: string, target: string, build: (folder: string) => Promise<void>) {
  if (existsSync(target)) return;
  const folder = await mkdtemp(join(cacheDir, UNFINISHED));
  try {
    await build(folder);
    await rename(folder, target);
  } finally {
    await remove(folder);
  }
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}
