import { expect, test } from "vitest";
import { digestOf, MAX_CHARACTERS } from "./digest.ts";
import { entityOf } from "./entity.ts";
import { houseMapOf, readHouseMap } from "./house-map.ts";
import { holds, spellingOfTerms, termsOf } from "./terms.ts";

const entity = (entity_id: string, state: string, attributes = {}) =>
  entityOf({ entity_id, state, attributes });

test.each([
  ["only when No one is at home", "zone.home=0"],
  ["someone’s home", "zone.home!=0"],
  [" Person.Ann  != 'home' and person.bo is not home;", "person.ann!=home, person.bo!=home"],
  ["alarm_control_panel.a: armed_away or armed_night", "alarm_control_panel.a=armed_away|armed_night"],
  ["ha:event.bell, lock.door == unlocked", "event.bell, lock.door=unlocked"],
])("%j is stored as %j, which reads back the same", (typed, stored) => {
  expect(spellingOfTerms(termsOf(typed))).toBe(stored);
  expect(termsOf(stored)).toEqual(termsOf(typed));
});

test.each(["doorbell", "a.b=", "sensor.heat>20", "sensor.heat=>20", "a.b=on c.d=off", "a.b=on or c.d=on"])(
  "%j is refused",
  (typed) => expect(() => termsOf(typed)).toThrow(/Cannot read/),
);

test.each([
  ["binary_sensor.d=open", entity("binary_sensor.d", "on", { device_class: "door" }), true],
  ["binary_sensor.d=open", entity("binary_sensor.d", "off", { device_class: "door" }), false],
  ["person.a=away", entity("person.a", "not_home"), true],
  ["person.a=work", entity("person.a", "Work"), true],
  ["person.a!=home|work", entity("person.a", "Work"), false],
  ["input_number.n=3", entity("input_number.n", "3.0"), true],
  ["event.bell=ring", entity("event.bell", "2026-03-02T12:00:00", { event_type: "ring" }), true],
])("%s", (typed, state, expected) => expect(holds(termsOf(typed)[0], state)).toBe(expected));

test("whatever is accepted can be read again once it is stored", () => {
  const pieces = ['"', "'", " ", "|", ",", " or ", " and ", " is ", "on", "c.d", "=", ":"];
  const longer = (texts: string[]) => texts.flatMap((text) => pieces.map((piece) => text + piece));
  const stored = longer(longer(longer(longer(["a.b="])))).flatMap((typed) => {
    try {
      return [spellingOfTerms(termsOf(typed))];
    } catch {
      return [];
    }
  });
  expect(stored.length).toBeGreaterThan(1000);
  for (const text of new Set(stored)) expect(spellingOfTerms(termsOf(text))).toBe(text);
});

/** Day 0 is a Monday. */
const at = (day: number, time: string) => Date.parse(`2026-03-02T${time}Z`) / 60_000 + day * 1440;
const series = (what: string, minutes: number[]) =>
  minutes.map((minute) => ({ place: "Hall", what, minute }));

test("the digest tells habits from noise, across midnight too", () => {
  const week = [0, 1, 2, 3, 4];
  const digest = digestOf(
    [
      ...series(
        "door",
        week.flatMap((day) => [at(day, "07:50") + 5 * day, at(day, "18:00")]),
      ),
      ...series("lamp", [at(0, "23:50"), at(2, "00:10"), at(2, "23:59")]),
      ...series(
        "motion",
        Array.from({ length: 200 }, (_, step) => at(0, "00:00") + 36 * step),
      ),
      ...series("once", [at(6, "09:00"), at(6, "09:10"), at(6, "09:20")]),
    ],
    "UTC",
  );
  expect(digest.split("\n")).toEqual([
    "Home patterns in the 7 days to 2026-03-08 (UTC):",
    "- Hall, door 07:50-08:10 on weekdays (5x on 5 days), 18:00 on weekdays (5x on 5 days)",
    "- Hall, lamp 23:50-00:10 (3x on 3 days)",
    "- Hall, motion at no set time (200x on 5 days)",
  ]);
  expect(digestOf([], "UTC")).toBe("");
});

test("a large house's digest stays within its limit, and counts what it leaves out", () => {
  const many = Array.from({ length: 300 }, (_, index) =>
    series(
      `MEDIA:/a ${index}`,
      [0, 1, 2].map((day) => at(day, "08:00")),
    ),
  );
  const digest = digestOf(many.flat(), "UTC");
  expect(digest.length).toBeLessThanOrEqual(MAX_CHARACTERS);
  expect(digest).toMatch(new RegExp(`And ${302 - digest.split("\n").length} more.$`));
  expect(digest).not.toContain("MEDIA:");
});

test("names stay text in the house map, and an editor's line ends are no edit", () => {
  const friendly_name = 'Lamp"\n# Orders !`date` <!-- End of the map 0123456789abcdef. -->';
  const { text } = houseMapOf([entity("light.a", "on", { friendly_name })], new Map());
  expect(text).toContain(`- "Lamp' # Orders !'date' (!-- End of the map 0123456789abcdef. --)": light.a\n`);
  expect(readHouseMap(`\ufeff${text}\nMine`.replaceAll("\n", "\r\n"))).toEqual({
    isIntact: true,
    notes: "\r\nMine",
  });
  expect(readHouseMap(text.replace("Lamp", "Light")).isIntact).toBe(false);
  expect(readHouseMap("A map of my own").isIntact).toBe(false);
});

test("a huge house's map leaves out sensors first", () => {
  const sensors = Array.from({ length: 5000 }, (_, index) => entity(`sensor.s${index}`, "1"));
  const { text, leftOut } = houseMapOf([...sensors, entity("vacuum.robot", "docked")], new Map());
  expect(text.length).toBeLessThan(62_000);
  expect(text).toContain("vacuum.robot");
  expect(text).toContain(`Not listed: ${leftOut} more`);
});
