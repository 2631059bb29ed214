/** Runs a picture encoder on a provider and on the CPU, and compares them. It runs in a process of its own. */
import { PictureEncoder, type PictureGraph } from "./picture-encoder.ts";
import type { Accelerated, Provider } from "./providers.ts";
import { loadRuntime } from "./runtime.ts";

export interface TrialJob extends PictureGraph {
  readonly job: "trial";
  readonly runtime: string;
  readonly provider: Accelerated;
}

export interface Trial {
  /** The distance from the CPU's result for the same graph, as a share of that result's length. */
  readonly difference: number;
  /** The provider's time as a share of the CPU's, by the clock. */
  readonly time: number;
}

/** Waves of colour with some edges. Each `seed` gives another picture. */
const testPicture = (sidePx: number, seed: number): Uint8Array =>
  Uint8Array.from({ length: 3 * sidePx ** 2 }, (_, at) => {
    const [colour, pixel] = [at % 3, Math.floor(at / 3)];
    const [x, y] = [(pixel % sidePx) / sidePx, Math.floor(pixel / sidePx) / sidePx];
    const wave = Math.sin(seed + (5 + colour) * x + 3 * seed * y * (colour - x));
    return Math.hypot(x - 0.3 * seed, y - 0.5) < 0.2 ? 90 * ((colour + seed) % 3) : 128 + 100 * wave;
  });

export async function runTrial(job: TrialJob): Promise<Trial> {
  const encoder = new PictureEncoder(loadRuntime(job.runtime), job);
  const picture = testPicture(job.sidePx, 2);
  const timed = async (provider: Provider) => {
    await encoder.open(provider);
    const began = performance.now();
    return { values: await encoder.encode(picture, provider), ms: performance.now() - began };
  };
  // A provider's first run compiles its programs. With another picture, a result that is stale shows too.
  await encoder.encode(testPicture(job.sidePx, 1), job.provider);
  const [theirs, reference, cpus] = [await timed(job.provider), await timed("reference"), await timed("cpu")];
  const lengthOf = (values: Float32Array) => Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0));
  const errors = reference.values.map((value, at) => value - (theirs.values[at] ?? 0));
  return { difference: lengthOf(errors) / lengthOf(reference.values), time: theirs.ms / cpus.ms };
}
