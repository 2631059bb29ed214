import { expect, test } from "vitest";
import { HOUR_MS } from "../../base/clocks.ts";
import { DEFAULTS } from "../../settings/table.ts";
import { limitsFor } from "./limits.ts";

const hourly = (spending, settings = {}) =>
  Object.fromEntries(
    limitsFor(
      { values: { ...DEFAULTS, ...settings }, stated: new Set(Object.keys(settings)) },
      { purpose: "look", ruleId: "r", ...spending },
    )
      .filter(({ windowMs }) => windowMs === HOUR_MS)
      .map(({ name, calls }) => [name, calls]),
  );

test("a first look leaves room for its confirmation, which only the caps can refuse", () => {
  expect(hourly({ reserve: 2 })).toEqual({ hour: 58, rule: 28, pace: 116 });
  expect(hourly({ urgent: true, rules: 3 })).toEqual({ hour: 60, rule: 30 });
});

test("each purpose has its own limits", () => {
  expect(hourly({ purpose: "request" })).toEqual({ hour: 60 });
  expect(hourly({ purpose: "second-opinion" })).toEqual({ hour: 60, rule: 30, purpose: 6 });
  expect(hourly({ purpose: "compile" })).toEqual({ purpose: 10 });
});

test("a cap of none blocks, a cap of one allows a look, and no cap leaves only the rule's", () => {
  expect(hourly({ reserve: 2 }, { vision_calls_per_hour: 0 }).hour).toBe(0);
  expect(hourly({ reserve: 2 }, { vision_calls_per_hour: 1 }).hour).toBe(1);
  const lifted = { vision_calls_per_hour: Infinity, vision_calls_per_day: Infinity };
  expect(hourly({ rules: 2 }, lifted)).toEqual({ rule: 30 });
});

test("a local look has only the limits that come from the user's own caps", () => {
  expect(hourly({ local: true, rules: 8 })).toEqual({});
  expect(hourly({ local: true, purpose: "second-opinion" })).toEqual({});
  expect(hourly({ local: true }, { vision_calls_per_hour: 60 })).toEqual({ hour: 60 });
  expect(hourly({ local: true }, { vision_calls_per_day: 500, rule_calls_per_hour: 9 })).toEqual({
    pace: 116,
    rule: 9,
  });
});

test("among several rules, the more a look stands out, the more of the hour it may fill", () => {
  const shareAt = (priority: number, rules: number) =>
    hourly({ reserve: 2, rules, priority }, { vision_calls_per_day: Infinity }).share;
  expect([0, 0.5, 1].map((priority) => shareAt(priority, 8))).toEqual([24, 38, 53]);
  expect(shareAt(0, 1)).toBeUndefined();
});
