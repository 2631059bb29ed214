import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bytesOf } from "../../inference/hub.ts";
import { foldersIn, install, isInstalled, LOCK_FILE, type Progress } from "../../inference/install.ts";
import { requireSupported } from "../../inference/packages.ts";
import { installable } from "./installable.ts";
import type { Published } from "./published.ts";

/** A checkpoint with no layers, which is enough to be converted. */
function hollowCheckpoint(): Buffer {
  const shapes = {
    "model.vision_model.embeddings.patch_embedding.weight": [64, 3, 16, 16],
    "model.vision_model.embeddings.patch_embedding.bias": [64],
    "model.vision_model.embeddings.position_embedding.weight": [1024, 64],
    "model.vision_model.post_layernorm.weight": [64],
    "model.vision_model.post_layernorm.bias": [64],
    "model.connector.modality_projection.proj.weight": [64, 1024],
    "model.text_model.layers.0.self_attn.k_proj.weight": [64, 64],
    "model.text_model.norm.weight": [64],
    "model.text_model.embed_tokens.weight": [8, 64],
    "lm_head.weight": [8, 64],
  };
  let end = 0;
  const entries = Object.entries(shapes).map(([name, shape]) => {
    const start = end;
    end += shape.reduce((product, size) => product * size, 4);
    return [name, { dtype: "F32", shape, data_offsets: [start, end] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  return Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    Buffer.alloc(end),
  ]);
}

const TOKENS = ["Yes", "yes", "No", "no"].flatMap((word) => [word, `Ġ${word}`]);
const vocab = Object.fromEntries(TOKENS.map((token, id) => [token, id]));
const TOKENIZER = Buffer.from(JSON.stringify({ model: { vocab } }));
const WEIGHTS = hollowCheckpoint();
const contentOf = (bytes: Buffer) => ({
  bytes: bytes.length,
  sha256: createHash("sha256").update(bytes).digest("hex"),
});
const PUBLISHED: Published = {
  repository: "tests/hollow",
  revision: "0123abc",
  tokenizer: contentOf(TOKENIZER),
  weights: contentOf(WEIGHTS),
};
const HOLLOW = installable(PUBLISHED);

const sendWeights: RequestListener = ({ headers }, response) => {
  const from = Number(headers.range?.match(/\d+/)?.[0] ?? 0);
  response.writeHead(from > 0 ? 206 : 200).end(WEIGHTS.subarray(from));
};

/** A hub on loopback, and a cache that lacks only the model. */
async function setUp(onWeights: RequestListener) {
  const hub = createServer((request, response) =>
    request.url?.endsWith("tokenizer.json") ? response.end(TOKENIZER) : onWeights(request, response),
  ).listen(0, "127.0.0.1");
  await once(hub, "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(hub.address() as AddressInfo).port}`);
  const cacheDir = mkdtempSync(join(tmpdir(), "sentinel-install-"));
  const folders = foldersIn(cacheDir, HOLLOW);
  mkdirSync(folders.runtime);
  const stopHub = () => hub.close().closeAllConnections();
  onTestFinished(() => {
    stopHub();
    rmSync(cacheDir, { recursive: true });
    vi.unstubAllEnvs();
  });
  const expectOnlyTheInstall = () =>
    expect(readdirSync(cacheDir).sort()).toEqual([
      LOCK_FILE,
      basename(folders.model),
      basename(folders.runtime),
    ]);
  return { cacheDir, folders, stopHub, expectOnlyTheInstall };
}

test("two installs at once download once and report progress; a third needs no hub", async () => {
  const onWeights = vi.fn(sendWeights);
  const { cacheDir, folders, stopHub, expectOnlyTheInstall } = await setUp(onWeights);
  const reports: Progress[] = [];
  const options = { cacheDir, onProgress: (progress: Progress) => reports.push(progress) };
  await Promise.all([install(options, HOLLOW), install(options, HOLLOW)]);
  expect(onWeights).toHaveBeenCalledOnce();
  expect(reports).toContainEqual({ label: expect.stringMatching(/^Waiting/), done: 0 });
  expect(reports).toContainEqual({
    label: "Downloading hollow",
    done: bytesOf(HOLLOW),
    total: bytesOf(HOLLOW),
  });
  expectOnlyTheInstall();

  stopHub();
  expect(await install({ cacheDir }, HOLLOW)).toEqual(folders);
});

test("an install takes over from a process that was killed in mid-download", async () => {
  let onWeights: RequestListener = (_, response) => response.write(WEIGHTS.subarray(0, 1000));
  const asked = vi.fn<RequestListener>((request, response) => onWeights(request, response));
  const { cacheDir, expectOnlyTheInstall } = await setUp(asked);
  const script = `const { install } = await import(${JSON.stringify(new URL("../../inference/install.ts", import.meta.url))});
    const { installable } = await import(${JSON.stringify(new URL("installable.ts", import.meta.url))});
    await install(${JSON.stringify({ cacheDir })}, installable(${JSON.stringify(PUBLISHED)}));`;
  const other = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script]);
  onTestFinished(() => void other.kill("SIGKILL"));
  await vi.waitUntil(() => asked.mock.calls.length > 0, { timeout: 60_000 });

  onWeights = sendWeights;
  await install({ cacheDir, onProgress: () => other.kill("SIGKILL") }, HOLLOW);
  expect(other.signalCode).toBe("SIGKILL");
  expectOnlyTheInstall();
});

test.each(["Downloading", "Preparing"])("aborted while %s, it can be run again", async (stage) => {
  const { cacheDir, folders, expectOnlyTheInstall } = await setUp(sendWeights);
  const stop = new AbortController();
  const onProgress = ({ label }: Progress) => label.startsWith(stage) && stop.abort(new Error("enough"));
  await expect(install({ cacheDir, onProgress, signal: stop.signal }, HOLLOW)).rejects.toThrow(/^enough$/);
  expect(isInstalled(folders)).toBe(false);

  await install({ cacheDir }, HOLLOW);
  expectOnlyTheInstall();
});

test("a refusal and a lost network each get one line, and install nothing", async () => {
  const { cacheDir, folders, stopHub } = await setUp((_, response) => response.writeHead(403).end());
  await expect(install({ cacheDir }, HOLLOW)).rejects.toThrow(/^Cannot download.*HTTP 403.*$/);
  stopHub();
  await expect(install({ cacheDir }, HOLLOW)).rejects.toThrow(/^Cannot download.*Check the connection.*$/);
  expect(isInstalled(folders)).toBe(false);
});

test("a missing npm is named, and the finished model is kept", async () => {
  const { cacheDir, folders } = await setUp(sendWeights);
  rmSync(folders.runtime, { recursive: true });
  vi.stubEnv("PATH", cacheDir);
  await expect(install({ cacheDir }, HOLLOW)).rejects.toThrow(/npm/);
  expect(readdirSync(cacheDir).sort()).toEqual([LOCK_FILE, basename(folders.model)]);
});

test("a machine with no runtime build is told to use a server", () => {
  expect(() => requireSupported("darwin-x64", HOLLOW.instead)).toThrow(/darwin-x64.*model server/);
});
