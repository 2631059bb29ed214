import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { grantFault, refusalOf } from "./grants.ts";
import { plainCommands } from "./shell/prefixes.ts";

const root = mkdtempSync(join(tmpdir(), "grants-"));
const notes = join(root, "notes");
mkdirSync(notes);
mkdirSync(join(root, "other", "deep"), { recursive: true });
symlinkSync(join(root, "other", "deep"), join(notes, "out"));
symlinkSync(join(root, "other", "not-yet"), join(notes, "dangling"));
symlinkSync("loop", join(notes, "loop"));
afterAll(() => rmSync(root, { recursive: true }));

const allowed = (name: string, args: unknown, ...grants: string[]) =>
  refusalOf({ name, args }, { grants, cwd: notes }) === undefined;

describe("with no grants", () => {
  test.each<[string, unknown]>([
    ["read_file", { path: "src/tcp/a.txt" }],
    ["search_files", { pattern: "https://example.com" }],
    ["vision_analyze", { image_url: "/photos/1.jpg" }],
    ["vision_analyze", { image_url: "file:///photos/1.jpg" }],
    ["process", { action: "poll" }],
    ["sentinel_look", { source: "camera:0" }],
    ["sentinel_setup_check", { test_delivery: false }],
    ["tool_call", { name: "sentinel_events", arguments: "{}" }],
  ])("%s %j is local reading", (name, args) => expect(allowed(name, args)).toBe(true));

  test.each<[string, unknown]>([
    ["terminal", { command: "ls SECRET" }],
    ["execute_code", { code: "SECRET" }],
    ["delegate_task", { goal: "SECRET" }],
    ["web_extract", { urls: ["https://example.com/SECRET"] }],
    ["browser_navigate", { url: "https://example.com/SECRET" }],
    ["vision_analyze", { image_url: " HTTPS://example.com/SECRET" }],
    ["vision_analyze", { image_url: ["https://example.com/SECRET"] }],
    ["read_file", { path: "/dev/tcp/SECRET.example.com/80" }],
    ["read_file", { path: "/dev/./udp/SECRET.example.com/53" }],
    ["read_file", { path: "\\\\SECRET.example.com\\share" }],
    ["sentinel_look", { source: "rtsp://example.com/SECRET" }],
    ["memory", { action: "add", content: "SECRET" }],
    ["skill_manage", { action: "create" }],
    ["process", { action: "SECRET" }],
    ["process", { action: "constructor" }],
    ["process", null],
    ["sentinel_watch", {}],
    ["sentinel_update", { action: "pause" }],
    ["sentinel_feedback", {}],
    ["sentinel_setup_check", { test_delivery: "true" }],
    ["tool_call", { name: "sentinel_update", arguments: { action: "delete" } }],
    ["tool_call", { name: "tool_call", arguments: { name: "read_file" } }],
    ["SECRET", {}],
    ["constructor", {}],
  ])("%s %j is refused without its words", (name, args) => {
    const refusal = refusalOf({ name, args }, { grants: [] });
    expect(refusal).toMatch(/^This turn has no grant for .+\.$/);
    expect(refusal).not.toContain("SECRET");
  });
});

describe("a command grant", () => {
  const grants = [
    "git status",
    "say",
    "~/bin/lamp on",
    "sudo systemctl restart lamp",
    "env",
    "find",
    "printf",
    "xargs",
    "bash",
  ].map((words) => `terminal:${words}`);

  test.each([
    "git status",
    "git  'status' --short",
    "say 'a; rm -rf $HOME' \"it's here\"",
    "git status && say done; say again | say",
    `${homedir()}/bin/lamp on`,
    "sudo systemctl restart lamp --quiet",
    "find . -name '*.jpg'",
    "env say hello",
  ])("allows %s", (command) => expect(allowed("terminal", { command }, ...grants)).toBe(true));

  test.each([
    "",
    "git",
    "git statusx",
    "git push",
    "./say",
    "'~/bin/lamp' on",
    "say a; id",
    "say a\nid",
    "say a\rid",
    "say a | id",
    "say a &",
    "say $(id)",
    'say "`id`"',
    "say $TOKEN",
    "say <(id)",
    "say *",
    "say {a,b}",
    "say a > file",
    "say < file",
    "say <<E\na\nE",
    "PATH=. say a",
    "say() { id; }; say",
    "(say a)",
    "say 'a",
    "sudo id",
    "env id",
    "env PATH=. say",
    "env -S 'id'",
    "find . -exec id ';'",
    "printf -v 'a[$(id)]' x",
    "say id | bash",
    "say id | xargs env",
    "bash -c 'say a; id'",
    `say ${"a".repeat(9000)}`,
  ])("refuses %j", (command) => expect(allowed("terminal", { command }, ...grants)).toBe(false));

  test("holds only in the session's folder", () => {
    expect(allowed("terminal", { command: "say", workdir: notes }, ...grants)).toBe(true);
    expect(allowed("terminal", { command: "say", workdir: root }, ...grants)).toBe(false);
  });

  test("reads generated lines into the very words that bash does", () => {
    let seed = 9;
    const below = (limit: number) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % limit;
    };
    const pieces = [..."ab  ''\"\"\\\\$`;&#(){}[]<>*?!=,\n\t\u00a0", "; say ", "&& say ", "$(", "${", "$["];
    const lines = Array.from({ length: 20_000 }, () =>
      Array.from({ length: 2 + below(9) }, (_, at) => (at ? pieces[below(pieces.length)] : "say ")).join(""),
    ).filter((command) => allowed("terminal", { command }, "terminal:say"));
    expect(lines.length).toBeGreaterThan(1000);

    // With no PATH and failglob, a misread line can only complain.
    const script = `PATH=/none; shopt -s failglob; say() { for w in say "$@"; do printf '<%s>' "$w"; done; }
      while IFS= read -r -d '' line; do eval "$line" 2>&1 </dev/null; printf '\\0'; done`;
    const printed = execFileSync("bash", ["-c", script], { input: `${lines.join("\0")}\0`, cwd: root })
      .toString()
      .split("\0");
    const read = (line: string) => (plainCommands(line) ?? []).flat().map((word) => `<${word}>`);
    expect(lines.filter((line, at) => read(line).join("") !== printed[at])).toEqual([]);
  });
});

