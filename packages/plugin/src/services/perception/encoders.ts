/** SigLIP 2's two encoders, inside the worker process. */
import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Embedding } from "../../domain/embedding.ts";
import type { Folders } from "../inference/install.ts";
import { PictureEncoder } from "../inference/picture-encoder.ts";
import { loadRuntime, openSession, type Runtime, type Tensor } from "../inference/runtime.ts";
import { PICTURE_PX, TEXT_TOKENS, THREADS, TOKEN_ROW_BYTES, WIDTH } from "./architecture.ts";
import { tokenIdsOf } from "./tokenizer.ts";

export class Encoders {
  readonly #runtime: Runtime;
  readonly #folder: string;
  readonly pictures: PictureEncoder;

  constructor({ runtime, model }: Folders) {
    this.#runtime = loadRuntime(runtime);
    this.#folder = model;
    this.pictures = new PictureEncoder(this.#runtime, {
      folder: model,
      sidePx: PICTURE_PX,
      threads: THREADS,
    });
  }

  /** Texts are few, and the caller keeps their embeddings, so this encoder is not kept in memory. */
  async embedTexts(texts: readonly string[]): Promise<Embedding[]> {
    const tokenizer = JSON.parse(await readFile(join(this.#folder, "tokenizer.json"), "utf8"));
    const session = await openSession(this.#runtime, join(this.#folder, "text.onnx"), THREADS);
    try {
      const embeddings: Embedding[] = [];
      for (const ids of tokenIdsOf(this.#runtime, tokenizer, texts)) {
        const rows = await this.#tokenRows(ids);
        const tokens = new this.#runtime.onnx.Tensor("float32", rows, [1, TEXT_TOKENS, WIDTH]);
        embeddings.push(((await session.run({ tokens })).embedding as Tensor).data);
      }
      return embeddings;
    } finally {
      await session.release();
    }
  }

  async #tokenRows(ids: readonly number[]): Promise<Float32Array> {
    const table = await open(join(this.#folder, "tokens.i8"));
    try {
      const [rows, row] = [new Float32Array(ids.length * WIDTH), Buffer.alloc(TOKEN_ROW_BYTES)];
      const levels = new Int8Array(row.buffer, row.byteOffset + TOKEN_ROW_BYTES - WIDTH, WIDTH);
      for (const [index, id] of ids.entries()) {
        const { bytesRead } = await table.read(row, 0, TOKEN_ROW_BYTES, id * TOKEN_ROW_BYTES);
        if (bytesRead < TOKEN_ROW_BYTES) throw new Error("the token table is cut short");
        const scale = row.readFloatLE();
        rows.set(
          Float32Array.from(levels, (level) => level * scale),
          index * WIDTH,
        );
      }
      return rows;
    } finally {
      await table.close();
    }
  }
}
