import { nameOf } from "../../inference/hub.ts";
import {
  downloadMegabytes,
  foldersIn,
  type InstallOptions,
  install,
  isInstalled,
} from "../../inference/install.ts";
import { installable } from "./installable.ts";
import { judgeWorker } from "./jobs.ts";
import { pixelsOf } from "./pixels.ts";
import { CHOSEN } from "./published.ts";

const MODEL = installable(CHOSEN);

/** A small vision-language model on this machine's CPU. Pictures are JPEGs of at most 1024 px a side. */
export interface EmbeddedModel {
  readonly name: string;
  /** The natural logarithm of the odds that the answer is yes. */
  ask(input: { question: string; frame: Uint8Array }, signal?: AbortSignal): Promise<number>;
  /** One short sentence: a caption, or the answer to an open question. */
  describe(input: { frame: Uint8Array; question?: string }, signal?: AbortSignal): Promise<string>;
  close(): Promise<void>;
}

/** Installs the model into `cacheDir` if it is not there yet, and starts it. */
export async function loadEmbeddedModel(options: InstallOptions): Promise<EmbeddedModel> {
  const folders = await install(options, MODEL);
  const worker = judgeWorker();
  try {
    await worker.call({ job: "open", folders }, options.signal);
  } catch (error) {
    await worker.close();
    throw error;
  }
  return {
    name: nameOf(MODEL),
    ask: async ({ question, frame }, signal) =>
      worker.call({ job: "ask", folders, question, rgb: await pixelsOf(frame) }, signal),
    describe: async ({ question, frame }, signal) =>
      worker.call({ job: "describe", folders, question, rgb: await pixelsOf(frame) }, signal),
    close: () => worker.close(),
  };
}

/** Whether the model is ready in `cacheDir`, and the size of its one download. Uses no network. */
export function embeddedModelStatus(cacheDir: string): {
  installed: boolean;
  name: string;
  downloadMegabytes: number;
} {
  return {
    installed: isInstalled(foldersIn(cacheDir, MODEL)),
    name: nameOf(MODEL),
    downloadMegabytes: downloadMegabytes(MODEL),
  };
}
