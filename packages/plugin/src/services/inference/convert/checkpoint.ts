import { closeSync, openSync, readSync } from "node:fs";

export interface Weights {
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

export interface Conversion {
  /** Holds the publisher's `model.safetensors` and `tokenizer.json`. */
  readonly from: string;
  readonly to: string;
}

interface TensorHeader {
  readonly dtype: string;
  readonly shape: number[];
  readonly data_offsets: [number, number];
}

/** A `.safetensors` file, read one tensor at a time. */
export class Checkpoint {
  readonly #file: number;
  readonly #entries: Record<string, TensorHeader>;
  readonly #dataStart: number;

  constructor(path: string) {
    this.#file = openSync(path, "r");
    const headerBytes = Number(Buffer.from(this.#bytes(0, 8)).readBigUInt64LE());
    this.#entries = JSON.parse(Buffer.from(this.#bytes(8, headerBytes)).toString());
    this.#dataStart = 8 + headerBytes;
  }

  has(name: string): boolean {
    return name in this.#entries;
  }

  /** The whole tensor, or up to `count` of its rows from `first` on. */
  read(name: string, first = 0, count = Number.POSITIVE_INFINITY): Weights {
    const entry = this.#entries[name];
    if (!entry) throw new Error(`the weights lack ${name}`);
    const [start, end] = entry.data_offsets;
    const [allRows = 1, ...rest] = entry.shape;
    const rowBytes = (end - start) / allRows;
    const rows = Math.max(0, Math.min(count, allRows - first));
    const bytes = this.#bytes(this.#dataStart + start + first * rowBytes, rows * rowBytes);
    const shape = [rows, ...rest];
    if (entry.dtype === "F32") return { shape, values: new Float32Array(bytes) };
    if (entry.dtype === "BF16") return { shape, values: widen(new Uint16Array(bytes)) };
    throw new Error(`${name} is stored as ${entry.dtype}, not as F32 or BF16`);
  }

  close(): void {
    closeSync(this.#file);
  }

  #bytes(position: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    if (readSync(this.#file, bytes, 0, length, position) < length)
      throw new Error("the weights are cut short");
    return bytes.buffer;
  }
}

/** A bfloat16 is the upper half of a float32. */
function widen(halves: Uint16Array): Float32Array {
  const whole = new Uint32Array(halves.length);
  for (let i = 0; i < halves.length; i++) whole[i] = (halves[i] as number) << 16;
  return new Float32Array(whole.buffer);
}
