import type { Conversion } from "../../inference/convert/checkpoint.ts";
import type { Folders } from "../../inference/install.ts";
import type { Provider } from "../../inference/providers.ts";
import { WorkerProcess, workerBeside } from "../../inference/worker-process.ts";

export interface Picture {
  readonly rgb: Uint8Array;
  /** Where it is to be encoded. */
  readonly provider: Provider;
}

/** What the worker process can be asked to do. */
export type Job =
  | ({ readonly job: "convert" } & Conversion)
  | { readonly job: "open"; readonly folders: Folders }
  | ({ readonly job: "ask"; readonly folders: Folders; readonly question: string } & Picture)
  | ({ readonly job: "describe"; readonly folders: Folders; readonly question?: string } & Picture);

export interface Results {
  convert: null;
  open: null;
  ask: number;
  describe: string;
}

/** The worker exits after this long without a job. A restart takes a second or two, and idling would hold 1 GB. */
const IDLE_MS = 5 * 60_000;

export const judgeWorker = () =>
  new WorkerProcess<Job, Results>({ script: workerBeside(import.meta.url), idleMs: IDLE_MS, memory: "1 GB" });
