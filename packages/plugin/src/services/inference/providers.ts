/** ONNX Runtime's ways to a GPU or NPU, which it calls execution providers. */
import { existsSync } from "node:fs";
import type { SettingValues } from "../../settings/table.ts";

export type Accelerated = Exclude<SettingValues["accelerator"], "auto" | "off">;
/** `reference` is the CPU with the graph that the others get, to check them by. */
export type Provider = Accelerated | "cpu" | "reference";

export const PROVIDER_NAMES = { coreml: "Core ML", directml: "DirectML", webgpu: "WebGPU" } as const;

/** What the pinned `onnxruntime-node` holds for each machine, the preferred one first. CUDA is a separate download. */
const BUNDLED: Readonly<Record<string, ReadonlyArray<Accelerated>>> = {
  "darwin-arm64": ["coreml", "webgpu"],
  "linux-x64": ["webgpu"],
  "win32-arm64": ["directml", "webgpu"],
  "win32-x64": ["directml", "webgpu"],
};

export const bundledProviders = (): ReadonlyArray<Accelerated> =>
  BUNDLED[`${process.platform}-${process.arch}`] ?? [];

const RENDER_DEVICES = Array.from({ length: 64 }, (_, index) => `/dev/dri/renderD${128 + index}`);

/** Without one of these devices, Linux offers at most a GPU in software, which takes minutes over a picture. */
export const mayHaveGpu = (): boolean =>
  process.platform !== "linux" || ["/dev/nvidiactl", "/dev/dxg", ...RENDER_DEVICES].some(existsSync);

/** Core ML's older format has no layer normalisation. */
const COREML_CREATE_MLPROGRAM = 0x10;

export const SESSION_OPTIONS: Readonly<Record<Provider, object>> = {
  cpu: { executionProviders: ["cpu"] },
  reference: { executionProviders: ["cpu"] },
  coreml: { executionProviders: [{ name: "coreml", coreMlFlags: COREML_CREATE_MLPROGRAM }] },
  directml: { executionProviders: ["dml"], enableMemPattern: false },
  webgpu: { executionProviders: ["webgpu"] },
};
