/** A real `sentinel serve`, and the means to see what it uses. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { connect } from "../../packages/plugin/src/app/library/client.ts";
import { PASSWORD } from "./cameras.ts";
import { end, until, usageOf } from "./processes.ts";

const BIN = fileURLToPath(new URL("../../packages/plugin/bin/sentinel.js", import.meta.url));
const PROBE = new URL("probe.js", import.meta.url).href;

/** Takes the means to stop what was just started. They are to be used in the opposite order. */
export type OnStart = (stop: () => unknown) => void;

interface Settings {
  readonly stream_urls: object;
  readonly substream_urls: object;
  readonly [name: string]: unknown;
}

export async function startEngine(home: string, settings: Settings, onStart: OnStart) {
  mkdirSync(home);
  writeFileSync(join(home, "config.yaml"), JSON.stringify(settings));
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^SENTINEL_(?!FFMPEG$|CACHE$)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), SENTINEL_HOME: home, CAMERA_PASSWORD: PASSWORD };
  if (settings.perception && settings.model)
    await promisify(execFile)(process.execPath, [BIN, "download"], { env });

  const command = [BIN, "serve", "--json", "--no-open", "--port", "0"];
  const engine = spawn(process.execPath, ["--expose-gc", "--import", PROBE, ...command], {
    env,
    // As a service runs. Linux would otherwise give the engines and all the cameras one share of a busy machine.
    detached: true,
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  onStart(() => end(engine, "SIGTERM"));
  let complaints = "";
  engine.stderr.on("data", (text) => {
    complaints += text;
  });
  const alerts: Array<{ rule_id: string; source: string; ts_utc: string }> = [];
  const notices: string[] = [];
  createInterface(engine.stdout).on("line", (line) => {
    const told = JSON.parse(line);
    if (told.type === "event") alerts.push(told);
    if (told.type === "notice") notices.push(told.message);
  });
  const checkAlive = () => {
    if (!engine.connected) throw new Error(`The engine in ${home} has ended.\n${complaints}`);
  };
  await until("the engine runs", () => checkAlive() ?? complaints.includes("The engine is running"));
  const client = await connect({ home, env: {} });
  onStart(client.close);

  const cameras = Object.keys(settings.stream_urls).map((name) => `stream:${name}`);
  const sizeMb = (name: string) => (statSync(join(home, name), { throwIfNoEntry: false })?.size ?? 0) / 1e6;
  return {
    ...{ home, client, alerts, notices },
    /** A decoder and its watchdog for each stream. */
    children: 2 * (cameras.length + Object.keys(settings.substream_urls).length),
    complaints: () => complaints,
    async areAll(state: string) {
      const { sources } = await client.call("status");
      return cameras.every((label) => sources.some((each) => each.label === label && each.state === state));
    },
    /** With `collect`, the garbage goes first, so that the heap's size is what is in use. */
    async sample({ collect = false } = {}) {
      checkAlive();
      const usage = usageOf(engine.pid);
      engine.send({ collect });
      const [inside] = await once(engine, "message", { signal: AbortSignal.timeout(60_000) });
      const { frames, framesEver, heapMb, codeMb } = inside as Record<string, number>;
      const files = { databaseMb: sizeMb("sentinel.db"), walMb: sizeMb("sentinel.db-wal") };
      return { ...usage, frames, framesEver, heapMb, codeMb, ...files };
    },
  };
}

export type Engine = Awaited<ReturnType<typeof startEngine>>;
export type Sample = Awaited<ReturnType<Engine["sample"]>>;
