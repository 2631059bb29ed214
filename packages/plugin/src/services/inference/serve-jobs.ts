import { LocalModelError } from "./failure.ts";

export type Reply = { readonly result: unknown } | { readonly failure: string };

/** The child's side of a `WorkerProcess`, which sends one job at a time. `explain` words an unforeseen failure. */
export function serveJobs<Job>(
  perform: (job: Job) => Promise<unknown>,
  explain: (job: Job, error: unknown) => string,
): void {
  process.on("message", async (job: Job) => {
    const reply: Reply = await perform(job).then(
      (result) => ({ result }),
      (error) => ({ failure: error instanceof LocalModelError ? error.message : explain(job, error) }),
    );
    process.send?.(reply);
  });
  process.on("disconnect", () => process.exit());
  // Ctrl-C is for the parent, which may want a last verdict before it stops.
  process.on("SIGINT", () => {});
}
