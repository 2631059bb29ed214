import type { Weights } from "./checkpoint.ts";
import type { OnnxWriter } from "./onnx-writer.ts";

/** Weights, and activations at run time, share one scale per block, so an outlier spoils only its block. */
const BLOCK = 64;
const ZERO_LEVEL = 128;

/** Adds `input × weightsᵀ + bias` to the graph, multiplied in 8 bits. */
export function linear(graph: OnnxWriter, input: string, weights: Weights, bias?: Weights): string {
  const rows = weights.shape[0] as number;
  const columns = weights.values.length / rows;
  const { levels, scales } = quantise(weights.values);
  return graph.node(
    "com.microsoft:MatMulNBits",
    [
      input,
      graph.constant(levels, [rows, columns / BLOCK, BLOCK]),
      graph.constant(scales, [rows, columns / BLOCK]),
      ...(bias ? ["", "", graph.constant(bias.values)] : []),
    ],
    { K: columns, N: rows, bits: 8, block_size: BLOCK, accuracy_level: 4 },
  );
}

/** Each value becomes `(level - ZERO_LEVEL) × scale`. */
function quantise(values: Float32Array): { levels: Uint8Array; scales: Float32Array } {
  const levels = new Uint8Array(values.length);
  const scales = new Float32Array(values.length / BLOCK);
  for (let block = 0; block < scales.length; block++) {
    const start = block * BLOCK;
    let largest = 0;
    for (let i = start; i < start + BLOCK; i++) largest = Math.max(largest, Math.abs(values[i] as number));
    scales[block] = largest / (ZERO_LEVEL - 1);
    const perUnit = largest === 0 ? 0 : (ZERO_LEVEL - 1) / largest;
    for (let i = start; i < start + BLOCK; i++) {
      levels[i] = ((values[i] as number) * perUnit + ZERO_LEVEL + 0.5) | 0;
    }
  }
  return { levels, scales };
}
