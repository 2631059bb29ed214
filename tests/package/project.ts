/** A user's own project: an empty folder outside the checkout, and a shell that knows nothing of it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { scratch } from "../support/scratch.ts";

export const ROOT = resolve(import.meta.dirname, "../..");

// `npm test` exports its own settings, and puts the checkout's programs on the path.
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(cache|registry)$)|SENTINEL_(?!FFMPEG$)|PATH$|NODE_(ENV|PATH)$)|_API_KEY$|DISPLAY$/i.test(
        name,
      ),
  ),
);
const folders = (process.env.PATH ?? "")
  .split(delimiter)
  .filter((folder) => !folder.includes("node_modules"));

export function newProject(node: string, extra: NodeJS.ProcessEnv = {}) {
  const folder = join(scratch(), "café project");
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  const PATH = [dirname(node), ...folders].join(delimiter);
  const env = { ...inherited, PATH, SENTINEL_HOME: scratch(), SENTINEL_PERCEPTION: "off", ...extra };

  /** Through a shell, as it is typed, since npm is a batch file on Windows. */
  function start(line: string, cwd = folder) {
    const child = spawn(line, { cwd, env, shell: true, stdio: ["ignore", "pipe", "pipe"] });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const)
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    return { output, done: once(child, "close").then(([code]) => ({ code, ...output })) };
  }

  async function run(line: string, cwd = folder) {
    const result = await start(line, cwd).done;
    if (result.code !== 0)
      throw new Error(`${line} ended with ${result.code}:\n${result.stdout}${result.stderr}`);
    return result;
  }

  return { folder, installed: join(folder, "node_modules", "sentinel-vision"), start, run };
}

export type Project = ReturnType<typeof newProject>;
