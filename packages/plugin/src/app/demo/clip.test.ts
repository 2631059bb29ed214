import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeDemoClip } from "./clip.ts";
import { deskScene } from "./clip-scene.ts";

test("the desk is still before and after its one change", () => {
  const paint = deskScene();
  const same = (a: number, b: number) => Buffer.from(paint(a).buffer).equals(Buffer.from(paint(b).buffer));
  expect([same(0, 4.5), same(4.5, 6.5), same(6.5, 12)]).toEqual([true, false, true]);
});

test("a missing ffmpeg gets one line and leaves no file", async () => {
  const folder = mkdtempSync(join(tmpdir(), "sentinel-clip-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await expect(writeDemoClip(join(folder, "demo.mp4"), join(folder, "ffmpeg"))).rejects.toThrow(
    /^Cannot write.*ENOENT.*$/,
  );
  expect(readdirSync(folder)).toEqual([]);
});
