import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { JudgeError } from "../services/judge/judge-error.ts";
import { chat } from "../testing/rig.ts";
import { HOUR, MINUTE, rigged } from "../testing/test-rig.ts";
import { OWNER } from "./caller.ts";

async function sightings(rig, ...scenes: string[]) {
  for (const shows of scenes) {
    rig.stage.move(shows, 3);
    await rig.pass(HOUR);
  }
}

describe("watch", () => {
  const compiled = (fields) => JSON.stringify({ question: "Is the porch lit?", mode: "trigger", ...fields });

  test("has the model compile the sentence, and lets what is stated win", async () => {
    const rig = rigged();
    const schedule = { start: "10pm", end: "06:00", days: ["fri"] };
    rig.model.script = () =>
      compiled({
        hold_seconds: "90",
        cooldown_seconds: 60,
        roi: [0, 0, 2, 1],
        schedule,
        action: "agent",
        action_prompt: "Turn it off",
      });
    expect((await rig.call("watch", { what: "the porch light", cooldown_seconds: 5 })).rule).toMatchObject({
      watching_for: "the porch light",
      question: "Is the porch lit?",
      mode: "condition",
      hold_seconds: 90,
      cooldown_seconds: 5,
      roi: null,
      schedule: { start: "22:00", end: "06:00", days: [4] },
      action: "agent",
      compiled_by: "llm",
    });
  });

  test.each([
    ["prose"],
    [compiled({ mode: "sometimes" })],
    [compiled({ deadline: "missed" })],
    [new JudgeError({ kind: "setup", message: "No." })],
  ])("reads it offline when the model fails (%#)", async (reply) => {
    const rig = rigged();
    rig.model.script = () => reply;
    const { rule } = await rig.call("watch", { what: "tell me if someone takes my mug" });
    expect(rule).toMatchObject({
      question: "Is the mug missing?",
      compiled_by: "fallback",
      source: "camera:0",
    });
  });

  test("compiles ten sentences an hour, and counts none as a vision call", async () => {
    const rig = rigged({ settings: { vision_calls_per_hour: 0 } });
    rig.model.script = () => compiled({});
    const ways = [];
    for (let count = 0; count < 11; count += 1)
      ways.push((await rig.call("watch", { what: "a light" })).rule.compiled_by);
    expect(ways).toEqual([...Array(10).fill("llm"), "fallback"]);
  });

  test("takes a recipe in any spelling, with no model call", async () => {
    const rig = rigged();
    const { rule } = await rig.call("watch", { recipe: "Print_Failure", what: "Benchy" });
    expect(rule).toMatchObject({
      watching_for: "Benchy",
      recipe: "print-failure",
      hold_seconds: 60,
      confidence_threshold: 0.75,
      motion: false,
    });
    expect(rig.model.asked).toEqual([]);
  });

  test.each([
    [{}, /Say what to watch for/],
    [{ what: "a cat", hold_second: 5 }, /no field "hold_second". Did you mean "hold_seconds"/],
    [{ what: "a cat", hold_seconds: -1 }, /^hold_seconds: .*0 and 604800/],
    [{ what: "a cat", roi: [0, 0, 1] }, /region must be x,y,w,h/],
    [{ what: "a cat", schedule: { start: "25:00" } }, /"25:00" is not a time of day/],
    [{ what: "a cat", schedule: { days: ["someday"] } }, /"someday" is not a day/],
    [{ recipe: "pet-on-coach" }, /Did you mean "pet-on-couch"/],
    [{ what: "a cat", source: "rtsp://admin:hunter2@127.0.0.1/live" }, /^(?!.*hunter2).*password/],
  ])("refuses %j", async (input, message) => {
    const rig = rigged();
    await expect(rig.call("watch", input)).rejects.toMatchObject({
      code: "input",
      message: expect.stringMatching(message),
    });
    expect((await rig.call("rules")).count).toBe(0);
  });

  test("stops at the rule limit", async () => {
    const rig = rigged({ settings: { max_rules: 1 } });
    await rig.watch("cat");
    await expect(rig.watch("dog")).rejects.toThrow(/1 rule already/);
  });
});

test("deleting a rule keeps its events, unless they are purged", async () => {
  const rig = rigged();
  const [kept, purged] = [await rig.watch("cat"), await rig.watch("dog")];
  await sightings(rig, "cat", "dog");
  await rig.call("update", { rule_id: kept, action: "delete" });
  await rig.call("update", { rule_id: purged, action: "delete", purge_events: true });
  expect((await rig.call("events")).events.map(({ rule_id }) => rule_id)).toEqual([kept]);
  expect([...rig.photos.keys()].filter((name) => name.includes(purged))).toEqual([]);
  expect((await rig.call("events", { text: "dog" })).count).toBe(0);
});

