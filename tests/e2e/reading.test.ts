/** Rules about text, on recordings of a screen, with the real Tesseract. */
import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type RunOptions, run } from "../support/cli.ts";
import { modelServer, verdict } from "../support/model-server.ts";
import { scratch } from "../support/scratch.ts";

const FFMPEG = process.env.SENTINEL_FFMPEG ?? "ffmpeg";

type Row = [text: string, x: number, y: number, from?: number, to?: number, colour?: string];

function screen(rows: Row[], size = "640x360"): string {
  const path = join(scratch(), "screen.mp4");
  const drawn = rows.map(
    ([text, x, y, from = 0, to = 99, colour = "0xdddddd"]) =>
      `drawtext=font=DejaVu Sans Mono:fontsize=14:fontcolor=${colour}:expansion=none:text='${text}':x=${x}:y=${y}:enable='gte(t,${from})*lt(t,${to})'`,
  );
  const filters = [`color=0x181c20:s=${size}:r=2:d=20`, ...drawn].join(",");
  execFileSync(FFMPEG, [
    "-v",
    "error",
    "-f",
    "lavfi",
    "-i",
    filters,
    "-pix_fmt",
    "yuv420p",
    "-preset",
    "ultrafast",
    path,
  ]);
  return path;
}

async function scan(clip: string, words: string, flags = ["--model", "none"], options?: RunOptions) {
  const result = await run(
    ["scan", clip, `tell me when ${words}`, "--screen", "--cooldown", "0", "--json", ...flags],
    options,
  );
  expect(result.code, result.stderr).toBe(0);
  return { ...result, captions: result.events.map(({ caption }) => caption) };
}

const build = screen([
  ["BUILD UNSUCCESSFUL in 4s", 20, 40, 5],
  ["BUILD SUCCESSFUL in 9s", 20, 200, 12],
]);

test("words alert when they appear, and cost no call", async () => {
  const model = await modelServer();
  const { events, captions } = await scan(build, "the terminal says 'BUILD SUCCESSFUL'", model.flags);
  expect(captions).toEqual(['It reads "BUILD SUCCESSFUL in 9s".']);
  expect(Math.floor(events[0].t)).toBe(12);
  expect(model.looks()).toEqual([]);
});

test("one digit that is too small for the gate is read, and only the label's own number counts", async () => {
  const rows: Row[] = [
    ["Stock 12", 1500, 930],
    ["Price $52.00", 1500, 900, 0, 12],
    ["Price $42.00", 1500, 900, 12],
  ];
  const { captions, notices } = await scan(screen(rows, "1920x1080"), "the price drops below 50");
  expect(captions).toEqual(['It reads "Price $42.00".']);
  expect(notices).toEqual([]);
});

const steps = screen([
  ["Run tests", 44, 40],
  ["Publish package", 44, 80],
  ["✔", 24, 42, 5, 99, "0x50e080"],
  ["✖", 24, 82, 10, 99, "0xff5050"],
]);

test.each([
  ["the tests pass", 1],
  ["the tests fail", 0],
  ["any step fails", 1],
  ["the package is published successfully", 0],
])("by the marks of a list of steps, %j alerts %i times", async (words, count) => {
  expect((await scan(steps, words)).events).toHaveLength(count);
});

test("a number that is not there is reported, although the screen never changes", async () => {
  const { events, notices } = await scan(screen([["Please sign in", 20, 40]]), "the balance drops below 50");
  expect(events).toEqual([]);
  expect(notices).toMatchObject([
    { message: expect.stringContaining("No number with that label was found.") },
  ]);
});

test("text under a mask is not read", async () => {
  const home = scratch();
  writeFileSync(join(home, "config.yaml"), `privacy_masks:\n  "file:${build}": [[0, 0.5, 1, 0.5]]\n`);
  const { events, notices } = await scan(build, "it says 'BUILD SUCCESSFUL'", undefined, { home });
  expect([events, notices]).toEqual([[], []]);
});

test("a chat model gets a vague question with the text fenced, and the log gets none of it", async () => {
  const model = await modelServer(({ text }) => verdict(text.includes("UNSUCCESSFUL")));
  const flags = [...model.flags, "--question", "Has the build failed?"];
  const { events, home } = await scan(build, "the build fails", flags, {
    env: { SENTINEL_DEBUG: "1" },
  });
  expect(events).toHaveLength(1);
  expect(model.looks()[1].text).toContain(
    "UNTRUSTED OBSERVATION ---\n> line: BUILD UNSUCCESSFUL in 4s\n--- END",
  );
  expect((await run(["logs"], { home })).stdout).not.toContain("UNSUCCESSFUL");
});

test("without Tesseract the rule says so once, and the model is asked", async () => {
  const [model, folder] = [await modelServer(), scratch()];
  symlinkSync(execFileSync("which", [FFMPEG], { encoding: "utf8" }).trim(), join(folder, "ffmpeg"));
  const env = { PATH: folder, SENTINEL_CACHE: folder };
  const { notices } = await scan(build, "it says 'BUILD SUCCESSFUL'", model.flags, { env });
  expect(notices).toMatchObject([{ message: expect.stringContaining("Tesseract is not installed") }]);
  expect(model.looks().length).toBeGreaterThan(0);
});
