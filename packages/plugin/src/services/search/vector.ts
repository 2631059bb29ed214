/** Vectors are kept as one signed byte a dimension. Pure. */

/** Only the direction counts, so the largest component takes the whole range. */
export function quantized(vector: Float32Array): Int8Array {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Int8Array.from(vector, (value) => Math.round((127 * value) / largest));
}

/** The cosine of the angle between two vectors: 1 for the same meaning, and about 0 for unrelated ones. */
export function cosineSimilarity(a: Int8Array, b: Int8Array): number {
  let ab = 0;
  let aa = 0;
  let bb = 0;
  for (let index = 0; index < a.length; index += 1) {
    const x = a[index] as number;
    const y = b[index] as number;
    ab = (ab + Math.imul(x, y)) | 0;
    aa = (aa + Math.imul(x, x)) | 0;
    bb = (bb + Math.imul(y, y)) | 0;
  }
  return ab / Math.sqrt(aa * bb);
}
