import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLabels } from "./label.ts";
import { type Score, scoreSentence } from "./score.ts";

const sets = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".jsonl"));

test.each(sets)(
  "of %s, at least 85 in 100 are read right and at most 2 wrong with no warning",
  async (name) => {
    const labels = readLabels(join(import.meta.dirname, name));
    const scores = await Promise.all(
      labels.map(async (label) => ({ ...label, ...(await scoreSentence(label)) })),
    );
    const share = (result: Score["result"]) =>
      scores.filter((each) => each.result === result).length / scores.length;
    const misses = scores
      .filter(({ result }) => result !== "right")
      .map(({ result, kind, text, reasons }) => `${result} (${kind}): ${text}\n    ${reasons.join("; ")}`);
    const shares = (["right", "warned", "silent"] as const).map(
      (result) => `${(100 * share(result)).toFixed(1)}% ${result}`,
    );
    console.log([...misses, `${name}, ${scores.length} sentences: ${shares.join(", ")}`].join("\n"));
    expect.soft(share("right")).toBeGreaterThanOrEqual(0.85);
    expect.soft(share("silent")).toBeLessThanOrEqual(0.02);
  },
);
