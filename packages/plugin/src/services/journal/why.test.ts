import { expect, test } from "vitest";
import { HOUR, MINUTE, rigged } from "../../testing/test-rig.ts";
import { JudgeError } from "../judge/judge-error.ts";

/** The rig starts at 12:00. This runs on to 14:03:10, does `happening`, and asks about 14:03 an hour later. */
async function why(
  happening: (rig, rule_id: string) => unknown,
  { rule = {}, settings = {}, before = async (_rig, _id) => {} } = {},
) {
  const rig = rigged({ settings });
  const rule_id = await rig.watch("cat", rule);
  await rig.pass(HOUR);
  await before(rig, rule_id);
  await rig.pass((Date.parse("2026-03-02T14:03:10Z") - rig.time.wallMs) / 1000);
  await happening(rig, rule_id);
  await rig.pass(HOUR);
  const reply = await rig.call("why", { rule_id, at: "14:03" });
  return { ...reply, shown: rig.shownBy(reply.photo) };
}

const cat = (rig) => rig.stage.move("cat", 3);

test("nothing changed", async () => {
  expect(await why(() => {})).toMatchObject({
    answer: "unchanged",
    time: "2026-03-02 14:03:00",
    photo: null,
  });
});

test("it changed and was judged no, with the frame and the reason", async () => {
  expect(await why((rig) => rig.stage.move("fox", 3))).toMatchObject({
    answer: "judged",
    summary: 'Something changed, and was judged "no" (confidence 0.95: It shows: fox.).',
    shown: "fox",
  });
});

test("it was a yes under the threshold", async () => {
  const unsure = (rig) => {
    rig.model.confidence = 0.4;
    cat(rig);
  };
  expect((await why(unsure)).summary).toMatch(/"yes".*under the rule's confidence threshold/);
});

test("it did not last for the hold time", async () => {
  expect((await why(cat, { rule: { hold_seconds: 600 } })).summary).toMatch(/hold time had not passed/);
});

test("it did alert", async () => {
  expect(await why(cat)).toMatchObject({
    answer: "alerted",
    shown: "cat",
    event: { delivery: expect.stringMatching(/^delivered 14:03/) },
  });
});

test("it had alerted already", async () => {
  expect(await why(() => {}, { before: async (rig) => rig.stage.cut("cat") })).toMatchObject({
    answer: "latched",
  });
});

test("the scene was remembered", async () => {
  const before = async (rig) => rig.stage.cut("fox");
  expect(await why((rig) => rig.stage.cut("empty"), { before })).toMatchObject({ answer: "remembered" });
});

test.each([
  ["cooldown", { rule: { cooldown_seconds: 2 * HOUR }, before: async (rig) => cat(rig) }],
  ["schedule", { rule: { schedule: { start: "8:00", end: "14:00" } } }],
  ["budget", { settings: { vision_calls_per_day: 1 } }],
  ["paused", { before: (rig, rule_id) => rig.call("update", { rule_id, action: "pause" }) }],
  [
    "source",
    { before: async (rig) => rig.stage.setHealth({ state: "offline", reason: "It is unplugged." }) },
  ],
  ["off", { before: (rig) => rig.stop() }],
  [
    "model",
    {
      before: async (rig) => {
        rig.model.script = () => new JudgeError({ kind: "busy", message: "It is down." });
      },
    },
  ],
])("it was blind: %s", async (cause, options) => {
  expect(await why(cat, options)).toMatchObject({ answer: "blind", cause });
});

test("the machine slept", async () => {
  const rig = rigged();
  await rig.watch("cat");
  rig.time.suspend(8 * HOUR);
  await rig.pass(2 * MINUTE);
  expect(await rig.call("why", { at: "14:03" })).toMatchObject({ answer: "blind", cause: "asleep" });
  expect(await rig.call("why", { rule_id: "a CAT" })).toMatchObject({ answer: "unchanged" });
});

const FORGOTTEN = { answer: "dropped", summary: expect.stringMatching(/never got its verdict/) };
const killAndRestart = (rig) => rig.kill().then(() => rig.restart());
const reword = (rig, rule_id) =>
  rig.call("update", { rule_id, action: "edit", changes: { question: "Is it wet?" } });

test.each([
  ["stopped", "cat", (rig) => rig.stop(), { answer: "waiting" }],
  ["restarted", "cat", (rig) => rig.restart(), { answer: "alerted" }],
  ["restarted", "dog", (rig) => rig.restart(), { answer: "judged", shown: "dog" }],
  ["killed and started again", "cat", killAndRestart, { answer: "alerted" }],
  ["paused", "cat", (rig, rule_id) => rig.call("update", { rule_id, action: "pause" }), FORGOTTEN],
  ["given a new question", "cat", reword, FORGOTTEN],
])("the rule was %s while a %s awaited its verdict", async (_how, animal, end, expected) => {
  const interrupted = async (rig, rule_id) => {
    rig.model.seconds = 50;
    rig.stage.move(animal, 3);
    await rig.pass(45);
    await end(rig, rule_id);
  };
  expect(await why(interrupted)).toMatchObject(expected);
});

test("the engine was killed before it could save a change", async () => {
  const interrupted = async (rig) => {
    rig.model.seconds = 50;
    rig.stage.move("cat", 1.5);
    await rig.pass(3);
    await killAndRestart(rig);
  };
  expect(await why(interrupted)).toMatchObject(FORGOTTEN);
});

test("a change that waits for a slow model has no verdict yet", async () => {
  const rig = rigged();
  await rig.watch("cat");
  await rig.pass(5 * MINUTE);
  rig.model.seconds = 50;
  cat(rig);
  await rig.pass(20);
  expect(await rig.call("why")).toMatchObject({
    answer: "waiting",
    summary: "Something changed, and has no verdict yet.",
  });
});

test.each([
  [2, 3],
  [3, 3],
  [3, 8],
])(
  "a vote of %i looks at a movement of %i s is listed in the order of its steps",
  async (confirm_k, seconds) => {
    const rig = rigged({ settings: { confirm_k, confirm_n: confirm_k + 1 } });
    const rule_id = await rig.watch("cat");
    await rig.pass(5 * MINUTE);
    rig.stage.move("cat", seconds);
    await rig.pass(30);
    for (const { log } of [await rig.call("why"), await rig.call("timeline", { rule_id })]) {
      const steps = log
        .filter(({ kind, match }) => kind === "alert" || match)
        .map(({ kind, outcome }) => outcome ?? kind);
      expect(steps.slice(0, confirm_k + 1)).toEqual([
        ...Array(confirm_k - 1).fill("unconfirmed"),
        "confirmed",
        "alert",
      ]);
      const times = log.map(({ from_utc }) => from_utc);
      expect(times).toEqual([...times].sort());
    }
  },
);
