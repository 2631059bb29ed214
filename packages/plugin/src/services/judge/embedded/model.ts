import type { SettingValues } from "../../../settings/table.ts";
import { Accelerator } from "../../inference/accelerator.ts";
import { nameOf } from "../../inference/hub.ts";
import {
  downloadMegabytes,
  foldersIn,
  type InstallOptions,
  install,
  isInstalled,
} from "../../inference/install.ts";
import { PICTURE_PX, THREADS } from "./architecture.ts";
import { installable } from "./installable.ts";
import { judgeWorker } from "./jobs.ts";
import { pixelsOf } from "./pixels.ts";
import { CHOSEN } from "./published.ts";

export const EMBEDDED_MODEL = installable(CHOSEN);
export const EMBEDDED_TITLE = "The embedded model";

/** A small vision-language model on this machine. Pictures are JPEGs of at most 1024 px a side. */
export interface EmbeddedModel {
  readonly name: string;
  /** The natural logarithm of the odds that the answer is yes. */
  ask(input: { question: string; frame: Uint8Array }, signal?: AbortSignal): Promise<number>;
  /** One short sentence: a caption, or the answer to an open question. */
  describe(input: { frame: Uint8Array; question?: string }, signal?: AbortSignal): Promise<string>;
  /** Says once that it has fallen back from a GPU or NPU to the CPU. */
  takeNotice?(): string | undefined;
  close(): Promise<void>;
}

/** Installs the model into `cacheDir` if it is not there yet, and starts it. */
export async function loadEmbeddedModel(
  options: InstallOptions,
  setting: () => SettingValues["accelerator"] = () => "off",
): Promise<EmbeddedModel> {
  const folders = await install(options, EMBEDDED_MODEL);
  const worker = judgeWorker();
  try {
    await worker.call({ job: "open", folders }, options.signal);
  } catch (error) {
    await worker.close();
    throw error;
  }
  const accelerator = new Accelerator({
    title: EMBEDDED_TITLE,
    folders,
    sidePx: PICTURE_PX,
    threads: THREADS,
    setting,
  });
  return {
    name: nameOf(EMBEDDED_MODEL),
    async ask({ question, frame }, signal) {
      const rgb = await pixelsOf(frame);
      return accelerator.run((provider) =>
        worker.call({ job: "ask", folders, question, rgb, provider }, signal),
      );
    },
    async describe({ question, frame }, signal) {
      const rgb = await pixelsOf(frame);
      return accelerator.run((provider) =>
        worker.call({ job: "describe", folders, question, rgb, provider }, signal),
      );
    },
    takeNotice: () => accelerator.takeNotice(),
    async close() {
      await Promise.all([accelerator.close(), worker.close()]);
    },
  };
}

/** Whether the model is ready in `cacheDir`, and the size of its one download. Uses no network. */
export function embeddedModelStatus(cacheDir: string): {
  installed: boolean;
  name: string;
  downloadMegabytes: number;
} {
  return {
    installed: isInstalled(foldersIn(cacheDir, EMBEDDED_MODEL)),
    name: nameOf(EMBEDDED_MODEL),
    downloadMegabytes: downloadMegabytes(EMBEDDED_MODEL),
  };
}
