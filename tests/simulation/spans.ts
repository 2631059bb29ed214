/** Stretches of time, in seconds that the machine has been awake. */

export interface Span {
  readonly from: number;
  readonly to: number;
}

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;
export const EVER = Number.POSITIVE_INFINITY;

export const holds = ({ from, to }: Span, at: number): boolean => from <= at && at < to;

export const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

/** The length of the longest part of `within` that none of `spans` touches. */
export function longestFree(within: Span, spans: ReadonlyArray<Span>): number {
  let [longest, at] = [0, within.from];
  for (const { from, to } of spans.filter((span) => overlap(span, within)).sort((a, b) => a.from - b.from)) {
    longest = Math.max(longest, from - at);
    at = Math.max(at, to);
  }
  return Math.max(longest, within.to - at);
}

export const widened = ({ from, to }: Span, seconds: number): Span => ({
  from: from - seconds,
  to: to + seconds,
});

/** The first moment from `at` on that none of `troubles` holds. */
export const endOfTroubles = (troubles: ReadonlyArray<Span>, at: number): number =>
  troubles.toSorted((a, b) => a.from - b.from).reduce((end, each) => (holds(each, end) ? each.to : end), at);

/** The rest of all time. `spans` are in order, and do not overlap. */
export const gapsBetween = (spans: ReadonlyArray<Span>): Span[] =>
  [{ to: -EVER }, ...spans]
    .map(({ to }, index) => ({ from: to, to: spans[index]?.from ?? EVER }))
    .filter(({ from, to }) => from < to);
