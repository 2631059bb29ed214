// The child process that runs conversion and inference, so that they do not block the engine.

import { causeOf } from "../../inference/failure.ts";
import { serveJobs } from "../../inference/serve-jobs.ts";
import { convert } from "./convert/convert.ts";
import { Viewer } from "./inference/viewer.ts";
import type { Job, Results } from "./jobs.ts";

let viewer: Viewer | undefined;

async function perform(job: Job): Promise<Results[keyof Results]> {
  if (job.job === "convert") {
    convert(job);
    return null;
  }
  viewer ??= await Viewer.open(job.folders);
  if (job.job === "ask") return viewer.ask(job);
  return job.job === "describe" ? viewer.describe(job) : null;
}

function explain(job: Job, error: unknown): string {
  return job.job === "convert"
    ? `Cannot prepare the embedded model (${causeOf(error)}). Free 1 GB on the disk that holds ${job.from} and try again.`
    : `The embedded model failed (${causeOf(error)}). Delete ${job.folders.model} and ${job.folders.runtime} to have them fetched again.`;
}

serveJobs(perform, explain);
