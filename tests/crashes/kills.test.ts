/** The quick run of kills. `npm run bench -- crashes` is the long one. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { readAddress } from "../../packages/plugin/src/store/engine-address.ts";
import { scratch } from "../support/scratch.ts";
import { killRepeatedly } from "./kills.ts";
import { running, serve, survivorsIn } from "./processes.ts";

const canRun = process.platform === "linux" && !spawnSync("Xvfb", ["-help"]).error;
if (!canRun) console.warn("SKIPPED: the tests that kill the engine need Linux and Xvfb.");

describe.runIf(canRun)("after a kill", () => {
  test("nothing is lost and nothing is left", { timeout: 300_000 }, async () => {
    const tally = await killRepeatedly(["first start", "load", "start-up", "pruning", "an alert"], "quick");
    expect(tally.get("Events stored")).toBeGreaterThan(1);
    expect(tally.get("Events whose alert arrived")).toBe(tally.get("Events stored"));
  });

  test("a model's worker that is deep in a job ends too", async () => {
    const folder = scratch();
    const script = join(folder, "worker.mjs");
    const stuck = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)";
    writeFileSync(
      script,
      `process.on("message", () => { process.kill(process.ppid, "SIGKILL"); ${stuck}; });`,
    );
    const module = new URL(
      "../../packages/plugin/dist/services/inference/worker-process.js",
      import.meta.url,
    );
    const host = `
      const { WorkerProcess } = await import("${module}");
      await new WorkerProcess({ script: new URL("${pathToFileURL(script)}"), idleMs: 1 }).call({ job: "any" });`;
    const child = spawn(process.execPath, ["--input-type=module", "-e", host], {
      cwd: folder,
      stdio: "inherit",
    });
    expect([await once(child, "exit"), await survivorsIn(folder)]).toEqual([[null, "SIGKILL"], []]);
  });

  test("the socket of a folder with a long path is cleared away", async () => {
    const home = join(scratch(), "long".repeat(30));
    mkdirSync(home);
    const sockets: string[] = [];
    for (const signal of ["SIGKILL", "SIGTERM"] as const) {
      const engine = serve(home);
      await running(engine).finally(
        () => sockets.push(readAddress(home)?.socket ?? "") && engine.child.kill(signal),
      );
      await engine.done;
      expect(sockets.map(existsSync)).toEqual(signal === "SIGKILL" ? [true] : [false, false]);
    }
  });
});
