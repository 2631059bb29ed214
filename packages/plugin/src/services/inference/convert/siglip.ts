/** The layers of a SigLIP encoder, which perception and the embedded judge both have. */
import type { Checkpoint } from "./checkpoint.ts";
import { linearByToken } from "./linear.ts";
import { FLOAT, type OnnxWriter, UINT8 } from "./onnx-writer.ts";

export const HEAD_SIZE = 64;
export const PATCH_PX = 16;

/** Each function adds nodes to `graph`, with the weights that `name` has in `checkpoint`. */
export function siglipLayers(graph: OnnxWriter, checkpoint: Checkpoint) {
  const constant = (name: string): string => {
    const { values, shape } = checkpoint.read(name);
    return graph.constant(values, shape);
  };
  const parameters = (name: string) => [constant(`${name}.weight`), constant(`${name}.bias`)];
  const normalise = (input: string, name: string): string =>
    graph.node("LayerNormalization", [input, ...parameters(name)], { epsilon: { float: 1e-6 } });
  const dense = (input: string, name: string): string =>
    linearByToken(graph, input, checkpoint.read(`${name}.weight`), checkpoint.read(`${name}.bias`));
  const reshape = (input: string, ...shape: number[]): string =>
    graph.node("Reshape", [input, graph.integers(...shape)]);
  const widthOf = (tower: string) =>
    checkpoint.read(`${tower}.embeddings.position_embedding.weight`, 0, 1).values.length;

  const attend = (queryKeyValue: string[], tower: string): string =>
    graph.node("com.microsoft:MultiHeadAttention", queryKeyValue, { num_heads: widthOf(tower) / HEAD_SIZE });

  const feedForward = (input: string, name: string): string =>
    dense(graph.node("com.microsoft:FastGelu", [dense(input, `${name}.fc1`)]), `${name}.fc2`);

  function encode(tokens: string, tower: string): string {
    let state = graph.node("Add", [tokens, constant(`${tower}.embeddings.position_embedding.weight`)]);
    for (let index = 0; checkpoint.has(`${tower}.encoder.layers.${index}.layer_norm1.bias`); index++) {
      const layer = `${tower}.encoder.layers.${index}`;
      const normalised = normalise(state, `${layer}.layer_norm1`);
      const projected = ["q", "k", "v"].map((part) => dense(normalised, `${layer}.self_attn.${part}_proj`));
      state = graph.node("Add", [state, dense(attend(projected, tower), `${layer}.self_attn.out_proj`)]);
      const mixed = feedForward(normalise(state, `${layer}.layer_norm2`), `${layer}.mlp`);
      state = graph.node("Add", [state, mixed]);
    }
    return state;
  }

  /** Adds the input `pixels`, a square of rows of RGB bytes. The result has one row for each patch. */
  function encodePicture(sidePx: number, tower: string): string {
    const pixels = graph.input("pixels", UINT8, [1, sidePx, sidePx, 3]);
    const levels = graph.node("Cast", [graph.node("Transpose", [pixels], { perm: [0, 3, 1, 2] })], {
      to: FLOAT,
    });
    const planes = graph.node("Sub", [graph.node("Div", [levels, graph.scalar(127.5)]), graph.scalar(1)]);
    const patches = graph.node("Conv", [planes, ...parameters(`${tower}.embeddings.patch_embedding`)], {
      strides: [PATCH_PX, PATCH_PX],
    });
    const tokens = graph.node("Transpose", [reshape(patches, 1, widthOf(tower), -1)], { perm: [0, 2, 1] });
    return normalise(encode(tokens, tower), `${tower}.post_layernorm`);
  }

  return { constant, normalise, dense, reshape, attend, feedForward, encode, encodePicture };
}
