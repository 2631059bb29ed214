/** Fetches one file of known size and hash, resuming where an earlier attempt stopped. */
import { createHash } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { type HttpHeaders, request } from "../../base/net/http.ts";
import { NetError } from "../../base/net/net-error.ts";
import type { Environment } from "../../settings/paths.ts";
import { LocalModelError } from "./failure.ts";

export interface Download {
  readonly url: URL;
  /** Asked if `url` is not found. */
  readonly fallbackUrl?: URL;
  /** It may name a proxy. */
  readonly env: Environment;
  readonly path: string;
  readonly bytes: number;
  readonly sha256: string;
  readonly onBytes?: (done: number) => void;
}

/** A connection that is silent for this long counts as lost. */
export const STALLED_MS = 60_000;
const MAX_REDIRECTS = 20;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

const stalled = () => new NetError({ kind: "timeout", message: "no data for a minute" });

/** The error stays as it is, so that the caller can name the folder. */
const onDisk = <A>(work: (signal: AbortSignal) => Promise<A>) =>
  Effect.tryPromise({ try: work, catch: (error) => error as NodeJS.ErrnoException });

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

function cannotDownload({ url }: Download, cause: string, hint = ""): LocalModelError {
  return new LocalModelError(
    `Cannot download the model from ${url.host} (${cause}). Check the connection and try again, or set HF_ENDPOINT to a mirror.${hint}`,
  );
}

const failureOf = (file: Download, { kind, message }: NetError): LocalModelError =>
  kind === "proxy"
    ? new LocalModelError(`Cannot download the model from ${file.url.host}. ${message}`)
    : cannotDownload(file, message);

/** The hub keeps large files on other hosts. Following it there is safe: nothing secret is sent, and the hash is checked. */
const getFollowingRedirects = Effect.fnUntraced(function* (file: Download, first: URL, headers: HttpHeaders) {
  let url = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
    const response = yield* request({ url, env: file.env, headers }).pipe(
      Effect.timeoutOrElse({ duration: STALLED_MS, orElse: stalled }),
    );
    const location = REDIRECT_STATUSES.includes(response.status) ? response.header("location") : undefined;
    const next = location && URL.canParse(location, url.href) ? new URL(location, url) : undefined;
    if (!next || !/^https?:$/.test(next.protocol)) return response;
    url = next;
  }
  return yield* Effect.fail(cannotDownload(file, "too many redirects"));
});

/** Adds to `partial` whatever one reply brings. */
const fetchRest = Effect.fnUntraced(function* (file: Download, partial: string) {
  const had = sizeOf(partial);
  const get = (url: URL) => getFollowingRedirects(file, url, had > 0 ? { range: `bytes=${had}-` } : {});
  const reply = yield* get(file.url);
  const { status, body, proxyHint } =
    reply.status === 404 && file.fallbackUrl ? yield* get(file.fallbackUrl) : reply;
  if (status >= 300) return yield* Effect.fail(cannotDownload(file, `HTTP ${status}`, proxyHint));
  // A server that ignores the range sends the file from its start.
  let done = status === 206 ? had : 0;
  const output = yield* Effect.acquireRelease(
    onDisk(() => open(partial, done > 0 ? "a" : "w")),
    (handle) => Effect.promise(() => handle.close()),
  );
  const chunks = Stream.timeoutOrElse(body, { duration: STALLED_MS, orElse: () => Stream.fail(stalled()) });
  yield* Stream.runForEachWhile(
    chunks,
    Effect.fnUntraced(function* (chunk) {
      yield* onDisk(() => output.appendFile(chunk));
      done += chunk.length;
      if (done > file.bytes) return false;
      file.onBytes?.(done);
      return true;
    }),
  );
}, Effect.scoped);

/** The file appears at `path` only whole and checked. A broken connection is tried again for as long as each try adds to it. */
export const download: (file: Download) => Effect.Effect<void, Error> = Effect.fnUntraced(function* (file) {
  if (existsSync(file.path)) return;
  const partial = `${file.path}.part`;
  const isResumed = sizeOf(partial) > 0;
  while (sizeOf(partial) < file.bytes) {
    const had = sizeOf(partial);
    const ending = yield* fetchRest(file, partial).pipe(
      Effect.as(cannotDownload(file, "the reply ended early")),
      Effect.catch((error) =>
        error instanceof NetError ? Effect.succeed(failureOf(file, error)) : Effect.fail(error),
      ),
    );
    if (sizeOf(partial) <= had) return yield* Effect.fail(ending);
  }
  if ((yield* onDisk((signal) => sha256Of(partial, signal))) === file.sha256)
    return yield* onDisk(() => rename(partial, file.path));
  yield* onDisk(() => rm(partial));
  // A power cut can spoil what an earlier run wrote, which is no fault of the server.
  if (isResumed) return yield* download(file);
  return yield* Effect.fail(
    new LocalModelError(
      `${file.url.host} sent other content than the model's published files. Try again, check HF_ENDPOINT if you set it, or update Sentinel.`,
    ),
  );
});

export async function sha256Of(path: string, signal?: AbortSignal): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}
