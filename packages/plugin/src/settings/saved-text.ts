/** The text of a file that a person may have saved, with any editor. */
import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { badInput, messageOf, systemCodeOf } from "../base/errors.ts";
import { withoutInvisibles } from "../base/text/typed.ts";

const MAX_FILE_BYTES = 1_000_000;
/** What the decoder puts in place of bytes that are not UTF-8. */
const REPLACEMENT = "\ufffd";
/** An indented `#` does not count as a comment here, since it may be inside a YAML value of several lines. */
const NOT_ASCII_OUTSIDE_A_COMMENT = /^(?!#).*\P{ASCII}/su;

class WrongEncoding extends Error {}

/**
 * Decodes UTF-8, or UTF-16 that starts with a byte-order mark, and ends every line with `\n`. Any other encoding would be
 * a guess, so it throws unless only comment lines are affected. Zero bytes come from UTF-16 without its mark, as when
 * PowerShell's `>>` adds to a file.
 */
export function textIn(bytes: Buffer): string {
  const text = legacyHookDecode(bytes).replace(/\r+\n?/g, (ends) =>
    ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length),
  );
  const isLossy = text.includes(REPLACEMENT);
  const index = text
    .split("\n")
    .findIndex((line) => line.includes("\0") || (isLossy && NOT_ASCII_OUTSIDE_A_COMMENT.test(line)));
  if (index < 0) return withoutInvisibles(text);
  const found = text.includes("\0") ? "zero bytes, as UTF-16 does" : "a character in an unknown encoding";
  throw new WrongEncoding(`line ${index + 1} holds ${found}. Save the file as UTF-8, and check that line`);
}

/** Undefined when there is no such file. */
export function readSavedText(path: string): string | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > MAX_FILE_BYTES) throw new Error("it is over 1 MB");
    return textIn(readFileSync(path));
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test(systemCodeOf(error) ?? "")) return undefined;
    const fix = error instanceof WrongEncoding ? "" : " Correct it, or move it away.";
    throw badInput(`Cannot read ${path}: ${messageOf(error)}.${fix}`);
  }
}
