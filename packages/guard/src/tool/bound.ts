import type { ToolCall } from "../call.ts";
import { breaksIn, cutMiddle, escapedWidth, fits, type Room } from "./cut.ts";
import { breaksInJson, compact, decode, documentEnd, membersOf, stringEnd } from "./json.ts";
import { fitFilePage, fitSearchPage } from "./pages.ts";
import { matchesAt } from "./secret.ts";
import { settingsFrom, type ToolGuardSettings } from "./settings.ts";

/** The least room in which any value can say that it was cut. */
const MIN_CHARS = 64;
/** Deeper JSON is cut as a string, since each level reads its text again. */
const DEEPEST = 8;

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

/**
 * Divides `total`: each claim gets its minimum, and the rest is shared evenly. What a small claim cannot use goes to
 * larger ones.
 */
function share(total: number, claims: readonly { least: number; most: number }[]): number[] {
  const shares = claims.map(({ least }) => least);
  let spare = total - sum(shares);
  const wants = claims.map(({ least, most }, index) => ({ index, least, want: most - least }));
  for (const [rank, { index, least, want }] of wants.sort((a, b) => a.want - b.want).entries()) {
    const extra = Math.min(want, Math.floor(spare / (claims.length - rank)));
    shares[index] = least + extra;
    spare -= extra;
  }
  return shares;
}

/** The line breaks that a value needs. In a long one only those near its ends count, since the middle will be cut. */
const breaksWanted = (json: string, room: Room) =>
  json.length <= 2 * room.chars
    ? breaksInJson(json)
    : breaksInJson(json.slice(0, room.chars)) + breaksInJson(json.slice(-room.chars));

function fitContainer(json: string, room: Room, depth: number, all = membersOf(json)): string {
  const isArray = json[0] === "[";
  // First, last, second, second to last, and so on, but no more than could ever fit.
  const members = Array.from({ length: Math.min(all.count, room.chars) }, (_, turn) => {
    const index = turn % 2 ? all.count - (turn + 1) / 2 : turn / 2;
    return { index, member: all.at(index) };
  });
  const note = (count: number) =>
    isArray ? `"[... ${count} items cut ...]"` : `"...":"[... ${count} fields cut ...]"`;
  const keyLength = (member: string) => (isArray ? 0 : stringEnd(member, 0) + 1);
  // A few readable items of a list are worth more than many stubs; an object should keep every key.
  const floor = isArray ? Math.max(MIN_CHARS, Math.floor(room.chars / 5)) : MIN_CHARS;
  const need = (member: string) => Math.min(member.length, keyLength(member) + floor);
  const needBreaks = (member: string) =>
    breaksInJson(member.length === need(member) ? member : member.slice(0, keyLength(member)));

  let chars = room.chars - 1;
  if (members.reduce((total, { member }) => total + need(member) + 1, 0) > chars) {
    chars -= note(all.count).length + 1;
  }
  const kept: { index: number; member: string }[] = [];
  let free = chars;
  // An object's small fields come first: they are its exit code, status and count.
  for (const isSmallPass of isArray ? [false] : [true, false]) {
    for (const { index, member } of members) {
      if (!isArray && (need(member) === member.length) !== isSmallPass) continue;
      if (need(member) < free) {
        kept.push({ index, member });
        free -= need(member) + 1;
      } else if (isArray) break;
    }
  }
  kept.sort((a, b) => a.index - b.index);

  // Small members are kept whole, so if their breaks alone are too many, the whole is cut as text.
  if (sum(kept.map(({ member }) => needBreaks(member))) > room.breaks) {
    return room.chars / 2 >= 2 * MIN_CHARS
      ? fitContainer(json, { ...room, chars: Math.floor(room.chars * 0.7) }, depth, all)
      : fitString(json, room);
  }
  const charShares = share(
    chars - kept.length,
    kept.map(({ member }) => ({ least: need(member), most: member.length })),
  );
  const breakShares = share(
    room.breaks,
    kept.map(({ member }) => ({
      least: needBreaks(member),
      most: Math.max(needBreaks(member), breaksWanted(member, room)),
    })),
  );
  const parts = kept.map(({ member }, place) => {
    const key = member.slice(0, keyLength(member));
    const inner = {
      chars: (charShares[place] as number) - key.length,
      breaks: (breakShares[place] as number) - breaksInJson(key),
    };
    return key + fit(member.slice(key.length), inner, depth + 1);
  });
  if (kept.length < all.count) {
    const gap = kept.findIndex(({ index }, place) => index !== place);
    parts.splice(gap < 0 ? parts.length : gap, 0, note(all.count - kept.length));
  }
  return json[0] + parts.join(",") + json.at(-1);
}

