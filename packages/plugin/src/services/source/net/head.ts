/** The status line and the headers of a camera's reply, which HTTP and RTSP share. Pure. */

export const MAX_HEAD_BYTES = 65_536;

export interface Head {
  /** Such as `HTTP/1.1`, in upper case. */
  readonly protocol: string;
  /** 0 when the first line is no status line. */
  readonly status: number;
  /** The bytes that it takes, with its blank line. */
  readonly length: number;
  /** Every value of a header, in order. */
  all(lowerCaseName: string): string[];
}

/** `text` has one character a byte. Undefined until the head is whole. A line that is no header is passed over. */
export function headIn(text: string): Head | undefined {
  const start = text.search(/[^\r\n]/);
  const end = start < 0 ? null : /\n\r*\n/.exec(text.slice(start));
  if (!end) return undefined;
  const [first = "", ...lines] = text.slice(start, start + end.index).split(/\n(?![ \t])/);
  const [, protocol = "", status = 0] = /^(\S+) +(\d{3})/.exec(first) ?? [];
  const fields = lines.flatMap((line) => {
    const colon = line.indexOf(":");
    // A value may be sent back in a request, so it must hold no line break.
    const value = line.slice(colon + 1).replace(/[^ -~\x80-\xff]+/g, " ");
    return colon < 0 ? [] : [{ name: line.slice(0, colon).trim().toLowerCase(), value: value.trim() }];
  });
  return {
    protocol: protocol.toUpperCase(),
    status: Number(status),
    length: start + end.index + end[0].length,
    all: (wanted) => fields.flatMap(({ name, value }) => (name === wanted ? [value] : [])),
  };
}

/** Undefined when the reply gives no length, or none that can be trusted. */
export function contentLengthOf(head: Head): number | undefined {
  const [length = "", ...others] = head.all("content-length");
  return /^\d+$/.test(length) && others.every((other) => other === length) ? Number(length) : undefined;
}
