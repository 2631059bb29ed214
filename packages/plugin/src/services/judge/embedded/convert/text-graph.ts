import type { Checkpoint } from "../../../inference/convert/checkpoint.ts";
import { FLOAT, INT32, OnnxWriter } from "../../../inference/convert/onnx-writer.ts";
import { HEAD_SIZE, MAX_TOKENS, type TextShape } from "../architecture.ts";
import { rotatedLinear } from "./rotated-linear.ts";
import { type Vocabulary, yesLogOdds } from "./yes-odds.ts";

const TEXT = "model.text_model";
const ROTARY_BASE = 100_000;
/** In the chosen model, a few huge values enter the last product of these layers. In 8 bits it would bias the answers. */
const ENDING_IN_FLOATS = [3, 31];

/**
 * Writes the Llama decoder: `embeddings` of new tokens and the `past` attention cache in, `logits` and
 * `yes_log_odds` of the next token and the grown `present` cache out.
 */
export function writeTextGraph(checkpoint: Checkpoint, vocabulary: Vocabulary, folder: string): TextShape {
  const graph = new OnnxWriter(folder, "text");
  const weights = (name: string) => checkpoint.read(`${name}.weight`);
  const linear = rotatedLinear(graph);
  const dense = (input: string, name: string) => linear(input, weights(name));
  const denseInFloats = (input: string, name: string) => {
    const { values, shape } = weights(name);
    return graph.node("com.microsoft:FusedMatMul", [input, graph.constant(values, shape)], { transB: 1 });
  };
  const normalise = (input: string, name: string) =>
    graph.node("SimplifiedLayerNormalization", [input, graph.constant(weights(name).values)], {
      epsilon: { float: 1e-5 },
    });

  const [keyWidth, width] = weights(`${TEXT}.layers.0.self_attn.k_proj`).shape as [number, number];
  const keyValueHeads = keyWidth / HEAD_SIZE;
  let state = graph.input("embeddings", FLOAT, [1, "new", width]);
  const lengths = [graph.input("last_position", INT32, [1]), graph.input("total_length", INT32, [])];
  const rotations = [Math.cos, Math.sin].map((wave) =>
    graph.constant(rotaryTable(wave), [MAX_TOKENS, HEAD_SIZE / 2]),
  );

  let layers = 0;
  for (; checkpoint.has(`${TEXT}.layers.${layers}.input_layernorm.weight`); layers++) {
    const layer = `${TEXT}.layers.${layers}`;
    const caches = [`key_${layers}`, `value_${layers}`];
    const normalised = normalise(state, `${layer}.input_layernorm`);
    const attended = graph.node(
      "com.microsoft:GroupQueryAttention",
      [
        ...["q", "k", "v"].map((part) => dense(normalised, `${layer}.self_attn.${part}_proj`)),
        ...caches.map((cache) => graph.input(`past_${cache}`, FLOAT, [1, keyValueHeads, "past", HEAD_SIZE])),
        ...lengths,
        ...rotations,
      ],
      { num_heads: width / HEAD_SIZE, kv_num_heads: keyValueHeads, do_rotary: 1 },
      [graph.newName(), ...caches.map((cache) => `present_${cache}`)],
    );
    for (const cache of caches) graph.output(`present_${cache}`, [1, keyValueHeads, "total", HEAD_SIZE]);
    state = graph.node("Add", [state, dense(attended, `${layer}.self_attn.o_proj`)]);

    const mixed = normalise(state, `${layer}.post_attention_layernorm`);
    const opening = dense(mixed, `${layer}.mlp.gate_proj`);
    const swish = graph.node("Mul", [opening, graph.node("Sigmoid", [opening])]);
    const activated = graph.node("Mul", [swish, dense(mixed, `${layer}.mlp.up_proj`)]);
    const down = ENDING_IN_FLOATS.includes(layers) ? denseInFloats : dense;
    state = graph.node("Add", [state, down(activated, `${layer}.mlp.down_proj`)]);
  }

  const last = normalise(graph.node("Gather", [state, graph.integers(-1)], { axis: 1 }), `${TEXT}.norm`);
  graph.node("Identity", [dense(last, "lm_head")], {}, ["logits"]);
  graph.output("logits", [1, 1, "vocabulary"]);
  graph.node("Identity", [yesLogOdds(graph, last, checkpoint, vocabulary)], {}, ["yes_log_odds"]);
  graph.output("yes_log_odds", [1, 1]);
  graph.finish();
  return { width, layers, keyValueHeads };
}

function rotaryTable(wave: (angle: number) => number): Float32Array {
  const pairs = HEAD_SIZE / 2;
  return Float32Array.from({ length: MAX_TOKENS * pairs }, (_, i) =>
    wave(Math.floor(i / pairs) * ROTARY_BASE ** (-(i % pairs) / pairs)),
  );
}
