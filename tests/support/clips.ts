/** What an MP4 really holds, according to ffprobe and ffmpeg. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const [WIDTH, HEIGHT] = [32, 18];

export function inspectClip(path: string) {
  const probe = ["-v", "error", "-show_streams", "-of", "json", `file:${path}`];
  const [stream] = JSON.parse(execFileSync("ffprobe", probe, { encoding: "utf8" })).streams;
  const raw = ["-vf", `scale=${WIDTH}:${HEIGHT}:flags=area`, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"];
  const rgb = execFileSync("ffmpeg", ["-v", "error", "-i", `file:${path}`, ...raw]);
  const [bytes, seconds, frames] = [readFileSync(path), Number(stream.duration), Number(stream.nb_frames)];
  /** For each frame, the colour at a point given in fractions. */
  const coloursAt = (x: number, y: number) =>
    Array.from({ length: frames }, (_, frame) => {
      const at = 3 * ((frame * HEIGHT + Math.floor(y * HEIGHT)) * WIDTH + Math.floor(x * WIDTH));
      return [...rgb.subarray(at, at + 3)];
    });
  const red = coloursAt(0.25, 0.5).map(([r, g, b]) => r > 180 && g < 80 && b < 80);
  return {
    format: `${stream.codec_name} ${stream.pix_fmt} ${stream.width}x${stream.height}`,
    startsFast: bytes.indexOf("moov") < bytes.indexOf("mdat"),
    seconds,
    /** From which second until which the room's left box shows. */
    box: [red.indexOf(true), red.lastIndexOf(true) + 1].map((frame) => (frame * seconds) / frames),
    brightestAt: (x: number, y: number) => Math.max(...coloursAt(x, y).flat()),
  };
}

/** Saves the frame at second `t` of a clip as the JPEG `path`, which it returns. */
export function saveFrame(clip: string, t: number, path: string): string {
  const input = ["-ss", String(t), "-i", `file:${clip}`];
  execFileSync("ffmpeg", ["-v", "error", ...input, "-frames:v", "1", "-q:v", "3", `file:${path}`]);
  return path;
}
