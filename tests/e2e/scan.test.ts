import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { run } from "../support/cli.ts";
import { modelServer, verdict } from "../support/model-server.ts";
import { cropped, roomClip, showsRed } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

const SENTENCE = "tell me when a red box appears";
const staysFrom10 = roomClip({ seconds: 40, box: [{ from: 10, to: 40 }] });
const twoVisits = roomClip({
  seconds: 50,
  box: [
    { from: 10, to: 16 },
    { from: 30, to: 36, right: true },
  ],
});

async function scan(clip: string, flags: string[] = [], script?: Parameters<typeof modelServer>[0]) {
  const model = await modelServer(script);
  const result = await run(["scan", clip, SENTENCE, "--json", ...model.flags, ...flags]);
  expect(result.code, result.stderr).toBe(0);
  return {
    ...result,
    model,
    times: result.events.map(({ t }) => Math.floor(t)),
    summary: result.lines.at(-1),
  };
}

test("an event comes with its time and the photo that shows it, and is kept", async () => {
  const { events, times, summary, model, home } = await scan(staysFrom10);
  expect(times).toEqual([10]);
  expect(events[0]).toMatchObject({ caption: "A red box stands in the room.", confidence: 0.95 });
  expect(showsRed(readFileSync(events[0].photo))).toBe(true);
  expect(summary).toMatchObject({ type: "summary", frames: 200, events: 1, calls: model.looks().length });
  expect(summary.calls).toBe(3);
  expect((await run(["events", "--json"], { home })).events).toMatchObject([
    { event_id: 1, photo: events[0].photo, clip: null },
  ]);
  for (const path of [events[0].photo, join(home, "sentinel.db")])
    expect(statSync(path).mode & 0o077).toBe(0);
});

test("a quiet minute costs nothing after the start-up look", async () => {
  const { summary } = await scan(roomClip({ seconds: 65 }));
  expect(summary).toMatchObject({ calls: 1, events: 0 });
});

test("an event that comes and goes costs at most four calls", async () => {
  const { times, summary } = await scan(twoVisits, ["--cooldown", "0"]);
  expect(times).toEqual([10, 30]);
  expect(summary.calls).toBeLessThanOrEqual(1 + 2 * 4);
});

test("brief visits to a scene that never rests each alert, between the gate's wakes and for few calls", async () => {
  const box = [101, 133, 171].map((from) => ({ from, to: from + 2 }));
  const { events, summary } = await scan(roomClip({ seconds: 200, busy: true, box }), ["--cooldown", "0"]);
  expect(events.map(({ t }) => box.findIndex(({ from, to }) => t >= from && t <= to))).toEqual([0, 1, 2]);
  expect(summary.calls).toBeLessThanOrEqual(1 + 3 * 4 + 6);
});

test.each([
  ["leaves and is back within its cooldown alerts again when that ends", 60, [10, 130]],
  ["is only hidden for a moment in its cooldown does not", 105, [10]],
])("in a scene that never rests, what %s", async (_, to, expected) => {
  const box = [
    { from: 10, to },
    { from: 110, to: 150 },
  ];
  const { times } = await scan(roomClip({ seconds: 150, busy: true, box }), ["--cooldown", "2m"]);
  expect(times.map((t) => t - (t % 10))).toEqual(expected);
});

test("the cooldown holds back the second visit", async () => {
  expect((await scan(twoVisits, ["--cooldown", "1m"])).times).toEqual([10]);
});

test("only the region counts", async () => {
  expect((await scan(twoVisits, ["--cooldown", "0", "--roi", "0.5,0,0.5,1"])).times).toEqual([30]);
});

test("one yes in three is no alert", async () => {
  const script = (_, earlier) => verdict(earlier === 1);
  const { events, summary } = await scan(staysFrom10, ["--question", "Is there a box?"], script);
  expect(events).toEqual([]);
  expect(summary.calls).toBe(4);
});

