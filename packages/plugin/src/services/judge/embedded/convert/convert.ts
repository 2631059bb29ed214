import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Checkpoint, type Conversion } from "../../../inference/convert/checkpoint.ts";
import { writeTextGraph } from "./text-graph.ts";
import { writeVisionGraph } from "./vision-graph.ts";

/** Turns a published SmolVLM checkpoint into a folder that `Network` runs. Blocks for some seconds. */
export function convert({ from, to }: Conversion): void {
  mkdirSync(to, { recursive: true });
  const checkpoint = new Checkpoint(join(from, "model.safetensors"));
  try {
    writeVisionGraph(checkpoint, to);
    const { model } = JSON.parse(readFileSync(join(from, "tokenizer.json"), "utf8"));
    const shape = writeTextGraph(checkpoint, model.vocab, to);
    const embeddings = checkpoint.read("model.text_model.embed_tokens.weight").values;
    writeFileSync(join(to, "embeddings.f32"), embeddings, { flush: true });
    writeFileSync(join(to, "shape.json"), JSON.stringify(shape), { flush: true });
    copyFileSync(join(from, "tokenizer.json"), join(to, "tokenizer.json"));
  } finally {
    checkpoint.close();
  }
}
