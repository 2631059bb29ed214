/** Shortens a page of a file or of a search from its end, and says where the next page starts. */
import { cutMiddle, escapedWidth, fits, type Room } from "./cut.ts";
import { NAME_END } from "./names.ts";

type Fields = Record<string, unknown>;

/** The largest count up to `most` whose page fits, or 0. */
function mostThatFit(most: number, pageOf: (count: number) => string, room: Room): number {
  let [low, high] = [0, Math.min(most, room.chars)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(pageOf(middle), room)) low = middle;
    else high = middle - 1;
  }
  return low;
}

const LINE_NUMBER = /^ {0,8}(\d{1,9})\|/;
const numberOf = (line = "") => Number(LINE_NUMBER.exec(line)?.[1]);
const NAME = new RegExp(`${NAME_END}\\b`, "i");
/** A credential's name is at most this many lines above it. */
const NAME_REACH = 6;

/** Moves a page's end up, if the next page would begin between a credential's name and its value and so show the value. */
function beforeSplitSecret(lines: readonly string[], count: number): number {
  for (let at = count; at < Math.min(lines.length, count + NAME_REACH); at += 1) {
    const [before = "", after] = (lines[at] as string).split("[REDACTED_", 2);
    if (NAME.test(before)) break;
    if (after === undefined) continue;
    for (let name = count - 1; name >= Math.max(1, at - NAME_REACH); name -= 1)
      if (NAME.test(lines[name] as string)) return name;
  }
  return count;
}

/** Hermes' `read_file` gives numbered lines in `content`. Undefined for any other result. */
export function fitFilePage(page: Fields, room: Room): string | undefined {
  const { content, total_lines: total, hint: _, _hint, truncated_by, ...rest } = page;
  if (typeof content !== "string" || typeof total !== "number" || !LINE_NUMBER.test(content))
    return undefined;
  // A page is flat, and writing out deeply nested JSON would overflow the stack.
  if (Object.values(page).some((value) => value !== null && typeof value === "object")) return undefined;
  // Hermes also numbers the empty text after the last line break.
  const lines = content.replace(/\n *\d+\|$/, "").split("\n");
  const whole = JSON.stringify({ ...page, content: lines.join("\n") });
  if (fits(whole, room)) return whole;

  const first = numberOf(lines[0]);
  // A redacted key takes several lines' numbers with it, so lines are not counted.
  const nextAfter = (count: number) =>
    numberOf(lines[count]) || (numberOf(lines[count - 1]) || first + count - 1) + 1;
  const pageOf = (count: number, text = lines.slice(0, count).join("\n")) => {
    const next = nextAfter(count);
    const isLast = count === lines.length && next > total;
    const hint = `Use offset=${next} to continue reading (showing ${first}-${next - 1} of ${total} lines)`;
    const more = isLast ? {} : { next_offset: next, hint };
    return JSON.stringify({ content: text, total_lines: total, ...rest, truncated: true, ...more });
  };
  const count = mostThatFit(lines.length, pageOf, room);
  if (count > 0) return pageOf(beforeSplitSecret(lines, count));

  const briefPageOf = (text: string) => JSON.stringify({ content: text, next_offset: nextAfter(1) });
  const wrap = pageOf(1, "").length < room.chars / 2 ? (text: string) => pageOf(1, text) : briefPageOf;
  const line = lines[0] as string;
  if (fits(wrap(line), room)) return wrap(line);
  const cut = wrap(cutMiddle(line, { chars: room.chars - wrap("").length, breaks: 0 }, escapedWidth));
  return fits(cut, room) ? cut : undefined;
}

/** Each match of `matches_text` is an indented line, under a line with its file's path. */
const NEXT_MATCH = /\n(?<=\n {2}\d+:[^\n]*\n)/;

/** Hermes' `search_files` gives its results from the `offset` that was asked for. Undefined if not even one fits. */
export function fitSearchPage(page: Fields, offset: number, room: Room): string | undefined {
  const field = ["matches_text", "matches", "files"].find((name) => name in page);
  const found = field && page[field];
  const items = typeof found === "string" ? found.split(NEXT_MATCH) : found;
  if (!field || !Array.isArray(items)) return undefined;
  const pageOf = (count: number) => {
    const kept = items.slice(0, count);
    return JSON.stringify({
      ...page,
      [field]: typeof found === "string" ? kept.join("\n") : kept,
      ...(count < items.length || page.truncated
        ? { truncated: true, hint: `Use offset=${offset + count} to see more.` }
        : {}),
    });
  };
  const count = mostThatFit(items.length, pageOf, room);
  return count > 0 ? pageOf(count) : undefined;
}
