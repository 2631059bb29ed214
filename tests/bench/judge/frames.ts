import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { areaOf, type Box, WHOLE_FRAME, withSurroundings } from "../../../packages/plugin/src/base/box.ts";
import type { Item } from "./items.ts";
import { SCREENS } from "./screens.ts";

/** Names one picture: what ffmpeg reads, and how it cuts the view out. */
export type Shot = readonly [clip: string, seconds: number, crop: string];

const shotOf = ({ clip, seconds }: Item, [x, y, width, height]: Box): Shot => [
  clip,
  seconds,
  `crop=iw*${width}:ih*${height}:iw*${x}:ih*${y}`,
];

export function shotsOf(item: Item): { frame: Shot; closeUp: Shot | undefined } {
  const [across, down] = item.topic === "screens" ? [1280, 720] : [640, 360];
  const [x, y, width, height] = item.changed;
  const crop = withSurroundings([x / across, y / down, width / across, height / down], WHOLE_FRAME);
  return {
    frame: shotOf(item, WHOLE_FRAME),
    closeUp: areaOf(crop) <= 1 / 2 ? shotOf(item, crop) : undefined,
  };
}

export function jpegOf(folders: readonly string[], [clip, seconds, crop]: Shot): Buffer {
  const drawn = SCREENS[clip]?.[seconds];
  const input = drawn
    ? ["-f", "lavfi", "-i", `color=black:1280x720,${drawn.join(",")}`]
    : ["-ss", `${seconds}`, "-i", find(folders, `${clip}.mp4`)];
  const output = [
    "-frames:v",
    "1",
    "-vf",
    `${crop},scale='min(1024,iw)':-2`,
    "-q:v",
    "3",
    "-f",
    "mjpeg",
    "-",
  ];
  return execFileSync("ffmpeg", ["-v", "error", ...input, ...output], { maxBuffer: 1 << 26 });
}

function find(folders: readonly string[], name: string): string {
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`There is no ${name} in ${folders.join(" or ")}.`);
  return path;
}
