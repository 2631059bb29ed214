/** Cameras, a model, an engine and perhaps its node, with plain rules on every camera. */
import { join } from "node:path";
import { connect } from "../../packages/plugin/src/app/library/client.ts";
import { freePort } from "../support/port.ts";
import { makeCameras, type Outage, type Scenes } from "./cameras.ts";
import { type Engine, type OnStart, startEngine } from "./engine.ts";
import { startModel } from "./model.ts";
import { until } from "./processes.ts";

const NODE = "shed";

export interface Plan extends Scenes {
  readonly rules: number;
  /** So many of the last cameras are on a node. */
  readonly onNode?: number;
  readonly settings?: Record<string, unknown>;
}

const rulesFor = ({ periodSeconds }: Plan) => [
  { question: "Is there a red box?" },
  { question: "Is a red box moving in?", motion: true },
  { question: "Is a red box standing there?", mode: "condition", hold_seconds: periodSeconds / 10 },
  { question: "Is a red box on the left?", roi: [0, 0.2, 0.6, 0.6] },
  { question: "Is the red box in its place?", mode: "absence", hold_seconds: periodSeconds / 5 },
  { question: "Is there a parcel?" },
  { question: "Is anything red?" },
];

async function joinHub(hub: Engine, node: Engine, cameras: ReadonlyArray<string>) {
  const { invite } = await hub.client.call("invite_node", { name: NODE });
  await node.client.call("join_hub", { invite, offers: cameras.map((name) => `stream:${name}`) });
}

export async function openSite(folder: string, plan: Plan, onStart: OnStart) {
  const [cameras, model] = [await makeCameras(folder, plan), await startModel()];
  onStart(model.stop);
  onStart(cameras.stop);
  await cameras.start();
  const settings = {
    ...{ rule_calls_per_hour: 1000, alerts_per_hour: 1_000_000, max_rules: 100 },
    ...{ vision_calls_per_hour: "unlimited", vision_calls_per_day: "unlimited" },
    perception: false,
    // The scenes repeat, and a longer memory would soon leave the model nothing to do.
    verdict_memory_seconds: Math.floor(plan.periodSeconds * 0.9),
    ...plan.settings,
  };
  const near = cameras.names.slice(0, plan.cameras - (plan.onNode ?? 0));
  const far = cameras.names.slice(near.length);
  const start = (name: string, own: string[], more = {}) =>
    startEngine(join(folder, name), { ...settings, ...cameras.settingsFor(own), ...more }, onStart);
  const address = `127.0.0.1:${await freePort()}`;
  const asHub = far.length > 0 && { hub_listen: address, hub_address: address };
  const hub = await start("hub", near, { base_url: model.url, model: "soak", ...asHub });
  const node = asHub ? await start("node", far) : undefined;
  if (node) await joinHub(hub, node, far);
  const engines: Record<string, Engine> = node ? { hub, node } : { hub };

  const sources = [...near.map((name) => `stream:${name}`), ...far.map((name) => `${NODE}/stream:${name}`)];
  const watch = async (rule: object) =>
    (await hub.client.call("watch", { cooldown_seconds: 1, ...rule })).rule.rule_id;
  const [kinds, plain] = [rulesFor(plan), new Set<string>()];
  for (let index = 0; index < plan.rules; index++) {
    const kind = kinds[Math.floor(index / plan.cameras) % kinds.length];
    plain.add(await watch({ ...kind, source: sources[index % plan.cameras] }));
  }

  const untilAll = async (state: string) => {
    for (const [name, { areAll }] of Object.entries(engines))
      await until(`every camera of the ${name} is ${state}`, () => areAll(state));
  };
  return {
    ...{ hub, engines, sources, watch },
    calls: model.calls,
    /** How many each camera's plain rules have had so far. */
    alerts: () =>
      sources.map(
        (label) => hub.alerts.filter((each) => each.source === label && plain.has(each.rule_id)).length,
      ),
    untilOnline: () => untilAll("online"),
    restore: cameras.start,
    async interrupt(outage: Outage) {
      cameras.interrupt(outage);
      await untilAll("offline");
    },
    /** What a passing client does. */
    async visit() {
      const visitor = await connect({ home: hub.home, env: {} });
      await visitor.call("events", { text: "red" });
      await visitor.call("rules").finally(visitor.close);
    },
    async deleteRules() {
      for (const { rule_id } of (await hub.client.call("rules")).rules)
        await hub.client.call("update", { rule_id, action: "delete" });
    },
  };
}

export type Site = Awaited<ReturnType<typeof openSite>>;
