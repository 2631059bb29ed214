import fc from "fast-check";
import { expect, test } from "vitest";
import { csvRow } from "./csv.ts";

test("text is quoted, and numbers and blanks are not", () => {
  expect(csvRow([-1.5, null, 'a "café", 2-3\nmugs', ""])).toBe('-1.5,,"a ""café"", 2-3\nmugs",""\r\n');
});

test.each([
  "=1+1",
  "+1",
  "-1",
  "@SUM(A1)",
  "\tx",
  "\rx",
  "  =1",
  " \tx",
  "\u00a0=1",
  "\u200b=1",
  "＝1",
  "\n=1",
])("%j cannot run", (text) => expect(csvRow([text])).toMatch(/^"'/));

test("no piece starts a formula, wherever a spreadsheet splits the row", () => {
  const unit = fc.constantFrom(...'=+-@;\t\r\n "a\0');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      for (const piece of csvRow([text]).split(/[;\t\r\n]/)) expect(piece).not.toMatch(/^[\s"\0]*[=+\-@]/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
