import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { STUCK_MS, WorkerProcess } from "./worker-process.ts";

const folder = mkdtempSync(join(tmpdir(), "sentinel-worker-"));
const script = join(folder, "worker.mjs");
writeFileSync(
  script,
  `process.on("message", ({ question }) => {
    if (question === "crash") process.exit(3);
    if (question === "refuse") process.send({ failure: "Refused." });
    if (question === "pid") process.send({ result: process.pid });
    if (question === "env") process.send({ result: JSON.stringify(process.env) });
  });`,
);

const IDLE_MS = 60_000;
let worker: WorkerProcess<{ job: "ask"; question: string }, { ask: number }>;
const call = (question: string, signal?: AbortSignal) => worker.call({ job: "ask", question }, signal);
const expectGone = (pid: number) => expect(() => process.kill(pid, 0)).toThrow(/ESRCH/);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  worker = new WorkerProcess({ script: pathToFileURL(script), idleMs: IDLE_MS, memory: "1 GB" });
});
afterEach(async () => {
  await worker.close();
  vi.useRealTimers();
  vi.unstubAllEnvs();
});
afterAll(() => rmSync(folder, { recursive: true }));

test("the worker gets no keys", async () => {
  vi.stubEnv("OPENAI_API_KEY", "sk-private");
  expect(await call("env")).not.toContain("sk-private");
});

test("a refused job keeps the worker; a crash fails one job and the next starts another", async () => {
  const first = await call("pid");
  await expect(call("refuse")).rejects.toThrow("Refused.");
  expect(await call("pid")).toBe(first);
  const [crashed, next] = [call("crash"), call("pid")];
  await expect(crashed).rejects.toThrow(/stopped \(exit code 3\)/);
  expect(await next).not.toBe(first);
});

test("aborting ends a running job's process, and drops a waiting job at once", async () => {
  const first = await call("pid");
  const [running, waiting] = [new AbortController(), new AbortController()];
  const [hung, queued] = [call("hang", running.signal), call("crash", waiting.signal)];
  await vi.advanceTimersByTimeAsync(0);
  waiting.abort(new Error("not needed"));
  await expect(queued).rejects.toThrow("not needed");
  running.abort(new Error("too late"));
  await expect(hung).rejects.toThrow("too late");
  expect(await call("pid")).not.toBe(first);
  expectGone(first);
});

test("an idle worker is stopped, and a stuck one too", async () => {
  const first = await call("pid");
  await vi.advanceTimersByTimeAsync(IDLE_MS);
  const second = await call("pid");
  expect(second).not.toBe(first);
  const stuck = expect(call("hang")).rejects.toThrow(/no answer/);
  await vi.advanceTimersByTimeAsync(STUCK_MS);
  await stuck;
  expectGone(second);
});

test("closing ends the process and refuses further jobs", async () => {
  const pid = await call("pid");
  const hung = expect(call("hang")).rejects.toThrow(/closed/);
  await worker.close();
  await hung;
  expectGone(pid);
  await expect(call("pid")).rejects.toThrow(/closed/);
});
