/** Turns the published SigLIP 2 checkpoint into a folder that `Encoders` runs. */
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Checkpoint, type Conversion } from "../inference/convert/checkpoint.ts";
import { linearByToken, quantise } from "../inference/convert/linear.ts";
import { FLOAT, OnnxWriter } from "../inference/convert/onnx-writer.ts";
import { siglipLayers } from "../inference/convert/siglip.ts";
import { PICTURE_PX, TEXT_TOKENS, TOKEN_ROW_BYTES, WIDTH } from "./architecture.ts";
import { compactTokenizer } from "./tokenizer.ts";

const VISION = "vision_model";
const TEXT = "text_model";
const TOKEN_TABLE = `${TEXT}.embeddings.token_embedding.weight`;
/** The table is 786 MB, so it is read in parts. */
const TOKENS_AT_ONCE = 16_000;

function finish(graph: OnnxWriter, embedding: string): void {
  graph.node("LpNormalization", [embedding], {}, ["embedding"]);
  graph.output("embedding", [1, 1, WIDTH]);
  graph.finish();
}

/** `pixels`, as rows of RGB bytes, in. An `embedding` of length 1 out. */
function writeVisionGraph(checkpoint: Checkpoint, folder: string): void {
  const graph = new OnnxWriter(folder, "vision");
  const { attend, constant, dense, encodePicture, feedForward, normalise } = siglipLayers(graph, checkpoint);
  const patches = encodePicture(PICTURE_PX, VISION);

  const head = `${VISION}.head`;
  // One matrix holds the weights of the query, the key and the value.
  const projected = [constant(`${head}.probe`), patches, patches].map((input, part) => {
    const rows = (name: string) => checkpoint.read(`${head}.attention.${name}`, part * WIDTH, WIDTH);
    return linearByToken(graph, input, rows("in_proj_weight"), rows("in_proj_bias"));
  });
  const pooled = dense(attend(projected, VISION), `${head}.attention.out_proj`);
  const mixed = feedForward(normalise(pooled, `${head}.layernorm`), `${head}.mlp`);
  finish(graph, graph.node("Add", [pooled, mixed]));
}

/** The embeddings of `tokens` in. An `embedding` of length 1 out. */
function writeTextGraph(checkpoint: Checkpoint, folder: string): void {
  const graph = new OnnxWriter(folder, "text");
  const { dense, encode, normalise } = siglipLayers(graph, checkpoint);
  const state = encode(graph.input("tokens", FLOAT, [1, TEXT_TOKENS, WIDTH]), TEXT);
  const last = graph.node("Gather", [state, graph.integers(-1)], { axis: 1 });
  finish(graph, dense(normalise(last, `${TEXT}.final_layer_norm`), `${TEXT}.head`));
}

function writeTokenTable(checkpoint: Checkpoint, path: string): void {
  for (let first = 0; ; first += TOKENS_AT_ONCE) {
    const { levels, scales } = quantise(checkpoint.read(TOKEN_TABLE, first, TOKENS_AT_ONCE).values, WIDTH);
    if (scales.length === 0) return;
    const rows = Buffer.alloc(scales.length * TOKEN_ROW_BYTES);
    for (const [row, scale] of scales.entries()) {
      const levelsAt = rows.writeFloatLE(scale, row * TOKEN_ROW_BYTES);
      rows.set(levels.subarray(row * WIDTH, (row + 1) * WIDTH), levelsAt);
    }
    appendFileSync(path, rows, { flush: true });
  }
}

export function convert({ from, to }: Conversion): void {
  mkdirSync(to, { recursive: true });
  const checkpoint = new Checkpoint(join(from, "model.safetensors"));
  try {
    writeVisionGraph(checkpoint, to);
    writeTextGraph(checkpoint, to);
    writeTokenTable(checkpoint, join(to, "tokens.i8"));
    const tokenizer = compactTokenizer(JSON.parse(readFileSync(join(from, "tokenizer.json"), "utf8")));
    writeFileSync(join(to, "tokenizer.json"), JSON.stringify(tokenizer), { flush: true });
  } finally {
    checkpoint.close();
  }
}
