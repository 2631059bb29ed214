/** The real runtime and its WebGPU provider, on Chromium's software GPU, with graphs that are small enough for it. */
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { accelerator as doctorRow } from "../../operations/doctor/accelerator.ts";
import { cacheFolder } from "../../settings/paths.ts";
import { Settings } from "../../settings/settings.ts";
import { PERCEPTION_MODEL } from "../perception/model.ts";
import { Accelerator } from "./accelerator.ts";
import { linearByToken } from "./convert/linear.ts";
import { FLOAT, OnnxWriter, UINT8 } from "./convert/onnx-writer.ts";
import { foldersIn, install } from "./install.ts";
import { PictureEncoder } from "./picture-encoder.ts";
import { loadRuntime } from "./runtime.ts";

vi.mock("./providers.ts", async (original) => ({ ...(await original()), mayHaveGpu: () => true }));

const SOFTWARE_GPU = "/usr/lib/chromium/vk_swiftshader_icd.json";
const [SIDE_PX, WIDTH] = [64, 192];
const root = mkdtempSync(join(tmpdir(), "sentinel-accelerator-"));
let runtime: string;

beforeAll(async () => {
  ({ runtime } = await install({ cacheDir: cacheFolder(process.env) }, PERCEPTION_MODEL));
}, 20 * 60_000);
afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(root, { recursive: true }));

