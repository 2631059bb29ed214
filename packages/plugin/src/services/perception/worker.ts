// The child process that converts and runs perception's model.
import { causeOf } from "../inference/failure.ts";
import { serveJobs } from "../inference/serve-jobs.ts";
import { convert } from "./convert.ts";
import { Encoders } from "./encoders.ts";
import type { Job, Results } from "./model.ts";

let encoders: Encoders | undefined;

async function perform(job: Job): Promise<Results[keyof Results]> {
  if (job.job === "convert") {
    convert(job);
    return null;
  }
  encoders ??= new Encoders(job.folders);
  return job.job === "picture"
    ? encoders.pictures.encode(job.rgb, job.provider)
    : encoders.embedTexts(job.texts);
}

function explain(job: Job, error: unknown): string {
  return job.job === "convert"
    ? `Cannot prepare the perception model (${causeOf(error)}). Free 400 MB on the disk that holds ${job.from} and try again.`
    : `The perception model failed (${causeOf(error)}). Delete ${job.folders.model} and ${job.folders.runtime}, then run \`sentinel download\`.`;
}

serveJobs(perform, explain);