test("events are found by words, rule, time and feedback", async () => {
  const rig = rigged();
  const [cats] = [await rig.watch("cat"), await rig.watch("courier")];
  await sightings(rig, "cat sleeping", "courier with parcels", "cat café");
  await rig.call("feedback", { event_id: 3, verdict: "correct" });
  const ids = async (input) => (await rig.call("events", input)).events.map(({ event_id }) => event_id);
  expect(await ids({})).toEqual([3, 2, 1]);
  expect(await ids({ limit: 1, offset: 1 })).toEqual([2]);
  expect(await ids({ text: "the parc" })).toEqual([2]);
  expect(await ids({ text: "sleeps" })).toEqual([1]);
  expect(await ids({ text: "CAFE" })).toEqual([3]);
  expect(await ids({ text: `courier's " OR * NEAR(` })).toEqual([2]);
  expect(await ids({ text: "%" })).toEqual([]);
  expect(await ids({ rule_id: cats })).toEqual([3, 1]);
  expect(await ids({ since: "13:00", until: "90m ago" })).toEqual([2]);
  expect(await ids({ feedback: "correct" })).toEqual([3]);
});

describe("feedback", () => {
  test("reversed, takes back its step and its example", async () => {
    const rig = rigged();
    await rig.watch("cat");
    await sightings(rig, "cat");
    const give = (verdict: string) => rig.call("feedback", { event_id: 1, verdict });
    const examples = async () => (await rig.call("rules")).rules[0].examples;
    expect(await give("False Alarm")).toMatchObject({ feedback: "false_alarm", confidence_threshold: 0.75 });
    expect(await give("wrong")).toMatchObject({ already_recorded: true, confidence_threshold: 0.75 });
    expect(await examples()).toEqual({ yes: 0, no: 1 });
    expect(await give("correct")).toMatchObject({ confidence_threshold: 0.69 });
    expect(await examples()).toEqual({ yes: 1, no: 0 });
  });

  test("cleared, or deleted with its event, keeps no copy of the photo", async () => {
    const rig = rigged();
    await rig.watch("cat");
    await sightings(rig, "cat", "cat again");
    for (const event_id of [1, 2])
      expect((await rig.call("feedback", { event_id, verdict: "wrong" })).message).toContain(
        "A copy of its photo",
      );
    expect(await rig.call("feedback", { event_id: 2, verdict: "clear" })).toMatchObject({
      feedback: null,
      confidence_threshold: 0.75,
    });
    const { photo } = (await rig.call("events")).events[1];
    await rig.call("delete_event", { event_id: 1 });
    expect((await rig.call("rules")).rules[0]).toMatchObject({
      examples: { yes: 0, no: 0 },
      events_total: 1,
    });
    expect([rig.photos.has(photo), [...rig.photos.keys()].map((name) => rig.shownBy(name))]).toEqual([
      false,
      expect.not.arrayContaining(["cat"]),
    ]);
  });

  test("never raises the threshold above what the model says", async () => {
    const rig = rigged();
    rig.model.confidence = 0.8;
    await rig.watch("cat");
    await sightings(rig, ...[1, 2, 3, 4, 5].map((number) => `cat ${number}`));
    for (const event_id of [1, 2, 3, 4, 5]) await rig.call("feedback", { event_id, verdict: "wrong" });
    await sightings(rig, "cat 6");
    expect((await rig.call("rules")).rules[0]).toMatchObject({ confidence_threshold: 0.8, events_total: 6 });
  });

  test("reversed after an edit by hand, leaves the edit", async () => {
    const rig = rigged();
    const rule_id = await rig.watch("cat");
    await sightings(rig, "cat");
    await rig.call("feedback", { event_id: 1, verdict: "wrong" });
    await rig.call("update", { rule_id, action: "edit", changes: { confidence_threshold: 0.65 } });
    expect((await rig.call("feedback", { event_id: 1, verdict: "clear" })).confidence_threshold).toBe(0.65);
  });

  test("a threshold that the model never reaches shows in the rule", async () => {
    const rig = rigged();
    const rule_id = await rig.watch("cat");
    await rig.call("update", { rule_id, action: "edit", changes: { confidence_threshold: 1 } });
    await sightings(rig, ...[1, 2, 3, 4].map((number) => `cat ${number}`));
    expect((await rig.call("rules")).rules[0].last_error).toMatch(/at most 0\.\d+, and the rule needs 1/);
  });

  test("on an absence rule, a false alarm shows the thing present", async () => {
    const rig = rigged();
    await rig.watch("dog", { mode: "absence" });
    await rig.call("feedback", { event_id: 1, verdict: "false_alarm" });
    expect((await rig.call("rules")).rules[0].examples).toEqual({ yes: 1, no: 0 });
  });

  test("clears the verdicts that were remembered", async () => {
    const rig = rigged();
    await rig.watch("cat");
    for (const shows of ["cat", "empty"]) {
      rig.stage.cut(shows);
      await rig.pass(MINUTE);
    }
    await rig.call("feedback", { event_id: 1, verdict: "false_alarm" });
    rig.model.script = () => '{"match": false, "confidence": 0.9}';
    rig.stage.cut("cat");
    await rig.pass(MINUTE);
    expect(rig.alerts).toHaveLength(1);
  });
});

