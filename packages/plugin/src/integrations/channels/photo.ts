import { readFile } from "node:fs/promises";
import { crc32, deflateSync } from "node:zlib";
import { normalizeImage } from "@sentinel-vision/native";
import { deskScene, HEIGHT, WIDTH } from "../../app/demo/clip-scene.ts";

const SIDES = [1920, 1280, 960, 640, 320];

/** The photo as it is if that fits, else the largest copy that does. Undefined when it is gone or damaged. */
export async function photoWithin(path: string, bytes: number): Promise<Buffer | undefined> {
  try {
    const whole = await readFile(path);
    if (whole.length <= bytes) return whole;
    for (const maxSide of SIDES) {
      const smaller = await normalizeImage(whole, { maxSide, quality: 78 });
      if (smaller.length <= bytes) return smaller;
    }
  } catch {
    // The words still go.
  }
  return undefined;
}

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A drawing, so that a test shows nothing of the user's home to a channel that may be the wrong one. */
export function testPicture(): Promise<Buffer> {
  const [rgb, stride] = [deskScene()(0), WIDTH * 3];
  const rows = Buffer.alloc((stride + 1) * HEIGHT);
  for (let y = 0; y < HEIGHT; y += 1)
    rows.set(rgb.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(WIDTH);
  header.writeUInt32BE(HEIGHT, 4);
  const chunks = [
    pngChunk("IHDR", header),
    pngChunk("IDAT", deflateSync(rows)),
    pngChunk("IEND", Buffer.alloc(0)),
  ];
  return normalizeImage(Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]));
}
