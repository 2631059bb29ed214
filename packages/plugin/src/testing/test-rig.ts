import { expect, onTestFinished } from "vitest";
import { JudgeError } from "../services/judge/judge-error.ts";
import { Cluster } from "./cluster.ts";
import { Rig, type RigOptions } from "./rig.ts";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

/** A rig that is stopped when the test ends, and must by then have let go of every frame. */
export function rigged(options?: RigOptions): Rig {
  const rig = new Rig(options);
  onTestFinished(async () => {
    await rig.stop();
    expect(rig.stage.framesHeld, "frames never released").toBe(0);
    rig.db.close();
  });
  return rig;
}

export function modelAway(rig: Rig): void {
  rig.model.script = () => new JudgeError({ kind: "busy", message: "It is overloaded." });
}

/** A running hub with the node `home`, which offers `stream:door`. `more` may add to it before it starts. */
export async function clustered(hub?: RigOptions, home?: RigOptions, more?: (cluster: Cluster) => void) {
  const cluster = new Cluster(hub);
  const stream_urls = { door: "rtsp://door.test/1", garden: "rtsp://garden.test/1" };
  const node = cluster.addNode("home", ["door"], { ...home, settings: { stream_urls, ...home?.settings } });
  more?.(cluster);
  const door = node.stageOf("stream:door");
  onTestFinished(async () => {
    await cluster.stop();
    expect(door.framesHeld, "frames never released").toBe(0);
  });
  await cluster.start();
  const show = (shows: string, seconds = MINUTE, stage = door) => {
    stage.cut(shows);
    return node.pass(seconds);
  };
  return { cluster, network: cluster.network, hub: cluster.hub, node, door, show };
}
