/** The engines of a story, and the link between them, which misbehaves when the story says so. */
import { Cluster } from "../../packages/plugin/src/testing/cluster.ts";
import type { Network } from "../../packages/plugin/src/testing/network.ts";
import { Rig } from "../../packages/plugin/src/testing/rig.ts";
import { Chance } from "../bench/engine/chance.ts";
import { HUB, type LinkSpell } from "./nodes-story.ts";
import { UnreliableModel, unreliableCarrier, type World } from "./outside.ts";
import { unreliablePerception } from "./perception.ts";
import { holds } from "./spans.ts";
import { SOURCES } from "./story.ts";

export const CHANNEL = "notify:phone";

function makeUnreliable(network: Network, { story, now }: World): void {
  const chance = new Chance(`link ${story.seed}`);
  const has = (kind: LinkSpell["kind"], ...ends: string[]) =>
    story.linkSpells.some((spell) => spell.kind === kind && ends.includes(spell.node) && holds(spell, now()));
  network.isLost = (from, to) => has("deaf", to) || (has("lossy", from, to) && chance.happens(0.2));
  network.isRepeated = (from) => has("repeating", from);
  network.extraDelayMs = (from, to) => (has("slow", from, to) ? chance.skewed(50, 8000) : 0);
}

export function machinesOf(world: World): { rigs: Map<string, Rig>; network?: Network } {
  const { story } = world;
  const channels = story.hasChannel ? { phone: { type: "webhook", url: "https://phone.invalid/" } } : {};
  const perceptionOn = (machine: string) =>
    story.hasPerception ? { perception: unreliablePerception(machine, world) } : {};
  const options = {
    ...perceptionOn(HUB),
    start: "2026-03-02T00:00:00Z",
    settings: { ...story.settings, channels },
    models: story.models.map((name) => new UnreliableModel(name, HUB, world)),
    carried: ["local", "chats", CHANNEL],
    carrier: unreliableCarrier(world),
  };
  if (story.nodes.length === 0) return { rigs: new Map([[HUB, new Rig(options)]]) };
  const cluster = new Cluster(options);
  for (const { name, hasModel, skewSeconds } of story.nodes) {
    const offers = SOURCES.filter((source) => story.machineOf.get(source) === name);
    const models = hasModel ? [new UnreliableModel(`the model of ${name}`, name, world)] : [];
    cluster.addNode(name, offers, { settings: story.settings, models, ...perceptionOn(name) }).skew.ms =
      skewSeconds * 1000;
  }
  makeUnreliable(cluster.network, world);
  return { rigs: new Map([[HUB, cluster.hub], ...cluster.nodes]), network: cluster.network };
}
