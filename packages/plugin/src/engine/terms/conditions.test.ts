import { expect, test } from "vitest";
import { chat } from "../../testing/rig.ts";
import { HOUR, MINUTE, modelAway, rigged } from "../../testing/test-rig.ts";

const HALL = "camera:1";

async function watching(relation, more = {}, input = {}) {
  const rig = rigged({ settings: { vision_calls_per_hour: "unlimited", rule_calls_per_hour: 1000 } });
  const id = await rig.watch("dog", {
    conditions: [{ relation, question: "Is there a person?", ...more }],
    ...input,
  });
  const show = (shows: string, seconds = MINUTE, source = "camera:0") => {
    rig.stageOf(source).cut(shows);
    return rig.pass(seconds);
  };
  return { rig, id, show };
}

test.each([
  ["and", ["dog", "empty", "person", "empty"], 0],
  ["and", ["dog", "dog person"], 1],
  ["and", ["person", "dog person"], 1],
  ["and", ["dog person", "dog", "dog person"], 2],
  ["unless", ["dog person", "person", "empty"], 0],
  ["unless", ["dog"], 1],
  ["unless", ["dog person", "dog"], 1],
  ["unless", ["dog", "dog person", "dog"], 2],
  ["after", ["person", "empty", "dog"], 1],
  ["after", ["dog", "dog person"], 0],
  ["after", ["person", ...Array(6).fill("empty"), "dog"], 0],
])("a dog %s a person, shown %j, gives %i alerts", async (relation, scenes, alerts) => {
  const { rig, show } = await watching(relation);
  for (const scene of scenes) await show(scene);
  expect(rig.alerts).toHaveLength(alerts);
  for (const { photo } of rig.alerts) expect(rig.shownBy(photo)).toContain("dog");
  expect((await rig.call("events")).events).toHaveLength(alerts);
});

test("a hold counts only while the conditions are met", async () => {
  const { rig, show } = await watching("unless", {}, { hold_seconds: 300 });
  await show("dog", 4 * MINUTE);
  await show("dog person");
  await show("dog", 4.9 * MINUTE);
  expect(rig.alerts).toEqual([]);
  await rig.pass(20);
  expect(rig.alerts).toHaveLength(1);
});

test.each([
  ["and", 1],
  ["unless", 0],
])("with %s, a passer-by waits for the other camera's slow verdict", async (relation, alerts) => {
  const { rig } = await watching(relation, { source: HALL });
  rig.model.script = ({ text }) => {
    rig.model.seconds = text.includes("person") ? 12 : 0.5;
    return undefined;
  };
  rig.stageOf(HALL).move("person", 5);
  rig.stage.move("dog", 5);
  await rig.pass(5 * MINUTE);
  expect(rig.alerts).toHaveLength(alerts);
});

test("what was so before the rule began holds it back from its first look", async () => {
  const rig = rigged();
  rig.stage.cut("dog");
  rig.stageOf(HALL).cut("person");
  rig.model.script = ({ text }) => {
    rig.model.seconds = text.includes("person") ? 12 : 0.5;
    return undefined;
  };
  await rig.watch("dog", {
    conditions: [{ relation: "unless", question: "Is there a person?", source: HALL }],
  });
  await rig.pass(5 * MINUTE);
  expect(rig.alerts).toEqual([]);
});

test("the first step of a sequence is remembered across a kill", async () => {
  const { rig, show } = await watching("after", { source: HALL, within_seconds: 600 });
  await show("person", 20, HALL);
  await show("empty", 20, HALL);
  await rig.kill();
  await rig.restart();
  await show("dog");
  expect(rig.alerts).toHaveLength(1);
});

test.each(["and", "unless"])(
  "with %s and its camera blind, it alerts and says what it could not tell",
  async (relation) => {
    const { rig, show } = await watching(relation, { source: HALL });
    rig.stageOf(HALL).setHealth({ state: "offline", reason: "It is unplugged." });
    await rig.pass(10);
    await show("dog", 10);
    expect(rig.alerts.map(({ caption }) => caption)).toEqual([
      "dog Sentinel could not tell: Is there a person?",
    ]);
  },
);

