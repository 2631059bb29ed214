import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { withLock } from "./lock.ts";

const folder = mkdtempSync(join(tmpdir(), "sentinel-lock-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("a second taker waits for the first, even if the first fails", async () => {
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
  expect(existsSync(path)).toBe(false);
});

test("a lock is taken over from a dead holder, and from a long silent one", async () => {
  const path = join(folder, "left");
  writeFileSync(path, `${spawnSync(process.execPath, ["--version"]).pid}`);
  expect(await withLock(path, {}, async () => "dead")).toBe("dead");
  writeFileSync(path, `${process.pid}`);
  utimesSync(path, 0, 0);
  expect(await withLock(path, {}, async () => "silent")).toBe("silent");
});

test("giving up the wait leaves the holder's lock alone", async () => {
  const path = join(folder, "held");
  writeFileSync(path, `${process.pid}`);
  await expect(withLock(path, { signal: AbortSignal.abort() }, async () => {})).rejects.toThrow(/abort/);
  expect(existsSync(path)).toBe(true);
});
