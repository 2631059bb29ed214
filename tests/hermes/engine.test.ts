/** The engine's side alone, with the test in the place of Hermes. */
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PROTOCOL } from "../../packages/plugin/src/integrations/hermes/hosts.ts";
import { configure } from "../../packages/plugin/src/settings/settings.ts";
import { attach } from "../../packages/plugin/src/transport/socket/attach.ts";
import { start } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { roomClip } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";
import { until } from "./hermes.ts";
import { oldFiles, writeOldData } from "./old-plugin.ts";
import { emptyRoom } from "./scene.ts";

function profile(config = "") {
  const root = scratch();
  const home = join(root, "plugin-data", "sentinel-vision", "engine");
  mkdirSync(home, { recursive: true });
  writeFileSync(join(root, "config.yaml"), config);
  return home;
}

const withSettings = (settings: object) =>
  JSON.stringify({ plugins: { entries: { "sentinel-vision": { settings } } } });

async function engineIn(home: string, presence: object = { role: "passing" }) {
  const { child, done } = start(["hermes-engine"], { home });
  onTestFinished(async () => void (child.kill("SIGKILL") && (await done)));
  const { peer } = await until(
    async () => (await attach(home)) ?? Promise.reject(new Error("No engine yet.")),
  );
  await peer.ask("hermes.attach", { protocol: PROTOCOL, old_plugin_runs: false, ...presence });
  const who = (route = {}) => ({ route, local: true });
  return {
    peer,
    tool: (name: string, args = {}, route?: object) =>
      peer.ask("hermes.tool", { name: `sentinel_${name}`, args, who: who(route) }),
    command: async (text: string, route?: object) =>
      (await peer.ask("hermes.command", { text, who: who(route) })).text,
    brief: (route?: object) => peer.ask("hermes.brief", { who: who(route) }),
  };
}

const CHAT = { platform: "telegram", chat_id: "12" };

test("a profile's data folder takes its settings from Hermes' config, and nothing else from there", () => {
  const others = "model: gpt\nmodel: twice\nprovider: openai\n";
  expect(configure({ home: profile(others), env: {} })).toMatchObject({
    values: { model: "", provider: "" },
    warnings: [],
  });
  const ours = `${others}plugins: {entries: {sentinel-vision: {settings: {retention_days: 90, batch_judging: off}}}}`;
  expect(configure({ home: profile(ours), env: {} }).values).toMatchObject({
    retention_days: 90,
    batch_judging: false,
  });
});

test("an import takes the first format and its unsaved log, and leaves behind only what it cannot trust", async () => {
  const home = profile();
  writeFileSync(join(home, "..", "..", "outside.jpg"), emptyRoom());
  const schedule = { start: "22:00", end: "06:00", days: [4, 5] };
  const terms = {
    mode: "absence",
    hold_seconds: 60,
    cooldown_seconds: 9,
    roi: [0, 0, 0.5, 1],
    schedule,
    confidence_threshold: 0.85,
  };
  const stillOpen = writeOldData(dirname(home), {
    format: 1,
    rules: {
      rchat: {
        question: "Is the dog there?",
        source: "camera:0",
        ...terms,
        origin: { ...CHAT, chat_id: 12 },
      },
      rlost: { question: "Is it red?", source: "screen", origin: { session_id: "never-learned" } },
      rurl: { question: "Is it there?", source: `http://127.0.0.1:1/\${KEY}` },
      rtorn: '{"question": "Is',
    },
    events: [
      { rule_id: "rchat", caption: "an empty bed", feedback: "correct", snapshot_path: "../outside.jpg" },
      { rule_id: "rdeleted", caption: "a parcel", snapshot_path: "snapshots/pruned.jpg" },
    ],
    examples: [{ rule_id: "rchat", kind: "pos", path: "routes.json" }],
    files: { "routes.json": "{torn" },
  });
  const before = oldFiles(dirname(home));
  const { tool, command, brief } = await engineIn(home);
  expect(await command("status")).toMatch(/Imported 3 rules, 2 events and 0 photos.*1 unreadable row/);
  expect((await tool("rules")).rules.map(({ rule_id, enabled }) => [rule_id, enabled])).toEqual([
    ["rchat", true],
    ["rlost", true],
    ["rurl", false],
  ]);
  expect((await tool("rules", {}, CHAT)).rules).toMatchObject([{ rule_id: "rchat", ...terms }]);
  expect((await tool("events", {}, CHAT)).events).toMatchObject([
    { caption: "an empty bed", feedback: "correct", media: null },
  ]);
  expect((await tool("events", { text: "parcel" })).count).toBe(1);
  expect(await brief(CHAT)).toBeNull();
  expect(oldFiles(dirname(home))).toEqual(before);
  stillOpen.close();
});

