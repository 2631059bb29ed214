/** The whole product with nothing scripted. The first run downloads the embedded model. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "sentinel-vision";
import { expect, onTestFinished, test } from "vitest";
import { run, start } from "../support/cli.ts";
import { showsRed } from "../support/pictures.ts";
import { freePort } from "../support/port.ts";
import { scratch } from "../support/scratch.ts";
import { sharedFile } from "../support/shared.ts";

const timeout = 900_000;
const lawn = sharedFile("scenes/clips/filmed_lawn.mp4");

test("the demo ends in one judged alert", { timeout }, async () => {
  const { code, events, lines, stderr } = await run(["demo", "--json"]);
  expect(code, stderr).toBe(0);
  expect(events).toMatchObject([{ judged: true }]);
  expect(existsSync(events[0].photo)).toBe(true);
  expect(lines.at(-1).calls).toBeLessThanOrEqual(1 + 4);
});

test("an engine gives up the embedded model when it gets a hub, and takes it back on leaving", {
  timeout,
}, async () => {
  const home = scratch();
  const save = (more = {}) =>
    writeFileSync(join(home, "config.yaml"), JSON.stringify({ perception: false, ...more }));
  save();
  const sentinel = await serve({ home });
  onTestFinished(() => sentinel.close());
  await sentinel.call("watch", { question: "Is there a cat?", source: `folder:${scratch()}` });
  const model = expect.poll(async () => (await sentinel.call("status")).model.name, { timeout: 60_000 });
  await model.toMatch(/embedded|SmolVLM/i);
  save({ hub_url: `127.0.0.1:${await freePort()}` });
  await model.toBe(null);
  save();
  await model.toMatch(/embedded|SmolVLM/i);
});

test.skipIf(!lawn)("people on filmed footage are found when they are there", { timeout }, async () => {
  const labels = JSON.parse(readFileSync(sharedFile("scenes/labels.json"), "utf8"));
  const visits = labels.clips.find(({ file }) => file.endsWith("filmed_lawn.mp4")).events;
  const { events } = await run(["scan", lawn, "tell me when someone walks by", "--cooldown", "0", "--json"]);
  const visitOf = ({ t }) => visits.findIndex(({ start, end }) => t >= start && t <= end);
  expect(events.map(visitOf)).toEqual(visits.map((_, index) => index));
});

function launch(program: string, args: string, env = {}) {
  const child = spawn(program, args.split(" "), {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill());
  return child;
}

if (process.platform !== "linux") console.warn("SKIPPED: watching a real screen needs Xvfb.");

test.runIf(process.platform === "linux")(
  "a real window that turns red on a real screen is an alert",
  { timeout },
  async () => {
    const server = launch("Xvfb", "-displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset");
    const env = { DISPLAY: `:${Number((await once(server.stdout, "data"))[0])}`, XDG_SESSION_TYPE: "x11" };
    const openWindow = (colour: string) =>
      launch("xlogo", `-bg ${colour} -fg white -geometry 500x300+100+100`, env);
    openWindow("green");
    await once(launch("xdotool", "search --sync --onlyvisible --name xlogo", env), "exit");

    const watching = start(["watch", "screen", "tell me when the window turns red", "--json"], { env });
    await watching.prints(/Is the window red/);
    const log = async () => (await run(["why", "--json"], { home: watching.home })).lines[0]?.log ?? [];
    const noes = async () => (await log()).filter(({ outcome }) => outcome === "no").length;
    while ((await noes()) === 0) expect(watching.lines()).toEqual([]);
    openWindow("red");
    while (watching.lines().length === 0) expect(await noes()).toBe(1);
    watching.child.kill("SIGINT");
    const { events, lines } = await watching.done;
    expect(showsRed(readFileSync(events[0].photo))).toBe(true);
    expect(lines.at(-1)).toMatchObject({ events: 1, calls: 1 + 2 });
  },
);
