/** What a release stored opens, whole, in every later one. The folders in `stored/` are never changed. */
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import { connect, serve } from "sentinel-vision";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readEntries } from "../../packages/plugin/src/services/log/file.ts";
import { readDrawnMasks } from "../../packages/plugin/src/services/source/drawn-masks.ts";
import { MIGRATIONS } from "../../packages/plugin/src/store/migrations.ts";
import { until } from "../hermes/hermes.ts";
import { modelServer } from "../support/model-server.ts";
import { showsRed } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";
import { answersOf, makeSample, UNANSWERED } from "./sample.ts";

const STORED = join(import.meta.dirname, "stored");
const PRESENT = join(STORED, `format-${MIGRATIONS.length}`);

/** Retention and the hourly counts go by the date. */
function turnClockTo(now: number): void {
  vi.useFakeTimers({ now, toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

function schemaOf(home: string) {
  const db = new Sqlite(join(home, "sentinel.db"));
  const rows = db
    .prepare("SELECT name, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY name")
    .all();
  db.close();
  return rows.map(({ name, sql }) => [name, sql.replace(/--.*/g, "").replace(/\s+/g, " ")]);
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));

/** The first release could list an alert before the look that confirmed it. That is corrected, so its place is not compared. */
function withAlertsApart({ decisions, ...same }) {
  const apart = (log) => ({
    alerts: log.filter(({ kind }) => kind === "alert").map(({ event_id }) => event_id),
    others: log.filter(({ kind }) => kind !== "alert"),
  });
  return { ...same, decisions: apart(decisions) };
}

test("the present format has a sample, which answers with the same fields as a new one", async () => {
  const home = await makeSample();
  const answers = await answersOf(home);
  if (process.env.RECORD && !existsSync(PRESENT)) {
    cpSync(home, join(PRESENT, "home"), { recursive: true });
    writeFileSync(join(PRESENT, "answers.json"), `${JSON.stringify({ at: Date.now(), answers }, null, 2)}\n`);
  }
  expect(existsSync(PRESENT), "Record one: RECORD=1 npx vitest run tests/promises").toBe(true);
  const recorded = JSON.parse(readFileSync(join(PRESENT, "answers.json"), "utf8")).answers;
  expect(Object.keys(answers.events[1])).toEqual(expect.arrayContaining(Object.keys(recorded.events[1])));
});

describe.each(readdirSync(STORED))("%s", (format) => {
  const original = join(STORED, format, "home");
  const { at, answers } = JSON.parse(readFileSync(join(STORED, format, "answers.json"), "utf8"));
  function copy(): string {
    const home = scratch();
    cpSync(original, home, { recursive: true });
    turnClockTo(at);
    return home;
  }

  test("gives the answers that it gave then", async () => {
    const home = copy();
    const comparable = format === "format-1" ? withAlertsApart : (same) => same;
    expect(comparable(await answersOf(home))).toMatchObject(comparable(answers));
    expect(readDrawnMasks(home)).toEqual({ "stream:door": [[0, 0, 0.1, 0.1]] });
  });

  test("ends up with the schema of a new folder, so no released step has been edited", async () => {
    const homes = [copy(), scratch()];
    for (const home of homes) {
      const sentinel = await connect({ home, env: {} });
      await sentinel.call("rules");
      await sentinel.close();
    }
    expect(schemaOf(homes[0])).toEqual(schemaOf(homes[1]));
  });

  // Format 1 kept no such changes.
  if (format !== "format-1")
    test("has its waiting change judged, and its hold read, although the camera is gone", async () => {
      const [home, model] = [copy(), await modelServer()];
      const sentinel = await serve({
        home,
        baseUrl: model.url,
        model: "scripted",
        env: { SENTINEL_PERCEPTION: "off" },
      });
      onTestFinished(() => sentinel.close());
      const [event] = await until(async () => {
        const { events } = await sentinel.call("events", { text: "open" });
        expect(events).toMatchObject([{ rule: UNANSWERED }]);
        return events;
      });
      expect(showsRed(readFileSync(event.photo))).toBe(true);
      expect(readEntries(home).map(({ message }) => message)).toContainEqual(
        expect.stringMatching(/hold in progress/),
      );
    });

  test("is taken up by an engine, which keeps its files and sends the alert that waited", async () => {
    const home = copy();
    const heard = join(home, "heard.json");
    const hook = { type: "command", run: ["/bin/sh", "-c", "cat >> heard.json"] };
    const sentinel = await serve({ home, model: "none", env: {}, settings: { channels: { hook } } });
    onTestFinished(() => sentinel.close());
    expect((await sentinel.call("status")).warnings).toEqual([]);
    const alert = await until(() => JSON.parse(/^.*"type":"event".*$/m.exec(readFileSync(heard, "utf8"))[0]));
    expect(alert.rule).toBe("a box at the café door");
    expect(showsRed(readFileSync(alert.photo))).toBe(true);
    expect(filesIn(home)).toEqual(expect.arrayContaining(filesIn(original)));
  });
});
