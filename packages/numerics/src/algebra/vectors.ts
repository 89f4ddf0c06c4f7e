// V8 does not unroll loops, so these do, and `| 0` spares it a check for overflow at each read.
// The spare terms go first: V8 keeps recompiling a function that has work after one long loop.

/** The product of `length` entries of a, from i on, with as many of b, from j on. */
export function dot(
  a: Float64Array,
  i: number,
  b: Float64Array,
  j: number,
  length: number,
): number {
  let even = 0;
  let odd = 0;
  const end = i + length;
  for (const spare = i + (length & 3); i < spare; i++, j++) odd += a[i] * b[j];
  for (; i < end; i = (i + 4) | 0, j = (j + 4) | 0) {
    even += a[i] * b[j] + a[(i + 2) | 0] * b[(j + 2) | 0];
    odd += a[(i + 1) | 0] * b[(j + 1) | 0] + a[(i + 3) | 0] * b[(j + 3) | 0];
  }
  return even + odd;
}

export function inner(a: Float64Array, b: Float64Array): number {
  return dot(a, 0, b, 0, a.length);
}

/** Adds a multiple of `length` entries of a, from i on, to those of `into`, from j on. */
export function addMultiple(
  a: Float64Array,
  i: number,
  times: number,
  into: Float64Array,
  j: number,
  length: number,
): void {
  const end = i + length;
  for (const spare = i + (length & 3); i < spare; i++, j++) into[j] += times * a[i];
  for (; i < end; i = (i + 4) | 0, j = (j + 4) | 0) {
    into[j] += times * a[i];
    into[(j + 1) | 0] += times * a[(i + 1) | 0];
    into[(j + 2) | 0] += times * a[(i + 2) | 0];
    into[(j + 3) | 0] += times * a[(i + 3) | 0];
  }
}