describe("a hold", () => {
  test("alerts when a condition has lasted", async () => {
    expect((await scan(staysFrom10, ["--mode", "condition", "--hold", "20"])).times).toEqual([30]);
  });

  test("is not met by two short visits", async () => {
    expect((await scan(twoVisits, ["--mode", "condition", "--hold", "10"])).times).toEqual([]);
  });

  test("alerts when something has been absent", async () => {
    const leaves = roomClip({ seconds: 30, box: [{ from: 0, to: 10 }] });
    const { events, times } = await scan(leaves, ["--mode", "absence", "--hold", "12"]);
    expect(times).toEqual([22]);
    const halves = ["iw/2:ih:0:0", "iw/2:ih:iw/2:0"].map((crop) =>
      cropped(readFileSync(events[0].photo), crop),
    );
    expect(halves.map(showsRed)).toEqual([true, false]);
  });
});

test("the call cap is hard, and the scan says where it stopped judging", async () => {
  const { model, notices, events } = await scan(twoVisits, ["--cooldown", "0", "--max-calls", "3"]);
  expect(model.looks()).toHaveLength(3);
  expect(events).toHaveLength(1);
  expect(notices.map(({ message }) => message).join(" ")).toMatch(/cap of 3 vision calls.*Nothing from 0:16/);
});

test("with no model, changes are reported as unjudged", async () => {
  const { events, notices } = await run(["scan", staysFrom10, SENTENCE, "--json", "--model", "none"]);
  expect(events).toMatchObject([{ judged: false, confidence: null }]);
  expect(showsRed(readFileSync(events[0].photo))).toBe(true);
  expect(notices[0].message).toContain("--base-url");
});

test("a file's name is never read as an option, a protocol or a query", async () => {
  const cwd = scratch();
  roomClip({ seconds: 14, box: [{ from: 10, to: 14 }], path: join(cwd, "-café 50%?speed=2.mp4") });
  const { events } = await run(["scan", "./-café 50%?speed=2.mp4", SENTENCE, "--json", "--model", "none"], {
    cwd,
  });
  expect(events).toHaveLength(1);
});

test("a model's words cannot steer the terminal", async () => {
  const caption = "\u001b[2J\u001b]0;owned\u0007red\nALERT forged";
  const model = await modelServer(() => JSON.stringify({ match: true, confidence: 1, caption }));
  const { stdout } = await run(["scan", staysFrom10, SENTENCE, ...model.flags]);
  expect(stdout).toContain("red ALERT forged");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test("a folder is scanned in order, past a broken recording, into a contact sheet", async () => {
  const folder = scratch();
  mkdirSync(join(folder, "later"));
  copyFileSync(staysFrom10, join(folder, "cam 9.MP4"));
  writeFileSync(join(folder, "cam 10.mp4"), "");
  writeFileSync(join(folder, "notes.txt"), "");
  copyFileSync(twoVisits, join(folder, "later", "cam.mp4"));
  const model = await modelServer();
  const sheet = join(scratch(), "sheet.jpg");
  const { events, notices, lines } = await run([
    "scan",
    folder,
    staysFrom10,
    SENTENCE,
    "--json",
    "--sheet",
    sheet,
    ...model.flags,
  ]);
  expect(events.map(({ source }) => basename(source))).toEqual(["cam 9.MP4", "cam.mp4", "room.mp4"]);
  expect(notices).toMatchObject([{ message: expect.stringContaining("cam 10.mp4") }]);
  expect(lines.at(-1)).toMatchObject({ complete: false, sheet, tokens: 940 * model.looks().length });
  expect(showsRed(readFileSync(sheet))).toBe(true);
});

test("a dry run calls no model, and projects a day from the changes", async () => {
  const busy = await scan(staysFrom10, ["--dry-run"]);
  expect([busy.model.requests, busy.events]).toEqual([[], []]);
  const { calls_per_day, tokens_per_day } = busy.summary.projection;
  expect(calls_per_day / (86_400 / 40)).toBeCloseTo(1, 1);
  expect(tokens_per_day / calls_per_day).toBeGreaterThan(300);
  expect((await scan(roomClip({ seconds: 20 }), ["--dry-run"])).summary.projection.calls_per_day).toBe(0);
});
