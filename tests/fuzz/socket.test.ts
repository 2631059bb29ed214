import { Duplex } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect } from "vitest";
import { SentinelError } from "../../packages/plugin/src/base/errors.ts";
import { Peer } from "../../packages/plugin/src/transport/socket/peer.ts";
import { anyJson, chunkSizes, chunksOf, damaged, fuzz, textOf, wordsIn } from "./fuzz.ts";

const PIECES = [...wordsIn(`{|}|[|]|"|:|,|"id"|"method"|"error"|"é😀"|1|null`), "\n", "\r\n"];

/** A peer that echoes each request's params, and has one question of its own open. */
async function converse(chunks: Buffer[], maxLineBytes = 1e6) {
  let written = "";
  const socket = new Duplex({
    read() {},
    write(chunk, _, done) {
      written += chunk;
      done();
    },
  });
  const peer = new Peer(socket, async (_, params) => params, maxLineBytes);
  const asked = peer.ask("question").catch((error) => expect(error).toBeInstanceOf(SentinelError));
  for (const chunk of chunks) socket.emit("data", chunk);
  await nextTurn();
  await Promise.all([peer.close(), asked]);
  return written
    .split("\n")
    .slice(1, -1)
    .map((line) => JSON.parse(line));
}

fuzz(
  "socket: each request is answered once, however its bytes arrive",
  fc.asyncProperty(fc.array(fc.string({ unit: "grapheme" })), chunkSizes, async (texts, sizes) => {
    const lines = texts.map(
      (text, id) => `${JSON.stringify({ id, method: "echo", params: { text } })}\r\n\n`,
    );
    expect(await converse(chunksOf(Buffer.from(lines.join("")), sizes))).toEqual(
      texts.map((text, id) => ({ id, result: { text } })),
    );
  }),
  100,
);

const loose = anyJson(textOf(["echo", "input"], 1));
const line = fc.oneof(
  fc
    .record(
      {
        id: fc.oneof(fc.constant(1), loose),
        method: loose,
        params: loose,
        error: fc.record({ code: loose, message: loose }),
      },
      { requiredKeys: [] },
    )
    .map((message) => JSON.stringify(message)),
  damaged(['{"id": 2, "method": "echo", "params": {}}'], PIECES),
);

fuzz(
  "socket: any bytes give the same answers in any chunks, and throw nothing",
  fc.asyncProperty(
    fc.array(line, { maxLength: 4 }),
    chunkSizes,
    fc.integer({ min: 30, max: 400 }),
    async (lines, sizes, limit) => {
      const bytes = Buffer.from(`${lines.join("\n")}\n`);
      expect(await converse(chunksOf(bytes, sizes), limit)).toEqual(await converse([bytes], limit));
    },
  ),
);

fuzz(
  "socket: a request of any depth is answered",
  fc.asyncProperty(fc.constantFrom(1, 1000, 100_000), fc.boolean(), async (depth, isId) => {
    const deep = "[".repeat(depth) + "]".repeat(depth);
    const request = `{"method": "echo", "id": ${isId ? deep : `2, "params": {"a": ${deep}}`}}\n`;
    expect(await converse([Buffer.from(request)])).toHaveLength(1);
  }),
  20,
);
