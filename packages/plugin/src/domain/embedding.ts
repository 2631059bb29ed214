/** Perception puts pictures and texts into one space, where those that mean the same are close. Pure. */

/** It has length 1. */
export type Embedding = Float32Array;

/** The cosine of the angle between the two. */
export function similarity(a: Embedding, b: Embedding): number {
  let sum = 0;
  for (let index = 0; index < a.length; index += 1) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}

export function meanDirection([first, ...others]: readonly [Embedding, ...Embedding[]]): Embedding {
  const sum = first.map((value, index) =>
    others.reduce((total, other) => total + (other[index] ?? 0), value),
  );
  const length = Math.sqrt(similarity(sum, sum));
  return sum.map((value) => value / length);
}
