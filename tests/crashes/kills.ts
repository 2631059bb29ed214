/** Kills a busy engine, and perhaps its node, again and again. It checks after each kill that nothing was lost or left behind. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, type Sentinel, type SentinelEvent } from "sentinel-vision";
import { Chance } from "../bench/engine/chance.ts";
import { freePort } from "../support/port.ts";
import { audit, filesUnder, PLANTED, plant, withCopy } from "./folder.ts";
import { Ledger } from "./ledger.ts";
import { type Launched, launch, processesIn, running, serve, survivorsIn, until } from "./processes.ts";
import {
  FFMPEG,
  liveCamera,
  movingClip,
  ruleOn,
  type Surroundings,
  surroundings,
  WEBHOOK_DELAY_MS,
} from "./surroundings.ts";

/** Who is killed once the node has stored an event. */
const WITH_NODE = {
  "the node's alert, the node": ["node"],
  "the node's alert, the hub": ["hub"],
  "the node's alert, both": ["node", "hub"],
} as const;

export type Moment = "first start" | "start-up" | "pruning" | "load" | "an alert" | keyof typeof WITH_NODE;

const CHILDREN = {
  "a decoder": /^\S*ffmpeg (?!.*image2pipe).*/,
  "a decoder on a silent camera": /^\S*ffmpeg .*concat/,
  "a clip encoder": /^\S*ffmpeg .*image2pipe/,
  "the capture program": /^\S*sentinel-capture /,
  "a notification command": /^sleep /,
  "perception's worker": /perception\/worker\.js/,
  "the broker": /^\S*nats-server /,
};
const ALWAYS_RUNNING = [
  "a decoder",
  "a decoder on a silent camera",
  "the capture program",
  "a notification command",
];
const NODE_SOURCE = "shed/stream:live";
/** About as long as a node's event takes to be stored on its hub. */
const HOP_MS = 40;

function childrenIn(home: string): string[] {
  const lines = processesIn(home).map(({ words }) => words);
  return Object.entries(CHILDREN).flatMap(([name, sign]) =>
    lines.some((line) => sign.test(line)) ? [name] : [],
  );
}

/** What a trial needs to have a node. It then has perception and deadlines too. */
interface Link {
  readonly address: string;
  readonly cameraUrl: string;
}

