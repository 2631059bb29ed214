/** What a search by photo finds among frames of filmed clips, at several cut-offs. A set whose clips are absent is skipped. */
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { layerWithoutEngine } from "../../../packages/plugin/src/app/assembly.ts";
import { MIN_SCORE } from "../../../packages/plugin/src/services/search/by-photo.ts";
import { PhotoIndex } from "../../../packages/plugin/src/services/search/photo-index.ts";
import { saveFrame } from "../../support/clips.ts";
import { withPhotos } from "../../support/history.ts";
import { CHECK, type PhotoSet, TUNING } from "./photo-labels.ts";
import { columns, print } from "./report.ts";
import { score } from "./score.ts";

const CUT_OFFS = [8, 9, MIN_SCORE, 11];

async function measure(name: string, { frames, queries }: PhotoSet, clips: string, home: string) {
  const names = Object.entries(frames).flatMap(([clip, times]) => times.map((t) => `${clip}@${t}`));
  const files = names.map((frame) => {
    const [clip, t] = frame.split("@");
    return saveFrame(join(clips, `${clip}.mp4`), Number(t), join(home, `${frame}.jpg`));
  });
  const listed = (list = "") =>
    names.filter((frame) => list.split(" ").some((word) => word === frame || frame.startsWith(`${word}@`)));
  const labels = Object.entries(queries).map(([text, answer]) => {
    const [wanted, unsure] = answer.split("?").map(listed);
    return { text, wanted, ignored: unsure?.filter((frame) => !wanted.includes(frame)) ?? [] };
  });

  const { runPromise: run, dispose } = ManagedRuntime.make(
    layerWithoutEngine({ home: withPhotos(home, files) }),
  );
  try {
    const { indexed, embed, compare } = await run(PhotoIndex.useSync((index) => index));
    await run(indexed);
    for (const least of CUT_OFFS) {
      const result = await score(labels, async (text) => {
        const phrase = await run(embed(text));
        if (!phrase) throw new Error("Perception is not ready. Run `sentinel download`.");
        const { ignored } = labels.find((label) => label.text === text);
        const found = (await run(compare(phrase, {}, least))).map(({ eventId }) => names[eventId - 1]);
        return found.filter((frame) => !ignored.includes(frame));
      });
      print(`${name}: ${names.length} frames`, { "Least score": least, ...columns(result) });
    }
  } finally {
    await dispose();
  }
}

for (const [name, set, folder] of [
  ["Tuned on", TUNING, "../../../../shared/filmed/clips"],
  ["Checked on", CHECK, "../filmed/sets/tuning/clips"],
] as const) {
  const clips = join(import.meta.dirname, folder);
  if (!existsSync(clips)) {
    console.warn(`SKIPPED: ${clips} is not there.`);
    continue;
  }
  const home = mkdtempSync(join(tmpdir(), "sentinel-photos-"));
  await measure(name, set, clips, home).finally(() => rmSync(home, { recursive: true }));
}
