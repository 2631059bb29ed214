import { expect, test } from "vitest";
import { isArmed } from "./armed.ts";
import { describeSchedule, scheduleOf, splitSchedule } from "./schedule.ts";

const read = (typed: string) => scheduleOf(splitSchedule(typed));

test.each([
  ["9:00-17:30", "09:00-17:30"],
  ["9am to 5:30 PM", "09:00-17:30"],
  ["22–6 Fri - Mon", "22:00-06:00 mon,fri,sat,sun"],
  ["weekends", "00:00-24:00 sat,sun"],
  ["Tuesdays, thurs noon-midnight europe/paris", "12:00-00:00 tue,thu Europe/Paris"],
])("%j is %j", (typed, meant) => {
  expect(describeSchedule(read(typed))).toBe(meant);
});

test.each([
  ["9:00-25:00", /not a time of day/],
  ["13pm-14pm", /not a time of day/],
  ["9:00", /not a day/],
  ["9-17 Europe/Atlantis", /time zone such as/],
])("%j is refused", (typed, message) => {
  expect(() => read(typed)).toThrow(message);
});

// 6 March 2026 is a Friday.
test.each([
  ["22:00-06:00 fri", "06T21:59", false],
  ["22:00-06:00 fri", "06T22:00", true],
  ["22:00-06:00 fri", "07T05:59", true],
  ["22:00-06:00 fri", "07T06:00", false],
  ["22:00-06:00 fri", "06T05:00", false],
  ["08:00-08:00 fri", "06T03:00", true],
  ["noon-midnight fri", "06T23:59", true],
  ["noon-midnight fri", "07T00:00", false],
  ["09:00-10:00 Asia/Kolkata", "06T03:30", true],
  ["09:00-10:00 Asia/Kolkata", "06T09:30", false],
])("%j at 2026-03-%s UTC is armed: %s", (typed, at, armed) => {
  expect(isArmed(read(typed), Date.parse(`2026-03-${at}Z`), { time_zone: "UTC" })).toBe(armed);
});

test.each([
  ["9:00-17:30 mon-fri", "09:00-17:30"],
  ["09:00:00 — 17:30:00  Mon. – Fri.", "09:00-17:30"],
  ["9 a.m. TO 5.30\u202fp.m. weekdays", "09:00-17:30"],
  ["9-5:30pm weekdays", "09:00-17:30"],
  ["6-8pm weekdays", "18:00-20:00"],
  ["06:00-8pm weekdays", "06:00-20:00"],
  ["10-2am weekdays", "22:00-02:00"],
])("%j is %s on weekdays", (typed, hours) => {
  const { start, end, days } = scheduleOf(splitSchedule(typed));
  expect([`${start}-${end}`, days]).toEqual([hours, [0, 1, 2, 3, 4]]);
});
