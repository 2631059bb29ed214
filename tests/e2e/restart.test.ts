/** A real engine that is killed while a change awaits its verdict, and the log that it leaves. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import { expect, test } from "vitest";
import { until } from "../hermes/hermes.ts";
import { camera, QUICK } from "../hermes/scene.ts";
import { run, start } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { showsRed } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

const SCENE = "a stranger in the hall";
const KEY = "sk-very-private-key";

/** The brightest level in the right quarter, where the room is grey and the box never is. */
function brightestOnTheRight(jpeg: Buffer): number {
  const filter = ["-vf", "crop=iw/4:ih:3*iw/4:0", "-f", "rawvideo", "-pix_fmt", "gray", "-"];
  const grey = execFileSync(process.env.SENTINEL_FFMPEG ?? "ffmpeg", ["-v", "error", "-i", "-", ...filter], {
    input: jpeg,
  });
  return grey.reduce((most, level) => Math.max(most, level), 0);
}

function savedChanges(home: string): number {
  const db = new Sqlite(join(home, "sentinel.db"), { readonly: true });
  const count = db
    .prepare("SELECT count(*) FROM pending_changes WHERE detail ->> 'cause' = 'change'")
    .pluck()
    .get();
  db.close();
  return count;
}

test("a change outlives kill -9, takes a mask that is added meanwhile, and the log tells of it without its scene", async () => {
  let isFailing = false;
  const model = await modelServer((_, earlier) => {
    if (!isFailing) return undefined;
    return earlier % 2 ? `I see ${SCENE}.` : { status: 503, body: { error: { message: `Busy, ${KEY}` } } };
  });
  const [home, door] = [scratch(), await camera()];
  const options = { home, env: { SENTINEL_API_KEY: KEY } };
  const configure = (url: string, more = {}) =>
    writeFileSync(
      join(home, "config.yaml"),
      JSON.stringify({ ...QUICK, base_url: model.url, stream_urls: { door: `snapshot:${url}` }, ...more }),
    );
  configure(door.url);
  const added = await run(["rules", "add", "door", "--question", "Is there a red box?", "--json"], options);
  const { rule_id } = added.lines[0].rule;

  const first = start(["serve", "--json", "--verbose"], options);
  await first.prints(/debug .*\(start\): no/);
  isFailing = true;
  door.showBox();
  await until(() => expect(savedChanges(home)).toBe(1));
  first.child.kill("SIGKILL");
  expect((await first.done).events).toEqual([]);

  // The second camera shows the empty room, so only the saved frames have the box.
  configure((await camera()).url, { privacy_masks: { door: [[0.7, 0, 0.3, 1]] } });
  isFailing = false;
  const asked = model.looks().length;
  const second = start(["serve", "--json"], options);
  await second.prints(/"type":"event"/);
  const photo = readFileSync(second.lines().find(({ type }) => type === "event").photo);
  expect(showsRed(photo)).toBe(true);
  expect(brightestOnTheRight(model.looks()[0].images[0])).toBeGreaterThan(100);
  for (const image of [photo, ...model.looks()[asked].images])
    expect(brightestOnTheRight(image)).toBeLessThan(20);

  const { lines } = await run(["logs", "--json", "--rule", rule_id, "--level", "info"], options);
  const about = { source: "stream:door", rule: rule_id };
  expect(lines).toContainEqual(
    expect.objectContaining({ ...about, level: "warn", cause: expect.stringMatching(/503.*\n +at /) }),
  );
  expect(lines).toContainEqual(
    expect.objectContaining({ ...about, message: "Restored 1 change without a verdict." }),
  );
  expect(lines.filter(({ level }) => level === "debug")).toEqual([]);
  const { stdout } = await run(["logs", "--limit", "1000"], options);
  expect(stdout).toMatch(/unusable/);
  expect(stdout).not.toMatch(new RegExp(`${SCENE}|${KEY}|red box`, "i"));
});

test("logs works in a folder that has no log, and --follow prints what comes", async () => {
  const home = scratch();
  const following = start(["logs", "--follow"], { home });
  await following.prints(/no such lines/);
  await run(["watch", "http://127.0.0.1:1/cam.jpg", "a box", "--model", "none", "--duration", "1"], { home });
  await following.prints(/warn +\[http:\/\/127.0.0.1:1/);
  following.child.kill("SIGINT");
  expect((await following.done).code).toBe(0);
});

test("an engine that crashes leaves the cause in the log", async () => {
  const [home, fault] = [scratch(), join(scratch(), "fault.cjs")];
  writeFileSync(fault, 'process.on("SIGUSR2", function plantedFault() { throw new Error("It broke"); });');
  const engine = start(["serve", "--model", "none"], { home, env: { NODE_OPTIONS: `--require ${fault}` } });
  await engine.prints(/engine is running/);
  engine.child.kill("SIGUSR2");
  expect((await engine.done).code).toBe(1);
  expect((await run(["logs", "--json"], { home })).lines).toMatchObject([
    { level: "info", message: expect.stringMatching(/^The engine started/) },
    {
      level: "error",
      message: "The engine crashed.",
      cause: expect.stringMatching(/It broke.*plantedFault/s),
    },
  ]);
});
