import { expect, test } from "vitest";
import { rigged } from "../testing/test-rig.ts";

const offline = (settings = {}) => rigged({ models: [], settings });
const add = async (rig, input) => (await rig.call("watch", input)).rule;
const edit = async (rig, { rule_id }, changes) =>
  (await rig.call("update", { rule_id, action: "edit", changes })).rule;

const DOG = "tell me if the dog is not on its bed for 10 minutes between 9am and 5pm";

test.each([
  [DOG, "Is the dog lying on the blue bed?", "absence"],
  [DOG, "Is the bed empty?", "condition"],
  [DOG, "Is the dog gone from its bed?", "condition"],
  ["the door is open for 10 minutes between 9am and 5pm", "Is the red door ajar?", "condition"],
  ["the door is open for 10 minutes between 9am and 5pm", "Is the door closed?", "absence"],
])("%s, asked as %s, keeps its meaning, hold and hours", async (what, question, mode) => {
  const rig = offline();
  const kept = {
    question,
    mode,
    hold_seconds: 600,
    schedule: { start: "09:00", end: "17:00" },
    warnings: [],
  };
  expect(await add(rig, { what, question })).toMatchObject(kept);
  expect(await edit(rig, await add(rig, { what }), { question })).toMatchObject(kept);
});

test.each([
  ["tell me if someone takes my mug", "Is the mug on the desk?", "absence"],
  ["tell me if someone takes my mug", "Is a hand touching the mug?", "trigger"],
  ["tell me if someone touches my mug", "Is the mug missing?", "trigger"],
  ["tell me if someone is at my desk", "Is the mug missing from the desk?", "trigger"],
  ["front door", "Is there a red box?", "trigger"],
])("%s, asked as %s, is a rule of mode %s", async (what, question, mode) => {
  expect(await add(offline(), { what, question })).toMatchObject({ mode, warnings: [] });
});

test("a question that may mean either gets a warning, unless the mode is given", async () => {
  const rig = offline();
  const input = { what: DOG, question: "Is the cushion in use?" };
  expect((await add(rig, input)).warnings).toEqual([expect.stringContaining("Set the mode to absence")]);
  expect(await add(rig, { ...input, mode: "absence" })).toMatchObject({ hold_seconds: 600, warnings: [] });
});

test.each(["what", "watching_for"])(
  "rewording through %s replaces what the sentence gave, and keeps what was set apart",
  async (field) => {
    const rig = offline();
    const rule = await add(rig, { what: DOG, cooldown_seconds: 60, roi: [0, 0, 0.5, 1] });
    expect(await edit(rig, rule, { [field]: "tell me if the gate is open" })).toMatchObject({
      ...{
        rule_id: rule.rule_id,
        watching_for: "tell me if the gate is open",
        question: "Is the gate open?",
      },
      ...{ mode: "trigger", hold_seconds: 0, schedule: null, cooldown_seconds: 60, roi: [0, 0, 0.5, 1] },
    });
  },
);

test.each([{ watching_for: "Rex's bed" }, { name: "when Rex is up" }])("%j only renames", async (changes) => {
  const rig = offline();
  const rule = await add(rig, { what: DOG });
  expect(await edit(rig, rule, changes)).toEqual({ ...rule, watching_for: Object.values(changes)[0] });
});

test("empty values leave a new rule's terms alone, and remove them in an edit", async () => {
  const rig = offline();
  const empty = {
    deadline: "none",
    count: 0,
    conditions: [],
    remind_seconds: 0,
    max_alerts: 0,
    from: "",
    until: "",
  };
  const plain = await add(rig, { question: "Is there a cat?", cooldown_seconds: 60, ...empty });
  const full = await edit(rig, plain, {
    ...{
      count: 3,
      count_within_seconds: 3600,
      remind_seconds: 600,
      max_alerts: 2,
      from: "tomorrow 9am",
      until: "3d",
    },
    conditions: [
      { relation: "unless", question: "Is there a person?", source: "camera:1", within_seconds: 120 },
    ],
  });
  expect(full.read_back).toBe(
    'It alerts when the answer to "Is there a cat?" on camera:0 is yes, unless "Is there a person?" on camera:1 has been yes in the last 2 min, once that has happened 3 times in 1 h, and again every 10 min while that lasts, from 2026-03-03 09:00, until 2026-03-05 12:00, and stops after 2 alerts.',
  );
  expect(await edit(rig, full, empty)).toEqual(plain);
});

test.each([
  [{ deadline: "missed" }, /needs a schedule/],
  [{ deadline: "missed", schedule: {}, count: 3 }, /two rules/],
  [{ until: "soon" }, /not a time to come/],
  [{ until: "2020-01-01" }, /end before it begins/],
  [{ remind_seconds: 1 }, /from 10 seconds/],
  [{ conditions: [{ relation: "and", question: " " }] }, /needs a question/],
])("%j is refused", async (input, message) => {
  await expect(add(offline(), { question: "Is there a cat?", ...input })).rejects.toThrow(message);
});

test.each([
  [{ question: "Are there more than three people?" }, /counts/],
  [{ question: "Is a car driving towards the house?" }, /cannot judge a movement/],
  [{ question: "Is there a fox?", schedule: { start: "sunset", end: "sunrise" } }, /Set location/],
  [{ question: "Is the dog moving?", stillness: true }, /give the rule a region/],
])("%j warns until the set-up can do it", async (input, warning) => {
  const { rule, message } = await offline().call("watch", input);
  expect([rule.warnings, message]).toEqual([
    [expect.stringMatching(warning)],
    expect.stringMatching(warning),
  ]);
  const able = rigged({ settings: { location: "48.86, 2.35" } });
  expect((await add(able, { ...input, roi: [0, 0, 0.5, 0.5] })).warnings).toEqual([]);
});
