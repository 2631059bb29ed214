import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { killOnExit } from "../../base/child-process.ts";
import { causeOf, LocalModelError } from "./failure.ts";
import type { Reply } from "./serve-jobs.ts";

/** Far beyond the slowest job on a small board. */
export const STUCK_MS = 5 * 60_000;

/** All that the worker learns of the environment: what Node needs to start, the choice of a Vulkan driver, and no keys. */
const PASSED_ON = [
  ...["SystemRoot", "TEMP", "TMP", "TMPDIR", "LD_LIBRARY_PATH", "ELECTRON_RUN_AS_NODE"],
  ...["VK_DRIVER_FILES", "VK_ICD_FILENAMES"],
];
/** Loading a model is mostly page faults. With this, glibc asks for large pages; other systems ignore it. */
const LARGE_PAGES = { GLIBC_TUNABLES: "glibc.malloc.hugetlb=1" };

const FROM_SOURCE = import.meta.url.endsWith(".ts");

/** The `worker` module in the folder of another. */
export const workerBeside = (module: string): URL =>
  new URL(FROM_SOURCE ? "./worker.ts" : "./worker.js", module);

interface WorkerOptions {
  readonly script: URL;
  /** How long the process outlives its last job. */
  readonly idleMs: number;
  /** What it needs, in words. */
  readonly memory: string;
}

/** Runs jobs in turn in a child process, which starts when needed and stops when idle. */
export class WorkerProcess<Job extends { readonly job: keyof Results }, Results> {
  readonly #options: WorkerOptions;
  readonly #closing = new AbortController();
  #child: ChildProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  constructor(options: WorkerOptions) {
    this.#options = options;
  }

  call<J extends Job>(job: J, signal?: AbortSignal): Promise<Results[J["job"]]> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const leaveQueue = () => reject(signal?.reason);
      signal?.addEventListener("abort", leaveQueue, { once: true });
      this.#queue = this.#queue
        .then(() => this.#run(job, signal))
        .then((result) => resolve(result as Results[J["job"]]), reject)
        .finally(() => signal?.removeEventListener("abort", leaveQueue));
    });
  }

  /** Runs one job, and closes the worker however that ends. */
  async callOnce(job: Job, signal?: AbortSignal): Promise<void> {
    try {
      await this.call(job, signal);
    } finally {
      await this.close();
    }
  }

  async close(): Promise<void> {
    this.#closing.abort(new LocalModelError("The model is closed. Load it again to use it."));
    await this.#queue;
    await this.#stop();
  }

  async #run(job: Job, signal?: AbortSignal): Promise<unknown> {
    const stoppers = signal ? [this.#closing.signal, signal] : [this.#closing.signal];
    for (const stopper of stoppers) stopper.throwIfAborted();
    clearTimeout(this.#idle);
    this.#child ??= this.#start();
    const reply = await exchange(this.#child, job, stoppers, this.#options.memory).catch(async (error) => {
      await this.#stop();
      throw error;
    });
    this.#idle = setTimeout(() => void this.#stop(), this.#options.idleMs).unref();
    if ("failure" in reply) throw new LocalModelError(reply.failure);
    return reply.result;
  }

  #start(): ChildProcess {
    const child = fork(this.#options.script, {
      // Node 20 cannot run TypeScript by itself; a built package never takes this branch.
      execArgv: FROM_SOURCE
        ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href]
        : [],
      env: { ...Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]])), ...LARGE_PAGES },
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced",
      // Its own process group keeps Ctrl-C away even while it starts. On Windows it would get a window.
      detached: process.platform !== "win32",
    });
    killOnExit(child);
    const forget = () => {
      if (this.#child === child) this.#child = undefined;
    };
    child.on("exit", forget).on("error", forget);
    // An idle worker must not keep the program alive; during a job, the job's timer does.
    child.unref();
    child.channel?.unref();
    return child;
  }

  async #stop(): Promise<void> {
    clearTimeout(this.#idle);
    const child = this.#child;
    this.#child = undefined;
    if (!child) return;
    child.ref();
    await new Promise((resolve) => {
      child.once("exit", resolve);
      if (!child.kill("SIGKILL")) resolve(null);
    });
  }
}

function exchange(
  child: ChildProcess,
  job: object,
  stoppers: readonly AbortSignal[],
  memory: string,
): Promise<Reply> {
  const finished = new AbortController();
  return new Promise<Reply>((resolve, reject) => {
    const fail = (cause: string) =>
      reject(new LocalModelError(`The model stopped (${cause}). Check that ${memory} of memory is free.`));
    const onExit = (code: number | null, signal: string | null) => fail(signal ?? `exit code ${code}`);
    const onError = (error: Error) => fail(causeOf(error));
    const stuck = setTimeout(() => fail(`no answer in ${STUCK_MS / 60_000} minutes`), STUCK_MS);
    child.on("message", resolve).on("exit", onExit).on("error", onError);
    finished.signal.addEventListener("abort", () => {
      clearTimeout(stuck);
      child.off("message", resolve).off("exit", onExit).off("error", onError);
    });
    for (const stopper of stoppers) {
      stopper.addEventListener("abort", () => reject(stopper.reason), { signal: finished.signal });
    }
    child.send(job);
  }).finally(() => finished.abort());
}
