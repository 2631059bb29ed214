/** Runs real Hermes in a home of its own, from which it can reach only the test's own servers. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import Sqlite from "@sentinel-vision/sqlite";
import { expect, onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import { scratch } from "../support/scratch.ts";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));
export const CHECKOUT = at("../..");
export const PLUGIN = at("../../packages/plugin/hermes");
export const BIN = at("../../.tools/hermes/bin");

export interface HomeOptions {
  /** An OpenAI-compatible server on loopback: Hermes' main model. */
  modelUrl: string;
  /** The other loopback servers that Hermes may reach. */
  reachable?: string[];
  /** A chat server on loopback, which the gateway then has as its platform `loopchat`. */
  chatsUrl?: string;
  /** Sentinel's settings. */
  settings?: object;
  /** More of `config.yaml`, by top-level key. */
  config?: object;
  /** The profile's `.env`. */
  secrets?: Record<string, string>;
  /** False leaves the plugin out. By default the checkout's is linked in and enabled. */
  plugin?: boolean;
}

/** Waits until `check` stops throwing. */
export const until = <A>(check: () => A | Promise<A>) =>
  vi.waitFor(check, { timeout: 100_000, interval: 100 });

export function hermesHome({
  modelUrl,
  reachable = [],
  chatsUrl,
  settings,
  config,
  secrets,
  plugin = true,
}: HomeOptions) {
  const user = scratch();
  const home = join(user, ".hermes");
  const data = join(home, "plugin-data", "sentinel-vision", "engine");
  mkdirSync(join(home, "plugins"), { recursive: true });
  if (plugin) symlinkSync(PLUGIN, join(home, "plugins", "sentinel-vision"));
  if (chatsUrl) symlinkSync(at("loopchat"), join(home, "plugins", "loopchat"));
  const configure = (more: object = {}) =>
    writeFileSync(
      join(home, "config.yaml"),
      stringify({
        model: { provider: "custom", base_url: modelUrl, default: "scripted", context_length: 128_000 },
        agent: { api_max_retries: 1 },
        plugins: {
          enabled: [...(plugin ? ["sentinel-vision"] : []), ...(chatsUrl ? ["loopchat"] : [])],
          entries: {
            "sentinel-vision": {
              settings: { perception: false, ...settings },
              ...(chatsUrl && plugin && { allow_gateway_injection: true }),
            },
          },
        },
        ...(chatsUrl && { platforms: { loopchat: { enabled: true } } }),
        // Hermes would otherwise take turns of its own, to review the conversation.
        memory: { nudge_interval: 0 },
        skills: { creation_nudge_interval: 0 },
        tools: { tool_search: false },
        security: { allow_lazy_installs: false, tirith_enabled: false },
        ...config,
        ...more,
      }),
    );
  configure();
  const chatSecrets = chatsUrl && {
    LOOPCHAT_URL: chatsUrl,
    LOOPCHAT_ALLOW_ALL_USERS: "true",
    LOOPCHAT_HOME_CHANNEL: "9999",
  };
  const lines = Object.entries({ OPENAI_API_KEY: "no-key", ...chatSecrets, ...secrets }).map(
    (pair) => `${pair.join("=")}\n`,
  );
  writeFileSync(join(home, ".env"), lines.join(""));
  const env = {
    HOME: user,
    HERMES_HOME: home,
    PATH: [BIN, dirname(process.execPath), process.env.PATH].join(":"),
    LANG: "C.UTF-8",
    TERM: "xterm",
    PYTHONUNBUFFERED: "1",
    PYTHONPATH: at("loopback-only"),
    LOOPBACK_PORTS: [modelUrl, ...reachable, ...(chatsUrl ? [chatsUrl] : [])]
      .map((url) => new URL(url).port)
      .join(" "),
    SENTINEL_FFMPEG: process.env.SENTINEL_FFMPEG,
  };

  /** Throws when no engine has an address. */
  const enginePid = (): number => JSON.parse(readFileSync(join(data, "engine.json"), "utf8")).pid;
  // This runs after the processes below have ended. The home cannot be removed while an engine still writes to it.
  onTestFinished(() =>
    until(() => {
      if (!existsSync(join(data, "serve.lock"))) return;
      const lock = new Sqlite(join(data, "serve.lock"), { timeout: 0 });
      try {
        lock.pragma("journal_mode = MEMORY");
        lock.prepare("BEGIN IMMEDIATE").run();
      } finally {
        lock.close();
      }
    }),
  );

  /** The process is killed when the test ends, and the engine then stops by itself. */
  function start(args: string[], program = join(BIN, "hermes"), ending: NodeJS.Signals = "SIGKILL") {
    const child = spawn(program, args, { cwd: user, env });
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
      });
    const done = new Promise<number | null>((resolve) => child.on("close", resolve));
    onTestFinished(async () => {
      if (child.kill(ending)) await once(child, "exit");
    });
    return { child, output: () => output, done: done.then((code) => ({ code, output })) };
  }

  return {
    user,
    home,
    /** The engine's data folder, for `SENTINEL_HOME`. */
    data,
    env,
    configure,
    start,
    run(args: string[], program?: string) {
      const { child, done } = start(args, program);
      child.stdin.end();
      return done;
    },
    enginePid,
    /** An interactive session, at its prompt. */
    async terminal() {
      const { child, output, done } = start(
        [at("terminal.py"), "hermes", "--cli"],
        join(BIN, "python"),
        "SIGTERM",
      );
      const shows = (pattern: RegExp) =>
        until(() => expect(stripVTControlCharacters(output())).toMatch(pattern));
      await shows(/❯/);
      return { shows, done, type: (line: string) => void child.stdin.write(`${line}\r`) };
    },
  };
}

/** A process that has ended, and that nobody has reaped, is not running. */
export function isRunning(pid: number): boolean {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" });
  return /^\s*[^Z\s]/.test(stdout);
}
