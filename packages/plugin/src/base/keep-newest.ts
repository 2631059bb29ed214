/** Bounds a cache, by deleting all but the `count` entries that were added last. */
export function keepNewest<Key>(entries: Map<Key, unknown>, count: number): void {
  for (const old of [...entries.keys()].slice(0, -count)) entries.delete(old);
}
