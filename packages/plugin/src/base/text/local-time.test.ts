import { expect, test } from "vitest";
import { parseMoment } from "./local-time.ts";

// 09:00 in Chicago, on the morning after the clocks went back.
const read = (typed: string) =>
  new Date(parseMoment(typed, Date.parse("2026-11-01T15:00:00Z"), "America/Chicago")).toISOString();

test.each([
  ["now", "11-01T15:00:00"],
  ["2h", "11-01T13:00:00"],
  [" 90 Minutes  ago", "11-01T13:30:00"],
  ["an hour ago", "11-01T14:00:00"],
  ["last hour", "11-01T14:00:00"],
  ["last 2 days", "10-30T15:00:00"],
  ["this week", "10-25T15:00:00"],
  ["Today", "11-01T05:00:00"],
  ["this morning", "11-01T05:00:00"],
  ["yesterday", "10-31T05:00:00"],
  ["yesterday at 9pm", "11-01T02:00:00"],
  ["8:05", "11-01T14:05:00"],
  ["14:03", "10-31T19:03:00"],
  ["01:30", "11-01T07:30:00"],
  ["2026-11-01 01:30-05:00", "11-01T06:30:00"],
  ["2026-07-04", "07-04T05:00:00"],
  ["2026-07-04T12:00:05", "07-04T17:00:05"],
  ["2026-07-04T12:00:05.000Z", "07-04T12:00:05"],
])("%j is %s UTC", (typed, meant) => {
  expect(read(typed)).toBe(`2026-${meant}.000Z`);
});

test("a fraction of a second is kept, so that an event's own time bounds a search exactly", () => {
  expect(read("2026-07-04T12:00:05.250Z")).toBe("2026-07-04T12:00:05.250Z");
});

test.each(["", "soon", "25:00", "2026-02-30", "2026-13-01", "99999999999999999w", "1".repeat(99)])(
  "%j is refused",
  (typed) => {
    expect(() => read(typed)).toThrow(/is not a time\. Write 14:03/);
  },
);
