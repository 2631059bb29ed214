import { HEAD_SIZE, PATCH_PX, PATCHES_PER_TOKEN_SIDE, PICTURE_PX } from "../architecture.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { linear } from "./linear.ts";
import { FLOAT, OnnxWriter } from "./onnx-writer.ts";

const VISION = "model.vision_model";

/** Writes the SigLIP encoder and its connector: `pixels` in, one row of `tokens` per picture token out. */
export function writeVisionGraph(checkpoint: Checkpoint, folder: string): void {
  const graph = new OnnxWriter(folder, "vision");
  const constant = (name: string) => {
    const { values, shape } = checkpoint.read(name);
    return graph.constant(values, shape);
  };
  const parameters = (name: string) => [constant(`${name}.weight`), constant(`${name}.bias`)];
  const normalise = (input: string, name: string) =>
    graph.node("LayerNormalization", [input, ...parameters(name)], { epsilon: { float: 1e-6 } });
  const dense = (input: string, name: string) =>
    linear(graph, input, checkpoint.read(`${name}.weight`), checkpoint.read(`${name}.bias`));
  const reshape = (input: string, ...shape: number[]) =>
    graph.node("Reshape", [input, graph.integers(...shape)]);

  const width = checkpoint.read(`${VISION}.post_layernorm.bias`).values.length;
  const side = PICTURE_PX / PATCH_PX;
  const pixels = graph.input("pixels", FLOAT, [1, 3, PICTURE_PX, PICTURE_PX]);
  const patches = graph.node("Conv", [pixels, ...parameters(`${VISION}.embeddings.patch_embedding`)], {
    strides: [PATCH_PX, PATCH_PX],
  });
  let state = graph.node("Add", [
    graph.node("Transpose", [reshape(patches, 1, width, side * side)], { perm: [0, 2, 1] }),
    constant(`${VISION}.embeddings.position_embedding.weight`),
  ]);

  for (let index = 0; checkpoint.has(`${VISION}.encoder.layers.${index}.layer_norm1.bias`); index++) {
    const layer = `${VISION}.encoder.layers.${index}`;
    const normalised = normalise(state, `${layer}.layer_norm1`);
    const attended = graph.node(
      "com.microsoft:MultiHeadAttention",
      ["q", "k", "v"].map((part) => dense(normalised, `${layer}.self_attn.${part}_proj`)),
      { num_heads: width / HEAD_SIZE },
    );
    state = graph.node("Add", [state, dense(attended, `${layer}.self_attn.out_proj`)]);
    const widened = dense(normalise(state, `${layer}.layer_norm2`), `${layer}.mlp.fc1`);
    const activated = graph.node("com.microsoft:FastGelu", [widened]);
    state = graph.node("Add", [state, dense(activated, `${layer}.mlp.fc2`)]);
  }

  const group = PATCHES_PER_TOKEN_SIDE;
  const tokenSide = side / group;
  const grid = reshape(normalise(state, `${VISION}.post_layernorm`), tokenSide, group, tokenSide, -1);
  const grouped = reshape(graph.node("Transpose", [grid], { perm: [0, 2, 1, 3] }), tokenSide ** 2, -1);
  const connector = checkpoint.read("model.connector.modality_projection.proj.weight");
  graph.node("Identity", [linear(graph, grouped, connector)], {}, ["tokens"]);
  graph.output("tokens", [tokenSide ** 2, "width"]);
  graph.finish();
}
