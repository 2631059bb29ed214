/**
 * Linear layers for a language model, whose activations have outliers that would use up the range of 8 bits. Input and
 * weights both get a Hadamard rotation, which leaves their product as it is and spreads each outlier over its block.
 */
import type { Weights } from "../../../inference/convert/checkpoint.ts";
import { linearByToken } from "../../../inference/convert/linear.ts";
import type { OnnxWriter } from "../../../inference/convert/onnx-writer.ts";

const BLOCK = 64;

/** Rotates each run of `BLOCK` values, by the fast Walsh-Hadamard transform. */
export function rotated(values: Float32Array): Float32Array {
  const result = values.map((value) => value / Math.sqrt(BLOCK));
  for (let half = 1; half < BLOCK; half *= 2)
    for (let start = 0; start < result.length; start += 2 * half)
      for (let i = start; i < start + half; i++) {
        const [a, b] = [result[i] as number, result[i + half] as number];
        result[i] = a + b;
        result[i + half] = a - b;
      }
  return result;
}

/** The function adds `input × weightsᵀ` to `graph`. ONNX Runtime merges the repeated rotations of one input. */
export function rotatedLinear(graph: OnnxWriter): (input: string, weights: Weights) => string {
  const identity = Float32Array.from({ length: BLOCK ** 2 }, (_, i) => Number(i % (BLOCK + 1) === 0));
  const rotation = graph.constant(rotated(identity), [BLOCK, BLOCK]);
  return (input, { shape, values }) => {
    const blocks = graph.node("Reshape", [input, graph.integers(-1, BLOCK)]);
    const turned = graph.node("MatMul", [blocks, rotation]);
    const rows = graph.node("Reshape", [turned, graph.integers(1, -1, shape[1] as number)]);
    return linearByToken(graph, rows, { shape, values: rotated(values) });
  };
}
