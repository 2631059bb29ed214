import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { deskScene, HEIGHT, WIDTH } from "./clip-scene.ts";

export const DEMO_SENTENCE = "tell me if someone takes my mug";

const SECONDS = 12;
const FRAMES_PER_SECOND = 10;

/** Draws the demo as an MP4: a desk that is still for 4.6 s, and has lost its mug from 6.5 s on. */
export async function writeDemoClip(path: string, ffmpeg: string): Promise<void> {
  const unfinished = resolve(`${path}.${randomUUID()}.part`);
  try {
    await mkdir(dirname(unfinished), { recursive: true });
    await encode(unfinished, ffmpeg);
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {});
    const cause = (error as Error).message;
    throw new Error(
      `Cannot write the demo clip ${path} (${cause}). Check that ffmpeg runs and the folder is writable.`,
    );
  }
}

async function encode(path: string, ffmpeg: string): Promise<void> {
  const child = spawn(
    ffmpeg,
    [
      ...["-v", "error", "-f", "rawvideo", "-pix_fmt", "rgb24", "-s", `${WIDTH}x${HEIGHT}`],
      ...["-r", `${FRAMES_PER_SECOND}`, "-i", "pipe:0"],
      // Sensor noise, then a codec that every ffmpeg build has.
      ...["-vf", "format=yuv420p,noise=c0s=4:c0f=t", "-c:v", "mpeg4", "-q:v", "2", "-f", "mp4", path],
    ],
    { stdio: ["pipe", "ignore", "pipe"], windowsHide: true },
  );
  const [[code, signal], errorText] = await Promise.all([
    once(child, "close"),
    text(child.stderr),
    // A broken pipe means that ffmpeg stopped, and its own words say why.
    pipeline(frames(), child.stdin).catch(() => {}),
  ]);
  if (code !== 0) throw new Error(errorText.trim().split("\n")[0] || `ffmpeg ended with ${signal ?? code}`);
}

function* frames(): Generator<Uint8Array> {
  const paint = deskScene();
  for (let frame = 0; frame < SECONDS * FRAMES_PER_SECOND; frame++) {
    yield new Uint8Array(paint(frame / FRAMES_PER_SECOND).buffer);
  }
}
