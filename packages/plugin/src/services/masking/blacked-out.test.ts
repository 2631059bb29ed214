import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { isBlackedOut } from "./blacked-out.ts";

const picture = (filters: string) =>
  execFileSync("ffmpeg", `-v error -f lavfi -i ${filters} -frames:v 1 -q:v 4 -f mjpeg -`.split(" "));
const MASKED = "testsrc2=size=1280x720,drawbox=0:0:iw*0.3:ih*0.5:black:fill";

test.each([
  ["its own mask", MASKED, 0.3, true],
  ["a mask that has grown a little", MASKED, 0.32, false],
  ["a small mark on black", `${MASKED},drawbox=100:100:12:3:gray:fill`, 0.3, false],
  ["a dark scene", "color=0x101010:size=1280x720", 0.3, false],
])("%s", async (_, filters, width, expected) => {
  expect(await isBlackedOut(picture(filters), [[0, 0, width, 0.5]])).toBe(expected);
});
