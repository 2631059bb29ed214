/** What a rule had seen, but not yet judged or held for long enough, outlives the process. */
import { describe, expect, test } from "vitest";
import { BLANK, pictureIn } from "../testing/stage.ts";
import { DAY, HOUR, MINUTE, modelAway, rigged } from "../testing/test-rig.ts";

const ENDINGS = { stop: (rig) => rig.stop(), kill: (rig) => rig.kill() };

async function startAgain(rig, downSeconds = 10) {
  rig.model.script = () => undefined;
  await rig.restart(downSeconds);
}

const rowsIn = (rig, table: string) => rig.db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
const savedRows = (rig) => [rowsIn(rig, "pending_changes"), rowsIn(rig, "pending_images")];

async function visit(rig, shows: string) {
  rig.stage.move(shows, 3);
  await rig.pass(30);
}

describe.each(Object.entries(ENDINGS))("after a %s", (_, end) => {
  test("a visitor who came and went alerts once, with the time and photo of the visit", async () => {
    const rig = rigged();
    await rig.watch("cat");
    modelAway(rig);
    const cameMs = rig.time.wallMs;
    await visit(rig, "cat");
    await end(rig);
    await startAgain(rig, HOUR);
    expect(rig.alerts.map(({ photo }) => rig.shownBy(photo))).toEqual(["cat"]);
    expect(Date.parse(rig.alerts[0].ts_utc) - cameMs).toBeLessThan(3000);
    expect(Date.parse(rig.alerts[0].ts_utc) - cameMs).toBeGreaterThanOrEqual(0);
    await rig.restart();
    expect([rig.alerts.length, ...savedRows(rig)]).toEqual([1, 0, 0]);
  });

  test("a full queue is judged in order, through several restarts without a model", async () => {
    const rig = rigged({ settings: { rule_calls_per_hour: 1000, vision_calls_per_hour: 1000 } });
    await rig.watch("cat");
    modelAway(rig);
    for (const shows of ["cat one", "empty", "cat two", "empty", "cat three", "empty", "cat four"]) {
      rig.stage.cut(shows);
      await rig.pass(30);
    }
    for (const _ of [1, 2]) {
      await end(rig);
      await rig.restart();
    }
    await end(rig);
    await startAgain(rig);
    await rig.pass(10 * MINUTE);
    const { events } = await rig.call("events");
    expect(events.map(({ caption }) => caption).reverse()).toEqual([
      "cat one",
      "cat two",
      "cat three",
      "cat four",
    ]);
  });

  test("a saved change is judged although the camera does not come back", async () => {
    const rig = rigged();
    await rig.watch("cat");
    modelAway(rig);
    await visit(rig, "cat");
    await end(rig);
    rig.stage.setHealth({ state: "offline", reason: "It is unplugged." });
    await startAgain(rig);
    expect(rig.alerts).toHaveLength(1);
  });

  test("a visit within a cooldown that has since run out still does not alert", async () => {
    const rig = rigged();
    await rig.watch("cat", { cooldown_seconds: 600 });
    await visit(rig, "cat");
    await visit(rig, "cat");
    await end(rig);
    await startAgain(rig, HOUR);
    await rig.pass(HOUR);
    expect(rig.alerts).toHaveLength(1);
  });

  /** The flame has burnt for 200 s of a hold of 300 s when the engine goes. */
  async function holding() {
    const rig = rigged();
    await rig.watch("flame", { hold_seconds: 300 });
    rig.stage.cut("flame");
    await rig.pass(200);
    await end(rig);
    return rig;
  }

  async function secondsUntilAlert(rig) {
    for (let seconds = 5; seconds < 1000; seconds += 5) {
      if (rig.alerts.length > 0) return seconds;
      await rig.pass(5);
    }
  }

  test("a hold resumes after a short gap, which does not count toward it", async () => {
    const rig = await holding();
    await startAgain(rig, 60);
    const seconds = await secondsUntilAlert(rig);
    expect(seconds).toBeGreaterThanOrEqual(100);
    expect(seconds).toBeLessThanOrEqual(135);
  });

  test("a hold resumes also for a rule that joined a source which was open already", async () => {
    const rig = rigged();
    await rig.watch("cat");
    await rig.watch("flame", { hold_seconds: 300 });
    rig.stage.cut("flame");
    await rig.pass(200);
    await end(rig);
    await startAgain(rig);
    expect(await secondsUntilAlert(rig)).toBeLessThanOrEqual(135);
  });

  test("a resumed hold is judged beside the view from before it", async () => {
    const rig = await holding();
    await startAgain(rig);
    expect(rig.model.asked.at(-1).pictures.map(({ shows }) => shows)).toEqual(["empty", "flame"]);
  });

  test("a hold starts again after a long gap", async () => {
    const rig = await holding();
    await startAgain(rig, 10 * MINUTE);
    expect(await secondsUntilAlert(rig)).toBeGreaterThanOrEqual(300);
  });

  test("a hold starts again when the scene has cleared meanwhile", async () => {
    const rig = await holding();
    rig.stage.cut("empty");
    await startAgain(rig);
    rig.stage.cut("flame");
    expect(await secondsUntilAlert(rig)).toBeGreaterThanOrEqual(300);
  });

  test("a hold starts again when a saved change shows that it was broken", async () => {
    const rig = rigged();
    await rig.watch("flame", { hold_seconds: 300 });
    rig.stage.cut("flame");
    await rig.pass(200);
    modelAway(rig);
    for (const shows of ["empty", "flame"]) {
      rig.stage.cut(shows);
      await rig.pass(10);
    }
    await end(rig);
    await startAgain(rig);
    expect(await secondsUntilAlert(rig)).toBeGreaterThanOrEqual(250);
  });

  test("a hold that ran out while the model was away alerts, although the scene has cleared since", async () => {
    const rig = rigged();
    await rig.watch("flame", { hold_seconds: 60 });
    rig.stage.cut("flame");
    await rig.pass(30);
    modelAway(rig);
    await rig.pass(60);
    await end(rig);
    rig.stage.cut("empty");
    await startAgain(rig, HOUR);
    expect(rig.alerts.map(({ photo }) => rig.shownBy(photo))).toEqual(["flame"]);
  });
});

