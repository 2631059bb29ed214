/** What phones record, and a recording that goes missing. */
import { execFileSync, spawnSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { scratch } from "../support/scratch.ts";
import { box, colourOf, ffmpeg, picture, room, test } from "./rig.ts";

describe.concurrent("a recording", () => {
  // The levels of pure BT.709 red at the brightness of paper white. Shown as they are, they are brown.
  test.for([
    ["smpte2084", "0x885338"],
    ["arib-std-b67", "0xa72f18"],
  ])("in HDR (%s) keeps its red", async ([transfer, levels], { rig }) => {
    const path = join(scratch(), "a.mkv");
    const tags = `setparams=color_trc=${transfer}:color_primaries=bt2020:colorspace=bt2020nc`;
    await ffmpeg(
      `-f lavfi -i color=${levels}:s=64x48:d=0.2,format=rgb24,scale=out_color_matrix=bt2020,format=yuv420p10le,${tags}
       -color_trc ${transfer} -color_primaries bt2020 -colorspace bt2020nc -c:v ffv1`,
      path,
    );
    expect(await colourOf(await rig.still(path))).toBe("red");
  });

  test("that loops is offline while its file is gone, and plays again when it is back", async ({ rig }) => {
    const [path, other] = ["a.mp4", "b.mp4"].map((name) => join(scratch(), name));
    await Promise.all([
      ffmpeg(`-f lavfi -i ${room()} -t 0.4`, path),
      ffmpeg(`-f lavfi -i ${room()},${box()} -t 0.4`, other),
    ]);
    const watch = await rig.open(`file:${path}?loop=true`, { retry: "always" });
    await watch.wake("start");
    renameSync(path, `${path}.away`);
    await watch.health("offline");
    renameSync(other, path);
    expect(await colourOf((await watch.wake("settled")).frame)).toBe("red");
    expect(watch.feed.health().state).toBe("online");
  });
});

describe.concurrent.for([
  ["HEIC", []],
  ["AVIF", ["--avif"]],
] as const)("a photo in %s", ([format, flags]) => {
  // Set-up does not insist on libheif.
  test.skipIf(spawnSync("heif-enc").error)("is read, whatever its name", async ({ rig }) => {
    const [png, folder] = [join(scratch(), "a.png"), scratch()];
    writeFileSync(png, await picture(`${room()},${box()}`, "png"));
    execFileSync("heif-enc", [...flags, "-o", join(folder, "a.jpg"), png], { stdio: "pipe" });
    for (const source of [folder, join(folder, "a.jpg")])
      expect(await colourOf(await rig.still(source))).toBe("red");
  });

  test("is named when libheif is missing", async ({ rig }) => {
    const folder = scratch();
    writeFileSync(join(folder, "a.jpg"), `\0\0\0\x18ftyp${format.toLowerCase()}\0\0\0\0mif1miaf`);
    await expect(rig.still(folder, { env: { PATH: scratch() } })).rejects.toThrow(
      `Reading ${format} images takes libheif`,
    );
  });
});
