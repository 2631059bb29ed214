import { readFileSync } from "node:fs";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { chat, type RigOptions } from "../testing/rig.ts";
import { DAY, HOUR, MINUTE, rigged } from "../testing/test-rig.ts";
import { extension } from "./extensions/daily-summary.ts";

const JPEG = readFileSync(new URL("../../assets/test-picture.jpg", import.meta.url));
const CHANNELS = { phone: { type: "ntfy" }, family: { type: "ntfy" } };

/** It starts on Monday 2 March at noon, unless told otherwise. */
async function engine(settings = {}, options: RigOptions = {}) {
  const rig = rigged({ settings, carried: ["local", "chats", "notify:phone", "notify:family"], ...options });
  const start = async () => {
    await rig.call("status");
    rig.fork(Effect.scoped(Effect.andThen(extension.start, Effect.never)));
    await rig.pass(1);
  };
  await start();
  return {
    rig,
    start,
    summaries: () =>
      rig.delivered.filter(({ message }) => "kind" in message && message.kind === "daily_summary"),
    /** A staged photo is no JPEG, so a real one takes its place. */
    async sees(shows: string) {
      rig.stage.move(shows, 3);
      await rig.pass(10 * MINUTE);
      for (const path of rig.photos.keys()) rig.photos.set(path, JPEG);
    },
    /** The sheet is made on another thread, outside virtual time. */
    async until(count: number) {
      await expect
        .poll(() => rig.pass(0).then(() => this.summaries().length), { timeout: 60_000 })
        .toBe(count);
    },
  };
}

const headOf = ({ message }) => message.message.split("\n")[0];

test("none is sent unless asked for", async () => {
  const { rig, summaries } = await engine();
  await rig.pass(2 * DAY);
  expect(summaries()).toEqual([]);
});

test("one goes out each day with its sheet, and none twice across a restart", async () => {
  const made = await engine({ summary_at: "1pm" });
  const { rig, summaries, start } = made;
  await rig.watch("person");
  await made.sees("person");
  await rig.pass(50 * MINUTE);
  await made.until(1);
  const [{ message }] = summaries();
  expect(message.message).toMatch(
    /^1 event from Sun 1 Mar 13:00 to Mon 2 Mar 13:00 UTC\..*did not exist yet/s,
  );
  expect(rig.photos.get(message.photo).subarray(0, 2)).toEqual(JPEG.subarray(0, 2));
  await rig.kill();
  await start();
  await rig.pass(DAY);
  expect(summaries().map(headOf).slice(1)).toEqual([
    expect.stringMatching(/^No events from Mon 2 Mar 13:00 to Tue 3 Mar 13:00 UTC\./),
  ]);
});

test("one that was due while no engine ran goes out at the next start, and says so", async () => {
  const { rig, summaries, start } = await engine({ summary_at: "1pm" });
  await rig.watch("person");
  await rig.pass(2 * HOUR);
  await rig.stop();
  await rig.pass(3 * DAY);
  await start();
  await rig.pass(HOUR);
  expect(summaries()).toHaveLength(2);
  expect(summaries()[1].message.message).toMatch(/from Mon 2 Mar 13:00 to Thu 5 Mar 14:00.*no engine ran/s);
});

test.each([
  ["skip", "2026-03-07T12:00:00Z", "2:30am"],
  ["repeat", "2026-10-31T12:00:00Z", "1:30am"],
])("a time that the clocks %s gets one", async (_, start, summary_at) => {
  const { rig, summaries } = await engine({ summary_at, time_zone: "America/Chicago" }, { start });
  await rig.pass(DAY);
  expect(summaries()).toHaveLength(1);
  await rig.pass(DAY);
  expect(summaries()).toHaveLength(2);
});

test("a clock that is set back repeats none, and one that was years ahead stops none", async () => {
  const { rig, summaries } = await engine({ summary_at: "1pm" });
  await rig.pass(2 * HOUR);
  rig.time.stepWallClock(-3 * HOUR);
  await rig.pass(6 * HOUR);
  expect(summaries()).toHaveLength(1);
  for (const days of [-1000, 1000]) {
    rig.time.stepWallClock(days * DAY);
    await rig.pass(2 * MINUTE);
  }
  expect(summaries()).toHaveLength(1);
  for (const days of [1000, -1000]) {
    rig.time.stepWallClock(days * DAY);
    await rig.pass(2 * MINUTE);
  }
  const before = summaries().length;
  await rig.pass(DAY);
  expect(summaries()).toHaveLength(before + 1);
});

