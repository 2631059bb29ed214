import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import { expect, test } from "vitest";
import { writeDemoClip } from "../../packages/plugin/src/app/demo/clip.ts";
import { run } from "../support/cli.ts";
import { modelServer, verdict } from "../support/model-server.ts";
import { cropped, shareOf } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

/** Before, During and After, of a photo that is 1440 pixels wide. */
const PANELS = ["716:402:0:818", "1440:810:0:0", "716:402:724:818"];
const BESIDE_THE_MUG = "iw*0.15:ih*0.1:iw*0.66:ih*0.6";
const MASKED = "iw*0.1:ih*0.1:iw*0.85:ih*0.05";

const showsMug = (image: Buffer) => shareOf(image, (r, g, b) => r > 130 && g < 75 && b < 75) > 0.005;
const showsMark = (image: Buffer) => shareOf(image, (r, g, b) => r > 220 && g > 190 && b < 70) > 0.001;
const showsArm = (image: Buffer) => shareOf(image, (r, _g, b) => b > r + 30) > 0.2;
const isBlack = (image: Buffer) => shareOf(image, (r, g, b) => r + g + b < 30) === 1;

test("a taken mug is shown before, in the hand and gone, under the mask, and its example is one plain frame", async () => {
  const [home, clip] = [scratch(), join(scratch(), "desk.mp4")];
  await writeDemoClip(clip, process.env.SENTINEL_FFMPEG ?? "ffmpeg");
  const model = await modelServer(({ images }) => verdict(!showsMug(images.at(-1))));
  const env = { SENTINEL_PRIVACY_MASKS: JSON.stringify({ [clip]: [[0.8, 0, 0.2, 0.2]] }) };
  const flags = ["--question", "Is the mug missing?", "--json", ...model.flags];
  const { events } = await run(["scan", clip, ...flags], { home, env });
  expect(events).toHaveLength(1);

  const panels = PANELS.map((crop) => cropped(readFileSync(events[0].photo), crop));
  expect(panels.map(showsMug)).toEqual([true, true, false]);
  expect(panels.map((panel) => showsArm(cropped(panel, BESIDE_THE_MUG)))).toEqual([false, true, false]);
  expect(panels.map(showsMark)).toEqual([true, true, true]);
  expect(panels.map((panel) => isBlack(cropped(panel, MASKED)))).toEqual([true, true, true]);

  const added = await run(["rules", "add", clip, "--question", "Is the mug missing?", "--json"], { home });
  await run(["rules", "teach", added.lines[0].rule.rule_id, "yes", "--event", "1"], { home });
  const db = new Sqlite(join(home, "sentinel.db"));
  const example = db.prepare("SELECT jpeg FROM examples").pluck().get();
  db.close();
  expect([showsMug(example), showsMark(example)]).toEqual([false, false]);
});