const fitString = (text: string, room: Room) =>
  JSON.stringify(cutMiddle(text, { ...room, chars: room.chars - 2 }, escapedWidth));

function fit(json: string, room: Room, depth: number): string {
  if (fits(json, room)) return json;
  if (json[0] === '"') {
    const text = decode(json, 0, json.length);
    // Without its \u escapes, the text may fit after all.
    const plain = text.length < room.chars && JSON.stringify(text);
    return plain && fits(plain, room) ? plain : fitString(text, room);
  }
  const isContainer = json[0] === "[" || json[0] === "{";
  return isContainer && depth < DEEPEST ? fitContainer(json, room, depth) : fitString(json, room);
}

const SEARCH_HINT = /\s*\[Hint: Results truncated\. Use offset=[^\]]*\]/y;

/** A result that is one page of many must not point the agent past what was cut. */
function fitPage(json: string, hint: string, left: Room, call?: ToolCall): string | undefined {
  if (call?.name === "search_files" && json[0] === "{") {
    const offset = Math.max(0, Math.trunc(Number((call.args as { offset?: unknown } | null)?.offset)) || 0);
    const rest = matchesAt(SEARCH_HINT, hint, 0) ? hint.slice(SEARCH_HINT.lastIndex) : hint;
    return fitSearchPage(JSON.parse(json), offset, left)?.concat(rest);
  }
  const isFile = json[0] === "{" && json.includes('"total_lines":');
  return isFile ? fitFilePage(JSON.parse(json), left)?.concat(hint) : undefined;
}

type Limits = Partial<Pick<ToolGuardSettings, "max_chars" | "max_lines">>;

/**
 * Cuts the middle out of a result that is over either limit, or the end off a page of a file. The marker counts, and
 * JSON stays valid.
 */
export function boundResult(text: string, limits: Limits = {}): string {
  return bound(text, limits);
}

export function bound(text: string, limits: Limits, call?: ToolCall): string {
  const { max_chars, max_lines } = settingsFrom({ max_chars: limits.max_chars, max_lines: limits.max_lines });
  const room = { chars: max_chars, breaks: max_lines - 1 };
  // A final line break starts no new line.
  const fitsAsText = text.length <= room.chars && breaksIn(text.slice(0, -1)) <= room.breaks;
  if (fitsAsText && !text.includes("\\")) return text;

  const end = documentEnd(text, 0);
  const json = text.slice(0, end);
  // Some tools put a short hint after their JSON.
  const hint = text.slice(end).trimEnd();
  const left = { chars: room.chars - hint.length, breaks: room.breaks - breaksIn(hint) };
  if (end > 0 && fitsAsText && fits(json, left)) return text;
  const compacted = compact(json);
  const page = left.chars >= MIN_CHARS && left.breaks >= 0 ? fitPage(compacted, hint, left, call) : undefined;
  if (page) return page;
  if (end === 0 || hint.length > room.chars / 4 || left.breaks < room.breaks / 2) {
    return fitsAsText ? text : cutMiddle(text, room);
  }
  return fit(compacted, left, 0) + hint;
}
