/** Turns a written picture encoder into one for a GPU or NPU, with the same weights. */
import { FLOAT, redefined } from "./onnx-writer.ts";
import { HEAD_SIZE } from "./siglip.ts";

/** WebGPU and Core ML lack this operator, and would leave most of the work to the CPU. */
const LINEAR = {
  operator: "DynamicQuantizeMatMul",
  newName: "MatMulOfWidenedLevels",
  inputs: ["input", "levels", "scales"],
  attributes: [],
  steps: [
    ["widened", "Cast", ["levels"], { to: FLOAT }],
    ["weights", "Mul", ["widened", "scales"]],
    ["result", "MatMul", ["input", "weights"]],
  ],
} as const;

/** WebGPU's own attention erred by 1% a layer on two software GPUs, where these steps are exact. */
const ATTENTION = {
  operator: "MultiHeadAttention",
  newName: "AttentionInMatMuls",
  inputs: ["query", "key", "value"],
  attributes: ["num_heads"],
  steps: [
    ["by_head", "Constant", [], { value_ints: [0, 0, -1, HEAD_SIZE] }],
    ["joined", "Constant", [], { value_ints: [0, 0, -1] }],
    ["scale", "Constant", [], { value_float: { float: HEAD_SIZE ** -0.5 } }],
    ["scaled", "Mul", ["query", "scale"]],
    ["query_heads", "Reshape", ["scaled", "by_head"]],
    ["key_heads", "Reshape", ["key", "by_head"]],
    ["value_heads", "Reshape", ["value", "by_head"]],
    ["queries", "Transpose", ["query_heads"], { perm: [0, 2, 1, 3] }],
    ["keys", "Transpose", ["key_heads"], { perm: [0, 2, 3, 1] }],
    ["values", "Transpose", ["value_heads"], { perm: [0, 2, 1, 3] }],
    ["scores", "MatMul", ["queries", "keys"]],
    ["shares", "Softmax", ["scores"]],
    ["mixed", "MatMul", ["shares", "values"]],
    ["by_token", "Transpose", ["mixed"], { perm: [0, 2, 1, 3] }],
    ["result", "Reshape", ["by_token", "joined"]],
  ],
} as const;

export const inFloats = (model: Buffer): Buffer => redefined(redefined(model, LINEAR), ATTENTION);