test("the end and the start of its hours raise no alert that its condition forbids", async () => {
  const { rig, show } = await watching(
    "unless",
    { source: HALL },
    { schedule: { start: "11:00", end: "13:00" } },
  );
  await show("person", MINUTE, HALL);
  await show("dog", 26 * HOUR);
  expect([rig.alerts, rig.stage.isOpen, rig.stageOf(HALL).isOpen]).toEqual([[], false, false]);
});

test("a condition is no rule to callers, and goes when it is removed", async () => {
  const { rig, id } = await watching("and", { source: HALL });
  expect((await rig.call("rules")).rules).toMatchObject([{ rule_id: id, conditions: [{ source: HALL }] }]);
  await expect(rig.call("update", { rule_id: `${id}_1`, action: "delete" })).rejects.toThrow(/no rule/);
  rig.stage.cut("dog");
  await rig.pass(MINUTE);
  await rig.call("update", { rule_id: id, action: "edit", changes: { conditions: [] } });
  await rig.pass(10);
  expect([rig.alerts.length, rig.stageOf(HALL).isOpen]).toEqual([1, false]);
});

test("deleting a rule with its history leaves nothing of its conditions", async () => {
  const { rig, id, show } = await watching("and");
  await show("dog person");
  await rig.call("update", { rule_id: id, action: "delete", purge_events: true });
  await rig.pass(1);
  const left = await rig.read(({ sql }) =>
    ["rules", "facts", "photos"].map((table) => sql(`SELECT * FROM ${table}`).all()),
  );
  expect(left).toEqual([[], [], []]);
});

test("a chat cannot reach a source through a condition that it could not watch itself", async () => {
  const conditions = [{ relation: "and", question: "Is there a password?", source: "screen" }] as const;
  await expect(
    rigged().call("watch", { question: "Is there a dog?", conditions }, chat("ann")),
  ).rejects.toThrow(/chat_screens/);
});

test("a condition that catches up with changes from before an alert does not repeat that alert", async () => {
  const rig = rigged({ settings: { verdict_memory_seconds: 0 } });
  await rig.watch("gate", {
    conditions: [{ relation: "and", question: "Is there a cat?", source: "camera:1" }],
  });
  await rig.pass(10);
  rig.model.seconds = 50;
  for (const shows of ["cat", "empty", "cat", "empty", "cat", "empty", "cat"]) {
    rig.stageOf("camera:1").cut(shows);
    await rig.pass(20);
  }
  rig.stage.cut("gate");
  await rig.pass(1800);
  expect(rig.alerts).toHaveLength(1);
});

test("conditions that are met only within a cooldown have no alert after it", async () => {
  const { rig, show } = await watching("and", { source: HALL }, { cooldown_seconds: 300 });
  await show("person", 10, HALL);
  await show("dog", 10);
  await show("empty", 10, HALL);
  await show("dog cat", 10);
  await show("person", 10, HALL);
  await show("empty", 10 * MINUTE, HALL);
  expect(rig.alerts).toHaveLength(1);
});

test("an alert says so when a slow verdict puts its photo well after its condition", async () => {
  const { rig, show } = await watching("and", { source: HALL });
  await show("dog cat");
  rig.model.script = ({ text }) => {
    rig.model.seconds = text.includes("person") ? 20 : 0.5;
    return undefined;
  };
  await show("person", 5, HALL);
  await show("empty", 10 * MINUTE, HALL);
  expect(rig.alerts.map(({ caption }) => caption)).toEqual([
    expect.stringMatching(/Its conditions were last met .* before this photo\.$/),
  ]);
});