class Trial {
  readonly tally = new Map<string, number>();
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), "sentinel-kills-")));
  readonly #homes = {
    hub: mkdtempSync(join(this.#root, "hub-")),
    node: mkdtempSync(join(this.#root, "node-")),
  };
  readonly #engines = new Map<"hub" | "node", Launched>();
  readonly #source = `file:${movingClip(join(this.#root, "card.mp4"))}?loop=true`;
  readonly #world: Surroundings;
  readonly #ledger: Ledger;
  readonly #hasNode: boolean;
  readonly #env: Record<string, string>;
  /** The photo of an event that is too young to be pruned. */
  readonly #anchor: string;
  #startMs = 1000;

  constructor(world: Surroundings, display: string, link: Link | undefined) {
    this.#world = world;
    this.#ledger = new Ledger(world, (what) => this.#count(what));
    this.#hasNode = link !== undefined;
    const { SENTINEL_CACHE, XDG_CACHE_HOME } = process.env;
    this.#env = {
      DISPLAY: display,
      SENTINEL_PERCEPTION: link ? "on" : "off",
      SENTINEL_CACHE,
      XDG_CACHE_HOME,
    };
    // As some installations have. The real decoder is then a grandchild.
    const ffmpeg = join(this.#root, "wrapper");
    writeFileSync(ffmpeg, `#!/bin/sh\n'${FFMPEG}' "$@"\nexit $?\n`, { mode: 0o755 });
    const stuck = {
      type: "command",
      run: ["sh", "-c", "sleep 600; true"],
      timeout_seconds: 60,
      notices: false,
    };
    const shared = { ffmpeg, clips: true, clip_before_seconds: 1, clip_after_seconds: 1, max_rules: 200 };
    const asHub = link && { hub_listen: link.address, hub_address: link.address };
    world.configure(this.#homes.hub, { ...shared, ...asHub }, { stuck });
    const asNode = {
      ...shared,
      confirm_k: 1,
      confirm_n: 1,
      batch_judging: false,
      stream_urls: { live: link?.cameraUrl },
    };
    writeFileSync(join(this.#homes.node, "config.yaml"), JSON.stringify(asNode));
    [this.#anchor] = plant(this.#homes.hub, 1, 1);
  }

  #count(what: string, amount: number | boolean = 1): void {
    this.tally.set(what, (this.tally.get(what) ?? 0) + Number(amount));
  }

  /** Starts it, unless it runs. */
  #engine(name: "hub" | "node"): Launched {
    const engine = this.#engines.get(name) ?? serve(this.#homes[name], { env: this.#env });
    this.#engines.set(name, engine);
    return engine;
  }

  async #client(name: "hub" | "node"): Promise<Sentinel> {
    await running(this.#engine(name));
    return connect({ home: this.#homes[name] });
  }

  /** The signals go out before the first wait, so that they land together and at once. */
  async #end(names: ReadonlyArray<"hub" | "node">): Promise<void> {
    const ending = names.map(async (name) => {
      const engine = this.#engines.get(name);
      if (!engine) return;
      this.#engines.delete(name);
      assert.ok(!engine.isOver(), `The ${name} ended by itself:\n${engine.output.stderr}`);
      if (name === "hub") this.#world.calls.kills += 1;
      await engine.kill();
      if (name === "hub") this.#ledger.notePrinted(engine.output.stdout);
      assert.deepEqual(await survivorsIn(this.#homes[name]), [], `processes outlived the ${name}`);
    });
    await Promise.all(ending);
  }

  close = () => Promise.all([...this.#engines.values()].map((engine) => engine.kill()));

  /** Adds the rules that keep each kind of child at work, and waits until all are. */
  async prepare(): Promise<void> {
    const home = this.#homes.hub;
    if (this.#hasNode) {
      const download = launch(home, ["download"], { env: this.#env });
      assert.equal(await download.done, 0, download.output.stderr);
    }
    const began = performance.now();
    const hub = await this.#client("hub");
    this.#startMs = performance.now() - began;
    const rules = [ruleOn("stream:silent"), ruleOn("screen"), { ...ruleOn(this.#source), notify: ["all"] }];
    for (const rule of rules) await this.#ledger.addPermanent(hub, rule);
    await this.#ledger.addReminderAndCount(hub, "screen");
    if (this.#hasNode) {
      const [{ invite }, node] = [
        await hub.call("invite_node", { name: "shed" }),
        await this.#client("node"),
      ];
      await node.call("join_hub", { invite, offers: ["stream:live"] }).finally(node.close);
      await this.#ledger.addReminderAndCount(hub, NODE_SOURCE);
    }
    const wanted = [...ALWAYS_RUNNING, ...(this.#hasNode ? ["perception's worker", "the broker"] : [])];
    await this.#engine("hub").until(
      "each kind of child ran",
      () => wanted.every((name) => childrenIn(home).includes(name)),
      200,
    );
    await hub.close();
    await this.#end(["hub"]);
  }

  async #killFirstStart(fraction: number): Promise<void> {
    const home = mkdtempSync(join(this.#root, "new-"));
    this.#world.configure(home);
    const engine = serve(home, { env: this.#env });
    await engine
      .until("it made its database", () => existsSync(join(home, "sentinel.db")), 1)
      .then(() => sleep(30 * fraction))
      .finally(engine.kill);
    assert.deepEqual(await survivorsIn(home), [], "processes outlived the engine");
    this.#count(
      "Kills before the schema was complete",
      withCopy(home, (db) => !db.pragma("user_version", { simple: true })),
    );
    const client = await connect({ home });
    assert.equal((await client.call("rules")).count, 0);
    await client.close();
    audit(home);
  }

  async #killStarting(moment: "start-up" | "pruning", fraction: number): Promise<void> {
    // A hub that has outlived its node must make way.
    await this.#end(["hub"]);
    const old = moment === "pruning" ? plant(this.#homes.hub, 400, 30) : [];
    const hub = this.#engine("hub");
    if (moment === "pruning")
      await hub.until("it pruned", () => !existsSync(old[0]) || !existsSync(old[399]), 1);
    await sleep((moment === "pruning" ? 10 : this.#startMs) * fraction);
    await this.#end(["hub"]);
  }

  async #untilAlert(fraction: number): Promise<void> {
    const before = this.#world.calls.begun;
    await this.#engine("hub").until("it alerted", () => this.#world.calls.begun > before, 5);
    // One kill in six comes just after the webhook's answer.
    await sleep(1.2 * WEBHOOK_DELAY_MS * fraction);
  }

  async #untilNodeEvent(fraction: number): Promise<void> {
    const stored = () =>
      readFileSync(join(this.#homes.node, "sentinel.log"), "utf8")
        .match(/Event \d+ was stored/g)
        ?.at(-1);
    const before = stored();
    await this.#engine("node").until("the node stored an event", () => stored() !== before, 10);
    await sleep(2 * HOP_MS * fraction ** 2);
  }

  /** Returns the alerts that had arrived by then. */
  async #killAtWork(moment: Moment, fraction: number, victims: ReadonlyArray<"hub" | "node">) {
    const needsNode = moment in WITH_NODE;
    if (this.#hasNode) this.#engine("node");
    const client = await this.#client("hub");
    if (this.#hasNode) await this.#ledger.keepDeadline(client, "screen");
    let goesOn = true;
    const load = this.#ledger.load(client, needsNode ? NODE_SOURCE : this.#source, () => goesOn);
    const due = needsNode
      ? this.#untilNodeEvent(fraction)
      : moment === "load"
        ? sleep(3000 * fraction)
        : this.#untilAlert(fraction);
    // Listing the processes takes too long to come between the moment and the kill.
    let children: string[] = [];
    const listing = setInterval(() => {
      children = victims.flatMap((name) => childrenIn(this.#homes[name]));
    }, 250);
    await Promise.race([load, due]).finally(() => clearInterval(listing));
    goesOn = false;
    const arrived = [...this.#world.alerts];
    const settled = victims.includes("hub") ? load.catch(() => undefined) : load;
    await Promise.all([this.#end(victims), settled]);
    await client.close();
    for (const child of new Set(children)) this.#count(`Kills with ${child} running`);
    return arrived;
  }

  async kill(moment: Moment, fraction: number): Promise<void> {
    this.#count(`Kills at ${moment}`);
    if (moment === "first start") return this.#killFirstStart(fraction);
    const victims: ReadonlyArray<"hub" | "node"> = WITH_NODE[moment] ?? ["hub"];
    const isStarting = moment === "start-up" || moment === "pruning";
    if (isStarting) await this.#killStarting(moment, fraction);
    const arrived = isStarting ? [] : await this.#killAtWork(moment, fraction, victims);

    const onNode = victims.includes("node") ? this.#ledger.checkNode(this.#homes.node) : [];
    const fromNode = onNode.filter(({ rule_id, at_ms }) =>
      arrived.every((alert) => alert.rule_id !== rule_id || Date.parse(alert.ts_utc) + 1000 <= at_ms),
    );
    const hub = victims.includes("hub") ? this.#ledger.checkHub(this.#homes.hub) : undefined;
    const fromHub = hub?.raised.filter(({ id }) => !hub.received.has(id)) ?? [];
    this.#count("Kills with an alert in flight", fromHub.length + fromNode.length > 0);
    this.#count("Kills of a hub that owed an alert", fromHub.length > 0);
    this.#count("Kills of a node whose alert had not arrived", fromNode.length > 0);
    if (!hub) return;
    this.#count(
      "Kills with pruning half done",
      hub.strays.some((path) => path.includes(PLANTED)) || !hub.isIndexWhole,
    );
    // A file without a row is spared for an hour, in case another process is about to give it one.
    for (const path of hub.strays) utimesSync(path, 0, 0);
  }

  async #stop(name: "hub" | "node"): Promise<void> {
    const engine = this.#engine(name);
    engine.child.kill("SIGTERM");
    await until(() => `the ${name} stopped`, engine.isOver);
    assert.deepEqual([await engine.done, await survivorsIn(this.#homes[name])], [0, []]);
  }

  /** Lets the engines catch up, and stops them properly. */
  async finish(): Promise<void> {
    const home = this.#homes.hub;
    await this.#end(["hub"]);
    const { strays: leftovers } = this.#ledger.checkHub(home);
    for (const path of leftovers) utimesSync(path, 0, 0);
    const hub = this.#engine("hub");
    if (this.#hasNode) this.#engine("node");
    await running(hub);
    const owing = this.#ledger.owing;
    await until(
      () => `these rules had alerted: ${owing()}\n${hub.output.stderr}`,
      () => owing().length === 0,
      100,
      180_000,
    );
    const isOld = (path: string) => path.includes(PLANTED) && path !== this.#anchor;
    await hub.until(
      "it had tidied up",
      () => !leftovers.some(existsSync) && !filesUnder(join(home, "snapshots")).some(isOld),
    );
    if (this.#hasNode) {
      await this.#stop("node");
      this.#ledger.checkNode(this.#homes.node);
    }
    // Reminders would go on raising alerts.
    const client = await connect({ home });
    await this.#ledger.pauseReminders(client);
    const hasArrived = ({ rule_id, event_id, silenced }: SentinelEvent) =>
      silenced ||
      rule_id === PLANTED ||
      this.#world.alerts.some((alert) => alert.rule_id === rule_id && alert.event_id >= event_id);
    const haveAll = async () => (await client.call("events", { limit: 100 })).events.every(hasArrived);
    await hub.until("the pending alerts had arrived", haveAll, 500).finally(client.close);
    await this.#stop("hub");

    const { own, raised, received, clips, strays, events, isIndexWhole } = this.#ledger.checkHub(home);
    assert.deepEqual(strays, [], "files without a row were left");
    assert.equal(events.size, own.length + 1, "old events were left");
    assert.ok(isIndexWhole, "the search index was left unfinished");
    assert.equal(received.size, raised.length, "alerts were left unsent");
    this.#count("Events stored", raised.length);
    this.#count(
      "Events stored that came from the node",
      raised.filter(({ source }) => source === NODE_SOURCE).length,
    );
    this.#count("Events whose alert arrived", received.size);
    this.#count(
      "Alerts cut off by a kill, and sent again",
      this.#world.calls.begun - this.#world.alerts.length,
    );
    this.#count("Alerts that arrived twice", this.#world.alerts.length - received.size);
    this.#count("Clips stored", clips);
    rmSync(this.#root, { recursive: true });
  }
}

/** Rejects at the first broken promise, and leaves its data folders. Otherwise it counts what was put to the test. */
export async function killRepeatedly(
  moments: ReadonlyArray<Moment>,
  seed: string,
  { hasNode = false, onKill = (): unknown => undefined } = {},
) {
  const [world, camera] = [await surroundings(), await liveCamera()];
  const screen = spawn(
    "Xvfb",
    ["-displayfd", "1", "-screen", "0", "320x240x24", "-nolisten", "tcp", "-noreset"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  let trial: Trial | undefined;
  try {
    await once(screen, "spawn");
    const display = `:${String(await once(screen.stdout, "data")).trim()}`;
    const link = hasNode ? { address: `127.0.0.1:${await freePort()}`, cameraUrl: camera.url } : undefined;
    trial = new Trial(world, display, link);
    const chance = new Chance(seed);
    await trial.prepare();
    for (const [index, moment] of moments.entries()) {
      await trial.kill(moment, chance.between(0, 1)).catch((cause) => {
        throw new Error(`Kill ${index + 1} of seed ${seed}, at ${moment}: ${cause.message}`, { cause });
      });
      onKill();
    }
    await trial.finish();
    return trial.tally;
  } finally {
    await trial?.close();
    screen.kill();
    camera.close();
    world.close();
  }
}
