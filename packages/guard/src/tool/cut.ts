import { breaksInJson } from "./json.ts";

/** How much may be kept. */
export interface Room {
  readonly chars: number;
  readonly breaks: number;
}

export function breaksIn(text: string): number {
  let breaks = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) breaks += 1;
  return breaks;
}

export const fits = (json: string, room: Room) =>
  json.length <= room.chars && breaksInJson(json) <= room.breaks;

/** What a text takes up inside a JSON string. */
export const escapedWidth = (text: string) => JSON.stringify(text).length - 2;

const marker = (chars: number, breaks: number) =>
  `[... ${chars} characters${breaks > 1 ? `, ${breaks} lines` : ""} cut ...]`;

const isPairAt = (text: string, at: number) => (text.codePointAt(at) ?? 0) > 0xffff;

/** The longest start (`step` 1) or end (`step` -1) of the text that fits, in whole lines where that costs little. */
function edge(text: string, step: 1 | -1, room: Room, width: (text: string) => number): string {
  let { chars, breaks } = room;
  let length = 0;
  let wholeLines = 0;
  while (length < text.length) {
    const size = isPairAt(text, step === 1 ? length : text.length - length - 2) ? 2 : 1;
    const at = step === 1 ? length : text.length - length - size;
    const char = text.slice(at, at + size);
    if (char === "\n") {
      wholeLines = length;
      breaks -= 1;
    }
    chars -= width(char);
    if (chars < 0 || breaks < 0) break;
    length += size;
  }
  if (wholeLines > 0.8 * length) length = wholeLines;
  return step === 1 ? text.slice(0, length) : text.slice(text.length - length);
}

/** Both ends of the text around a marker. `width` is what a piece will take up once it is written out. */
export function cutMiddle(text: string, room: Room, width = (piece: string) => piece.length): string {
  const gap = room.breaks >= 2 ? "\n" : "";
  const allBreaks = breaksIn(text);
  const chars = room.chars - width(gap + marker(text.length, allBreaks) + gap);
  const breaks = room.breaks - 2 * gap.length;
  const head = edge(text, 1, { chars: Math.ceil(chars / 2), breaks: Math.ceil(breaks / 2) }, width);
  const left = { chars: chars - width(head), breaks: breaks - breaksIn(head) };
  const tail = edge(text.slice(head.length), -1, left, width);
  // The two line breaks around the marker replace two that were cut.
  const lines = allBreaks - breaksIn(head) - breaksIn(tail) - gap.length;
  return head + gap + marker(text.length - head.length - tail.length, lines) + gap + tail;
}
