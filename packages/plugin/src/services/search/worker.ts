// The child process that holds the embedding model.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf } from "../inference/failure.ts";
import type { Folders } from "../inference/install.ts";
import { loadRuntime, type Tensor } from "../inference/runtime.ts";
import { serveJobs } from "../inference/serve-jobs.ts";
import type { EmbedJob } from "./embedder.ts";
import { quantized } from "./vector.ts";

/** The length that the model was trained on. */
const MAX_TOKENS = 128;

/** Rewords a search as captions are worded: people ask about "someone at my desk", and captions say "a man at the desk". */
const asInCaptions = (text: string): string =>
  text.replace(/\b(?:some|any)(?:one|body)\b|^who\b/gi, "a person").replace(/\b(?:my|our)\b/gi, "the");

async function open({ runtime, model }: Folders) {
  const { onnx, tokenizers } = loadRuntime(runtime);
  const tokenizer = new tokenizers.Tokenizer(
    JSON.parse(readFileSync(join(model, "tokenizer.json"), "utf8")),
    {},
  );
  const session = await onnx.InferenceSession.create(join(model, "model_quantized.onnx"), {
    executionProviders: ["cpu"],
    // One thread, to leave the other cores to the sources.
    intraOpNumThreads: 1,
    logSeverityLevel: 3,
  });
  // One text a run: in a batch, this quantized model would give each a vector that depends on the others.
  return async (text: string): Promise<Int8Array> => {
    const { ids } = tokenizer.encode(asInCaptions(text));
    // Truncate, keeping the last token, which marks the end.
    ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
    const row = (value: (id: number) => bigint) =>
      new onnx.Tensor("int64", BigInt64Array.from(ids, value), [1, ids.length]);
    const outputs = await session.run({
      input_ids: row(BigInt),
      attention_mask: row(() => 1n),
      token_type_ids: row(() => 0n),
    });
    const { data } = outputs.last_hidden_state as Tensor;
    const sum = new Float32Array(data.length / ids.length);
    for (let index = 0; index < data.length; index += 1) {
      const dimension = index % sum.length;
      sum[dimension] = (sum[dimension] as number) + (data[index] as number);
    }
    return quantized(sum);
  };
}

let embed: Awaited<ReturnType<typeof open>> | undefined;

serveJobs<EmbedJob>(
  async ({ folders, texts }) => {
    embed ??= await open(folders);
    const vectors: Int8Array[] = [];
    for (const text of texts) vectors.push(await embed(text));
    return vectors;
  },
  ({ folders }, error) =>
    `The search model failed (${causeOf(error)}). Delete ${folders.model} and ${folders.runtime} to have them fetched again.`,
);
