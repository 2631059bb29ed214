/** Each fault of storage gets a message with its fix from the built command, and costs no byte. */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  chmodSync,
  cpSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { connect } from "sentinel-vision";
import { describe, expect, test } from "vitest";
import { openSqlite } from "../../packages/plugin/src/store/database.ts";
import { addEvents } from "../support/history.ts";
import { scratch } from "../support/scratch.ts";
import { audit, filesUnder, plant } from "./folder.ts";
import { type Launch, launch, running, serve } from "./processes.ts";
import { canMount, smallDisk } from "./small-disk.ts";
import { movingClip, ruleOn, surroundings } from "./surroundings.ts";

const PAGE = 4096;
const FRAME = 24 + PAGE;

/** Of every file that holds data. SQLite's index of its log, and the lock, hold none. */
const hashesOf = (home: string) =>
  Object.fromEntries(
    filesUnder(home)
      .filter((path) => !/(-shm|sentinel\.log)$/.test(path) && statSync(path).size > 0)
      .map((path) => [relative(home, path), createHash("sha256").update(readFileSync(path)).digest("hex")]),
  );

/** As a kill leaves it, with changes still in the log. Its photos are old enough to be pruned. */
function crashedHome(last = "SELECT 1"): string {
  const [live, home] = [scratch(), scratch()];
  plant(live, 50, 30);
  const db = openSqlite(join(live, "sentinel.db"));
  for (const caption of ["One.", "Two.", "Three."]) addEvents(db, [{ caption }]);
  db.exec(last);
  cpSync(live, home, { recursive: true });
  db.close();
  return home;
}

function stoppedHome(last?: string): string {
  const home = scratch();
  plant(home, 50, 30);
  if (last) openSqlite(join(home, "sentinel.db")).exec(last).close();
  return home;
}

const scribble = (path: string, at: number, length: number) =>
  writeFileSync(path, readFileSync(path).fill(0x5a, at, at + length));

async function call(home: string, operation: "events" | "status") {
  const client = await connect({ home });
  return client.call(operation).finally(() => client.close());
}

async function refusal(home: string, options?: Launch): Promise<string> {
  const engine = serve(home, options);
  await running(engine).catch(() => undefined);
  await engine.kill();
  expect([await engine.done, engine.output.stderr]).toEqual([1, expect.stringMatching(/^sentinel: .*\n$/)]);
  return engine.output.stderr;
}

const DAMAGED = /database in .* is damaged\. Move sentinel\.db and any sentinel\.db-wal away/;
const BAD_LOG = /sentinel\.db-wal, .* is damaged\. Move it away/;
const NEWER = "PRAGMA user_version = 99";

describe("a database that cannot be used is refused untouched", () => {
  const cases: Array<[string, () => string, (path: string) => void, RegExp]> = [
    ["a bad header", stoppedHome, (path) => scribble(path, 0, 100), DAMAGED],
    ["a bad header beside a log", crashedHome, (path) => scribble(path, 0, PAGE), DAMAGED],
    ["half of it cut off", stoppedHome, (path) => truncateSync(path, statSync(path).size / 2), DAMAGED],
    [
      "half cut off beside a log",
      crashedHome,
      (path) => truncateSync(path, statSync(path).size / 2),
      DAMAGED,
    ],
    ["emptied", stoppedHome, (path) => truncateSync(path), DAMAGED],
    ["emptied beside a log", crashedHome, (path) => truncateSync(path), DAMAGED],
    ["moved away without its log", crashedHome, (path) => renameSync(path, `${path}.old`), DAMAGED],
    ["a bad inner page", stoppedHome, (path) => scribble(path, 30 * PAGE, PAGE), DAMAGED],
    ["a bad inner page beside a log", crashedHome, (path) => scribble(path, 30 * PAGE, PAGE), DAMAGED],
    ["a log with a bad header", crashedHome, (path) => scribble(`${path}-wal`, 16, 4), BAD_LOG],
    ["a log with a bad frame", crashedHome, (path) => scribble(`${path}-wal`, 32 + FRAME + 999, 1), BAD_LOG],
    ["a newer format", () => stoppedHome(NEWER), String, /newer Sentinel .* Update Sentinel/],
    ["a newer format in the log", () => crashedHome(NEWER), String, /newer Sentinel .* Update Sentinel/],
  ];
  test.each(cases)("%s", async (name, make, damage, message) => {
    const home = make();
    damage(join(home, "sentinel.db"));
    const before = hashesOf(home);
    await expect(call(home, "events")).rejects.toThrow(message);
    // The command opens it in the same way, and takes a second to start.
    if (/inner page$|newer format$/.test(name)) expect(await refusal(home)).toMatch(message);
    expect(hashesOf(home)).toEqual(before);
  });
});

