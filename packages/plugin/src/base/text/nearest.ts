import { closest, distance } from "fastest-levenshtein";

/** The one of `known` that `typed` was plausibly meant to be. */
export function nearest(typed: string, known: ReadonlyArray<string>): string | undefined {
  if (known.length === 0 || typed.length > 100) return undefined;
  const [word, words] = [typed.toLowerCase(), known.map((each) => each.toLowerCase())];
  const best = closest(word, words);
  return distance(word, best) <= Math.max(2, best.length / 3) ? known[words.indexOf(best)] : undefined;
}

/** ` Did you mean "x"?`, or nothing. */
export function didYouMean(typed: string, known: ReadonlyArray<string>): string {
  const meant = nearest(typed, known);
  return meant === undefined ? "" : ` Did you mean "${meant}"?`;
}
