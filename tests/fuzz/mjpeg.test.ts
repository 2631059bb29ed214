import fc from "fast-check";
import { expect, it } from "vitest";
import { JpegSplitter } from "../../packages/plugin/src/services/source/jpeg-splitter.ts";
import { chunkSizes, chunksOf, fuzz } from "./fuzz.ts";

const segment = (marker: number, body: Uint8Array) =>
  Buffer.from([0xff, marker, (body.length + 2) >> 8, (body.length + 2) & 255, ...body]);
const markerish = fc
  .array(fc.constantFrom(0xff, 0xd8, 0xd9, 0, 7), { maxLength: 300 })
  .map((bytes) => Buffer.from(bytes));

/** Its header may hold any bytes, as a thumbnail's would be, and its scan is stuffed. */
const jpeg = fc
  .tuple(markerish, markerish)
  .map(([header, scan]) =>
    Buffer.from([
      0xff,
      0xd8,
      ...segment(0xe1, header),
      ...segment(0xda, Buffer.alloc(3)),
      ...[...scan].flatMap((byte) => (byte === 0xff ? [0xff, 0] : [byte])),
      0xff,
      0xd0,
      0xff,
      0xff,
      0xd9,
    ]),
  );

function split(bytes: Buffer, sizes: number[]): Buffer[] {
  const splitter = new JpegSplitter();
  return chunksOf(bytes, sizes).flatMap((chunk) => splitter.take(chunk).map((image) => Buffer.from(image)));
}

const between = fc.oneof(
  fc.string().map((text) => Buffer.from(text)),
  jpeg.map((cut) => cut.subarray(0, -5)),
);

fuzz(
  "MJPEG: every whole image is found, whatever lies between and however the bytes arrive",
  fc.property(fc.array(fc.tuple(between, jpeg)), chunkSizes, (parts, sizes) => {
    expect(split(Buffer.concat(parts.flat()), sizes)).toEqual(parts.map(([, image]) => image));
  }),
  100,
);

fuzz(
  "MJPEG: any bytes give the same images in any chunks",
  fc.property(fc.array(fc.oneof(jpeg, markerish)), chunkSizes, (parts, sizes) => {
    const bytes = Buffer.concat(parts);
    const images = split(bytes, [bytes.length]);
    expect(split(bytes, sizes)).toEqual(images);
    for (const image of images)
      expect([image.readUInt16BE(0), image.readUInt16BE(image.length - 2)]).toEqual([0xffd8, 0xffd9]);
  }),
  100,
);

it("refuses an image that never ends", () => {
  expect(() =>
    split(Buffer.concat([Buffer.from([0xff, 0xd8, 0xff, 0]), Buffer.alloc(67 << 20)]), [1 << 20]),
  ).toThrow(/64 MB/);
});
