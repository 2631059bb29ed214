/**
 * Rewrites the common slips in hand-typed YAML that have only one reading. Left as they are, most would still parse, but to
 * another value. Line numbers do not change. Pure.
 */

const VALUE_START = String.raw`(?=["'“„‘])(?<=^[ \t-]*|(?:[,[{]|["”]:|:[ \t])[ \t]*)`;
const VALUE_END = String.raw`(?=[ \t]*(?:$|[,:#\]}]))`;
/** Straight quotes are matched too, so that curly ones inside them stay. */
const QUOTES = [
  String.raw`"(?:[^"\\\n]|\\.){0,4096}\\?"`,
  String.raw`'(?:[^'\n]|''){0,4096}'`,
  String.raw`[“„][^“„”"\n]{0,4096}[”“"]`,
  String.raw`‘[^‘\n]{0,4096}’`,
];
/** A whole name or value in quotes. */
const QUOTED = new RegExp(`${VALUE_START}(?:${QUOTES.join("|")})${VALUE_END}`, "gm");
/** In double quotes, the `\t` of `C:\temp` would be a tab. */
const WINDOWS_PATH = /^"(?:\w+:)?[a-z]:\\(?!\\)/i;

/** In single quotes, where a backslash is only itself. */
const requoted = (quoted: string): string =>
  /^["']/.test(quoted) && !WINDOWS_PATH.test(quoted)
    ? quoted
    : `'${quoted.slice(1, -1).replaceAll("'", "''")}'`;

/** Drops a Markdown code fence, and fixes no-break spaces, a missing space after a top-level colon, and quotes. */
export const withoutPasteDamage = (text: string): string =>
  text
    .replace(/^```\w* *$/gm, "")
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/^([\w-]+):(?=[^\s:])/gm, "$1: ")
    .replace(QUOTED, requoted);

/** A line's indentation, and the dashes of any list items that it opens. Blank lines and comments do not match. */
const INDENT = /^([\t ]*)((?:- +)*)[^\s#]/;

/**
 * The number of the first line whose depth depends on how wide a tab is: its indentation neither continues nor shortens
 * that of the line before. JSON has no such line, and nor has a file that never indents with spaces.
 */
export function ambiguousIndentLine(text: string): number | undefined {
  const lines = text.split("\n").map((line) => INDENT.exec(line));
  if (text.trimStart().startsWith("{") || !lines.some((line) => line?.[1]?.includes(" "))) return undefined;
  let previous = "";
  for (const [index, line] of lines.entries()) {
    if (!line) continue;
    const [, indent = "", dashes = ""] = line;
    if (!indent.startsWith(previous) && !previous.startsWith(indent)) return index + 1;
    previous = indent + " ".repeat(dashes.length);
  }
  return undefined;
}

/** YAML forbids tabs in indentation. Tab stops are two columns apart, the width of a list item's dash and space. */
export const withoutTabs = (text: string): string =>
  text.replace(/^[\t ]+/gm, (indent) => indent.replace(/ {2}| ?\t/g, "  "));
