import { describe, expect, it } from "vitest";
import { Announcer } from "../../domain/announcer.ts";
import { keyframesSuffice } from "./keyframes.ts";

const DAY = 86_400;

/** Each notice and its second, for a source that is blind whenever `isBlind` says. */
function noticesOf(seconds: number, isBlind: (t: number) => boolean): Array<[number, string]> {
  const announcer = new Announcer("door");
  return Array.from({ length: seconds }, (_, t) => t).flatMap((t) => {
    announcer.note(
      t,
      isBlind(t) ? { state: t % 2 ? "offline" : "frozen", reason: "Why." } : { state: "online" },
    );
    const notice = announcer.take(t);
    return notice ? [[t, notice] as [number, string]] : [];
  });
}

describe("notices", () => {
  it("are one for going blind and one for coming back, whatever the reasons between", () => {
    expect(noticesOf(DAY, (t) => t % 40_000 >= 30_000 && t % 40_000 < 35_000)).toEqual([
      [30_005, "Cannot see door. Why."],
      [35_000, "door can be seen again."],
      [70_005, "Cannot see door. Why."],
      [75_000, "door can be seen again."],
    ]);
  });

  it("pass over a brief drop, but not a bad start", () => {
    expect(noticesOf(100, (t) => t >= 10 && t < 14)).toEqual([]);
    expect(noticesOf(100, (t) => t < 2).map(([t]) => t)).toEqual([0, 2]);
  });

  it.each([20, 120, 400, 700, 1500, 3000])("are few in a day of dropping out every %i seconds", (period) => {
    const notices = noticesOf(DAY + 7200, (t) => t < DAY && t % period >= period - 10);
    expect(notices.length).toBeLessThanOrEqual(12);
    expect(notices.at(-1)?.[1]).toBe("door can be seen again.");
  });

  it("end on the bad news when a flapping camera dies", () => {
    expect(noticesOf(DAY, (t) => t > 1000 || t % 60 > 30).at(-1)?.[1]).toMatch(
      /^Cannot see door.*keeps dropping out/,
    );
  });
});

it.each([
  [0, 2, false],
  [19, 2, false],
  [20, 2, true],
  [60, 10, false],
  [600, undefined, false],
  [600, 0.2, false],
])("for a hold of %s s and key frames every %s s, those alone suffice: %s", (hold, gap, expected) => {
  expect(keyframesSuffice(hold, gap)).toBe(expected);
});
