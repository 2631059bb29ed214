import type { Installable } from "../../inference/install.ts";
import { judgeWorker } from "./jobs.ts";
import { filesOf, type Published } from "./published.ts";

/** A checkpoint is converted to ONNX once, as it is installed. */
export const installable = (model: Published): Installable => ({
  ...filesOf(model),
  version: 1,
  room: "2.2 GB",
  instead: "Use a model server.",
  prepare: async (from, to, signal) => {
    const worker = judgeWorker();
    try {
      await worker.call({ job: "convert", from, to }, signal);
    } finally {
      await worker.close();
    }
  },
});
