/** The capture program has no Rust tests, which would need a second build of its libraries. So its one parser is compiled alone. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect } from "vitest";
import { fuzz } from "./fuzz.ts";

const folder = mkdtempSync(join(tmpdir(), "sentinel-pods-"));
const reader = join(folder, "reader");
beforeAll(() => {
  execFileSync("rustc", ["--edition=2024", "-o", reader, join(import.meta.dirname, "pod-reader.rs")]);
});
afterAll(() => rmSync(folder, { recursive: true }));

/** Throws if the reader panics. */
const read = (pods: number[][]) =>
  execFileSync(reader, { input: pods.map((words) => `${words.join(" ")}\n`).join(""), encoding: "utf8" })
    .trimEnd()
    .split("\n");

// From PipeWire's `spa/utils/type.h` and `spa/param/format.h`.
const [ID, RECTANGLE, OBJECT, CHOICE, PIXELS, SIZE, BGRX] = [3, 10, 15, 19, 0x2_0001, 0x2_0003, 8];
const pod = (kind: number, body: number[]) => [
  4 * body.length,
  kind,
  ...body,
  ...(body.length % 2 ? [0] : []),
];
const word = fc.oneof(fc.nat(20), fc.constantFrom(PIXELS, SIZE, 2 ** 31, 2 ** 32 - 1));

const format = fc
  .tuple(
    fc.nat(9999),
    fc.nat(9999),
    fc.boolean(),
    fc.array(fc.array(word, { maxLength: 5 }), { maxLength: 3 }),
  )
  .map(([width, height, isChoice, others]) => {
    const value = (kind: number, body: number[]) =>
      isChoice ? pod(CHOICE, [0, 0, 4 * body.length, kind, ...body]) : pod(kind, body);
    const properties = [
      ...others.flatMap((body) => [1, 0, ...pod(ID, body)]),
      ...[PIXELS, 0, ...value(ID, [BGRX]), SIZE, 0, ...value(RECTANGLE, [width, height])],
    ];
    return { words: pod(OBJECT, [0x4_0003, 4, ...properties]), meant: `${width} ${height} 4` };
  });

fuzz(
  "PipeWire formats: one is read among any other properties, and a damaged one is read or passed over",
  fc.property(fc.array(fc.tuple(format, fc.nat(), word), { minLength: 30, maxLength: 30 }), (cases) => {
    expect(read(cases.map(([{ words }]) => words))).toEqual(cases.map(([{ meant }]) => meant));
    const harmed = cases.flatMap(([{ words }, place, other]) => [
      words.with(place % words.length, other),
      words.slice(0, place % words.length),
    ]);
    for (const line of read(harmed)) expect(line).toMatch(/^(none|\d+ \d+ [34])$/);
  }),
  5,
);
