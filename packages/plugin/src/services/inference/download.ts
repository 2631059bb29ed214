import { createHash } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { causeOf, LocalModelError } from "./failure.ts";

export interface Download {
  readonly url: URL;
  readonly path: string;
  readonly bytes: number;
  readonly sha256: string;
  readonly onBytes?: (done: number) => void;
  readonly signal?: AbortSignal;
}

/** A connection that is silent for this long is taken for lost. */
export const STALLED_MS = 60_000;

/** Fetches a file of known content. It appears at `path` only whole and checked; a broken-off fetch resumes. */
export async function download(file: Download): Promise<void> {
  if (existsSync(file.path)) return;
  const partial = `${file.path}.part`;
  const inherited = sizeOf(partial) > 0;
  while (sizeOf(partial) < file.bytes) {
    const had = sizeOf(partial);
    let cause = "the reply ended early";
    const stalled = new AbortController();
    const silence = setTimeout(() => stalled.abort(new Error("no data for a minute")), STALLED_MS);
    const onBytes = (done: number) => {
      silence.refresh();
      file.onBytes?.(done);
    };
    const signal = AbortSignal.any(file.signal ? [file.signal, stalled.signal] : [stalled.signal]);
    try {
      await fetchRest({ ...file, onBytes, signal }, partial);
    } catch (error) {
      const fromDisk = error instanceof Error && "syscall" in error;
      if (file.signal?.aborted || error instanceof LocalModelError || fromDisk) throw error;
      cause = causeOf(error);
    } finally {
      clearTimeout(silence);
    }
    if (sizeOf(partial) <= had) throw cannotDownload(file, cause);
  }
  if ((await sha256Of(partial, file.signal)) !== file.sha256) {
    await rm(partial);
    // A power cut can spoil what an earlier run wrote, which is no fault of the server.
    if (inherited) return download(file);
    throw new LocalModelError(
      `${file.url.host} sent other content than the model's published files. Try again, check HF_ENDPOINT if you set it, or update Sentinel.`,
    );
  }
  await rename(partial, file.path);
}

async function fetchRest(file: Download, partial: string): Promise<void> {
  const had = sizeOf(partial);
  const response = await fetch(file.url, {
    headers: had > 0 ? { range: `bytes=${had}-` } : {},
    signal: file.signal,
  });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw cannotDownload(file, `HTTP ${response.status}`);
  }
  let done = response.status === 206 ? had : 0;
  const output = await open(partial, done > 0 ? "a" : "w");
  try {
    for await (const chunk of response.body) {
      await output.appendFile(chunk);
      done += chunk.length;
      if (done > file.bytes) break;
      file.onBytes?.(done);
    }
  } finally {
    await output.close();
  }
}

function cannotDownload(file: Download, cause: string): LocalModelError {
  return new LocalModelError(
    `Cannot download the model from ${file.url.host} (${cause}). Check the connection and try again, or set HF_ENDPOINT to a mirror.`,
  );
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

export async function sha256Of(path: string, signal?: AbortSignal): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}