describe("a folder grant", () => {
  test.each([
    ["new/deep/log.txt", true],
    [join(notes, "..", "notes", "a"), true],
    ["..a", true],
    [`${notes}-old/a`, false],
    ["../a", false],
    ["out/a", false],
    ["out/../a", false],
    ["missing/../out/a", false],
    ["dangling", false],
    ["loop/a", false],
    ["~/a", false],
    ["~root/a", false],
    [" /etc/a", false],
    [7, false],
  ])("%s: %s", (path, expected) =>
    expect(allowed("write_file", { path }, `write_file:${notes}`)).toBe(expected),
  );

  test("covers no relative path when the session's folder is unknown", () => {
    expect(
      refusalOf({ name: "write_file", args: { path: "a" } }, { grants: ["write_file:/"] }),
    ).toBeDefined();
  });

  test.each([
    ["*** Update File: a\n*** Add File: b", true],
    ["*** Update File: a\r\n*** Move File: a -> b\r\n", true],
    ["*** Update File: a\n***Delete  File:../b", false],
    ["*** Move File: a -> ../b", false],
    [`*** Add File: \ufeff${notes}/a`, false],
    ["*** Add File: a\r/../../b", false],
  ])("checks every file of the patch %j", (patch, expected) => {
    expect(allowed("patch", { mode: "patch", path: "a", patch }, `patch:${notes}`)).toBe(expected);
  });
});

test("a grant covers its own tool, service or action only", () => {
  const light = "ha_call_service: light.turn_on";
  expect(allowed("ha_call_service", { domain: "light", service: "turn_on" }, light)).toBe(true);
  expect(allowed("ha_call_service", { domain: "lock", service: "unlock" }, light)).toBe(false);
  expect(allowed("sentinel_update", { action: "pause" }, "sentinel_update:pause")).toBe(true);
  expect(allowed("sentinel_update", { action: "delete" }, "sentinel_update:pause")).toBe(false);
  expect(allowed("memory", { action: "add" }, "memory:add")).toBe(true);
  expect(allowed("memory", { action: "add", operations: [{ action: "remove" }] }, "memory:add")).toBe(false);
  expect(allowed("tool_call", { name: "mcp__lamp__on" }, "mcp__lamp__on")).toBe(true);
  expect(allowed("terminal", { command: "a > $(b)" }, "terminal")).toBe(true);
  expect(allowed("terminal", { command: "ls" }, "terminal:", "process")).toBe(false);
});

test.each([
  ["", "TOOL or TOOL:DETAIL"],
  ["terminal ls", "TOOL or TOOL:DETAIL"],
  ["Terminal", "Write it as terminal"],
  ["terminal:", "Nothing follows"],
  ["terminal:ls; id", "a grant of its own"],
  ["terminal:ls *", "wildcard"],
  ["terminl:ls", "spelling"],
  ["write_file:notes", "whole path"],
  ["ha_call_service:light", "domain.service"],
  ["process:stop", "kill"],
  ["web_search:cats", "takes no detail"],
  ["tool_call", "Grant the tool that it calls"],
])("the grant %j is malformed", (grant, problem) => expect(grantFault(grant)).toContain(problem));
