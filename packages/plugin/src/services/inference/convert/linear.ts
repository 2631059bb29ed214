/** Adds `input × weightsᵀ + bias` to a graph, multiplied in 8 bits. */
import type { Weights } from "./checkpoint.ts";
import type { OnnxWriter } from "./onnx-writer.ts";

/** Weights within this level cannot overflow the 16-bit sums of processors that lack VNNI. */
const SAFE_LEVEL = 63;
/** Keeps a row of zeros from being divided by zero. */
const LEAST_SCALE = 1e-6;

/** Each run of `length` values shares a scale, and a value becomes `level × scale`. */
export function quantise(
  values: Float32Array,
  length: number,
  largestLevel = 127,
): { levels: Int8Array; scales: Float32Array } {
  const levels = new Int8Array(values.length);
  const scales = new Float32Array(values.length / length);
  for (let run = 0; run < scales.length; run++) {
    const start = run * length;
    let largest = 0;
    for (let i = start; i < start + length; i++) largest = Math.max(largest, Math.abs(values[i] as number));
    scales[run] = largest / largestLevel;
    const perUnit = largest === 0 ? 0 : largestLevel / largest;
    for (let i = start; i < start + length; i++) levels[i] = Math.round((values[i] as number) * perUnit);
  }
  return { levels, scales };
}

/** Each token has its own scale, since a few tokens are far larger than the rest. */
export function linearByToken(graph: OnnxWriter, input: string, weights: Weights, bias?: Weights): string {
  const [rows, columns] = weights.shape as [number, number];
  const { levels, scales } = quantise(weights.values, columns, SAFE_LEVEL);
  const transposed = new Int8Array(levels.length);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      transposed[column * rows + row] = levels[row * columns + column] as number;

  const largest = graph.node("ReduceMax", [graph.node("Abs", [input])], { axes: [-1] });
  const tokenScales = graph.node("Max", [largest, graph.scalar(LEAST_SCALE)]);
  const product = graph.node("com.microsoft:DynamicQuantizeMatMul", [
    graph.node("Div", [input, tokenScales]),
    graph.constant(transposed, [columns, rows]),
    graph.constant(scales),
  ]);
  const scaled = graph.node("Mul", [product, tokenScales]);
  return bias ? graph.node("Add", [scaled, graph.constant(bias.values)]) : scaled;
}
