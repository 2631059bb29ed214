/** Has the real engine fill a data folder with some of all that it stores, and notes what it then answers. */
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { expect } from "vitest";
import { connectAs, serve } from "../../packages/plugin/src/app/library/client.ts";
import { addStateEvent } from "../../packages/plugin/src/integrations/home-assistant/history.ts";
import { saveDrawnMasks } from "../../packages/plugin/src/services/source/drawn-masks.ts";
import { Settings } from "../../packages/plugin/src/settings/settings.ts";
import { Database, write } from "../../packages/plugin/src/store/database.ts";
import { until } from "../hermes/hermes.ts";
import { camera } from "../hermes/scene.ts";
import { mosquitto } from "../mqtt/mosquitto.ts";
import { modelServer } from "../support/model-server.ts";
import { scratch } from "../support/scratch.ts";

const CHAT = {
  trust: "chat",
  origin: { channel: "hermes", chat: "telegram:12", route: { platform: "telegram", chat_id: "12" } },
} as const;

const CONFIG = `time_zone: Europe/Paris
clips: true
clip_before_seconds: 1
clip_after_seconds: 0
rule_min_interval_seconds: 0
snapshot_interval_seconds: 0.25
frozen_seconds: 0
batch_judging: false
stream_urls:
  door: snapshot:\${DOOR_URL}
channels:
  hook: { type: webhook, url: "\${HOOK_URL}" }
`;

/** The question of the rule whose change still awaits its verdict when the engine stops. */
export const UNANSWERED = "Is the red box open?";

/** Wording may change from one release to the next. What it is about may not. */
const WORDING = /^(message|summary|hint|budget|delivery|delivery_blocked|media|log)$/;

export async function answersOf(home: string) {
  const [owner, chat] = [
    await connectAs(undefined, { home, env: {} }),
    await connectAs(CHAT, { home, env: {} }),
  ];
  try {
    const { events } = await owner.call("events");
    const { rule_id, ts_utc } = events.find(({ event_id }) => event_id === 1);
    const { log } = await owner.call("timeline", { rule_id });
    const answers = {
      rules: await owner.call("rules"),
      events,
      search: await owner.call("events", { text: "boxes" }),
      why: await owner.call("why", { rule_id, at: ts_utc }),
      decisions: log.map(({ text, ...facts }) => facts),
      chatRules: await chat.call("rules"),
      chatEvents: await chat.call("events"),
    };
    const kept = JSON.stringify(answers, (key, value) => (WORDING.test(key) ? undefined : value));
    return JSON.parse(kept.replaceAll(home, "HOME"));
  } finally {
    await Promise.all([owner.close(), chat.close()]);
  }
}

export async function makeSample(): Promise<string> {
  const model = await modelServer(({ text }) => (text.includes(UNANSWERED) ? { status: 503 } : undefined));
  const [home, door, broker] = [scratch(), await camera(), await mosquitto()];
  writeFileSync(join(home, "config.yaml"), CONFIG);
  saveDrawnMasks(home, { "stream:door": [[0, 0, 0.1, 0.1]] });
  const settings = { base_url: model.url, mqtt_url: broker.url, perception: false };
  const owner = await serve({ home, settings, env: { PATH: process.env.PATH, DOOR_URL: door.url } });
  const chat = await connectAs(CHAT, { home });
  try {
    const red = { question: "Is there a red box?", source: "stream:door" };
    await chat.call("watch", {
      ...red,
      what: "a box for the chat",
      action_prompt: "Ring",
      action_tools: ["clarify"],
    });
    await owner.call("watch", {
      ...red,
      what: "a box at the café door",
      notify: ["hook"],
      cooldown_seconds: 3600,
    });
    const { rule } = await owner.call("watch", {
      recipe: "package-at-door",
      source: "stream:door",
      roi: [0.5, 0.5, 0.5, 0.5],
      schedule: { start: "08:00", end: "20:00" },
    });
    await owner.call("update", { rule_id: rule.rule_id, action: "pause" });
    await model.asked(2);
    door.showBox();
    await until(async () =>
      expect((await owner.call("events")).events.filter(({ clip }) => clip)).toHaveLength(2),
    );
    await owner.call("feedback", { event_id: 1, verdict: "false_alarm", note: "It was a toy." });
    await chat.call("look", { source: "stream:door" });
    const quiet = { source: "stream:door", notify: ["none"] };
    const held = await owner.call("watch", {
      ...red,
      ...quiet,
      what: "a box that stays",
      hold_seconds: 3600,
    });
    await until(async () => {
      const { rules } = await owner.call("rules", { rule_id: held.rule.rule_id });
      expect(rules).toMatchObject([{ status: "candidate", checks_since_load: 2 }]);
    });
    await owner.call("watch", { ...quiet, question: UNANSWERED });
    await until(() => expect(model.looks().at(-1).text).toContain(UNANSWERED));
  } finally {
    await chat.close();
    await owner.close();
  }
  const entity = {
    id: "lock.front",
    name: "Front door",
    state: "locked",
    deviceClass: "",
    unit: "",
    eventType: "",
  };
  await write((store) => addStateEvent(store, { from: "unlocked", entity }, "Hall", Date.now())).pipe(
    Effect.provide(Layer.provide(Database.layer, Settings.layer({ home }))),
    Effect.runPromise,
  );
  for (const name of ["serve.lock", "run", "sentinel.log"])
    rmSync(join(home, name), { recursive: true, force: true });
  return home;
}
