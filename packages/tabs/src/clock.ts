export interface Clock {
  /** Unix time. It dates gaps, and reveals sleep by running ahead of `monotonicMs`. */
  wallMs(): number;
  /** The clock on which idle times are measured. */
  monotonicMs(): number;
  /** Returns the function that ends the repetition. */
  every(intervalMs: number, work: () => void): () => void;
}

export const systemClock: Clock = {
  wallMs: () => Date.now(),
  monotonicMs: () => performance.now(),
  every(intervalMs, work) {
    const timer = setInterval(work, intervalMs);
    return () => clearInterval(timer);
  },
};

/** Undefined when `work` fails or is late. Waiting for a browser takes real time, whatever the clock. */
export function within<A>(limitMs: number, work: Promise<A>): Promise<A | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), limitMs);
    work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}
