/** The service files are read by real parsers, and their commands are run. No service manager is. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, run } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { roomClip } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";
import { ROOT } from "./project.ts";

const UNIT = join(ROOT, "service", "sentinel.service");
const unit = Object.fromEntries(
  [...readFileSync(UNIT, "utf8").matchAll(/^(\w+)=(.*)/gm)].map(([, key, value]) => [key, value]),
);
const TO_JSON = "import json, plistlib, sys; print(json.dumps(plistlib.loads(sys.stdin.buffer.read())))";
const agent = JSON.parse(
  execFileSync("python3", ["-c", TO_JSON], {
    input: readFileSync(join(ROOT, "service", "sentinel-vision.plist")),
    encoding: "utf8",
  }),
);

test.runIf(process.platform === "linux")("systemd finds no fault in the unit", () => {
  expect(spawnSync("systemd-analyze", ["verify", UNIT], { encoding: "utf8" })).toMatchObject({
    status: 0,
    // An unknown key or a wrong value is only a warning.
    stderr: expect.not.stringContaining("sentinel.service"),
  });
});

test("both restart after a failure, and not after `sentinel stop`", () => {
  expect([unit.Restart, agent.KeepAlive]).toEqual(["on-failure", { SuccessfulExit: false }]);
});

test.each([
  [
    "systemd",
    unit.ExecStart.split(" "),
    unit.Environment.replace("PATH=", ""),
    unit.StandardOutput !== "null",
  ],
  ["launchd", agent.ProgramArguments, agent.EnvironmentVariables.PATH, true],
])(
  "%s's command logs no token or caption, and stops cleanly",
  async (_, [program, ...args], path, logsOutput) => {
    const [HOME, home] = [scratch(), scratch()];
    for (const folder of [".local/bin", "Library/Logs"]) mkdirSync(join(HOME, folder), { recursive: true });
    symlinkSync(BIN, join(HOME, ".local/bin/sentinel"));
    const logPath = join(HOME, "Library/Logs/sentinel.log");
    const log = openSync(logPath, "a");
    const model = await modelServer();
    const engine = spawn(program, args, {
      stdio: ["ignore", logsOutput ? log : "ignore", log],
      env: {
        HOME,
        PATH: [path.replace("%h", HOME), dirname(process.execPath), process.env.PATH].join(":"),
        SENTINEL_HOME: home,
        SENTINEL_FFMPEG: process.env.SENTINEL_FFMPEG,
        SENTINEL_BASE_URL: model.url,
        SENTINEL_MODEL: "scripted",
        SENTINEL_PERCEPTION: "off",
      },
    });
    onTestFinished(() => void engine.kill("SIGKILL"));
    const logged = () => readFileSync(logPath, "utf8");
    const sentinel = async (...words: string[]) => (await run([...words, "--json"], { home })).lines;
    await vi.waitFor(() => expect(logged()).toContain("The page is at"), { timeout: 60_000 });
    const [{ token }] = await sentinel("page");
    await sentinel(
      "rules",
      "add",
      `file:${roomClip({ seconds: 60, box: [{ from: 1, to: 60 }] })}`,
      "a red box appears",
    );
    await vi.waitFor(
      async () =>
        expect(await sentinel("events")).toMatchObject([{ delivery: expect.stringMatching(/^delivered/) }]),
      { timeout: 60_000, interval: 500 },
    );

    engine.kill("SIGTERM");
    expect(await once(engine, "exit")).toEqual([0, null]);
    for (const secret of [token, "red box"]) expect(logged()).not.toContain(secret);
  },
);