test("the fixes that the messages give work", async () => {
  const home = crashedHome();
  const count = async () => (await call(home, "events")).events.length;
  scribble(join(home, "sentinel.db-wal"), 0, 32);
  await expect(count()).rejects.toThrow(BAD_LOG);
  rmSync(join(home, "sentinel.db-wal"));
  expect(await count()).toBeGreaterThan(0);
  rmSync(join(home, "sentinel.db"));
  expect([await count(), filesUnder(join(home, "snapshots")).length]).toEqual([0, 50]);
});

test("a log whose last change is torn, as a power cut leaves it, loses only that", async () => {
  for (const tear of [
    (log: string, end: number) => truncateSync(log, end - 100),
    (log, end) => scribble(log, end - FRAME - 9, 9),
  ]) {
    const home = crashedHome();
    const log = join(home, "sentinel.db-wal");
    tear(log, statSync(log).size);
    expect((await call(home, "events")).events[0].caption).toBe("Two.");
  }
});

const dropOverride =
  process.getuid?.() === 0
    ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    : ["env"];
const canBeBound =
  process.platform !== "win32" && spawnSync(dropOverride[0], [...dropOverride.slice(1), "true"]).status === 0;
if (!canBeBound) console.warn("SKIPPED: the test of permissions, which as root needs `setpriv`.");

describe.concurrent("the engine", () => {
  test("starts although its lock and its address are rubbish", async () => {
    const home = scratch();
    for (const name of ["serve.lock", "engine.json"]) writeFileSync(join(home, name), "rubbish ".repeat(999));
    const engine = serve(home);
    await running(engine).finally(engine.kill);
    expect(statSync(join(home, "serve.lock")).size).toBe(0);
  });

  test.runIf(canBeBound)("says that it may not write to its folder", async () => {
    const home = stoppedHome();
    const before = hashesOf(home);
    chmodSync(home, 0o500);
    const message = await refusal(home, { through: dropOverride }).finally(() => chmodSync(home, 0o700));
    expect(message).toContain(`Cannot write to ${home}. Fix its permissions`);
    expect(hashesOf(home)).toEqual(before);
  });

  test.runIf(canMount)(
    "says at its start that the disk is read-only, or full",
    async ({ onTestFinished }) => {
      const disk = await smallDisk();
      onTestFinished(disk.close);
      cpSync(stoppedHome(), disk.outside, { recursive: true });
      const before = hashesOf(disk.outside);
      disk.remount("ro");
      expect(await refusal(disk.home, disk)).toContain(`Cannot write to ${disk.home}.`);
      disk.remount("rw");
      disk.fill();
      expect(await refusal(disk.home, disk)).toContain(
        `The disk that holds ${disk.home} is full. Free some space.`,
      );
      disk.free();
      expect(hashesOf(disk.outside)).toEqual(before);
    },
  );

  test.runIf(canMount)(
    "says when the disk fills, and keeps its alert until it is freed",
    async ({ onTestFinished }) => {
      const [disk, world] = [await smallDisk(), await surroundings()];
      world.configure(disk.outside);
      let answer = (): void => undefined;
      world.model.mayAnswer = new Promise((resolve) => {
        answer = resolve;
      });
      // Its output goes to the same disk, as a service's often does.
      const log = join(disk.outside, "log");
      writeFileSync(log, "");
      const logged = ["sh", "-c", 'exec "$@" >>"$SENTINEL_HOME/log" 2>&1', "sh"];
      const engine = serve(disk.home, { through: [...disk.through, ...logged] });
      onTestFinished(() => engine.kill().then(disk.close).then(world.close));
      await engine.until("it was running", () => readFileSync(log).includes("needs a token"));
      // The engine's pause after a failure passes on the source's own time.
      const source = `${movingClip(join(scratch(), "card.mp4"))}?loop=true&speed=10`;
      const addRule = async () => {
        const words = ["rules", "add", source, "a test card", "--question", ruleOn(source).question];
        const command = launch(disk.home, words, disk);
        return [await command.done, command.output.stderr];
      };
      expect(await addRule()).toEqual([0, ""]);
      await engine.until("it asked the model", () => world.model.asked > 0);

      writeFileSync(log, Buffer.alloc(PAGE - (statSync(log).size % PAGE)), { flag: "a" });
      disk.fill();
      answer();
      const full = `The disk that holds ${disk.home} is full. Free some space.`;
      await engine.until("it said so", () => world.notices.includes(`No alerts can be raised. ${full}`));
      expect([await addRule(), world.alerts]).toEqual([[1, `sentinel: ${full}\n`], []]);

      disk.free();
      await engine.until(
        "the alert came",
        () => world.alerts.length > 0 && readFileSync(log).includes('"event_id":1'),
      );
      engine.child.kill("SIGTERM");
      expect(await engine.done).toBe(0);
      const { rules, events, strays } = audit(disk.outside);
      expect([rules.size, events.get(1), strays]).toEqual([1, world.alerts[0].rule_id, []]);
    },
  );
});
