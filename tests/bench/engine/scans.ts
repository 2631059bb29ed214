/** `sentinel scan` with the embedded model on the shared clips, one sentence each: `scans.ts [CLIP...]`. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../../../packages/plugin/bin/sentinel.js", import.meta.url));
const SCENES = fileURLToPath(new URL("../../../../shared/scenes/", import.meta.url));

const PERSON = "a person appears";
const PARCEL = "a parcel appears";

/** For each clip, what is watched for, and which of its labelled events that describes. */
const WATCHES: Record<string, readonly [what: string, ...events: number[]]> = {
  people: [PERSON, 0, 1, 2],
  filmed_lawn: [PERSON, 0, 1],
  screen_error_line: ["an error message appears", 0],
  screen_dialog: ["a dialog appears", 0],
  objects: ["a book appears", 2],
  dim_objects: [PARCEL, 0],
  quiet_ir_switch: [PERSON],
  events_at_ir_switch: [PERSON, 0],
  events_by_foliage: [PERSON, 1],
  objects_in_light_changes: [PARCEL, 0],
  screen_badge: ["a status badge turns red", 0],
  led: ["a light turns red", 0],
  door_opening: ["the door opens", 0],
  filmed_tree: ["a hand appears", 0],
  quiet_night_clock: [PERSON],
  quiet_foliage: [PERSON],
  quiet_rain: [PERSON],
  quiet_clouds: [PERSON],
  screen_quiet_terminal: ["an error message appears"],
  quiet_noise: [PARCEL],
  quiet_exposure: [PARCEL],
  quiet_flicker: [PARCEL],
  quiet_shake: [PERSON],
  quiet_pumping: [PERSON],
  screen_quiet_dashboard: ["a dialog appears"],
  events_by_clock_curtain: [PARCEL, 1],
  screen_progress: ["the progress bar is complete", 0],
  shutter_opening: ["the shutter opens", 0],
  level_rising: ["the level in the tank rises", 0],
};

interface Labels {
  readonly tolerance_s: number;
  readonly clips: Array<{
    name: string;
    file: string;
    source: string;
    events: Array<{ start: number; end: number }>;
  }>;
}

function scan(
  file: string,
  sentence: string,
  screen: boolean,
): Array<{ type: string; t: number; calls: number }> {
  const home = mkdtempSync(join(tmpdir(), "sentinel-bench-"));
  const flags = ["--json", "--model", "embedded", "--cooldown", "0", ...(screen ? ["--screen"] : [])];
  try {
    const output = execFileSync(process.execPath, [BIN, "scan", file, sentence, ...flags], {
      env: { ...process.env, SENTINEL_HOME: home, SENTINEL_PERCEPTION: "off" },
      encoding: "utf8",
    });
    return output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

if (!existsSync(join(SCENES, "labels.json"))) {
  console.error(`There are no clips in ${SCENES}, so nothing is scanned.`);
  process.exit(0);
}
const labels: Labels = JSON.parse(readFileSync(join(SCENES, "labels.json"), "utf8"));
const total = { Events: 0, Caught: 0, "False or repeated": 0, Calls: 0 };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WATCHES)) {
  const [clip, watch] = [labels.clips.find((each) => each.name === name), WATCHES[name]];
  if (!clip || !watch)
    throw new Error(`There is no clip ${name}. Choose from: ${Object.keys(WATCHES).join(", ")}`);
  const [what, ...wanted] = watch;
  const lines = scan(join(SCENES, clip.file), `tell me when ${what}`, clip.source === "screen");
  const calls = lines.at(-1)?.calls;
  if (!calls) throw new Error(`The embedded model did not judge ${name}. Run: sentinel doctor`);
  const alerts = lines.filter(({ type }) => type === "event").map(({ t }) => t);
  const events = clip.events.filter((_, index) => wanted.includes(index));
  const caught = events.filter(({ start, end }) =>
    alerts.some((t) => t >= start && t <= end + labels.tolerance_s),
  );
  const row = {
    Events: events.length,
    Caught: caught.length,
    "False or repeated": alerts.length - caught.length,
    Calls: calls,
  };
  for (const key of Object.keys(total) as Array<keyof typeof total>) total[key] += row[key];
  console.log(
    JSON.stringify({ table: "Scans", Clip: name, When: what, ...row, "Alerts at (s)": alerts.join(", ") }),
  );
}
console.log(JSON.stringify({ table: "Scans", Clip: "all", ...total }));
