import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { PictureEncoder } from "../../../inference/picture-encoder.ts";
import type { Provider } from "../../../inference/providers.ts";
import { openSession, type Runtime, type Session, type Tensor } from "../../../inference/runtime.ts";
import { HEAD_SIZE, PICTURE_PX, type TextShape, THREADS } from "../architecture.ts";

/** A piece of a prompt: a token id, or the tokens of a picture from `Network.see`. */
export type Piece = number | Float32Array;

/** The decoder after reading some tokens. It is never changed, so several prompts can go on from one. */
export interface DecoderState {
  readonly length: number;
  readonly logits: Float32Array;
  /** The natural logarithm of the odds that the next token is a yes rather than a no. */
  readonly yesLogOdds: number;
  readonly cache: Readonly<Record<string, Tensor>>;
}

/** The two converted graphs of a model: pictures to tokens, and tokens to the odds of the next one. */
export class Network {
  readonly #runtime: Runtime;
  readonly #vision: PictureEncoder;
  readonly #text: Session;
  readonly #shape: TextShape;
  readonly #embeddings: number;

  static async open(runtime: Runtime, folder: string): Promise<Network> {
    const vision = new PictureEncoder(runtime, { folder, sidePx: PICTURE_PX, threads: THREADS });
    await vision.open("cpu");
    return new Network(
      runtime,
      folder,
      vision,
      await openSession(runtime, join(folder, "text.onnx"), THREADS),
    );
  }

  private constructor(runtime: Runtime, folder: string, vision: PictureEncoder, text: Session) {
    this.#runtime = runtime;
    this.#vision = vision;
    this.#text = text;
    this.#shape = JSON.parse(readFileSync(join(folder, "shape.json"), "utf8"));
    this.#embeddings = openSync(join(folder, "embeddings.f32"), "r");
  }

  /** `rgb` is a square of `PICTURE_PX`, as rows of RGB bytes. */
  see(rgb: Uint8Array, provider: Provider = "cpu"): Promise<Float32Array> {
    return this.#vision.encode(rgb, provider);
  }

  async read(pieces: readonly Piece[], earlier?: DecoderState): Promise<DecoderState> {
    const { Tensor } = this.#runtime.onnx;
    const { width, layers, keyValueHeads } = this.#shape;
    const embeddings = this.#embed(pieces);
    const count = embeddings.length / width;
    const length = count + (earlier?.length ?? 0);

    const inputs: Record<string, Tensor> = {
      embeddings: new Tensor("float32", embeddings, [1, count, width]),
      last_position: new Tensor("int32", Int32Array.of(length - 1), [1]),
      total_length: new Tensor("int32", Int32Array.of(length), []),
    };
    const empty = new Tensor("float32", new Float32Array(), [1, keyValueHeads, 0, HEAD_SIZE]);
    for (let layer = 0; layer < layers; layer++) {
      for (const name of [`key_${layer}`, `value_${layer}`]) {
        inputs[`past_${name}`] = earlier?.cache[`present_${name}`] ?? empty;
      }
    }
    const { logits, yes_log_odds: odds, ...cache } = await this.#text.run(inputs);
    return { length, logits: (logits as Tensor).data, yesLogOdds: (odds as Tensor).data[0] as number, cache };
  }

  async close(): Promise<void> {
    closeSync(this.#embeddings);
    await Promise.all([this.#vision.close(), this.#text.release()]);
  }

  /** A prompt needs a few rows of the embedding table, so the table stays on disk. */
  #embed(pieces: readonly Piece[]): Float32Array {
    const { width } = this.#shape;
    const size = (piece: Piece) => (typeof piece === "number" ? width : piece.length);
    const rows = new Float32Array(pieces.reduce<number>((sum, piece) => sum + size(piece), 0));
    let at = 0;
    for (const piece of pieces) {
      if (typeof piece !== "number") rows.set(piece, at);
      else if (readSync(this.#embeddings, rows, at * 4, width * 4, piece * width * 4) < width * 4) {
        throw new Error("the embeddings are cut short");
      }
      at += size(piece);
    }
    return rows;
  }
}