test.each([
  ["a newer format", { format: 3 }, /format 3/],
  [
    "a fault halfway",
    {
      events: [
        { rule_id: "r1", snapshot_path: "a.jpg" },
        { rule_id: "r1", caption: Buffer.from("not text") },
      ],
    },
    /BLOB/,
  ],
])("%s imports nothing, and says so", async (_, contents, cause) => {
  const home = profile();
  writeOldData(dirname(home), {
    rules: { r1: { question: "Is it red?", source: "screen" } },
    files: { "a.jpg": emptyRoom() },
    ...contents,
  }).close();
  const { tool, command } = await engineIn(home);
  expect(await command("status")).toMatch(new RegExp(`Nothing was imported.*${cause.source}`));
  expect([(await tool("rules")).count, (await tool("events")).count]).toEqual([0, 0]);
  expect(readdirSync(home, { recursive: true }).filter((name) => name.endsWith(".jpg"))).toEqual([]);
});

test("a session that cannot be woken gets its alert with its next turn, and every subcommand answers", async () => {
  const model = await modelServer();
  const home = profile(
    withSettings({
      base_url: model.url,
      model: "scripted",
      rule_min_interval_seconds: 0,
      stream_urls: { door: `\${UNSET}` },
    }),
  );
  const { peer, tool, command, brief } = await engineIn(home, { role: "app" });
  expect(await command("pause")).toMatch(/No rules yet/);
  const source = roomClip({ seconds: 120, box: [{ from: 1, to: 120 }] });
  const { rule_id } = (await tool("watch", { what: "a red box", source })).rule;
  await until(async () => expect(await command("st")).toMatch(/1 alert waiting. No local session/));

  expect(await brief(CHAT)).toBeNull();
  expect(await brief()).toMatch(/event_id 1.*has not seen it.*\nMEDIA:.*BEGIN UNTRUSTED.*red box/s);
  expect(await brief()).toBeNull();

  for (const [typed, answer] of [
    ["", /no alert is waiting/],
    ["ls", /Last alert: #1/],
    [
      "check --test-delivery",
      /Camera door.*Camera secrets: Not set: UNSET.*Ready: no.*Test message: not delivered/s,
    ],
    ["budget", /of 60 vision calls/],
    ["test", /would count/],
    ["why", /alert/],
    ["here all", /now come here/],
    [`pause ${rule_id}`, /Paused/],
    ["RESUME", /It alerts when the answer/],
    ["help", /\/sentinel here/],
    ["puase", /Did you mean.*pause/],
  ] as const)
    expect(await command(typed), typed).toMatch(answer);
  for (const typed of ["pause", "resume", "test", "why", "here"])
    expect(await command(`${typed} ${rule_id}`, CHAT)).toMatch(/no rule/);
  expect(await command("restart", CHAT)).toMatch(/Only the owner/);

  expect(await tool("sources", { probe_cameras: false })).toMatchObject({
    ok: true,
    default_source: "camera:0",
  });
  expect(await tool("teach", { rule_id, kind: "yes", event_id: 1 })).toMatchObject({
    ok: true,
    examples: { yes: 1, no: 0 },
  });
  expect(await tool("setup_check", { probe: false })).toMatchObject({ ok: true, ready: false });
  model.close();
  expect(await tool("look", { source })).toMatchObject({
    ok: false,
    error: expect.stringMatching(/model/),
    media: expect.stringMatching(/^MEDIA:/),
  });
  await expect(peer.ask("hermes.attach", { protocol: 0 })).rejects.toThrow(/different versions/);
});
