/** Chooses where a model's picture encoder runs. A provider answers only once it has agreed with the CPU in this process. */
import type { SettingValues } from "../../settings/table.ts";
import { causeOf } from "./failure.ts";
import type { Folders } from "./install.ts";
import { type Choice, keepChoice, lastChoice } from "./last-choice.ts";
import {
  type Accelerated,
  bundledProviders,
  mayHaveGpu,
  PROVIDER_NAMES,
  type Provider,
} from "./providers.ts";
import type { Trial, TrialJob } from "./trial.ts";
import { WorkerProcess, workerBeside } from "./worker-process.ts";

type Setting = SettingValues["accelerator"];

/** It leaves room for 16-bit floats. A faulty attention gave 0.07, and the CPU's own rounding to 8 bits gives about 0.1. */
const GREATEST_DIFFERENCE = 0.03;
/** A provider that was not asked for by name may delay a model's first answer by this long. */
const AUTO_TRIAL_MS = 60_000;

export function adviceFor(setting: Setting): string {
  if (setting === "auto") return "Nothing needs doing.";
  return bundledProviders().some((provider) => provider === setting)
    ? "Update the graphics driver, or set accelerator to auto."
    : "Set accelerator to auto.";
}

export const onCpu = (title: string, problem: string): string =>
  `${title} runs on the CPU, since ${problem}.`;

/** What a setting gives to try on this machine. */
export function providersFor(setting: Setting): ReadonlyArray<Accelerated> {
  if (setting === "auto") return mayHaveGpu() ? bundledProviders() : [];
  return setting === "off" ? [] : [setting];
}

interface AcceleratedModel {
  /** It starts a sentence. */
  readonly title: string;
  readonly folders: Folders;
  readonly sidePx: number;
  readonly threads: number;
  /** Read before each job, so a new value needs no restart. */
  setting(): Setting;
}

export class Accelerator {
  readonly #model: AcceleratedModel;
  readonly #closing = new AbortController();
  #chosen: { readonly setting: Setting; choice: Promise<Choice> } | undefined;
  #notice: string | undefined;

  constructor(model: AcceleratedModel) {
    this.#model = model;
  }

  /** Runs `job` on the chosen provider. If only the CPU can do it, the CPU does the later ones too. */
  async run<A>(job: (provider: Provider) => Promise<A>): Promise<A> {
    const setting = this.#model.setting();
    if (this.#chosen?.setting !== setting) this.#chosen = { setting, choice: this.#choose(setting) };
    const chosen = this.#chosen;
    const { provider } = await chosen.choice;
    if (provider === "cpu") return job(provider);
    try {
      return await job(provider);
    } catch (error) {
      const result = await job("cpu");
      const problem = `${PROVIDER_NAMES[provider]} stopped working (${causeOf(error)})`;
      chosen.choice = this.#settle(setting, { provider: "cpu", problem, failedInUse: true });
      await chosen.choice;
      return result;
    }
  }

  /** What the user has yet to be told about a fall back to the CPU. */
  takeNotice(): string | undefined {
    const notice = this.#notice;
    this.#notice = undefined;
    return notice;
  }

  /** Ends a trial that is under way. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#chosen?.choice;
  }

  async #choose(setting: Setting): Promise<Choice> {
    const providers = providersFor(setting);
    if (providers.length === 0) return { provider: "cpu" };
    const last = setting === "auto" ? await lastChoice(this.#model.folders, setting) : undefined;
    if (last?.provider === "cpu" && !last.failedInUse) return last;
    const isLast = (provider: Provider) => Number(provider === last?.provider);
    const problems: string[] = [];
    for (const provider of providers.toSorted((a, b) => isLast(b) - isLast(a))) {
      const problem = await this.#problemOf(provider, setting === "auto");
      if (this.#closing.signal.aborted) return { provider: "cpu" };
      if (!problem) return this.#settle(setting, { provider });
      problems.push(`${PROVIDER_NAMES[provider]} ${problem}`);
    }
    return this.#settle(setting, { provider: "cpu", problem: problems.join(", and ") });
  }

  async #problemOf(provider: Accelerated, mustBeFaster: boolean): Promise<string | undefined> {
    if (!bundledProviders().includes(provider)) return "is not offered on this system";
    const { folders, sidePx, threads } = this.#model;
    const worker = new WorkerProcess<TrialJob, { trial: Trial }>({
      script: workerBeside(import.meta.url),
      idleMs: 0,
      memory: "2 GB",
    });
    const limit = mustBeFaster ? [AbortSignal.timeout(AUTO_TRIAL_MS)] : [];
    try {
      const { difference, time } = await worker.call(
        { job: "trial", runtime: folders.runtime, folder: folders.model, sidePx, threads, provider },
        AbortSignal.any([this.#closing.signal, ...limit]),
      );
      if (difference > GREATEST_DIFFERENCE) return "gave other answers than the CPU";
      return mustBeFaster && time >= 1 ? "was slower" : undefined;
    } catch (error) {
      return limit[0]?.aborted ? "was slower" : `did not work (${causeOf(error)})`;
    } finally {
      await worker.close();
    }
  }

  async #settle(setting: Setting, choice: Choice): Promise<Choice> {
    const { title, folders } = this.#model;
    if (choice.problem) this.#notice = `${onCpu(title, choice.problem)} ${adviceFor(setting)}`;
    await keepChoice(folders, setting, choice);
    return choice;
  }
}
