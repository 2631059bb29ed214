/** Has ffmpeg make the kind of MP4 that browsers and chats play. */
import { spawn } from "node:child_process";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Readable } from "node:stream";
import * as Effect from "effect/Effect";
import type { Box } from "../../base/box.ts";
import { killOnExit } from "../../base/child-process.ts";
import { messageOf, SentinelError } from "../../base/errors.ts";
import { orLog } from "../../base/log.ts";
import { oneLine } from "../../base/text/plain.ts";
import { FRAMES_PER_SECOND, type Pictures } from "./pictures.ts";

/** Best first. Hardware encoders are left out: ffmpeg lists them whether or not the hardware is there. */
const ENCODERS = {
  libx264: "-preset veryfast -crf 26 -maxrate 2M -bufsize 2M -profile:v main",
  libopenh264: "-b:v 1500k",
};
const TIMEOUT_MS = 120_000;
const MAX_OUTPUT = 100_000;

export interface Encoder {
  readonly ffmpeg: string;
  readonly name: keyof typeof ENCODERS;
}

const clipError = (message: string) => new SentinelError({ code: "engine", message });

/** Runs ffmpeg and returns its standard output. The child has exited by the time this ends, even if it is interrupted. */
const run = (ffmpeg: string, args: ReadonlyArray<string>, input: ReadonlyArray<Uint8Array> = []) =>
  Effect.callback<string, SentinelError>((resume) => {
    const fail = (cause: string) =>
      resume(
        Effect.fail(clipError(`ffmpeg failed (${oneLine(cause, 200)}). Check it, and the free disk space.`)),
      );
    // A process group of its own keeps Ctrl-C from killing ffmpeg, which would be reported as a failure.
    const child = spawn(ffmpeg, ["-hide_banner", "-v", "error", ...args], {
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    killOnExit(child);
    const closed = new Promise((resolve) => child.on("close", resolve));
    child.on("error", (error) => fail(messageOf(error)));
    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const)
      child[name]?.setEncoding("utf8").on("data", (text: string) => {
        printed[name] = (printed[name] + text).slice(0, MAX_OUTPUT);
      });
    child.on("close", (code, signal) =>
      code === 0
        ? resume(Effect.succeed(printed.stdout))
        : fail(printed.stderr.trim() || `it ended with ${signal ?? code}`),
    );
    // A broken pipe is ignored here, since ffmpeg's exit reports the cause.
    if (child.stdin) Readable.from(input).pipe(child.stdin.on("error", () => undefined));
    return Effect.promise(() => {
      child.kill("SIGKILL");
      return closed;
    });
  }).pipe(
    Effect.timeoutOrElse({
      duration: TIMEOUT_MS,
      orElse: () =>
        clipError("ffmpeg took over two minutes. Make the clips shorter, or the machine less busy."),
    }),
  );

export const findEncoder = Effect.fnUntraced(function* (ffmpeg: string) {
  const listed = (yield* run(ffmpeg, ["-encoders"])).split("\n").map((line) => line.trim().split(/\s+/)[1]);
  const name = (Object.keys(ENCODERS) as Array<Encoder["name"]>).find((each) => listed.includes(each));
  if (name) return { ffmpeg, name } satisfies Encoder;
  return yield* clipError(
    `${ffmpeg} has no H.264 encoder. Install an ffmpeg that has libx264 or libopenh264, and name it in the ffmpeg setting.`,
  );
});

function argumentsOf({ name }: Encoder, { width, height }: Pictures, path: string): string[] {
  // JPEGs use the full range of levels, which many players would show with crushed shadows.
  const filters = [
    `scale=${width}:${height}:force_original_aspect_ratio=decrease:force_divisible_by=2:out_range=tv`,
    "format=yuv420p",
    `pad=${width}:${height}:-1:-1`,
    "setsar=1",
  ];
  const options = [
    `-threads 1 -f image2pipe -c:v mjpeg -framerate ${FRAMES_PER_SECOND} -i pipe:0`,
    `-filter_threads 1 -vf ${filters.join(",")} -threads 1 -c:v ${name} ${ENCODERS[name]}`,
    "-color_range tv -colorspace smpte170m -color_primaries bt709 -color_trc bt709",
    "-movflags +faststart -f mp4 -y",
  ];
  return [...options.join(" ").split(" "), `file:${path}`];
}

const onDisk = <A>(work: () => Promise<A>) =>
  Effect.tryPromise({
    try: work,
    catch: (error) => clipError(`It cannot be written (${messageOf(error)}). Check the data folder's disk.`),
  }).pipe(Effect.uninterruptible);

/** Encodes through a file at `scratchPath`, since ffmpeg cannot move an MP4's index to the front on a pipe. */
const throughFile = (scratchPath: string, encoding: Effect.Effect<unknown, SentinelError>) =>
  Effect.gen(function* () {
    yield* onDisk(() => mkdir(dirname(scratchPath), { recursive: true, mode: 0o700 }));
    // ffmpeg would create it readable by everyone.
    yield* onDisk(() => writeFile(scratchPath, "", { mode: 0o600, flag: "wx" }));
    yield* encoding;
    return yield* onDisk(() => readFile(scratchPath));
  }).pipe(
    Effect.ensuring(
      orLog("A clip's scratch file could not be removed.")(onDisk(() => rm(scratchPath, { force: true }))),
    ),
  );

export const encode = (encoder: Encoder, pictures: Pictures, scratchPath: string) =>
  throughFile(scratchPath, run(encoder.ffmpeg, argumentsOf(encoder, pictures, scratchPath), pictures.jpegs));

/** Encodes the clip at `path` again, with `boxes` blacked out. Each is a little larger, since ffmpeg rounds down. */
export function encodeMasked(
  { ffmpeg, name }: Encoder,
  path: string,
  boxes: ReadonlyArray<Box>,
  scratchPath: string,
) {
  const filters = boxes.map(([x, y, w, h]) => `drawbox=iw*${x}:ih*${y}:iw*${w}+2:ih*${h}+2:black:fill`);
  const options = `-vf ${filters.join(",")} -threads 1 -c:v ${name} ${ENCODERS[name]} -movflags +faststart -f mp4 -y`;
  return throughFile(
    scratchPath,
    run(ffmpeg, ["-i", `file:${path}`, ...options.split(" "), `file:${scratchPath}`]),
  );
}
