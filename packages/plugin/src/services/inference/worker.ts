// The child process in which a provider is tried, so that a driver which crashes or hangs costs no model its process.
import { causeOf } from "./failure.ts";
import { serveJobs } from "./serve-jobs.ts";
import { runTrial } from "./trial.ts";

serveJobs(runTrial, (_, error) => causeOf(error));
