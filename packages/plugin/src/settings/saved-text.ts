/** The text of a file that a person may have saved, with any editor. */
import { readFileSync, statSync } from "node:fs";
import { badInput, messageOf, systemCodeOf } from "../base/errors.ts";
import { withoutInvisibles } from "../base/text/typed.ts";

const MAX_FILE_BYTES = 1_000_000;
/** Windows-1252 from 0x80 on. Some versions of Node decode it as Latin-1, which has no curly quotes. */
const WINDOWS_LETTERS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Windows tools save UTF-16, with or without its mark, or their own code page. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return bytes
      .toString("latin1")
      .replace(/[\x80-\x9f]/g, (letter) => WINDOWS_LETTERS.charAt(letter.charCodeAt(0) - 0x80));
  }
}

/** PowerShell's `>>` adds UTF-16 to a file of any kind, which leaves a zero after each letter. */
export const textIn = (bytes: Buffer): string =>
  withoutInvisibles(decode(bytes).replaceAll("\0", "")).replace(/\r+\n?/g, (ends) =>
    ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length),
  );

/** Undefined when there is no such file. */
export function readSavedText(path: string): string | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > MAX_FILE_BYTES) throw new Error("it is over 1 MB");
    return textIn(readFileSync(path));
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test(systemCodeOf(error) ?? "")) return undefined;
    throw badInput(`Cannot read ${path}: ${messageOf(error)}. Correct it, or move it away.`);
  }
}
