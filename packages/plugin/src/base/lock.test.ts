import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { tryLock, withLock } from "./lock.ts";

const folder = mkdtempSync(join(tmpdir(), "sentinel-lock-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** A process that waits for the lock, and holds it until its input ends. */
function contender(path: string) {
  const script = `const { withLock } = await import(${JSON.stringify(new URL("lock.ts", import.meta.url))});
    await withLock(${JSON.stringify(path)}, { onWait: () => console.log("waiting") }, async () => {
      console.log("holding");
      for await (const _ of process.stdin);
    });`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const seen = { child, state: "starting" };
  createInterface(child.stdout).on("line", (line) => {
    seen.state = line;
  });
  return seen;
}

const until = <A>(condition: () => A) => vi.waitUntil(condition, { timeout: 60_000 });

test("when the holder is killed, two waiting processes get the lock one after the other", async () => {
  const path = join(folder, "killed");
  const holder = contender(path);
  await until(() => holder.state === "holding");
  const waiters = [contender(path), contender(path)];
  await until(() => waiters.every(({ state }) => state === "waiting"));

  holder.child.kill("SIGKILL");
  const first = await until(() => waiters.find(({ state }) => state === "holding"));
  const second = waiters.find((waiter) => waiter !== first);
  // The attempt lasts for several of the other waiter's own.
  expect(tryLock(path, 1000)).toBeUndefined();
  await new Promise(setImmediate);
  expect(second.state).toBe("waiting");

  first.child.stdin.end();
  await until(() => second.state === "holding");
  second.child.stdin.end();
  expect(await once(second.child, "exit")).toEqual([0, null]);
  expect(await withLock(path, {}, async () => "free")).toBe("free");
});

test("a second taker in the same process waits for the first, even if the first fails", async () => {
  const path = join(folder, "shared");
  const steps: string[] = [];
  let release = () => {};
  const first = withLock(path, {}, async () => {
    await new Promise<void>((resolve) => {
      release = resolve;
    });
    steps.push("first");
    throw new Error("failed");
  });
  const second = withLock(path, { onWait: () => release() }, async () => steps.push("second"));
  await expect(first).rejects.toThrow("failed");
  await second;
  expect(steps).toEqual(["first", "second"]);
});

test("a damaged lock file is still locked", async () => {
  const path = join(folder, "damaged");
  writeFileSync(path, "not a database");
  expect(await withLock(path, {}, async () => tryLock(path))).toBeUndefined();
});

test("giving up the wait leaves the holder's lock in force for other processes", async () => {
  const path = join(folder, "held");
  await withLock(path, {}, async () => {
    await expect(withLock(path, { signal: AbortSignal.abort() }, async () => {})).rejects.toThrow(/abort/);
    const other = contender(path);
    await until(() => other.state !== "starting");
    expect(other.state).toBe("waiting");
  });
});