test("a destination that is down gets one waiting summary, and then the rest of the time in another", async () => {
  const { rig, summaries } = await engine({ summary_at: "1pm" });
  rig.receipt = () => ({ delivered: false, reason: "Down." });
  await rig.pass(3 * DAY);
  rig.receipt = () => ({ delivered: true });
  await rig.pass(10 * MINUTE);
  expect(summaries().map(headOf)).toEqual([
    expect.stringMatching(/to Mon 2 Mar 13:00/),
    expect.stringMatching(/from Mon 2 Mar 13:00 to Thu 5 Mar 12:0/),
  ]);
});

test("each destination hears only of its own rules, and gets no sheet without alert_snapshots", async () => {
  const made = await engine({ summary_at: "1pm", channels: CHANNELS, alert_snapshots: false });
  const { rig, summaries } = made;
  await rig.watch("person");
  await rig.watch("burglar", { notify: ["phone"] });
  await rig.watch("cat", {}, chat("ann"));
  await rig.call("daily_summary", { at: "13:00" }, chat("ann"));
  await made.sees("person burglar cat");
  await rig.pass(HOUR);
  const told = summaries().map(({ origin, message }) => [
    origin.chat ?? origin.channel,
    [...new Set(message.message.match(/person|burglar|cat\b/g))],
    message.photo,
  ]);
  expect(told.sort()).toEqual([
    ["ann", ["cat"], null],
    ["notify:family", ["person"], null],
    ["notify:phone", ["person", "burglar"], null],
  ]);
});

test("a chat starts and stops only its own", async () => {
  const { rig, summaries } = await engine({ channels: CHANNELS });
  const set = async (input, caller?) => (await rig.call("daily_summary", input, caller)).message;
  expect(await set({ at: "8pm", notify: ["phone"] })).toBe(
    "A summary goes to the channel phone each day at 20:00.",
  );
  expect(await set({ at: "9pm" }, chat("ann"))).toBe(
    "A summary goes to this conversation each day at 21:00.",
  );
  await expect(set({ at: "9pm", notify: ["phone"] }, chat("ann"))).rejects.toThrow(/Only the owner/);
  await expect(set({ at: "8" })).rejects.toThrow(/not a time of day/);
  expect(await set({ at: "off" }, chat("ann"))).toBe("No daily summary is sent.");
  await rig.pass(DAY);
  expect(summaries().map(({ origin }) => origin.channel)).toEqual(["notify:phone"]);
});

test("a long one fits every channel, and still tells of the blind time", async () => {
  const made = await engine({
    summary_at: "1pm",
    alert_snapshots: false,
    vision_calls_per_hour: "unlimited",
  });
  for (let index = 0; index < 14; index += 1)
    await made.rig.watch(`person by the ${"very ".repeat(8)}big gate ${index}`);
  await made.sees("person");
  made.rig.stage.setHealth({ state: "offline", reason: "Unplugged." });
  await made.rig.pass(HOUR);
  const [{ message }] = made.summaries();
  expect(message.message.length).toBeLessThanOrEqual(900);
  expect(message.message).toMatch(/could not be seen.*for the rest\.$/s);
});

test("a sheet has room for a rare rule, is its chat's alone, and goes with a purged rule", async () => {
  const made = await engine();
  const { rig } = made;
  const rule_id = await rig.watch("cat");
  await rig.watch("person");
  for (const shows of ["cat", ...Array(20).fill("person")]) await made.sees(shows);
  const { sheet_event_ids, photo_id, photo, details } = await rig.call("summary");
  expect([sheet_event_ids.length, sheet_event_ids[0], sheet_event_ids.at(-1)]).toEqual([16, 1, 21]);
  expect(details).toContain("The sheet shows 16 of the 21 events, oldest first.");
  await expect(rig.call("photo", { photo_id }, chat("ann"))).rejects.toThrow(/no photo/);
  await rig.call("update", { rule_id, action: "delete", purge_events: true });
  expect(rig.photos.has(photo)).toBe(false);
});
