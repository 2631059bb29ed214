import { expect, test } from "vitest";
import { coordinates } from "../../settings/kinds.ts";
import { isArmed } from "./armed.ts";
import { describeSchedule, scheduleOf, splitSchedule } from "./schedule.ts";

const PLACES = {
  paris: { time_zone: "Europe/Paris", location: [48.86, 2.35] },
  sydney: { time_zone: "Australia/Sydney", location: [-33.87, 151.21] },
  tromso: { time_zone: "Europe/Oslo", location: [69.65, 18.96] },
  nowhere: { time_zone: "UTC" },
} as const;

test.each([
  ["sunset-sunrise", "paris", "2026-06-21T21:30+02:00", false],
  ["sunset-sunrise", "paris", "2026-06-21T22:10+02:00", true],
  ["sunset-sunrise", "paris", "2026-06-22T05:30+02:00", true],
  ["sunset-sunrise", "paris", "2026-06-22T06:00+02:00", false],
  ["sunset-sunrise", "paris", "2026-12-21T17:10+01:00", true],
  ["sunset-21:00", "paris", "2026-06-21T23:00+02:00", false],
  ["sunset-sunrise", "sydney", "2026-06-21T17:10+10:00", true],
  ["sunset-sunrise", "sydney", "2026-12-21T19:30+11:00", false],
  ["sunset-sunrise", "tromso", "2026-06-21T01:00+02:00", false],
  ["sunset-sunrise", "tromso", "2026-12-21T12:30+01:00", true],
  ["sunset-sunrise", "nowhere", "2026-06-21T19:00Z", true],
  ["sunset-sunrise", "nowhere", "2026-06-21T07:00Z", false],
  ["17:00-09:00; weekends", "nowhere", "2026-03-07T12:00Z", true],
  ["17:00-09:00; weekends", "nowhere", "2026-03-06T12:00Z", false],
])("%s in %s at %s is armed: %s", (typed, place, at, armed) => {
  const schedule = scheduleOf(splitSchedule(typed));
  expect(isArmed(schedule, Date.parse(at), PLACES[place])).toBe(armed);
  expect(scheduleOf(splitSchedule(describeSchedule(schedule)))).toEqual(schedule);
});

test.each([
  ["41.88, -87.63", [41.88, -87.63]],
  ["41.88 -87.63", [41.88, -87.63]],
  [
    [41.88, -87.63],
    [41.88, -87.63],
  ],
  ["41.88° N, 87.63° W", [41.88, -87.63]],
  ["41,88; −87,63", [41.88, -87.63]],
  ["(41.88,-87.63)", [41.88, -87.63]],
  ["48.86,2.35", [48.86, 2.35]],
  ["Paris", undefined],
  ["48,86", undefined],
  ["151.21, -33.87", undefined],
])("the location %j is %j", (typed, expected) => {
  expect(coordinates.read(typed)).toEqual(expected);
});
