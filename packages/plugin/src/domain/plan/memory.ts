/** Verdicts on scenes that the gate has numbered, so that an equal scene costs nothing. Pure. */
import type { Verdict } from "../verdict.ts";

interface Remembered {
  readonly verdict: Verdict;
  readonly at: number;
  /** The time of the frame that was judged. */
  readonly takenAt: number;
}

/** Each verdict came from a look of its own, so a scene has as many votes as were paid for. */
export type Memory = ReadonlyMap<number, ReadonlyArray<Remembered>>;

/** More than the number of scenes that the gate keeps apart. */
const MAX_SCENES = 32;

export const emptyMemory: Memory = new Map();

export function remember(memory: Memory, scene: number, added: Remembered, keep: number): Memory {
  const others = [...memory].filter(([other]) => other !== scene).slice(1 - MAX_SCENES);
  return new Map([...others, [scene, [...(memory.get(scene) ?? []), added].slice(-keep)]]);
}

/** The gate reports a change a moment after it `began`, so a frame from since then was filed under the wrong scene. */
export const forgetSince = (memory: Memory, began: number): Memory =>
  new Map([...memory].map(([scene, all]) => [scene, all.filter(({ takenAt }) => takenAt < began)]));

/** The verdicts on `scene` that were given after `since`, oldest first. */
export const recall = (memory: Memory, scene: number | undefined, since: number): Verdict[] =>
  (scene === undefined ? [] : (memory.get(scene) ?? []))
    .filter(({ at }) => at > since)
    .map(({ verdict }) => verdict);
