/** The bytes of a camera's reply, unpacked. */
import { pipeline, type Transform } from "node:stream";
import { constants, createBrotliDecompress, createInflateRaw, createUnzip } from "node:zlib";
import { SourceFailure } from "../failure.ts";
import { isJpeg } from "../jpeg-splitter.ts";
import type { Reply } from "./http-connection.ts";

/** Enough to tell what a body is. */
const OPENING_BYTES = 12;

export interface Body {
  /** Its first bytes. They are few only if the body is short. */
  readonly opening: Buffer;
  /** All of it, the opening included. */
  readonly chunks: AsyncIterable<Buffer>;
}

async function peek(source: AsyncIterable<Buffer>): Promise<Body> {
  const rest = source[Symbol.asyncIterator]();
  let opening = Buffer.alloc(0);
  while (opening.length < OPENING_BYTES) {
    const { done, value } = await rest.next();
    if (done) break;
    opening = Buffer.concat([opening, value]);
  }
  async function* all() {
    yield opening;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { opening, chunks: all() };
}

/** The bytes count for more than the header, which a camera may leave out or send in error. */
function unpackerFor(opening: Buffer, encoding: string): Transform | undefined {
  // What has come of a reply that ends early is unpacked too.
  const lenient = { finishFlush: constants.Z_SYNC_FLUSH };
  if (opening[0] === 0x1f && opening[1] === 0x8b) return createUnzip(lenient);
  if (isJpeg(opening)) return undefined;
  if (/deflate/i.test(encoding))
    return (((opening[0] ?? 0) & 0x0f) === 8 ? createUnzip : createInflateRaw)(lenient);
  return /^br$/i.test(encoding)
    ? createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })
    : undefined;
}

async function* unpacked(chunks: AsyncIterable<Buffer>, unpacker: Transform): AsyncGenerator<Buffer> {
  try {
    // A failure destroys the unpacker, and so is thrown here.
    yield* pipeline(chunks, unpacker, () => {});
  } catch (error) {
    if (error instanceof SourceFailure) throw error;
    throw new SourceFailure("not-image", "The camera's compressed reply is damaged. Restart the camera.");
  }
}

export async function bodyOf(reply: Reply): Promise<Body> {
  const sent = await peek(reply.body);
  const unpacker = unpackerFor(sent.opening, reply.all("content-encoding").join());
  return unpacker ? peek(unpacked(sent.chunks, unpacker)) : sent;
}
