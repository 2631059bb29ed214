import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { BIN } from "../support/cli.ts";

/** Loaded ahead of the command. It prints whether V8 refused the bytecode that it was given. */
const PROBE = `
  import { Script } from "node:vm";
  const { runInThisContext } = Script.prototype;
  Script.prototype.runInThisContext = function () {
    console.error("refused:", this.cachedDataRejected);
    return runInThisContext.call(this);
  };`;

test.each([
  ["starts from its saved bytecode", [], false],
  ["still runs where V8 refuses that bytecode", ["--no-opt"], true],
])("the command %s", (_, flags, refused) => {
  const probe = `--import=data:text/javascript,${encodeURIComponent(PROBE)}`;
  expect(
    spawnSync(process.execPath, [...flags, probe, BIN, "--version"], { encoding: "utf8" }),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    stderr: `refused: ${refused}\n`,
  });
});
