/** Perception's model, and the child process that runs it. */
import type { Embedding } from "../../domain/embedding.ts";
import type { Conversion } from "../inference/convert/checkpoint.ts";
import type { Folders, Installable } from "../inference/install.ts";
import type { Provider } from "../inference/providers.ts";
import { WorkerProcess, workerBeside } from "../inference/worker-process.ts";

export type Job =
  | ({ readonly job: "convert" } & Conversion)
  | {
      readonly job: "picture";
      readonly folders: Folders;
      readonly rgb: Uint8Array;
      readonly provider: Provider;
    }
  | { readonly job: "texts"; readonly folders: Folders; readonly texts: readonly string[] };

export interface Results {
  convert: null;
  picture: Embedding;
  texts: Embedding[];
}

/** The worker exits after this long without a job, so that a quiet scene holds no model. */
const IDLE_MS = 5 * 60_000;

export const perceptionWorker = (idleMs = IDLE_MS) =>
  new WorkerProcess<Job, Results>({ script: workerBeside(import.meta.url), idleMs, memory: "600 MB" });

/** Texts are few, and a process never gives back the 200 MB that they take. So theirs ends with its work. */
export const textWorker = () => perceptionWorker(0);

export const PERCEPTION_TITLE = "Perception";

export const PERCEPTION_MODEL: Installable = {
  repository: "google/siglip2-base-patch16-224",
  revision: "75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2",
  files: {
    "tokenizer.json": {
      bytes: 34_363_039,
      sha256: "cb9140fae3ac5122c972d37adf83e1248471a38147ad76f8215c8872c6fd8322",
    },
    "model.safetensors": {
      bytes: 1_500_800_904,
      sha256: "612923381c76ec5a9bed335d1c48827e3f2e506ac31b044b63b2031fadee6a0b",
    },
  },
  version: 1,
  room: "2.3 GB",
  instead: "Set perception to off.",
  prepare: (from, to, signal) => perceptionWorker().callOnce({ job: "convert", from, to }, signal),
};
