/** Scores yes against no in floats, since the rounding of the 8-bit logits would shift every answer. */
import type { Checkpoint } from "../../../inference/convert/checkpoint.ts";
import type { OnnxWriter } from "../../../inference/convert/onnx-writer.ts";

/** The id of each token. */
export type Vocabulary = Readonly<Record<string, number>>;

/** The vocabulary writes a leading space as Ġ. */
const YES = ["ĠYes", "Ġyes", "Yes", "yes"];
const NO = ["ĠNo", "Ġno", "No", "no"];

/** The natural logarithm of the odds that the token after `state` is a yes rather than a no. */
export function yesLogOdds(
  graph: OnnxWriter,
  state: string,
  checkpoint: Checkpoint,
  vocabulary: Vocabulary,
): string {
  const logitOf = (token: string) => {
    const id = vocabulary[token];
    if (id === undefined) throw new Error(`the tokenizer lacks ${token}`);
    return graph.node("MatMul", [state, graph.constant(checkpoint.read("lm_head.weight", id, 1).values)]);
  };
  const weightOf = (tokens: string[]) =>
    graph.node("ReduceLogSumExp", [graph.node("Concat", tokens.map(logitOf), { axis: 0 })]);
  return graph.node("Sub", [weightOf(YES), weightOf(NO)]);
}
