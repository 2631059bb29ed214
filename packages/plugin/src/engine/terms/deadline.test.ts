import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, rigged } from "../../testing/test-rig.ts";

const MORNING = { deadline: "missed", schedule: { start: "06:00", end: "09:00" } } as const;
const at = (rig, time: string) => rig.pass((Date.parse(time) - rig.time.wallMs) / 1000);

async function expecting(input = {}, settings = {}) {
  const rig = rigged({ start: "2026-03-02T05:00:00Z", settings });
  const id = await rig.watch("nurse", { ...MORNING, ...input });
  return { rig, id };
}

test("nobody by the deadline is one alert at that time, with a photo of it, on each such day", async () => {
  const { rig } = await expecting();
  await at(rig, "2026-03-02T08:59:58Z");
  expect(rig.alerts).toEqual([]);
  await at(rig, "2026-03-03T12:00Z");
  expect(rig.alerts.map(({ time }) => time)).toEqual(["2026-03-02 09:00:00", "2026-03-03 09:00:00"]);
  expect(rig.alerts[0].caption).toContain("not seen between 06:00 and 09:00");
  expect([rig.shownBy(rig.alerts[0].photo), rig.notices, rig.stage.isOpen]).toEqual(["empty", [], false]);
});

test("a visit in the hours is in the history and alerts nobody, and counts for that day alone", async () => {
  const { rig } = await expecting();
  await at(rig, "2026-03-02T07:00Z");
  rig.stage.move("nurse", 6);
  await at(rig, "2026-03-03T12:00Z");
  expect(rig.alerts.map(({ time }) => time)).toEqual(["2026-03-03 09:00:00"]);
  expect((await rig.call("events")).events.at(-1)).toMatchObject({
    silenced: true,
    delivery: "silenced: it came before the deadline",
  });
  expect(rig.notices).toEqual([]);
});

test("one who was there when the hours ended does not count for the next day, unless still there", async () => {
  const { rig } = await expecting();
  await at(rig, "2026-03-02T08:00Z");
  rig.stage.cut("nurse");
  await at(rig, "2026-03-03T10:00Z");
  expect(rig.alerts).toEqual([]);
  rig.stage.cut("empty");
  await at(rig, "2026-03-04T10:00Z");
  expect(rig.alerts.map(({ time }) => time)).toEqual(["2026-03-04 09:00:00"]);
});

test("a visit in the last seconds counts, although its verdict comes after the deadline", async () => {
  const { rig } = await expecting();
  await at(rig, "2026-03-02T08:59:50Z");
  rig.model.seconds = 30;
  rig.stage.move("nurse", 4);
  await at(rig, "2026-03-02T10:00Z");
  expect([rig.alerts, rig.notices]).toEqual([[], []]);
});

test.each([
  ["cat", 1],
  ["cat nurse", 0],
])("a passing %s that waits for the rule's pace is judged at the deadline", async (shows, alerts) => {
  const { rig } = await expecting();
  await at(rig, "2026-03-02T08:57:00Z");
  for (let time = 0; time < 8; time += 1) {
    rig.stage.move("cat", 15);
    await rig.pass(20);
  }
  rig.stage.move(shows, 15);
  await at(rig, "2026-03-02T10:00Z");
  expect([rig.alerts.length, rig.notices]).toEqual([alerts, []]);
});

test("a change that a brief stop leaves without a verdict at the deadline is not taken for nothing", async () => {
  const { rig } = await expecting();
  await at(rig, "2026-03-02T08:59:50Z");
  rig.model.seconds = 30;
  rig.stage.move("nurse", 4);
  await rig.pass(6);
  await rig.restart();
  expect(rig.notices).toEqual([expect.stringContaining("some changes got no verdict")]);
});

test("a visit is remembered across a kill", async () => {
  const { rig } = await expecting();
  await at(rig, "2026-03-02T07:00Z");
  rig.stage.move("nurse", 6);
  await rig.pass(HOUR);
  await rig.kill();
  await rig.restart(10 * MINUTE);
  await at(rig, "2026-03-02T10:00Z");
  expect([rig.alerts, rig.notices]).toEqual([[], []]);
});