test("a stop saves a change that has only just come, but never a covered lens", async () => {
  for (const [shows, alerts] of [
    ["empty", 1],
    [BLANK, 0],
  ]) {
    const rig = rigged();
    rig.stage.cut("mug");
    await rig.watch("mug", { mode: "absence" });
    modelAway(rig);
    rig.stage.cut(shows);
    await rig.pass(1.5);
    await rig.stop();
    rig.stage.cut("mug");
    await startAgain(rig);
    expect(rig.alerts).toHaveLength(alerts);
  }
});

test("a kill at any transaction between a saved change and its alert costs no alert, and doubles none", async () => {
  for (let writes = 0; writes < 16; writes += 1) {
    const rig = rigged();
    await rig.watch("cat");
    modelAway(rig);
    await visit(rig, "cat");
    rig.model.script = () => undefined;
    rig.writesLeft = writes;
    await rig.pass(MINUTE);
    await rig.kill();
    await startAgain(rig);
    expect([writes, (await rig.call("events")).count]).toEqual([writes, 1]);
  }
});

test("a change that is judged at once writes no frame", async () => {
  const rig = rigged();
  await rig.watch("cat");
  rig.db.exec("CREATE TRIGGER none BEFORE INSERT ON pending_images BEGIN SELECT raise(FAIL, 'written'); END");
  await visit(rig, "cat");
  expect([rig.alerts.length, rig.log.filter(({ level }) => level !== "info")]).toEqual([1, []]);
});

test("rules of one source share their saved frames", async () => {
  const counts = [];
  for (const things of [["cat"], ["cat", "dog", "fox"]]) {
    const rig = rigged();
    for (const thing of things) await rig.watch(thing);
    modelAway(rig);
    await visit(rig, "cat");
    counts.push(rowsIn(rig, "pending_images"));
  }
  expect(counts[0]).toBeGreaterThan(0);
  expect(counts[1]).toBeLessThan(1.5 * counts[0]);
});

test.each([
  ["paused", { action: "pause" }],
  ["deleted", { action: "delete" }],
  ["given a new question", { action: "edit", changes: { question: "Is there a cat, or a dog?" } }],
])("a rule that is %s leaves no saved frame of what it awaited", async (_, change) => {
  const rig = rigged();
  const rule_id = await rig.watch("cat");
  modelAway(rig);
  await visit(rig, "cat");
  expect(rowsIn(rig, "pending_images")).toBeGreaterThan(0);
  await rig.call("update", { rule_id, ...change });
  await rig.pass(1);
  expect(savedRows(rig)).toEqual([0, 0]);
});

test("saved frames are pruned with the history", async () => {
  const rig = rigged({ settings: { retention_days: 1 } });
  await rig.watch("cat");
  modelAway(rig);
  await visit(rig, "cat");
  await rig.stop();
  await startAgain(rig, 2 * DAY);
  expect([rig.alerts.length, ...savedRows(rig)]).toEqual([0, 0, 0]);
});

test("a mask drawn after a frame was saved is on it, for the model and in the photo", async () => {
  const settings = {};
  const rig = rigged({ settings });
  await rig.watch("cat");
  modelAway(rig);
  await visit(rig, "cat");
  await rig.stop();
  const masks = [[0, 0, 0.5, 0.5]];
  settings.privacy_masks = { "camera:0": masks };
  const askedBefore = rig.model.asked.length;
  await startAgain(rig);
  const shown = [...rig.model.asked[askedBefore].pictures, pictureIn(rig.photos.get(rig.alerts[0].photo))];
  expect(shown.map((picture) => picture.masks)).toEqual([masks, masks, masks]);
});

test("a scene that never rests, behind a model that stays away, writes a bounded number of frames", async () => {
  const rig = rigged();
  await rig.watch("cat");
  modelAway(rig);
  rig.db.exec(
    "CREATE TABLE written (id); CREATE TRIGGER note AFTER INSERT ON pending_images BEGIN INSERT INTO written VALUES (new.id); END",
  );
  for (let seconds = 0; seconds < HOUR; seconds += 6) {
    rig.stage.move("car", 2);
    await rig.pass(6);
  }
  expect(rowsIn(rig, "written")).toBeGreaterThan(700);
  expect(rowsIn(rig, "written")).toBeLessThan(1000);
});
