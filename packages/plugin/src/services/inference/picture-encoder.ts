/** A model's `vision.onnx`, inside a worker process. It is most of a model's work, and the only part that may leave the CPU. */
import { join } from "node:path";
import { causeOf, LocalModelError } from "./failure.ts";
import type { Provider } from "./providers.ts";
import { openSession, type Runtime, type Session, type Tensor } from "./runtime.ts";

export interface PictureGraph {
  readonly folder: string;
  readonly sidePx: number;
  readonly threads: number;
}

export class PictureEncoder {
  readonly #runtime: Runtime;
  readonly #graph: PictureGraph;
  #opened: { readonly provider: Provider; readonly session: Session } | undefined;

  constructor(runtime: Runtime, graph: PictureGraph) {
    this.#runtime = runtime;
    this.#graph = graph;
  }

  /** It is loaded for one provider at a time. */
  async open(provider: Provider): Promise<Session> {
    if (this.#opened?.provider === provider) return this.#opened.session;
    await this.close();
    const { folder, threads } = this.#graph;
    const session = await openSession(this.#runtime, join(folder, "vision.onnx"), threads, provider);
    this.#opened = { provider, session };
    return session;
  }

  /** `rgb` is a square, as rows of RGB bytes. */
  async encode(rgb: Uint8Array, provider: Provider): Promise<Float32Array> {
    const { sidePx } = this.#graph;
    try {
      const pixels = new this.#runtime.onnx.Tensor("uint8", rgb, [1, sidePx, sidePx, 3]);
      const [{ data }] = Object.values(await (await this.open(provider)).run({ pixels })) as [Tensor];
      // An overflow gives the first, and a device that was lost may give the second.
      if (!data.every(Number.isFinite) || data.every((value) => value === 0))
        throw new Error("its result holds no usable numbers");
      return data;
    } catch (error) {
      // The workers word any other error as a damaged model.
      throw provider === "cpu" ? error : new LocalModelError(providerCauseOf(error));
    }
  }

  async close(): Promise<void> {
    const session = this.#opened?.session;
    this.#opened = undefined;
    await session?.release();
  }
}

/** ONNX Runtime puts a place in its source, and the check that failed there, before the cause. */
const providerCauseOf = (error: unknown): string =>
  causeOf(error instanceof Error ? error.message.replace(/^.* was false\. (?=\S)/, "") : error);
