import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { run } from "../support/cli.ts";
import { modelServer, verdict } from "../support/model-server.ts";
import { showsRed } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";
import { until } from "./browser.ts";

const BIN = fileURLToPath(new URL("../../packages/plugin/bin/sentinel.js", import.meta.url));
const IN_A_TERMINAL = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";

test("in a terminal the demo alerts, ends on the page, and leaves no rule behind at Ctrl-C", async () => {
  const home = scratch();
  // The mug is red.
  const model = await modelServer(({ images }) => verdict(images.length > 0 && !showsRed(images.at(-1))));
  const demo = [process.execPath, BIN, "demo", "--no-open", "--port", "0", ...model.flags];
  const child = spawn("python3", ["-c", IN_A_TERMINAL, ...demo], {
    env: {
      PATH: process.env.PATH,
      SENTINEL_FFMPEG: process.env.SENTINEL_FFMPEG,
      SENTINEL_HOME: home,
      SENTINEL_PERCEPTION: "off",
      NO_COLOR: "1",
    },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let printed = "";
  child.stdout.on("data", (text) => {
    printed += text;
  });
  await until(() => expect(printed).toMatch(/ALERT.*Photo: .*Press Ctrl-C/s));

  const [, address, token] = printed.match(/The page is at (\S+)#token=(\S+)/);
  const headers = { authorization: `Bearer ${token}` };
  const sources = async () =>
    (await fetch(`${address}api/plugins/sentinel-vision/sources`, { headers })).json();
  await until(async () => expect(await sources()).toMatchObject([{ online: true, rules: 1 }]));
  child.stdin.write("\x03");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect((await run(["status", "--json"], { home })).lines).toMatchObject([
    { rules: 0, engine: { running: false } },
  ]);
});
