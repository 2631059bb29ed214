/** Stretches of time, and sets of them. A set is in order, and its spans do not touch. Pure. */

export interface Span {
  readonly from: number;
  readonly until: number;
}

export const ALWAYS: Span = { from: Number.NEGATIVE_INFINITY, until: Number.POSITIVE_INFINITY };

const isSome = ({ from, until }: Span): boolean => from < until;

/** Makes a set of any spans. */
export function union(spans: ReadonlyArray<Span>): Span[] {
  const merged: Span[] = [];
  for (const span of spans.filter(isSome).sort((a, b) => (a.from < b.from ? -1 : 1))) {
    const last = merged.at(-1);
    if (!last || span.from > last.until) merged.push(span);
    else merged[merged.length - 1] = { from: last.from, until: Math.max(last.until, span.until) };
  }
  return merged;
}

export const intersection = (a: ReadonlyArray<Span>, b: ReadonlyArray<Span>): Span[] =>
  a
    .flatMap((one) =>
      b.map(({ from, until }) => ({ from: Math.max(one.from, from), until: Math.min(one.until, until) })),
    )
    .filter(isSome);

export const complement = (set: ReadonlyArray<Span>): Span[] =>
  [ALWAYS.from, ...set.map(({ until }) => until)]
    .map((from, index) => ({ from, until: set[index]?.from ?? ALWAYS.until }))
    .filter(isSome);

export const lengthOf = (set: ReadonlyArray<Span>): number =>
  set.reduce((sum, { from, until }) => sum + until - from, 0);

export const shifted = (spans: ReadonlyArray<Span>, by: number): Span[] =>
  spans.map(({ from, until }) => ({ from: from + by, until: until + by }));
