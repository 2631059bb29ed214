/** CSV that a spreadsheet opens as plain values. Pure. */

/** Starts the file. Without it, Excel reads UTF-8 as the system's legacy code page. */
export const BYTE_ORDER_MARK = "\ufeff";

export type Cell = string | number | null;

/** Control characters. A spreadsheet may drop them, which could bring a formula's `=` to the start of a cell. */
const CONTROLS = /[^\P{Cc}\t\r\n]/gu;
/**
 * Where a formula could start. A spreadsheet that splits at semicolons, as Excel does in much of Europe, or at
 * tabs does not see the quotes, and so starts cells in the middle of ours.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"\p{Cf}]*[=+\-@＝＋－＠])|^(?=\s*[\t\r])/gu;

function cellOf(value: Cell): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  return `"${value.replace(CONTROLS, " ").replace(FORMULA_START, "'").replaceAll('"', '""')}"`;
}

export const csvRow = (cells: ReadonlyArray<Cell>): string => `${cells.map(cellOf).join(",")}\r\n`;
