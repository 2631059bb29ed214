import { expect, test } from "vitest";
import { originOfChannel } from "../domain/rule/origin.ts";
import { JudgeError } from "../services/judge/judge-error.ts";
import { Oracle } from "../testing/oracle.ts";
import { HOUR, MINUTE, rigged } from "../testing/test-rig.ts";

const DOWN = new JudgeError({ kind: "busy", message: "The model is down." });
const hook = { type: "webhook", url: "http://127.0.0.1:9/" };

function withChannels(settings = {}) {
  const carried = ["local", ...["one", "two"].map((name) => originOfChannel(name).channel)];
  const rig = rigged({ carried, settings: { channels: { one: hook, two: hook }, ...settings } });
  const heardBy = (name: string) =>
    rig.delivered.flatMap(({ origin, message }) =>
      origin.channel === `notify:${name}` && message.type === "notice" ? [message.message] : [],
    );
  return { rig, heardBy };
}

async function setSight(rig, sees: boolean, seconds = 20) {
  rig.stage.setHealth(sees ? { state: "online" } : { state: "offline", reason: "It is unplugged." });
  rig.stage.signal({
    type: "notice",
    message: sees ? "camera:0 can be seen again." : "Cannot see camera:0.",
  });
  await rig.pass(seconds);
}

test("each rule's channel hears once that the model fails, and that it is back", async () => {
  const { rig, heardBy } = withChannels();
  await rig.watch("dog", { notify: ["one"] });
  await rig.watch("cat", { notify: ["one", "two"], source: "camera:1" });
  rig.model.script = () => DOWN;
  for (const source of ["camera:0", "camera:1"]) {
    rig.stageOf(source).cut("bird");
    await rig.pass(MINUTE);
  }
  rig.model.script = () => undefined;
  await rig.pass(10 * MINUTE);
  const news = [
    expect.stringContaining("No verdicts are coming"),
    expect.stringContaining("answering again"),
  ];
  expect([heardBy("one"), heardBy("two")]).toEqual([news, news]);
});

test("each rule's channel hears that the budget is spent, and the status says so", async () => {
  const { rig, heardBy } = withChannels({ vision_calls_per_hour: 4 });
  await rig.watch("dog", { notify: ["one"] });
  await rig.watch("cat", { notify: ["two"], source: "camera:1" });
  for (const source of ["camera:0", "camera:1"]) rig.stageOf(source).cut("bird");
  await rig.pass(MINUTE);
  expect([heardBy("one"), heardBy("two")]).toEqual(Array(2).fill([expect.stringContaining("is spent")]));
});

