/** Seeded property tests: a few runs in `npm test`, and as many as time allows in `npm run bench -- fuzz`. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { SentinelError } from "../../packages/plugin/src/base/errors.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SECONDS_EACH = Number(process.env.FUZZ_SECONDS ?? 0);

export function fuzz<Inputs>(name: string, property: fc.IRawProperty<Inputs>, runs = 200): void {
  test(name, { timeout: (SECONDS_EACH + 120) * 1000 }, async ({ task }) => {
    const end = performance.now() + SECONDS_EACH * 1000;
    let batches = 0;
    do await fc.assert(property, { seed: SEED + 1_000_003 * batches++, numRuns: runs });
    while (performance.now() < end);
    Object.assign(task.meta, { runs: batches * runs });
  });
}

/** Whatever went wrong inside, rather than with the input. */
const SLIP = /Unexpected failure|is not a function|Cannot (read|convert) \w+ (of|to)|call stack|fts5|SQLITE_/;

export function expectClear(error: unknown): SentinelError {
  if (!(error instanceof SentinelError)) throw error;
  expect(error.message).toMatch(/^\P{Cc}{10,}$/u);
  expect(error.message).not.toMatch(SLIP);
  return error;
}

/** The value, or else the message of a refusal, which must be one clear line that blames the input. */
export function outcome<A>(read: () => A): { value?: A; refusal?: string } {
  try {
    return { value: read() };
  } catch (error) {
    expect(expectClear(error).code).toBe("input");
    return { refusal: (error as Error).message };
  }
}

const ODD = [
  ..."\0\t\r\n\x1b\x85\xa0\u2028\u202e\ufeff\u0301İßſ٣９“’–😀\\%",
  ...["\ud800", "__proto__", "constructor", "toString", "1e999", "-0", "NaN", "9".repeat(30)],
];

const pieceOf = (words: ReadonlyArray<string>) =>
  fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...words) },
    { weight: 2, arbitrary: fc.constant(" ") },
    { weight: 1, arbitrary: fc.constantFrom(...ODD) },
    { weight: 1, arbitrary: fc.string({ maxLength: 3 }) },
  );

/** Text made mostly of a grammar's own pieces, which reaches deeper than random letters do. */
export const textOf = (words: ReadonlyArray<string>, maxLength = 12) =>
  fc.array(pieceOf(words), { maxLength, size: "max" }).map((pieces) => pieces.join(""));

/** The pieces of a grammar, written with `|` between them. */
export const wordsIn = (text: string): string[] => text.split(/\||\n\s*/);

/** One of `samples`, with up to three stretches replaced. */
export const damaged = (samples: ReadonlyArray<string>, words: ReadonlyArray<string>) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.nat(), fc.nat(6), textOf(words, 2)), { maxLength: 3 }),
    )
    .map(([sample, edits]) =>
      edits.reduce((text, [place, cut, added]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + added + text.slice(at + cut);
      }, sample),
    );

/** Any JSON, with the keys that break careless code. */
export const anyJson = (texts: fc.Arbitrary<string>) =>
  fc.oneof(
    { weight: 4, arbitrary: texts },
    fc.constantFrom(null, true, 0, -1, 1, 0.5, 1e308, 2 ** 53, [], {}, { toString: 1 }, [{ toString: 1 }]),
    fc.array(texts, { maxLength: 4 }),
    fc.dictionary(texts, fc.oneof(texts, fc.jsonValue({ maxDepth: 2 })), { maxKeys: 3 }),
    fc.jsonValue({ maxDepth: 2 }),
  );

export function chunksOf(bytes: Buffer, sizes: ReadonlyArray<number>): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = 0; at < bytes.length; at += chunks[chunks.length - 1].length)
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
  return chunks;
}

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });

/** Hundreds of times what one pass over the input takes. It tells a hang from work, and measures no speed. */
const HANG_CPU_SECONDS = 5;

/** Gives `read` one stretch over and over, up to the longest input that can reach it: what makes a pattern backtrack. */
export function neverHangs(
  what: string,
  words: ReadonlyArray<string>,
  length: number,
  read: (text: string) => unknown,
  runs = 30,
): void {
  const stretch = textOf(words, 3);
  const property = fc.property(stretch, stretch.filter(Boolean), stretch, (head, unit, tail) => {
    const text = head + unit.repeat((length - head.length - tail.length) / unit.length) + tail;
    const before = process.cpuUsage();
    outcome(() => read(text));
    expect(process.cpuUsage(before).user / 1e6).toBeLessThan(HANG_CPU_SECONDS);
  });
  fuzz(`${what}: no hang at ${length} characters`, property, runs);
}
