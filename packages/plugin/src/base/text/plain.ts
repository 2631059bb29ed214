// Control characters could steer a terminal, and the bidirectional marks could reorder what it shows.
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;

/** Text from a user, scene or model as one printable line of at most `limit` characters. */
export function oneLine(text: string, limit = Number.POSITIVE_INFINITY): string {
  const line = text.replace(UNPRINTABLE, " ").replace(/\s+/g, " ").trim();
  if (line.length <= limit) return line;
  return `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Something that a user typed, fit to be repeated in a message. */
export const quoted = (text: string): string => `"${oneLine(text, 120)}"`;

/** Groups the digits itself: the first `toLocaleString` holds the event loop for 25 ms while it loads locales. */
export const counted = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
