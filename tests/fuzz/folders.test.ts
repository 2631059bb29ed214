import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import { MinimumLogLevel } from "effect/References";
import fc from "fast-check";
import { expect } from "vitest";
import { importOldData, importSummary } from "../../packages/plugin/src/integrations/hermes/import/import.ts";
import { bookmarkFile } from "../../packages/plugin/src/services/source/folder/bookmark.ts";
import { configure, Settings } from "../../packages/plugin/src/settings/settings.ts";
import { backUp, restore } from "../../packages/plugin/src/store/backup.ts";
import { Rig } from "../../packages/plugin/src/testing/rig.ts";
import { writeOldData } from "../hermes/old-plugin.ts";
import { anyJson, damaged, expectClear, fuzz, textOf, wordsIn } from "./fuzz.ts";

async function inFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "sentinel-fuzz-"));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const text = textOf(
  wordsIn("good|camera:0|absence|2026-03-02|T11|:00:00Z|+275760-09-13|correct|delivered|../|09:00"),
  3,
);
const some = <Fields extends string>(names: Fields[], value: fc.Arbitrary<unknown>) =>
  fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 2 });
const GOOD = { question: "Is there a mug?", source: "camera:0" };
const SPEC = wordsIn(
  "text|question|source|mode|hold_seconds|roi|schedule|origin|confirm_k|action_prompt|recipe",
);
const EVENT = wordsIn("rule_id|ts|caption|confidence|source|snapshot_path|feedback|delivery|delivery_ts");

fuzz(
  "the importer: whatever other rows hold, a sound rule and its event are imported, and can be listed",
  fc.asyncProperty(
    fc.array(some(SPEC, anyJson(text)), { minLength: 8, maxLength: 8 }),
    fc.array(some(EVENT, fc.oneof(text, fc.constantFrom(-1, 0.5, 1e308))), { minLength: 8, maxLength: 8 }),
    fc.constantFrom(3, -1, 1e12, "many"),
    (specs, events, vision_calls) =>
      inFolder(async (profile) => {
        const home = join(profile, "plugin-data", "sentinel-vision", "engine");
        mkdirSync(home, { recursive: true });
        writeOldData(dirname(home), {
          rules: {
            good: GOOD,
            ...Object.fromEntries(specs.map((spec, index) => [`r${index}`, { ...GOOD, ...spec }])),
          },
          events: [{ caption: "A sound one." }, ...events].map((event) => ({ rule_id: "good", ...event })),
          usage: [{ vision_calls }],
        }).close();
        const rig = new Rig();
        try {
          const settings = configure({ home, env: {} });
          await new Promise((resolve, reject) =>
            rig.fork(
              importOldData.pipe(
                Effect.provideService(Settings, settings),
                Effect.catchDefect(Effect.fail),
                Effect.match({ onSuccess: resolve, onFailure: reject }),
              ),
            ),
          );
          expect(await rig.read(importSummary)).toMatch(/^Imported /);
          expect((await rig.call("rules")).rules.map(({ rule_id }) => rule_id)).toContain("good");
          expect((await rig.call("export_events")).events.map(({ caption }) => caption)).toContain(
            "A sound one.",
          );
        } finally {
          await rig.stop();
          rig.db.close();
        }
      }),
  ),
  6,
);

fuzz(
  "backups: a damaged one is restored as it was made, or is refused and changes nothing",
  fc.asyncProperty(fc.nat(), fc.nat(255), fc.boolean(), (place, flips, isCut) =>
    inFolder(async (folder) => {
      const [from, to, file] = ["from", "to", "backup.tar.gz"].map((name) => join(folder, name));
      for (const home of [from, to]) mkdirSync(home);
      const config = join(from, "config.yaml");
      writeFileSync(config, "model: a\nclips: on\n");
      await backUp(from, file, { config, withSecrets: false });
      const bytes = readFileSync(file);
      bytes[place % bytes.length] ^= flips;
      writeFileSync(file, isCut ? bytes.subarray(0, place % bytes.length) : bytes);
      const restored = await restore(to, file, false).catch((error) => void expectClear(error));
      expect(readdirSync(to)).toEqual(restored ? ["config.yaml"] : []);
      if (restored) expect(readFileSync(join(to, "config.yaml"))).toEqual(readFileSync(config));
    }),
  ),
  20,
);

fuzz(
  "folder bookmarks: a damaged one is passed over, or has a real time",
  fc.asyncProperty(
    damaged(['{"sinceMs":1772452800000,"done":["1 2 a.jpg"]}'], wordsIn('{|}|[|]|"|,|:|null|e999|-')),
    (saved) =>
      inFolder(async (home) => {
        const file = bookmarkFile(home, "/pictures");
        await Effect.runPromise(file.write({ sinceMs: 0, done: [] }));
        writeFileSync(join(home, "folders", readdirSync(join(home, "folders"))[0]), saved);
        const { sinceMs = 0 } =
          (await Effect.runPromise(Effect.provideService(file.read, MinimumLogLevel, "None"))) ?? {};
        expect(Number.isFinite(sinceMs)).toBe(true);
      }),
  ),
  30,
);