test("look and test each cost one call, raise nothing, and keep their photos", async () => {
  const rig = rigged();
  rig.stage.cut("fox");
  const looked = await rig.callSlowly("look", { question: "What is it?" });
  expect(looked).toMatchObject({ answer: "It shows: fox.", media: `MEDIA:${looked.photo}`, error: null });
  expect(await rig.callSlowly("test", { question: "Is there a fox?" })).toMatchObject({
    match: true,
    counts: true,
  });
  await rig.pass(5 * HOUR);
  expect([rig.shownBy(looked.photo), (await rig.call("status")).budget.day_used, rig.alerts]).toEqual([
    "fox",
    2,
    [],
  ]);
});

test("look gives its photo even when the budget refuses", async () => {
  const rig = rigged({ settings: { vision_calls_per_day: 0 } });
  expect(await rig.callSlowly("look")).toMatchObject({
    photo: expect.any(String),
    error: expect.stringMatching(/budget/),
  });
});

describe("a chat", () => {
  const [ann, bob] = [chat("a"), chat("b")];

  test("sees its own events however many others there are", async () => {
    const rig = rigged();
    await rig.watch("cat", {}, ann);
    await rig.watch("dog", {}, bob);
    await sightings(rig, "cat", "dog", "dog");
    expect((await rig.call("events", { limit: 1 }, ann)).events).toMatchObject([{ caption: "cat" }]);
    expect((await rig.call("events", { text: "dog" }, ann)).count).toBe(0);
    expect([(await rig.call("rules", {}, ann)).count, (await rig.call("rules", {}, OWNER)).count]).toEqual([
      1, 2,
    ]);
  });

  test("finds another's rule, event and photo missing", async () => {
    const rig = rigged();
    const [rule_id, own] = [await rig.watch("cat", {}, ann), await rig.watch("dog", {}, bob)];
    await sightings(rig, "cat");
    const [{ event_id, photo_id }] = rig.alerts;
    for (const [name, input] of [
      ["rules", { rule_id }],
      ["update", { rule_id, action: "delete" }],
      ["update", { rule_id, action: "pause" }],
      ["here", { rule_id }],
      ["test", { rule_id }],
      ["forget", { rule_id }],
      ["why", { rule_id }],
      ["timeline", { rule_id }],
      ["teach", { rule_id, kind: "no", from_source: true }],
      ["teach", { rule_id: own, kind: "no", event_id }],
      ["feedback", { event_id, verdict: "wrong" }],
      ["photo", { photo_id }],
    ] as const)
      await expect(rig.call(name, input, bob), name).rejects.toMatchObject({ code: "not-found" });
    expect(await rig.call("photo", { photo_id }, ann)).toHaveProperty("jpeg_base64");
  });

  test("reaches no screen, URL or folder that the owner has not allowed", async () => {
    const root = mkdtempSync(join(tmpdir(), "sentinel-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const name of ["open", "open-not"]) mkdirSync(join(root, name));
    symlinkSync(join(root, "open-not"), join(root, "open", "link"));
    const rig = rigged({ settings: { chat_folders: [join(root, "open")] } });
    const paths = ["open-not", "open/../open-not", "open/link", "missing"].map(
      (path) => `folder:${root}/${path}`,
    );
    for (const source of ["screen", "window:Mail", "rtsp://127.0.0.1/live", ...paths])
      for (const name of ["look", "frame", "watch"] as const)
        await expect(
          rig.call(name, { source, ...(name === "watch" && { what: "a cat" }) }, ann),
          source,
        ).rejects.toThrow(/chat_|stream_urls/);
    await rig.watch("cat", { source: `folder:${root}/open` }, ann);
  });
});

test("a stored rule or photo that cannot be read leaves a line in the log, and a missing photo does not", async () => {
  const rig = rigged();
  const id = await rig.watch("cat");
  rig.stage.cut("cat");
  await rig.pass(10);
  const warnings = () => rig.log.filter(({ level }) => level === "warn").map(({ message }) => message);
  const readFailingWith = (code: string) => {
    rig.photos.get = () => {
      throw Object.assign(new Error(code), { code });
    };
    return expect(rig.call("photo", { photo_id: rig.alerts[0].photo_id })).rejects.toThrow(/no photo/);
  };
  await readFailingWith("ENOENT");
  expect(warnings()).toEqual([]);
  await readFailingWith("EIO");
  rig.db.prepare("UPDATE rules SET spec = json_set(spec, '$.mode', 'sequence')").run();
  await rig.call("rules");
  await rig.pass(120);
  expect(warnings()).toEqual([
    "A stored photo could not be read.",
    `The stored rule ${id} cannot be read, so it is not watched. Update Sentinel.`,
  ]);
});
