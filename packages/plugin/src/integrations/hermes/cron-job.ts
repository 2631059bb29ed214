/** Puts a script into Hermes' cron. */
import { execFile } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { badInput, systemCodeOf } from "../../base/errors.ts";
import { isJsonObject, parseJson } from "../../base/text/json.ts";
import { oneLine } from "../../base/text/plain.ts";

const PROGRAM = fileURLToPath(new URL("../../../bin/sentinel.js", import.meta.url));

/** Python that defines `command` and `env` for a run of Sentinel. A JSON string is a Python one too. */
export const sentinelRun = (home: string, args: readonly string[]): string =>
  `command = ${JSON.stringify([process.execPath, PROGRAM, ...args])}
env = {**os.environ, "SENTINEL_HOME": ${JSON.stringify(home)}}`;

async function jobId(hermesHome: string, name: string): Promise<string | undefined> {
  const stored = parseJson(await readFile(join(hermesHome, "cron", "jobs.json"), "utf8").catch(() => ""));
  const jobs = isJsonObject(stored) && Array.isArray(stored.jobs) ? stored.jobs.filter(isJsonObject) : [];
  const job = jobs.find(({ script }) => script === name);
  return job && String(job.id);
}

/** Writes a script into Hermes' home. Returns the id of the job that runs it already, if there is one. */
export async function saveScript(
  hermesHome: string,
  name: string,
  text: string,
): Promise<string | undefined> {
  await mkdir(join(hermesHome, "scripts"), { recursive: true });
  await writeFile(join(hermesHome, "scripts", name), text, { mode: 0o600 });
  return jobId(hermesHome, name);
}

/** Runs `hermes cron` with `args`, and returns the id of the script's job. */
export async function saveJob(hermesHome: string, script: string, args: readonly string[]): Promise<string> {
  const refuse = (said: unknown) =>
    badInput(`Hermes did not take the cron job: ${oneLine(String(said), 300)} See \`hermes cron list\`.`);
  const options = { env: { ...process.env, HERMES_HOME: hermesHome }, timeout: 60_000 };
  const { stdout } = await promisify(execFile)("hermes", ["cron", ...args], options).catch((error) => {
    throw systemCodeOf(error) === "ENOENT"
      ? badInput("There is no `hermes` on the PATH. Install Hermes Agent, or add its folder to the PATH.")
      : refuse(error.stderr || error.stdout);
  });
  const id = await jobId(hermesHome, script);
  if (!id || /^\W*failed/im.test(stdout)) throw refuse(stdout);
  return id;
}
