import { createRequire } from "node:module";
import { join } from "node:path";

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
    InferenceSession: { create(path: string, options: object): Promise<Session> };
  };
  readonly tokenizers: { Tokenizer: new (definition: object, config: object) => Tokenizer };
}

export const openSession = ({ onnx }: Runtime, path: string, threads: number): Promise<Session> =>
  onnx.InferenceSession.create(path, {
    executionProviders: ["cpu"],
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  });

export function loadRuntime(folder: string): Runtime {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const require = createRequire(join(folder, "package.json"));
  return {
    onnx: require("onnxruntime-node"),
    tokenizers: require("@huggingface/tokenizers"),
  };
}
