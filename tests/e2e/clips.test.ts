import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { expect, test, vi } from "vitest";
import { pushSource, watch } from "../../packages/plugin/src/index.ts";
import { extension } from "../../packages/plugin/src/operations/extensions/clips.ts";
import { Settings } from "../../packages/plugin/src/settings/settings.ts";
import { run, start } from "../support/cli.ts";
import { inspectClip } from "../support/clips.ts";
import { modelServer } from "../support/model-server.ts";
import { roomClip, stills } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

const QUESTION = ["--question", "Is there a red box?", "--cooldown", "0", "--json"];
const ON = { SENTINEL_CLIPS: "true" };
const visits = roomClip({ seconds: 30, box: [8, 22].map((from) => ({ from, to: from + 3 })) });
const near = (seconds: number) => expect.closeTo(seconds, 0.7);

const filesIn = (home: string, ending: RegExp) =>
  readdirSync(home, { recursive: true, encoding: "utf8" }).filter((name) => ending.test(name));

/** The real ffmpeg, but for the shell's `cases` on its arguments. */
function ffmpegBut(cases: string): string {
  const [path, real] = [join(scratch(), "ffmpeg"), execFileSync("which", ["ffmpeg"], { encoding: "utf8" })];
  writeFileSync(path, `#!/bin/sh\ncase "$*" in ${cases};; esac\nexec ${real.trim()} "$@"\n`, { mode: 0o755 });
  return path;
}

test("a scan's event gets a clip that players take, true to time and under its mask", async () => {
  const room = roomClip({ seconds: 9, box: [{ from: 4, to: 6 }], size: "1442x402" });
  const env = {
    ...{ ...ON, SENTINEL_CLIP_BEFORE_SECONDS: "2", SENTINEL_CLIP_AFTER_SECONDS: "3s" },
    SENTINEL_PRIVACY_MASKS: JSON.stringify({ [room]: [[0.7, 0, 0.3, 0.5]] }),
  };
  const { lines, home } = await run(["scan", room, ...QUESTION, ...(await modelServer()).flags], { env });
  expect(lines).toMatchObject([
    { type: "event", clip: null },
    { type: "clip", event_id: 1 },
    { type: "summary" },
  ]);
  const [{ t }, { clip }] = lines;
  const found = inspectClip(clip);
  expect(found).toMatchObject({ format: "h264 yuv420p 720x200", startsFast: true, seconds: 5 });
  expect(found.box).toEqual([near(4 - (t - 2)), near(6 - (t - 2))]);
  expect(found.brightestAt(0.85, 0.25)).toBeLessThan(6);
  expect(found.brightestAt(0.85, 0.75)).toBeGreaterThan(80);
  expect(statSync(clip).mode & 0o077).toBe(0);
  expect((await run(["events"], { home })).stdout).toContain(`Clip: ${clip}`);
});

test("a watch of pushed stills of changing size gets its clip when they end", async () => {
  const model = await modelServer();
  const frames = pushSource({ name: "door", stillImages: true });
  const settings = { clips: true };
  const options = { question: "Is there a red box?", baseUrl: model.url, model: "scripted", settings };
  const messages = [];
  void frames.push({ data: Buffer.alloc(1501 * 1501, 120), width: 1501, height: 1501, format: "grey" });
  void model.asked(1).then(() => frames.push(stills(roomClip({ seconds: 1, box: [{ from: 0, to: 1 }] }))[0]));
  for await (const message of watch(frames, "", { ...options, home: scratch() })) {
    messages.push(message);
    if (message.type === "event") frames.end();
  }
  expect(messages.map(({ type }) => type)).toEqual(["event", "clip", "summary"]);
  const { format, box, seconds } = inspectClip(messages[1].clip);
  expect(format).toBe("h264 yuv420p 320x180");
  expect(box[0]).toBeGreaterThan(0);
  expect(box[1]).toBeCloseTo(seconds);
});

test("encodes that fail cost no alert, leave no file, and are told of once", async () => {
  const env = { ...ON, SENTINEL_FFMPEG: ffmpegBut("*faststart*) echo 'No space left' >&2; exit 1") };
  const { flags } = await modelServer();
  const { code, events, notices, home } = await run(["scan", visits, ...QUESTION, ...flags], { env });
  expect([code, events.length, filesIn(home, /mp4/)]).toEqual([0, 2, []]);
  expect(notices).toMatchObject([{ message: expect.stringContaining("ffmpeg failed (No space left)") }]);
});

test("the doctor's test encodes a real clip, or says that ffmpeg has no H.264 encoder", async () => {
  const rowWith = async (settings: object) => {
    const checks = Effect.provide(extension.checks(true), Settings.layer({ home: scratch(), settings }));
    return (await Effect.runPromise(checks))[0];
  };
  expect(await rowWith({})).toMatchObject({
    status: "ok",
    detail: expect.stringMatching(/^5 s before and 5 s after.*A test clip came to \d+ bytes/),
  });
  expect(
    await rowWith({ ffmpeg: ffmpegBut("*-encoders*) echo ' V..... mpeg4 MPEG-4'; exit") }),
  ).toMatchObject({
    status: "fail",
    detail: expect.stringMatching(/has no H\.264 encoder\.$/),
    fix: expect.stringMatching(/^Install an ffmpeg/),
  });
});

test("a stuck encode holds up no alert, is the only one, and leaves nothing behind at Ctrl-C", async () => {
  const pids = join(scratch(), "pids");
  const env = { ...ON, SENTINEL_FFMPEG: ffmpegBut(`*faststart*) echo $$ >> ${pids}; exec sleep 600`) };
  const { flags } = await modelServer();
  const watching = start(["watch", `file:${visits}?speed=15&loop=true`, ...QUESTION, ...flags], { env });
  await watching.prints(/"event_id":3/);
  await vi.waitFor(() => expect(existsSync(pids)).toBe(true), 30_000);
  expect(filesIn(watching.home, /mp4\.tmp$/)).toHaveLength(1);
  watching.child.kill("SIGINT");
  const { code, home, lines } = await watching.done;
  expect([code, lines.at(-1).type, filesIn(home, /mp4/)]).toEqual([0, "summary", []]);
  const started = readFileSync(pids, "utf8").trim().split("\n");
  expect(started).toHaveLength(1);
  expect(() => process.kill(Number(started[0]), 0)).toThrow(/ESRCH/);
});
