import { TOOL_GUARD_DEFAULTS } from "@sentinel-vision/guard/tool";
import { expect, test } from "vitest";
import { DEFAULTS } from "../../../settings/table.ts";
import { guardMethods } from "./methods.ts";

const WHO = { route: { session_id: "s" }, local: true, cwd: "/notes" };

test("the settings have the library's defaults", () => {
  expect(DEFAULTS).toMatchObject(TOOL_GUARD_DEFAULTS);
});

test("confining turns does not turn the loop trap on", () => {
  const { call } = guardMethods({ ...DEFAULTS, confine_alert_turns: true });
  const read = () => call({ name: "read_file", args: { path: "a" }, grants: [] }, WHO);
  expect([read(), read(), read(), read()]).toEqual(Array(4).fill(undefined));
});

test("a relative path is in no granted folder, since the agent's own folder is not known", () => {
  const { call } = guardMethods(DEFAULTS);
  const write = (path) => call({ name: "write_file", args: { path }, grants: ["write_file:/notes"] }, WHO);
  expect([write("/notes/a"), write("a")]).toEqual([undefined, expect.stringMatching(/outside the granted/)]);
});