test.each([
  ["a stop", (rig) => rig.stop(), (rig) => rig.restart(HOUR)],
  ["a kill", (rig) => rig.kill(), (rig) => rig.restart(HOUR)],
  ["a sleep", (rig) => rig.time.suspend(HOUR), () => undefined],
  [
    "blindness",
    async (rig) => {
      rig.stage.setHealth({ state: "offline", reason: "It is unplugged." });
      await rig.pass(HOUR);
    },
    (rig) => rig.stage.setHealth({ state: "online" }),
  ],
])("a yes from before %s does not count for what is found after it", async (_, begin, end) => {
  const { rig, show } = await watching("after");
  await show("person");
  await begin(rig);
  rig.stage.cut("dog");
  await end(rig);
  await rig.pass(5 * MINUTE);
  expect(rig.alerts).toEqual([]);
  await show("person");
  await show("dog");
  expect(rig.alerts).toHaveLength(1);
});

test.each([false, true])(
  "a condition's past does not happen again after the clock is set back (with a restart: %s)",
  async (restarts) => {
    const { rig, show } = await watching("and", { source: HALL });
    await show("person", MINUTE, HALL);
    await show("empty", MINUTE, HALL);
    await show("dog");
    rig.time.stepWallClock(-HOUR);
    if (restarts) await rig.restart();
    await rig.pass(2 * HOUR);
    expect(rig.alerts).toEqual([]);
  },
);

test.each([
  ["and", 1],
  ["unless", 0],
])(
  "with %s, a change that waits through a sleep meets the condition of its own time",
  async (relation, alerts) => {
    const { rig, show } = await watching(relation, { source: HALL });
    await show("person", MINUTE, HALL);
    rig.model.seconds = 20;
    rig.stage.move("dog", 5);
    await rig.pass(15);
    rig.time.suspend(8 * HOUR);
    await show("empty", 10 * MINUTE, HALL);
    expect(rig.alerts.map(({ caption }) => caption)).toEqual(Array(alerts).fill("dog"));
  },
);

test.each([HOUR, -HOUR])("the first step of a sequence outlasts a clock step of %i s", async (seconds) => {
  const { rig, show } = await watching("after", { source: HALL });
  await show("person", 20, HALL);
  await show("empty", 20, HALL);
  rig.time.stepWallClock(seconds);
  await show("dog");
  expect(rig.alerts).toHaveLength(1);
});

test.each([
  [
    "says so if the budget made its condition pass over that moment",
    8,
    " Sentinel could not tell: Is there a person?",
    false,
  ],
  ["says so after a restart too", 8, " Sentinel could not tell: Is there a person?", true],
  ["does not say so with calls to spare", 500, "", false],
  ["does not say so after a restart either", 500, "", true],
])("an alert %s", async (_, vision_calls_per_hour, remark, restarts) => {
  const rig = rigged({ settings: { vision_calls_per_hour } });
  await rig.watch("dog", {
    conditions: [{ relation: "unless", question: "Is there a person?", source: HALL }],
  });
  const hall = [
    "person 1",
    "empty",
    "person 2",
    "empty",
    ...Array.from({ length: 30 }, (_, n) => `box ${n}`),
  ];
  for (const scene of hall) {
    rig.stageOf(HALL).cut(scene);
    await rig.pass(30);
    if (scene === "box 3") rig.stage.move("dog", 5);
    await rig.pass(30);
  }
  if (restarts) await rig.restart();
  await rig.pass(3 * HOUR);
  expect(rig.alerts.map(({ caption }) => caption)).toEqual([`dog${remark}`]);
});

test.each([
  [["dog", "dog person"], 0],
  [["person", "dog person"], 1],
])("changes that are judged after a restart keep their order: %j gives %i alerts", async (scenes, alerts) => {
  const { rig, show } = await watching("after");
  await rig.pass(MINUTE);
  modelAway(rig);
  for (const scene of scenes) await show(scene);
  await rig.stop();
  rig.model.script = () => undefined;
  await rig.restart(10);
  await rig.pass(10 * MINUTE);
  expect(rig.alerts).toHaveLength(alerts);
});
