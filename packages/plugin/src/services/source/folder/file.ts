/** One image file of a watched folder. */
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { withEndMarker } from "@sentinel-vision/native";
import type { Configuration } from "../../../settings/settings.ts";
import { withoutHeif } from "../heif.ts";
import { imageTooLarge, isJpeg, JpegSplitter, MAX_IMAGE_BYTES } from "../jpeg-splitter.ts";
import { byName } from "./tree.ts";

const STATS_AT_ONCE = 64;

export interface FolderFile {
  /** Relative to the watched folder. */
  readonly name: string;
  readonly size: number;
  readonly mtimeMs: number;
  /** When it was last written or moved. Unlike `mtimeMs`, no camera or copying program can set it. */
  readonly ctimeMs: number;
  /** Changes whenever the file does. */
  readonly version: string;
}

const oldestFirst = (a: FolderFile, b: FolderFile) => a.mtimeMs - b.mtimeMs || byName(a.name, b.name);

/** Oldest first. It leaves out what is not a file, or has gone since the folder was listed. */
export async function filesIn(folder: string, names: ReadonlyArray<string>): Promise<FolderFile[]> {
  const files: FolderFile[] = [];
  const add = async (name: string) => {
    const stats = await stat(join(folder, name)).catch(() => undefined);
    if (!stats?.isFile()) return;
    const { ino, size, mtimeMs, ctimeMs } = stats;
    files.push({ name, size, mtimeMs, ctimeMs, version: `${ino} ${size} ${mtimeMs}` });
  };
  for (let at = 0; at < names.length; at += STATS_AT_ONCE)
    await Promise.all(names.slice(at, at + STATS_AT_ONCE).map(add));
  return files.sort(oldestFirst);
}

export const bytesOf = (folder: string, { name, size }: FolderFile): Promise<Buffer> =>
  size > MAX_IMAGE_BYTES ? Promise.reject(imageTooLarge()) : readFile(join(folder, name));

/** A file's bytes in a form that the feed reads. */
export function decodable(bytes: Buffer, settings: Configuration, signal: AbortSignal): Promise<Buffer> {
  // A JPEG decoder makes up whatever is missing from an unfinished file. The other decoders refuse it.
  const mayBeUnfinished = isJpeg(bytes) && new JpegSplitter().take(bytes).length === 0;
  return mayBeUnfinished ? withEndMarker(bytes) : withoutHeif(bytes, settings, signal);
}
