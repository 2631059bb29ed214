/** A real `sentinel serve`, with its cameras, its model and its rules, and the means to see what it uses. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { connect } from "../../packages/plugin/src/app/library/client.ts";
import { freePort } from "../support/port.ts";
import { makeCameras, type Outage, PASSWORD, type Scenes } from "./cameras.ts";
import { startModel } from "./model.ts";
import { end, until, usageOf } from "./processes.ts";

const BIN = fileURLToPath(new URL("../../packages/plugin/bin/sentinel.js", import.meta.url));
const PROBE = new URL("probe.js", import.meta.url).href;

export interface Plan extends Scenes {
  readonly rules: number;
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

/** Whatever it starts is handed to `onStart`, to be stopped in the opposite order. */
export async function openSite(folder: string, plan: Plan, onStart: (stop: () => unknown) => void) {
  const home = join(folder, "home");
  mkdirSync(home);
  const [cameras, model] = [await makeCameras(folder, plan), await startModel()];
  onStart(model.stop);
  onStart(cameras.stop);
  await cameras.start();
  const settings = {
    ...{ base_url: model.url, model: "soak", rule_calls_per_hour: 1000, alerts_per_hour: 1_000_000 },
    ...{ vision_calls_per_hour: "unlimited", vision_calls_per_day: "unlimited" },
    perception: false,
    // The scenes repeat, and a longer memory would soon leave the model nothing to do.
    verdict_memory_seconds: Math.floor(plan.periodSeconds * 0.9),
    ...cameras.settings,
    ...plan.settings,
  };
  writeFileSync(join(home, "config.yaml"), JSON.stringify(settings));

  const inherited = Object.entries(process.env).filter(([name]) => !/^SENTINEL_(?!FFMPEG$)/.test(name));
  const command = [BIN, "serve", "--json", "--no-open", "--port", `${await freePort()}`];
  const engine = spawn(process.execPath, ["--expose-gc", "--import", PROBE, ...command], {
    env: { ...Object.fromEntries(inherited), SENTINEL_HOME: home, CAMERA_PASSWORD: PASSWORD },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  onStart(() => end(engine, "SIGTERM"));
  let complaints = "";
  engine.stderr.on("data", (text) => {
    complaints += text;
  });
  const alerts = new Map(cameras.names.map((name) => [name, 0]));
  createInterface(engine.stdout).on("line", (line) => {
    const { type, source } = JSON.parse(line);
    const name = /cam\d+/.exec(source)?.[0];
    if (type === "event" && name) alerts.set(name, (alerts.get(name) ?? 0) + 1);
  });
  const checkAlive = () => {
    if (!engine.connected) throw new Error(`The engine has ended.\n${complaints}`);
  };
  await until("the engine runs", () => checkAlive() ?? complaints.includes("The engine is running"));

  const client = await connect({ home, env: {} });
  onStart(client.close);
  const kinds = rulesFor(plan);
  for (let index = 0; index < plan.rules; index++) {
    const kind = kinds[Math.floor(index / plan.cameras) % kinds.length];
    await client.call("watch", { ...kind, source: `stream:cam${index % plan.cameras}`, cooldown_seconds: 1 });
  }

  const areAll = async (state: string) =>
    (await client.call("status")).sources.filter((source) => source.state === state).length === plan.cameras;
  const sizeMb = (name: string) => (statSync(join(home, name), { throwIfNoEntry: false })?.size ?? 0) / 1e6;
  return {
    /** A decoder and its watchdog for each stream. */
    children: 2 * cameras.streams,
    complaints: () => complaints,
    calls: model.calls,
    /** How many each camera has had so far. */
    alerts: () => [...alerts.values()],
    untilOnline: () => until("every camera is online", () => areAll("online")),
    restore: cameras.start,
    async interrupt(outage: Outage) {
      cameras.interrupt(outage);
      await until("every camera is offline", () => areAll("offline"));
    },
    /** What a passing client does. */
    async visit() {
      const visitor = await connect({ home, env: {} });
      await visitor.call("events", { text: "red" });
      await visitor.call("rules").finally(visitor.close);
    },
    async deleteRules() {
      for (const { rule_id } of (await client.call("rules")).rules)
        await client.call("update", { rule_id, action: "delete" });
    },
    /** With `collect`, the garbage goes first, so that the heap's size is what is in use. */
    async sample({ collect = false } = {}) {
      checkAlive();
      const usage = usageOf(engine.pid);
      engine.send({ collect });
      const [inside] = await once(engine, "message", { signal: AbortSignal.timeout(60_000) });
      const { frames, framesEver, heapMb } = inside as Record<string, number>;
      const files = { databaseMb: sizeMb("sentinel.db"), walMb: sizeMb("sentinel.db-wal") };
      return { seconds: performance.now() / 1000, ...usage, frames, framesEver, heapMb, ...files };
    },
  };
}

export type Site = Awaited<ReturnType<typeof openSite>>;
export type Sample = Awaited<ReturnType<Site["sample"]>>;
