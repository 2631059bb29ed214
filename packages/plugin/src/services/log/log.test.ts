import { appendFileSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { expect, onTestFinished, test, vi } from "vitest";
import { aboutRule, orLog } from "../../base/log.ts";
import { quoted } from "../../base/text/plain.ts";
import { Settings } from "../../settings/settings.ts";
import { logFile, MAX_FILE_BYTES, readEntries } from "./file.ts";
import { layerLog } from "./log.ts";

function logging(env = {}, settings = {}) {
  const home = mkdtempSync(join(tmpdir(), "sentinel-log-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const layer = Layer.provide(layerLog, Settings.layer({ home, env, settings }));
  return { home, run: (work) => Effect.runPromise(Effect.provide(work, layer)) };
}

test("a failure is logged with its level, source, rule and stack, for its owner alone", async () => {
  const { home, run } = logging();
  function faultyStep() {
    return new Error("It broke");
  }
  await run(
    Effect.fail(faultyStep()).pipe(
      orLog("A step failed."),
      aboutRule("r1"),
      Effect.annotateLogs("source", "camera:0"),
    ),
  );
  expect(readEntries(home)).toMatchObject([
    {
      level: "warn",
      source: "camera:0",
      rule: "r1",
      message: "A step failed.",
      cause: expect.stringMatching(/It broke\n\s+at faultyStep/),
    },
  ]);
  expect(statSync(logFile(home)).mode & 0o777).toBe(0o600);
});

test.each([
  ["a key from the environment", "The key sk-live-123 is wrong", "The key *** is wrong"],
  ["a placeholder's value, encoded", "GET /a%20b%20c failed", "GET /*** failed"],
  ["a login in a URL", "rtsp://admin:p@ss@cam.test/live is down", "rtsp://cam.test/live is down"],
  ["a query", "http://cam.test/a?pwd=hunter2 is down", "http://cam.test/a is down"],
  ["a quoted reply", `It said ${quoted('A man in a "red" coat')}. Try again.`, 'It said "…". Try again.'],
  ["a reply that was cut short", 'It said "A man in', 'It said "…"'],
])("%s reaches neither the message nor the cause", async (_, said, logged) => {
  const stream_urls = { door: `rtsp://cam.test/$${"{DOOR}"}` };
  const { home, run } = logging({ OPENAI_API_KEY: "sk-live-123", DOOR: "a b c" }, { stream_urls });
  await run(Effect.fail(new Error(said)).pipe(orLog(said)));
  const [{ message, cause }] = readEntries(home);
  expect([message, cause.split("\n")[0]]).toEqual([logged, `Error: ${logged}`]);
});

test("the log stays within two files, and keeps its newest lines", async () => {
  const { home, run } = logging();
  const lines = Array.from({ length: 5000 }, (_, index) => `${index} ${"x".repeat(900)}`);
  await run(Effect.forEach(lines, (line) => Effect.logInfo(line)));
  expect(readdirSync(home).map((name) => statSync(join(home, name)).size <= MAX_FILE_BYTES)).toEqual([
    true,
    true,
  ]);
  const kept = readEntries(home).map(({ message }) => message);
  expect(kept.length).toBeGreaterThan(1900);
  expect(kept).toEqual(lines.slice(-kept.length));
});

test("a line that was cut short costs no other", async () => {
  const { home, run } = logging();
  await run(Effect.logInfo("before"));
  appendFileSync(logFile(home), '\n{"time":"20');
  await run(Effect.logInfo("after"));
  expect(readEntries(home).map(({ message }) => message)).toEqual(["before", "after"]);
});

test("debug lines are kept, and all are printed, only when verbose", async () => {
  const printed = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => printed.mockRestore());
  for (const [env, lines] of [
    [{}, 0],
    [{ SENTINEL_DEBUG: "1" }, 1],
  ]) {
    const { home, run } = logging(env);
    await run(Effect.logDebug("detail"));
    expect([readEntries(home).length, printed.mock.calls.length]).toEqual([lines, lines]);
  }
});
