import { execFileSync } from "node:child_process";
import { existsSync, linkSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { run, start } from "../support/cli.ts";
import { roomClip } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

const ffmpeg = (...args: string[]) =>
  execFileSync(process.env.SENTINEL_FFMPEG ?? "ffmpeg", ["-v", "error", ...args], { maxBuffer: 1e8 });

function converted(source: string, name: string, ...args: string[]): string {
  const path = join(scratch(), name);
  ffmpeg("-i", source, ...args, "-preset", "ultrafast", path);
  return path;
}

const quiet = roomClip({ seconds: 30 });
const visit = roomClip({ seconds: 40, box: [{ from: 22, to: 32 }] });
const BOX = [50 / 320, 60 / 180, 60 / 320, 60 / 180];

async function wakesOf(...args: string[]) {
  const { code, lines, stderr } = await run(["gate", ...args, "--json"]);
  expect(code, stderr).toBe(0);
  return lines;
}

/** The box is reported within a second of coming and of going, and nothing else is. */
function expectVisit(wakes, box = BOX) {
  const between = (from: number, to: number) => wakes.filter(({ t }) => t >= from && t <= to).length;
  expect([between(22, 23) > 0, between(32, 33) > 0], JSON.stringify(wakes)).toEqual([true, true]);
  expect(between(22, 25) + between(32, 35)).toBe(wakes.length);
  for (const wake of wakes) expect(wake.box).toEqual(box.map((value) => expect.closeTo(value, 1)));
}

describe("gate", () => {
  test("prints each change's time and box, and the same on every run", async () => {
    const wakes = await wakesOf(visit);
    expectVisit(wakes);
    expect(await wakesOf(`file:${visit}?loop=true&speed=2`)).toEqual(wakes);
  });

  test("prints nothing for a quiet scene, not even the start-up look", async () => {
    const { code, stdout, stderr } = await run(["gate", quiet]);
    expect([code, stdout]).toEqual([0, ""]);
    expect(stderr).toMatch(/0 wakes.*150 frames/);
  });

  test("loses one frame, and no more, to a line that is missing from ffmpeg's log", async () => {
    const wrapper = join(scratch(), "ffmpeg");
    const real = process.env.SENTINEL_FFMPEG ?? "ffmpeg";
    const script = `{ "${real}" "$@" 2>&1 >&3 | grep --line-buffered -v ' n:  50 ' >&2; } 3>&1`;
    writeFileSync(wrapper, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const { code, lines, stderr } = await run(["gate", visit, "--json"], {
      env: { SENTINEL_FFMPEG: wrapper },
    });
    expect([code, stderr]).toEqual([0, expect.stringContaining("199 frames")]);
    expectVisit(lines);
  });

  test("never looks ahead: stopping early changes no earlier wake", async () => {
    const early = (await wakesOf(visit)).filter(({ t }) => t <= 28);
    expect(await wakesOf(visit, "--duration", "28")).toEqual(early);
  });

  test.each([
    ["30 frames a second", "fast.mp4", ["-r", "30"]],
    ["an odd size", "odd.mkv", ["-vf", "scale=427:241", "-pix_fmt", "yuv444p"]],
    ["timestamps that start late", "late.ts", ["-output_ts_offset", "5000"]],
  ])("counts seconds from the start with %s", async (_, name, args) => {
    expectVisit(await wakesOf(converted(visit, name, ...args)));
  });

  test("--roi ignores the rest of the frame, and boxes stay in fractions of the whole", async () => {
    expect(await wakesOf(visit, "--roi", "0.5,0,0.5,1")).toEqual([]);
    expectVisit(await wakesOf(visit, "--roi", "0.1,0.2,0.4,0.6"));
  });

  test("--keyframes sees only key frames, at their true times", async () => {
    const sparse = converted(visit, "sparse.mp4", "-g", "25", "-sc_threshold", "0");
    const { lines, stderr } = await run(["gate", sparse, "--keyframes", "--json"]);
    expect(stderr).toMatch(/ 8 frames/);
    expect(lines[0].t).toBe(25);
  });

  test("--screen notices a word that is too small for a camera", async () => {
    const word = "drawbox=x=304:y=200:w=28:h=7:color=0x303030:t=fill:enable='gte(t,22)'";
    const page = `color=0x808080:size=1280x720:rate=1:duration=26,drawgrid=w=200:h=150:t=2,${word}`;
    const path = join(scratch(), "page.mp4");
    ffmpeg("-f", "lavfi", "-i", page, "-preset", "ultrafast", path);
    expect(await wakesOf(path)).toEqual([]);
    expect(await wakesOf(path, "--screen")).toHaveLength(1);
  });

  test("--sensitivity decides how faint a change wakes it", async () => {
    const steps = [0.02, 0.04, 0.06, 0.09, 0.13, 0.2, 0.3].map(
      (opacity, n) =>
        `drawbox=x=${10 + 40 * n}:y=68:w=12:h=12:color=white@${opacity}:t=fill:enable='gte(t,${8 + 3 * n})'`,
    );
    const faint = converted(quiet, "faint.mp4", "-vf", steps.join(","), "-crf", "12");
    const [dull, keen] = await Promise.all(["0", "1"].map((it) => wakesOf(faint, "--sensitivity", it)));
    expect(keen[0].t).toBeLessThan(dull[0]?.t ?? 30);
  });

  test.each([
    ["a missing file", ["/nowhere/clip.mp4"], /no file|not exist/i],
    ["a file that is no video", [import.meta.filename], /not a video/],
    ["no source", [], /missing.*source/],
    ["a sensitivity out of range", [quiet, "--sensitivity", "7"], /--sensitivity.*0.*1/],
    ["a region outside the frame", [quiet, "--roi", "0.8,0,0.5,1"], /frame/],
    ["a debug video in no folder", [quiet, "--debug-video", "/nowhere/a.mp4"], /folder does not exist/],
    ["a debug video of no known format", [quiet, "--debug-video", "a.txt"], /\.mp4/],
  ])("refuses %s with exit code 2", async (_, args, words) => {
    const { code, stdout, stderr } = await run(["gate", ...args, "--json"], { cwd: scratch() });
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^sentinel: .*\n$/);
    expect(stderr).toMatch(words);
  });
});

describe("gate --debug-video", () => {
  /** Whether the frame shown at `t` has any of a wake's yellow or green outline. */
  function isBoxedAt(video: string, t: number): boolean {
    const rgb = ffmpeg(
      "-ss",
      `${t}`,
      "-i",
      video,
      "-frames:v",
      "1",
      "-f",
      "rawvideo",
      "-pix_fmt",
      "rgb24",
      "-",
    );
    expect(rgb.length).toBe(640 * 360 * 3);
    return rgb.some((green, at) => at % 3 === 1 && green > 200 && rgb[at + 1] < 80);
  }

  test("boxes each wake at its own time, and changes no wake", async () => {
    const slow = converted(visit, "slow.mp4", "-r", "2");
    const out = join(scratch(), "-what it sees: 100%d.mp4");
    const wakes = await wakesOf(slow, "--debug-video", out);
    expect(wakes).toEqual(await wakesOf(slow));
    expect([20, wakes[0].t, 29].map((t) => isBoxedAt(out, t))).toEqual([false, true, false]);
  });

  test("is playable after Ctrl-C", async () => {
    const out = join(scratch(), "cut.mp4");
    const long = join(scratch(), "long.mp4");
    ffmpeg(
      "-stream_loop",
      "100",
      "-i",
      roomClip({ seconds: 20, box: [{ from: 8, to: 14 }] }),
      "-c",
      "copy",
      long,
    );
    const command = start(["gate", long, "--debug-video", out, "--json"]);
    await command.prints(/"box"/);
    command.child.kill("SIGINT");
    const { code, lines } = await command.done;
    expect(code).toBe(0);
    expect(isBoxedAt(out, lines[0].t)).toBe(true);
  });

  test("never overwrites the recording, under any name", async () => {
    const [folder, before] = [scratch(), readFileSync(quiet)];
    symlinkSync(quiet, join(folder, "soft.mp4"));
    linkSync(quiet, join(folder, "hard.mp4"));
    mkdirSync(join(folder, "folder.mp4"));
    for (const name of [quiet, "soft.mp4", "hard.mp4", "folder.mp4"]) {
      const { code, stderr } = await run(["gate", quiet, "--debug-video", name], { cwd: folder });
      expect(code).toBe(2);
      expect(stderr).toMatch(/the recording itself|is a folder/);
    }
    expect(readFileSync(quiet).equals(before)).toBe(true);
  });

  test("leaves an earlier video alone when the source cannot be read", async () => {
    const out = join(scratch(), "earlier.mp4");
    writeFileSync(out, "earlier");
    expect((await run(["gate", import.meta.filename, "--debug-video", out])).code).toBe(2);
    expect(readFileSync(out, "utf8")).toBe("earlier");
  });

  const hasFullDevice = existsSync("/dev/full");
  if (!hasFullDevice) console.warn("SKIPPED: the test of a full disk, which needs /dev/full.");
  test.runIf(hasFullDevice)("says so when the disk is full", async () => {
    const out = join(scratch(), "full.mp4");
    symlinkSync("/dev/full", out);
    const { code, stderr } = await run(["gate", quiet, "--debug-video", out]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/sentinel: .*full\.mp4 could not be written.*No space/);
  });
});
