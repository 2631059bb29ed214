import fc from "fast-check";
import { expect, test } from "vitest";
import { ToolGuard } from "./guard.ts";

/** As Hermes writes a page: the last line break gets a number too. */
function page(lines: string[], offset: number, limit = 500): string {
  const end = offset + limit - 1;
  const content = [...lines.slice(offset - 1, end), ""]
    .map((line, at) => `${offset + at}|${line}`)
    .join("\n");
  const truncated = lines.length > end;
  const hint = truncated ? `Use offset=${end + 1} to continue reading (showing ${offset}-${end})` : undefined;
  return JSON.stringify({ content, total_lines: lines.length, truncated, hint });
}

/** Every line that an agent sees which follows the hints. */
function readAll(lines: string[], limits = { max_chars: 4000, max_lines: 100 }): string[] {
  const [guard, seen] = [new ToolGuard(limits), []];
  for (let offset = 1; offset <= lines.length; ) {
    const text = guard.afterCall("", { name: "read_file", args: { offset } }, page(lines, offset));
    const { content, hint, next_offset } = JSON.parse(text);
    expect(text.length).toBeLessThanOrEqual(limits.max_chars);
    expect(content.split("\n").length).toBeLessThanOrEqual(limits.max_lines);
    seen.push(...content.replace(/\n\d+\|$/, "").split("\n"));
    const next = hint ? Number(/offset=(\d+)/.exec(hint)[1]) : (next_offset ?? Number.POSITIVE_INFINITY);
    expect(next).toBeGreaterThan(offset);
    offset = next;
  }
  return seen;
}

const filler = (count: number) => Array.from({ length: count }, (_, at) => `line ${at + 1}`);

test.each([100, 101, 400, 1200])("following the hints shows each of %i lines once", (count) => {
  expect(readAll(filler(count))).toEqual(filler(count).map((line, at) => `${at + 1}|${line}`));
});

test("no line is skipped, whatever its length and the limits", () => {
  const lines = fc.array(
    fc.nat(400).map((length) => `x${'a"😀'.repeat(length / 3)}`),
    { minLength: 1, maxLength: 30 },
  );
  const limits = fc.record({
    max_chars: fc.integer({ min: 100, max: 900 }),
    max_lines: fc.integer({ min: 1, max: 9 }),
  });
  const property = fc.property(lines, limits, (file, limit) => {
    expect(readAll(file, limit).map((line) => Number.parseInt(line, 10))).toEqual(
      file.map((_, at) => at + 1),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a key that is redacted to one line does not shift the next page", () => {
  const armour = (edge: string) => `-----${edge} PRIVATE KEY-----`;
  const seen = readAll([
    armour("BEGIN"),
    ...Array(20).fill("aB3dE5gH".repeat(8)),
    armour("END"),
    ...filler(300),
  ]);
  expect(seen).toEqual(["1|[REDACTED_PRIVATE_KEY]", ...filler(300).map((line, at) => `${at + 23}|${line}`)]);
});

test.each([98, 99, 100])("a page does not end between a name and its value, after %i lines", (count) => {
  const seen = readAll([...filler(count), "- name: DB_PASSWORD", "  value: aB3dE5gH7jK9", ...filler(50)]);
  expect(seen).toHaveLength(count + 52);
  expect(seen).toContain(`${count + 2}|  value: [REDACTED_PASSWORD]`);
});

const paths = Array.from({ length: 50 }, (_, at) => `${"folder/".repeat(20)}${at}`);

test.each([
  ["files", paths],
  ["matches_text", paths.map((path) => `${path}\n  7: found`).join("\n")],
])("a cut search continues after the last of its %s that is shown", (field, found) => {
  const result = `${JSON.stringify({ total_count: 200, [field]: found, truncated: true })}\n\n[Hint: Results truncated. Use offset=60 to see more.]`;
  const cut = JSON.parse(
    new ToolGuard().afterCall("", { name: "search_files", args: { offset: 10 } }, result),
  );
  const shown = String(cut[field]).match(/(?:folder\/)+\d+/g);
  expect(shown).toEqual(paths.slice(0, shown.length));
  expect(cut.hint).toBe(`Use offset=${10 + shown.length} to see more.`);
});
