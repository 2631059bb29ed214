import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import * as Effect from "effect/Effect";
import type { Environment } from "../../settings/paths.ts";
import { download, sha256Of } from "./download.ts";
import { LocalModelError } from "./failure.ts";

export interface Content {
  readonly bytes: number;
  readonly sha256: string;
}

/** Files on the Hugging Face Hub, by their paths in the repository, pinned by a commit and by their content. */
export interface HubFiles {
  readonly repository: string;
  /** A full commit hash, so that later changes to the repository cannot break the download. */
  readonly revision: string;
  readonly files: Readonly<Record<string, Content>>;
}

export const nameOf = ({ repository }: { readonly repository: string }): string => basename(repository);

export const bytesOf = ({ files }: HubFiles): number =>
  Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);

/** The files land side by side in `folder`. */
export async function downloadFromHub(
  { repository, revision, files }: HubFiles,
  folder: string,
  options: { env: Environment; onBytes?: (done: number) => void; signal?: AbortSignal },
): Promise<void> {
  mkdirSync(folder, { recursive: true });
  let finished = 0;
  for (const [name, file] of Object.entries(files)) {
    const downloading = download({
      ...file,
      url: new URL(`${repository}/resolve/${revision}/${name}`, hub(options.env)),
      // Some mirrors hold only the newest commit, whose file may still be the same.
      fallbackUrl: new URL(`${repository}/resolve/main/${name}`, hub(options.env)),
      path: join(folder, basename(name)),
      onBytes: (done) => options.onBytes?.(finished + done),
      env: options.env,
    });
    await Effect.runPromise(downloading, { signal: options.signal });
    finished += file.bytes;
  }
}

/** The name of a file in `folder` that is missing, or is not as it was published. */
export async function damagedFileOf({ files }: HubFiles, folder: string): Promise<string | undefined> {
  for (const [name, { sha256 }] of Object.entries(files))
    if ((await sha256Of(join(folder, basename(name))).catch(() => "")) !== sha256) return basename(name);
  return undefined;
}

function hub(env: Environment): URL {
  // A program may give the library an `env` that holds only Sentinel's own settings.
  const mirror = env.HF_ENDPOINT ?? process.env.HF_ENDPOINT;
  const address = `${(mirror?.trim() || "https://huggingface.co").replace(/\/+$/, "")}/`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new LocalModelError(
      "HF_ENDPOINT must be an http:// or https:// address with no user name or password. Correct it or unset it.",
    );
  }
  return url;
}
