import { closeSync, fsyncSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const FLOAT = 1;
export const INT32 = 6;
export const UINT8 = 2;
const INT8 = 3;
const INT64 = 7;

type Values = Float32Array | Uint8Array | Int8Array | BigInt64Array;
type Dimensions = ReadonlyArray<number | string>;
type Attributes = Readonly<Record<string, number | readonly number[] | { readonly float: number }>>;

/** ONNX Runtime maps weights from disk only when they start on a page boundary. */
const PAGE_BYTES = 4096;
const INLINE_BYTES = 256;
const STANDARD_OPERATORS = [text(1, ""), integer(2, 17)];

/**
 * Writes one ONNX graph as `NAME.onnx`, streaming its weights to `NAME.weights` so that they are never all
 * in memory. The bare numbers are field numbers of `onnx.proto`.
 */
export class OnnxWriter {
  readonly #path: string;
  readonly #name: string;
  readonly #weights: number;
  readonly #graph: Buffer[] = [];
  #weightBytes = 0;
  #names = 0;

  constructor(folder: string, name: string) {
    this.#path = join(folder, `${name}.onnx`);
    this.#name = name;
    this.#weights = openSync(join(folder, `${name}.weights`), "w");
  }

  input(name: string, type: number, dimensions: Dimensions): string {
    this.#graph.push(valueInfo(11, name, type, dimensions));
    return name;
  }

  /** Marks a value as a result of the graph. */
  output(name: string, dimensions: Dimensions): void {
    this.#graph.push(valueInfo(12, name, FLOAT, dimensions));
  }

  constant(values: Values, dimensions: readonly number[] = [values.length]): string {
    const name = this.newName();
    const bytes = Buffer.from(values.buffer, values.byteOffset, values.byteLength);
    const data = bytes.length <= INLINE_BYTES ? [message(9, bytes)] : this.#store(bytes);
    const shape = dimensions.map((size) => integer(1, size));
    this.#graph.push(message(5, ...shape, integer(2, elementType(values)), text(8, name), ...data));
    return name;
  }

  scalar(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** Adds an operator, written `Name` or `domain:Name`, and returns the name of its first output. */
  node(
    operator: string,
    inputs: readonly string[],
    attributes: Attributes = {},
    outputs: readonly [string, ...string[]] = [this.newName()],
  ): string {
    this.#graph.push(node(1, operator, inputs, outputs, attributes));
    return outputs[0];
  }

  newName(): string {
    return `v${this.#names++}`;
  }

  finish(): void {
    fsyncSync(this.#weights);
    closeSync(this.#weights);
    const model = [
      integer(1, 8),
      message(7, text(2, this.#name), ...this.#graph),
      message(8, ...STANDARD_OPERATORS),
      message(8, text(1, "com.microsoft"), integer(2, 1)),
    ];
    writeFileSync(this.#path, Buffer.concat(model), { flush: true });
  }

  #store(bytes: Buffer): Buffer[] {
    const place = { location: `${this.#name}.weights`, offset: this.#weightBytes, length: bytes.length };
    const padding = Buffer.alloc((PAGE_BYTES - (bytes.length % PAGE_BYTES)) % PAGE_BYTES);
    writeFileSync(this.#weights, bytes);
    writeFileSync(this.#weights, padding);
    this.#weightBytes += bytes.length + padding.length;
    const entries = Object.entries(place).map(([key, value]) =>
      message(13, text(1, key), text(2, `${value}`)),
    );
    return [...entries, integer(14, 1)];
  }
}

interface Definition {
  /** One of the domain `com.microsoft`. */
  readonly operator: string;
  /** As long as `operator`, so that the lengths in the file stay true. */
  readonly newName: string;
  readonly inputs: readonly string[];
  readonly attributes: readonly string[];
  /** The last one's output is `result`. */
  readonly steps: ReadonlyArray<
    readonly [output: string, operator: string, inputs: readonly string[], attributes?: Attributes]
  >;
}

/** A written graph in which standard operators do the work of one of ONNX Runtime's own. */
export function redefined(
  model: Buffer,
  { operator, newName, inputs, attributes, steps }: Definition,
): Buffer {
  const renamed = Buffer.from(model.toString("latin1").replaceAll(operator, newName), "latin1");
  const definition = message(
    25,
    text(1, newName),
    ...inputs.map((name) => text(4, name)),
    text(5, "result"),
    ...attributes.map((name) => text(6, name)),
    ...steps.map(([output, step, from, given]) => node(7, step, from, [output], given)),
    message(9, ...STANDARD_OPERATORS),
    text(10, "com.microsoft"),
  );
  return Buffer.concat([renamed, definition]);
}

function node(
  field: number,
  operator: string,
  inputs: readonly string[],
  outputs: readonly string[],
  attributes: Attributes = {},
): Buffer {
  const colon = operator.indexOf(":");
  return message(
    field,
    ...inputs.map((name) => text(1, name)),
    ...outputs.map((name) => text(2, name)),
    text(4, operator.slice(colon + 1)),
    ...Object.entries(attributes).map(([name, value]) => attribute(name, value)),
    text(7, operator.slice(0, Math.max(colon, 0))),
  );
}

function elementType(values: Values): number {
  if (values instanceof Float32Array) return FLOAT;
  if (values instanceof Int8Array) return INT8;
  return values instanceof Uint8Array ? UINT8 : INT64;
}

function valueInfo(field: number, name: string, type: number, dimensions: Dimensions): Buffer {
  const shape = dimensions.map((size) =>
    message(1, typeof size === "string" ? text(2, size) : integer(1, size)),
  );
  return message(field, text(1, name), message(2, message(1, integer(1, type), message(2, ...shape))));
}

function attribute(name: string, value: Attributes[string]): Buffer {
  if (typeof value === "number") return message(5, text(1, name), integer(3, value), integer(20, 2));
  if ("float" in value) return message(5, text(1, name), float(2, value.float), integer(20, 1));
  return message(5, text(1, name), ...value.map((item) => integer(8, item)), integer(20, 7));
}

function varint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
  return Buffer.from([...bytes, Number(rest)]);
}

function integer(field: number, value: number): Buffer {
  return Buffer.concat([varint(field * 8), varint(value)]);
}

function float(field: number, value: number): Buffer {
  return Buffer.concat([varint(field * 8 + 5), Buffer.from(Float32Array.of(value).buffer)]);
}

function text(field: number, value: string): Buffer {
  return message(field, Buffer.from(value));
}

function message(field: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([varint(field * 8 + 2), varint(body.length), body]);
}
