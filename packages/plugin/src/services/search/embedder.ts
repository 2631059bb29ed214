/** The model that turns a text into a vector. It runs in a child process, which exits when idle. */

import { cp } from "node:fs/promises";
import { type Folders, foldersIn, type Installable } from "../inference/install.ts";
import { WorkerProcess, workerBeside } from "../inference/worker-process.ts";

/** Stored vectors are this model's. Another one needs a migration that empties `event_meanings`. */
export const EMBEDDING_MODEL: Installable = {
  repository: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
  files: {
    "tokenizer.json": {
      bytes: 711_661,
      sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    },
    "onnx/model_quantized.onnx": {
      bytes: 22_972_370,
      sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
  },
  version: 1,
  room: "500 MB",
  instead: "Switch search_by_meaning off.",
  prepare: (downloads, folder) => cp(downloads, folder, { recursive: true }),
};

export interface EmbedJob {
  readonly job: "embed";
  readonly folders: Folders;
  readonly texts: ReadonlyArray<string>;
}

/** The process stays this long after its last job: enough for someone to reword a search. */
const IDLE_MS = 30_000;

/** The model must have been installed in `cacheDir` by the first `embed`. */
export function embedderIn(cacheDir: string) {
  const worker = new WorkerProcess<EmbedJob, { embed: Int8Array[] }>({
    script: workerBeside(import.meta.url),
    idleMs: IDLE_MS,
    memory: "200 MB",
  });
  const folders = foldersIn(cacheDir, EMBEDDING_MODEL);
  return {
    embed: (texts: ReadonlyArray<string>) => worker.call({ job: "embed", folders, texts }),
    close: () => worker.close(),
  };
}
