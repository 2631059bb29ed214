import { expect, test } from "vitest";
import { inSheets } from "./sheet.ts";

const lines = (count: number, width: number) => Array.from({ length: count }, () => ({ width, height: 20 }));

test("a full screen of text is one sheet, and one long line does not widen hundreds of short ones", () => {
  expect(inSheets(lines(54, 1900))).toHaveLength(1);
  const table = [...lines(1, 1900), ...lines(499, 60)];
  const sheets = inSheets(table);
  expect(sheets.map(({ length }) => length)).toEqual([116, 384]);
  expect(sheets.flat()).toEqual(table);
});
