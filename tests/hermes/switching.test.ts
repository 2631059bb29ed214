import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { showsRed } from "../support/pictures.ts";
import { BIN, CHECKOUT, hermesHome, until } from "./hermes.ts";
import { oldFiles, writeOldData } from "./old-plugin.ts";
import { camera, emptyRoom, judgeWithOrders, ORDERS, QUICK } from "./scene.ts";
import { agentServer, chatServer } from "./servers.ts";

const HOLD_LOCK =
  "import fcntl, sys; lock = open(sys.argv[1]); fcntl.flock(lock, fcntl.LOCK_EX); print('held'); sys.stdin.read()";

test("a checkout takes over from the Python plugin, and alerts its chat with no gateway", {
  timeout: 400_000,
}, async () => {
  const [agent, vision, chats, door] = [
    await agentServer(),
    await modelServer(judgeWithOrders),
    await chatServer(),
    await camera(),
  ];
  const settings = { ...QUICK, stream_urls: { door: door.url } };
  const hermes = hermesHome({
    modelUrl: agent.url,
    reachable: [vision.url],
    chatsUrl: chats.url,
    settings,
    plugin: false,
    config: {
      auxiliary: {
        sentinel_vision: { provider: "custom", base_url: vision.url, api_key: "none", model: "eyes" },
      },
    },
  });
  mkdirSync(join(hermes.home, "plugins", "sentinel-vision"));
  const folder = dirname(hermes.data);
  const routes = {
    s1: { session_key: "agent:main:loopchat:dm:1001", platform: "loopchat", chat_id: "1001" },
  };
  writeOldData(folder, {
    rules: {
      rdoor: {
        question: "Is a red box there?",
        text: "a box",
        source: "door",
        action: "agent",
        action_prompt: "ring",
        origin: { session_id: "s1" },
      },
    },
    events: [
      {
        id: 14,
        rule_id: "rdoor",
        caption: "a shadow",
        snapshot_path: "snapshots/a.jpg",
        delivery: "delivered",
      },
    ],
    examples: [{ rule_id: "rdoor", kind: "neg", path: "examples/rdoor/a.jpg", note: "only a shadow" }],
    usage: [{ rule_id: "rdoor", vision_calls: 7 }],
    files: {
      "snapshots/a.jpg": emptyRoom(),
      "examples/rdoor/a.jpg": emptyRoom(),
      "routes.json": JSON.stringify(routes),
    },
  }).close();
  const before = oldFiles(folder);
  const oldPlugin = hermes.start(["-c", HOLD_LOCK, join(folder, "engine.lock")], join(BIN, "python"));
  await until(() => expect(oldPlugin.output()).toContain("held"));

  const linked = await hermes.run([join(CHECKOUT, "scripts/link-hermes.js")], process.execPath);
  expect(linked).toMatchObject({
    code: 0,
    output: expect.stringMatching(/earlier Python plugin is still running/),
  });
  expect(readdirSync(hermes.home).filter((name) => name.startsWith("sentinel-vision.before-"))).toHaveLength(
    1,
  );

  // The set-up check tries each named camera once. Nothing else may open it yet.
  expect(door.asked.splice(0)).toEqual(["/cam.jpg"]);
  const { shows, type } = await hermes.terminal();
  type("/sentinel status");
  await shows(/0 rules. The earlier Python plugin is still running/);
  expect(door.asked).toEqual([]);

  oldPlugin.child.stdin.end();
  await vision.asked(1);
  expect(vision.looks()[0].text).toContain("only a shadow");
  door.showBox();
  const alert = await chats.gets("1001", /^\[Sentinel alert\] "a box".*event #15/);
  // Hermes would copy a caption sent this way into the conversation, outside any fence.
  expect([alert.via, showsRed(alert.photo), alert.text.includes(ORDERS)]).toEqual([
    "hermes send",
    true,
    false,
  ]);
  await chats.gets("1001", /action of rule rdoor was not carried out.*hermes gateway run/);
  expect([agent.turns, chats.posted.length]).toEqual([[], 2]);

  const sentinel = async (...args: string[]) => (await run([...args, "--json"], { home: hermes.data })).lines;
  const [, old] = await sentinel("events");
  expect([old.event_id, old.caption, readFileSync(old.photo)]).toEqual([14, "a shadow", emptyRoom()]);
  expect((await sentinel("status"))[0].budget.day_used).toBe(7 + vision.looks().length);

  type("/sentinel setup --test-delivery");
  await shows(/\[Sentinel notice\] This is a test.*Test message: delivered/s);

  // New settings are taken up at once. A restart imports nothing a second time.
  const first = hermes.enginePid();
  hermes.configure({
    plugins: {
      enabled: ["sentinel-vision"],
      entries: { "sentinel-vision": { settings: { ...settings, vision_calls_per_day: 77 } } },
    },
  });
  type("/sentinel status");
  await shows(/Imported 1 rule, 1 event and 1 photo/s);
  await until(async () => expect((await sentinel("status"))[0].budget.day_cap).toBe(77));
  expect(hermes.enginePid()).toBe(first);
  type("/sentinel restart");
  await until(() => expect(hermes.enginePid()).not.toBe(first));
  await until(async () =>
    expect(await sentinel("status")).toMatchObject([
      { budget: { day_cap: 77 }, sources: [{ state: "online" }] },
    ]),
  );
  expect(await sentinel("events")).toHaveLength(2);
  expect(oldFiles(folder)).toEqual(before);
});