test.each([
  [{ rule_calls_per_hour: 4 }, /rule's 4 vision calls/],
  [{ vision_calls_per_day: 30 }, /spaced out/],
])("the status says when %j has stopped a rule", async (settings, cause) => {
  const rig = rigged({ settings });
  await rig.watch("dog");
  expect((await rig.call("status")).budget).toMatchObject({ paused: false, held_rules: 0 });
  for (let time = 0; time < 24; time += 1) {
    rig.stage.cut(time % 2 ? `empty ${time}` : `dog ${time}`);
    await rig.pass(30);
  }
  expect((await rig.call("status")).budget).toMatchObject({
    paused: true,
    held_rules: 1,
    text: expect.stringMatching(cause),
  });
});

test("blindness gets through a spent notice limit, however often, and the last word is the present state", async () => {
  const rig = rigged({ settings: { notices_per_hour: 1 } });
  await rig.watch("dog");
  for (const message of ["One remark.", "Another."]) rig.stage.signal({ type: "notice", message });
  for (let outage = 0; outage < 30; outage += 1) {
    await setSight(rig, false);
    expect(rig.notices.at(-1)).toMatch(/Cannot see/);
    await setSight(rig, true);
  }
  expect(rig.notices.length).toBeLessThan(15);
  await rig.pass(2 * HOUR);
  expect(rig.notices.filter((notice) => notice.includes("camera:0")).at(-1)).toMatch(/seen again/);
});

test("a blindness that ended while the engine was down is still called over, once", async () => {
  const rig = rigged();
  await rig.watch("dog");
  await setSight(rig, false);
  await rig.kill();
  rig.stage.setHealth({ state: "online" });
  await rig.restart(3 * HOUR);
  await rig.restart();
  expect(rig.notices).toEqual(["Cannot see camera:0.", "camera:0 can be seen again."]);
});

test("a rule that joins a blind source tells its own channel", async () => {
  const { rig, heardBy } = withChannels();
  await rig.watch("dog", { notify: ["one"] });
  await setSight(rig, false);
  await rig.watch("cat", { notify: ["one", "two"] });
  await setSight(rig, true);
  expect([heardBy("one"), heardBy("two")]).toEqual(
    Array(2).fill(["Cannot see camera:0.", "camera:0 can be seen again."]),
  );
});

const REFUSALS = [
  ["a bad request", new JudgeError({ kind: "setup", blame: "picture", message: "It refused (400)." }), 4],
  [
    "a server error",
    new JudgeError({ kind: "busy", blame: "maybe picture", message: "It failed (500)." }),
    6,
  ],
  ["an apology", "I am sorry, but I cannot help with that.", 6],
] as const;

test.each(REFUSALS)(
  "a picture that gets %s is set aside and told of, and stalls nothing",
  async (_, reply, calls) => {
    const rig = rigged();
    const rule_id = await rig.watch("dog");
    await rig.watch("cat", { source: "camera:1" });
    rig.model.script = ({ pictures }) => (pictures.at(-1)?.shows === "odd" ? reply : undefined);
    const before = rig.model.calls;
    rig.stage.cut("odd");
    await rig.pass(20);
    expect((await rig.call("why", { rule_id, at: "20s ago" })).summary).toContain("set aside");
    expect([rig.model.calls - before, rig.notices]).toEqual([calls, [expect.stringContaining("set aside")]]);
    rig.stage.cut("dog");
    rig.stageOf("camera:1").cut("cat");
    await rig.pass(15);
    expect(rig.alerts).toHaveLength(2);
  },
);

test.each(REFUSALS)(
  "when every picture gets %s, the change is kept for when the model works",
  async (_, reply) => {
    const rig = rigged();
    await rig.watch("dog");
    rig.model.script = () => reply;
    rig.stage.move("dog", 5);
    await rig.pass(20 * MINUTE);
    rig.model.script = () => undefined;
    await rig.pass(10 * MINUTE);
    expect(rig.alerts).toHaveLength(1);
  },
);

test("a refused scene does not use up the budget of a rule with a hold", async () => {
  const rig = rigged();
  await rig.watch("dog", { hold_seconds: 60 });
  rig.stage.cut("dog");
  await rig.pass(10);
  rig.model.script = ({ pictures }) => (pictures.at(-1)?.shows === "dog odd" ? REFUSALS[0][1] : undefined);
  rig.stage.cut("dog odd");
  await rig.pass(10 * MINUTE);
  expect(rig.model.calls).toBeLessThan(20);
});

test("the fallback judges a picture that the first model refuses", async () => {
  const models = [new Oracle("first"), new Oracle("second")];
  const rig = rigged({ models });
  await rig.watch("dog");
  rig.model.script = ({ pictures }) => (pictures.at(-1)?.shows === "dog" ? REFUSALS[0][1] : undefined);
  rig.stage.cut("dog");
  await rig.pass(20);
  expect([rig.alerts.length, rig.notices]).toEqual([1, []]);
});

test.each([
  [3, 3],
  [5, 5],
  [5, 7],
])("a vote of %i in %i alerts on a passer-by, and not on one wrong yes", async (confirm_k, confirm_n) => {
  const rig = rigged({ settings: { confirm_k, confirm_n } });
  await rig.watch("dog");
  const replies = ['{"match": true, "confidence": 0.99}'];
  rig.model.script = () => replies.shift();
  rig.stage.move("cat", 3);
  await rig.pass(5 * MINUTE);
  expect([replies, rig.alerts]).toEqual([[], []]);
  rig.stage.move("dog", 2);
  await rig.pass(MINUTE);
  expect(rig.alerts).toHaveLength(1);
});