test.each([
  [
    "the camera was down",
    async (rig) => {
      rig.stage.setHealth({ state: "offline", reason: "It is unplugged." });
      await rig.pass(20 * MINUTE);
      rig.stage.setHealth({ state: "online" });
    },
    "20 min",
  ],
  ["the engine was down", (rig) => rig.restart(20 * MINUTE), "20 min"],
  ["the engine was down at the deadline", (rig) => rig.restart(3 * HOUR), "2 h"],
  [
    "the camera was down at the deadline",
    async (rig) => rig.stage.setHealth({ state: "offline", reason: "It is unplugged." }),
    "2 h",
  ],
])("it says once that it cannot tell when %s", async (_, mishap, blind) => {
  const { rig } = await expecting();
  await at(rig, "2026-03-02T07:00Z");
  await mishap(rig);
  await at(rig, "2026-03-02T11:00Z");
  await rig.restart();
  await rig.pass(HOUR);
  expect(rig.alerts).toEqual([]);
  expect(rig.notices.filter((notice) => notice.includes("cannot tell"))).toEqual([
    expect.stringContaining(`could not see for ${blind}`),
  ]);
});

test("a rule made during its hours counts from then, and one made after them waits for the next", async () => {
  const rig = rigged({ start: "2026-03-02T08:00:00Z" });
  await rig.watch("nurse", MORNING);
  await at(rig, "2026-03-02T09:30Z");
  await rig.watch("doctor", MORNING);
  await rig.pass(HOUR);
  expect([rig.alerts.map(({ caption }) => caption), rig.notices]).toEqual([
    [expect.stringContaining("between 08:00 and 09:00")],
    [],
  ]);
});

test("a paused rule owes nothing for the deadlines that it skipped", async () => {
  const { rig, id } = await expecting();
  await rig.call("update", { rule_id: id, action: "pause" });
  await at(rig, "2026-03-03T12:00Z");
  await rig.call("update", { rule_id: id, action: "resume" });
  await rig.pass(HOUR);
  expect([rig.alerts, rig.notices]).toEqual([[], []]);
});

test("hours that fill the day have a deadline at each midnight", async () => {
  const { rig } = await expecting({ schedule: {} });
  await at(rig, "2026-03-03T12:00Z");
  rig.stage.move("nurse", 6);
  await at(rig, "2026-03-05T01:00Z");
  expect([rig.alerts.map(({ time }) => time), rig.notices]).toEqual([
    ["2026-03-03 00:00:00", "2026-03-05 00:00:00"],
    [],
  ]);
});

test("a deadline keeps to local time when the clocks change", async () => {
  const rig = rigged({ start: "2026-03-28T00:00:00Z", settings: { time_zone: "Europe/Paris" } });
  await rig.watch("nurse", { deadline: "missed", schedule: { start: "01:30", end: "09:00" } });
  await rig.pass(2 * DAY);
  expect([rig.alerts.map(({ ts_utc }) => ts_utc.slice(0, 16)), rig.notices]).toEqual([
    ["2026-03-28T08:00", "2026-03-29T07:00"],
    [],
  ]);
});

test("what is still so at a time alerts each night that it is, and says when it could not look", async () => {
  const rig = rigged({ start: "2026-03-02T12:00:00Z", settings: { idle_check_seconds: 0 } });
  rig.stage.cut("bin");
  await rig.watch("bin", { deadline: "still", schedule: { start: "22:00", end: "22:05" } });
  await at(rig, "2026-03-04T12:00Z");
  rig.stage.cut("empty");
  await at(rig, "2026-03-05T12:00Z");
  expect([rig.alerts.map(({ time }) => time.slice(0, 16)), rig.notices]).toEqual([
    ["2026-03-02 22:00", "2026-03-03 22:00"],
    [],
  ]);
  rig.stage.setHealth({ state: "offline", reason: "It is unplugged." });
  await at(rig, "2026-03-05T23:00Z");
  expect(rig.notices).toEqual([expect.stringContaining("cannot tell how it was at 22:00")]);
});

test("a deadline for today alone is decided before its rule ends", async () => {
  const { rig } = await expecting({ until: "09:00" });
  await rig.pass(2 * DAY);
  expect([rig.alerts.length, rig.notices]).toEqual([1, [expect.stringContaining("Its time is over")]]);
});

test("a missed deadline is an alert, and no mere notice, wherever in a millisecond its source was opened", async () => {
  for (const fraction of [0.0001, 0.0004, 0.0007]) {
    const rig = rigged({ start: "2026-03-02T08:50:00Z" });
    await rig.pass(fraction);
    await rig.watch("nurse", MORNING);
    await at(rig, "2026-03-02T09:05Z");
    expect([rig.alerts.length, rig.notices]).toEqual([1, []]);
  }
});
