import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Download, download as downloadEffect, STALLED_MS } from "./download.ts";
import { downloadFromHub } from "./hub.ts";

const CONTENT = randomBytes(3000);
const CHANGED = Buffer.alloc(CONTENT.length);

const download = (file: Download, signal?: AbortSignal) =>
  Effect.runPromise(downloadEffect(file), { signal });

async function served(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const folder = mkdtempSync(join(tmpdir(), "sentinel-download-"));
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });
  return {
    url: new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mirror`),
    env: {},
    path: join(folder, "weights"),
    bytes: CONTENT.length,
    sha256: createHash("sha256").update(CONTENT).digest("hex"),
  };
}

test("a stopped download leaves no file, and goes on from where it was", async () => {
  const ranges: unknown[] = [];
  const file = await served(({ headers }, response) => {
    ranges.push(headers.range);
    if (headers.range) response.writeHead(206).end(CONTENT.subarray(1000));
    else response.write(CONTENT.subarray(0, 1000));
  });
  const stop = new AbortController();
  await expect(download({ ...file, onBytes: () => stop.abort() }, stop.signal)).rejects.toThrow(/interrupt/i);
  expect(existsSync(file.path)).toBe(false);

  await download(file);
  await download(file);
  expect(readFileSync(file.path)).toEqual(CONTENT);
  expect(ranges).toEqual([undefined, "bytes=1000-"]);
});

test("a dropped connection is picked up again", async () => {
  let drop = () => {};
  const file = await served(({ headers }, response) => {
    drop = headers.range ? () => {} : () => response.destroy();
    if (headers.range) response.writeHead(206).end(CONTENT.subarray(1000));
    else response.write(CONTENT.subarray(0, 1000));
  });
  await download({ ...file, onBytes: () => drop() });
  expect(readFileSync(file.path)).toEqual(CONTENT);
});

test("a server that ignores ranges starts the file again", async () => {
  const file = await served((_, response) => response.end(CONTENT));
  writeFileSync(`${file.path}.part`, CONTENT.subarray(0, 1000));
  await download(file);
  expect(readFileSync(file.path)).toEqual(CONTENT);
});

test("other content is refused and not kept", async () => {
  const file = await served((_, response) => response.end(Buffer.alloc(CONTENT.length)));
  await expect(download(file)).rejects.toThrow(/sent other content/);
  expect(readdirSync(dirname(file.path))).toEqual([]);
});

test("a spoilt part from an earlier run is fetched again", async () => {
  const file = await served(({ headers }, response) =>
    headers.range ? response.writeHead(206).end(CONTENT.subarray(1000)) : response.end(CONTENT),
  );
  writeFileSync(`${file.path}.part`, Buffer.alloc(1000));
  await download(file);
  expect(readFileSync(file.path)).toEqual(CONTENT);
});

test("a server that falls silent is given up", async () => {
  const file = await served(() => vi.advanceTimersByTime(STALLED_MS));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  await expect(download(file)).rejects.toThrow(/^Cannot download.*no data for a minute/);
});

test("a server that falls silent in mid-file is asked for the rest", async () => {
  const file = await served(({ headers }, response) => {
    if (headers.range) response.writeHead(206).end(CONTENT.subarray(1000));
    else response.write(CONTENT.subarray(0, 1000));
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "hrtime"] });
  const onBytes = (done: number) => done === 1000 && setImmediate(() => vi.advanceTimersByTime(STALLED_MS));
  await download({ ...file, onBytes });
  expect(readFileSync(file.path)).toEqual(CONTENT);
});

test("redirects are followed with the range, but not in circles", async () => {
  const store = await served(({ headers }, response) =>
    response.writeHead(206).end(CONTENT.subarray(Number(/\d+/.exec(headers.range)[0]))),
  );
  const file = await served(({ url }, response) =>
    response.writeHead(302, { location: url === "/mirror" ? store.url.href : url }).end(),
  );
  await expect(download({ ...file, url: new URL("/loop", file.url) })).rejects.toThrow(/too many redirects/);
  writeFileSync(`${file.path}.part`, CONTENT.subarray(0, 1000));
  await download(file);
  expect(readFileSync(file.path)).toEqual(CONTENT);
});

test("a download goes through the proxy that the environment names", async () => {
  const proxy = await served(({ url }, response) =>
    response.end(url === "http://hub.test/weights" ? CONTENT : ""),
  );
  await download({
    ...proxy,
    url: new URL("http://hub.test/weights"),
    env: { HTTP_PROXY: proxy.url.origin },
  });
  expect(readFileSync(proxy.path)).toEqual(CONTENT);
});

test("HF_ENDPOINT names the hub, and a refusal names the host and the fix", async () => {
  const paths: unknown[] = [];
  const file = await served((request, response) => {
    paths.push(request.url);
    response.writeHead(403).end();
  });
  const model = { repository: "tests/model", revision: "0123abc", files: { "tokenizer.json": file } };
  vi.stubEnv("HF_ENDPOINT", `${file.url}/`);
  await expect(downloadFromHub(model, file.path, { env: {} })).rejects.toThrow(
    /127\.0\.0\.1.*HTTP 403.*HF_ENDPOINT/,
  );
  expect(paths).toEqual([`/mirror/tests/model/resolve/0123abc/tokenizer.json`]);

  vi.stubEnv("HF_ENDPOINT", `http://me:secret@${file.url.host}`);
  await expect(downloadFromHub(model, file.path, { env: {} })).rejects.toThrow(
    /^HF_ENDPOINT must be(?!.*secret)/,
  );
});

test.each([
  ["the hub's newest commit has changed", { "0123abc": CONTENT, main: CHANGED }, undefined],
  ["a mirror holds only a newer commit with the same file", { main: CONTENT }, undefined],
  ["a mirror holds only a changed file", { main: CHANGED }, /sent other content/],
  ["a mirror holds neither", {}, /HTTP 404/],
])("only the pinned content is kept when %s", async (_, commits, failure) => {
  const file = await served(({ url }, response) => {
    const content = commits[url.split("/").at(-2)];
    response.writeHead(content ? 200 : 404).end(content);
  });
  vi.stubEnv("HF_ENDPOINT", file.url.href);
  const model = { repository: "tests/model", revision: "0123abc", files: { weights: file } };
  const [downloading, path] = [downloadFromHub(model, file.path, { env: {} }), join(file.path, "weights")];
  await (failure ? expect(downloading).rejects.toThrow(failure) : downloading);
  expect(existsSync(path) && readFileSync(path).equals(CONTENT)).toBe(!failure);
});
