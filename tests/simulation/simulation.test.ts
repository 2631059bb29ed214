import { expect, test } from "vitest";
import { digestOf, simulate } from "./simulate.ts";

/** By seed, its days. Between them they have each term, and the third has nodes. */
const DAYS = new Map([
  [1, 1],
  [2, 2],
  [3, 1],
  [8, 1],
]);

test("four seeds of mishaps break no promise, give each check something to look at, and can be replayed", async () => {
  const [idle, busy] = [new Set<string>(), new Set<string>()];
  const digests: string[] = [];
  for (const [seed, days] of DAYS) {
    const { record, results } = await simulate(seed, days);
    expect(results.flatMap(({ breaches }) => breaches)).toEqual([]);
    for (const { name, cases } of results) (cases > 0 ? busy : idle).add(name);
    digests.push(digestOf(record));
  }
  expect([...idle].filter((name) => !busy.has(name))).toEqual([]);
  expect(new Set(digests).size).toBe(DAYS.size);
  expect(digestOf((await simulate(8, 1)).record)).toBe(digests[3]);
}, 240_000);
