import type { Installable } from "../../inference/install.ts";
import { judgeWorker } from "./jobs.ts";
import { filesOf, type Published } from "./published.ts";

/** A checkpoint is converted to ONNX once, as it is installed. */
export const installable = (model: Published): Installable => ({
  ...filesOf(model),
  version: 3,
  room: "2.2 GB",
  instead: "Use a model server.",
  prepare: (from, to, signal) => judgeWorker().callOnce({ job: "convert", from, to }, signal),
});
