import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { inFloats } from "./convert/in-floats.ts";
import { type Provider, SESSION_OPTIONS } from "./providers.ts";

// These packages are installed on first need, so their own types are not at hand when this compiles.

export interface Tensor {
  readonly data: Float32Array;
}

export interface Session {
  run(inputs: Record<string, Tensor>): Promise<Record<string, Tensor>>;
  release(): Promise<void>;
}

export interface Tokenizer {
  encode(text: string): { ids: number[] };
  decode(ids: number[], options: { clean_up_tokenization_spaces: boolean }): string;
}

export interface Runtime {
  readonly onnx: {
    Tensor: new (
      type: string,
      data: Float32Array | Uint8Array | Int32Array | BigInt64Array,
      dimensions: number[],
    ) => Tensor;
    InferenceSession: { create(model: string | Uint8Array, options: object): Promise<Session> };
  };
  readonly tokenizers: { Tokenizer: new (definition: object, config: object) => Tokenizer };
}

export function openSession(
  { onnx }: Runtime,
  path: string,
  threads: number,
  provider: Provider = "cpu",
): Promise<Session> {
  const onCpu = provider === "cpu";
  const weights = onCpu ? {} : { model_external_initializers_file_folder_path: dirname(path) };
  return onnx.InferenceSession.create(onCpu ? path : inFloats(readFileSync(path)), {
    ...SESSION_OPTIONS[provider],
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    extra: { session: { intra_op: { allow_spinning: "0" }, ...weights } },
  });
}

export function loadRuntime(folder: string): Runtime {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const require = createRequire(join(folder, "package.json"));
  return {
    onnx: require("onnxruntime-node"),
    tokenizers: require("@huggingface/tokenizers"),
  };
}