const useDriver = (path: string) => {
  for (const name of ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"]) vi.stubEnv(name, path);
};

/** A linear layer and attention. With `noise`, no two runs agree. */
function modelOf({ gain = 1 / 255, noise = false } = {}) {
  const cache = mkdtempSync(join(root, "cache-"));
  const folders = foldersIn(cache, PERCEPTION_MODEL);
  mkdirSync(folders.model);
  symlinkSync(runtime, folders.runtime, "junction");
  const graph = new OnnxWriter(folders.model, "vision");
  const levels = graph.node("Cast", [graph.input("pixels", UINT8, [1, SIDE_PX, SIDE_PX, 3])], { to: FLOAT });
  const rows = graph.node("Mul", [
    graph.node("Reshape", [levels, graph.integers(1, -1, WIDTH)]),
    graph.scalar(gain),
  ]);
  const values = Float32Array.from({ length: WIDTH ** 2 }, (_, at) => Math.sin(at ** 2) / 4);
  const mixed = linearByToken(graph, noise ? graph.node("RandomNormalLike", [rows]) : rows, {
    shape: [WIDTH, WIDTH],
    values,
  });
  graph.node("com.microsoft:MultiHeadAttention", [mixed, rows, mixed], { num_heads: WIDTH / 64 }, ["result"]);
  graph.output("result", [1, "tokens", WIDTH]);
  graph.finish();
  const settings = { accelerator: "webgpu" };
  const start = () =>
    new Accelerator({
      title: "Perception",
      folders,
      sidePx: SIDE_PX,
      threads: 1,
      setting: () => settings.accelerator,
    });
  const row = () =>
    Effect.runPromise(Effect.provideService(doctorRow, Settings, { cache, values: settings }));
  return { folders, settings, start, row };
}

const where = (accelerator: Accelerator) => accelerator.run(async (provider) => provider);

describe.runIf(process.platform === "linux" && process.arch === "x64")(
  "on Linux",
  { timeout: 60_000 },
  () => {
    test("a provider that agrees with the CPU is used until it fails at a job that the CPU can do", async ({
      skip,
    }) => {
      skip(!existsSync(SOFTWARE_GPU), `SKIPPED: there is no ${SOFTWARE_GPU}`);
      useDriver(SOFTWARE_GPU);
      const { start, row } = modelOf();
      const accelerator = start();
      expect(await row()).toMatchObject({ untried: true });
      expect([await where(accelerator), accelerator.takeNotice()]).toEqual(["webgpu", undefined]);
      expect(await row()).toEqual({ status: "ok", detail: "Perception runs on WebGPU." });

      await expect(accelerator.run(() => Promise.reject(new Error("Too long.")))).rejects.toThrow(
        "Too long.",
      );
      expect(await where(accelerator)).toBe("webgpu");

      const onlyOnCpu = async (provider) =>
        provider === "cpu" ? "answer" : Promise.reject(new Error("Device lost."));
      expect([await accelerator.run(onlyOnCpu), await where(accelerator)]).toEqual(["answer", "cpu"]);
      expect(accelerator.takeNotice()).toMatch(
        /^Perception runs on the CPU, since WebGPU stopped working \(Device lost\)\. /,
      );
    });

    test("a provider whose answers differ from the CPU's is not used", async ({ skip }) => {
      skip(!existsSync(SOFTWARE_GPU), `SKIPPED: there is no ${SOFTWARE_GPU}`);
      useDriver(SOFTWARE_GPU);
      const accelerator = modelOf({ noise: true }).start();
      expect(await where(accelerator)).toBe("cpu");
      expect(accelerator.takeNotice()).toContain("WebGPU gave other answers than the CPU");
    });

    test("with no driver the CPU answers, the user is told once, and the check warns", async () => {
      useDriver(join(root, "absent.json"));
      const { start, row } = modelOf();
      const accelerator = start();
      const detail =
        "Perception runs on the CPU, since WebGPU did not work (Failed to get a WebGPU adapter: No supported adapters).";
      const fix = "Update the graphics driver, or set accelerator to auto.";
      expect([await where(accelerator), accelerator.takeNotice()]).toEqual(["cpu", `${detail} ${fix}`]);
      expect([await where(accelerator), accelerator.takeNotice()]).toEqual(["cpu", undefined]);
      expect(await row()).toEqual({ status: "warn", detail, fix });
    });

    test("auto does not repeat a failed trial at the next start, and a new setting needs no restart", async () => {
      useDriver(join(root, "absent.json"));
      const { start, row, settings, folders } = modelOf();
      settings.accelerator = "auto";
      writeFileSync(join(folders.model, "accelerator.json"), '{"conditions": cut short');
      const [first, second] = [start(), start()];
      expect([await where(first), first.takeNotice()]).toEqual([
        "cpu",
        expect.stringContaining("did not work"),
      ]);
      expect([await where(second), second.takeNotice()]).toEqual(["cpu", undefined]);
      expect(await row()).toMatchObject({ status: "ok", detail: expect.stringContaining("runs on the CPU") });
      settings.accelerator = "coreml";
      expect([await where(second), second.takeNotice()]).toEqual([
        "cpu",
        "Perception runs on the CPU, since Core ML is not offered on this system. Set accelerator to auto.",
      ]);
    });
  },
);

test("the graph for a provider gives what the CPU's does, but for the rounding to 8 bits", async () => {
  const encoder = new PictureEncoder(loadRuntime(runtime), {
    folder: modelOf().folders.model,
    sidePx: SIDE_PX,
    threads: 1,
  });
  const rgb = Uint8Array.from({ length: 3 * SIDE_PX ** 2 }, (_, at) => at ** 2 % 251);
  const [inBytes, inFloats] = [await encoder.encode(rgb, "cpu"), await encoder.encode(rgb, "reference")];
  const difference = Math.hypot(...inBytes.map((value, at) => value - inFloats[at])) / Math.hypot(...inBytes);
  expect(difference).toBeGreaterThan(0);
  expect(difference).toBeLessThan(0.03);
  await encoder.close();
});

test.each([
  ["all zeros", 1, 0],
  ["not a number", Number.POSITIVE_INFINITY, 255],
])("a result that is %s is a failure, and no answer", async (_, gain, level) => {
  const graph = { folder: modelOf({ gain }).folders.model, sidePx: SIDE_PX, threads: 1 };
  const encoder = new PictureEncoder(loadRuntime(runtime), graph);
  await expect(encoder.encode(new Uint8Array(3 * SIDE_PX ** 2).fill(level), "cpu")).rejects.toThrow(
    "no usable numbers",
  );
  await encoder.close();
});
